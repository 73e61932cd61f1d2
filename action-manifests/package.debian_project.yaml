domain: package
actions:
  - name: debian_distribution_list_project
    route: GET /projects/{project_id}/debian_distributions
    summary: List the Debian distributions of a project
    keywords: apt repository, deb suites, codenames
    rank: 0
    list: distributions

  - name: debian_distribution_get_project
    route: GET /projects/{project_id}/debian_distributions/{codename}
    summary: Show one Debian distribution of a project
    keywords: apt repository, codename, components and architectures
    rank: 0

  - name: debian_distribution_create_project
    route: POST /projects/{project_id}/debian_distributions
    summary: Add a Debian distribution to a project
    keywords: new apt repository, deb suite, codename
    rank: 0
    tool: gitlab_debian_distribution_create_project

  - name: debian_distribution_update_project
    route: PUT /projects/{project_id}/debian_distributions/{codename}
    summary: Change a project's Debian distribution
    keywords: edit apt repository, components, architectures
    rank: 0
    tool: gitlab_debian_distribution_update_project

  - name: debian_distribution_delete_project
    route: DELETE /projects/{project_id}/debian_distributions/{codename}
    summary: Delete a Debian distribution from a project
    keywords: remove apt repository, deb suite, codename
    rank: 0
    tool: gitlab_debian_distribution_delete_project
    params:
      suite: {hidden: true}
      origin: {hidden: true}
      label: {hidden: true}
      version: {hidden: true}
      description: {hidden: true}
      valid_time_duration_seconds: {hidden: true}
      components: {hidden: true}
      architectures: {hidden: true}

  - name: debian_distribution_key_get_project
    route: GET /projects/{project_id}/debian_distributions/{codename}/key.asc
    summary: Get the public key that signs a project's Debian distribution
    keywords: apt signing key, GPG, key.asc
    rank: 0
    tool: gitlab_debian_distribution_key_get_project
    content: key
    template: generic
