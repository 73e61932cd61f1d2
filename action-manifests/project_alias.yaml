domain: project_alias
summary: Other names under which projects can be cloned
actions:
  - name: list
    route: GET /project_aliases
    summary: List the instance's project aliases
    keywords: alternative clone names, legacy repo names, redirects
    tool: gitlab_list_project_aliases
    tier: premium
    list: aliases

  - name: get
    route: GET /project_aliases/{name}
    summary: Show which project an alias points to
    keywords: resolve alternative name, legacy clone url, redirect target
    rank: 0
    tool: gitlab_get_project_alias
    tier: premium

  - name: create
    route: POST /project_aliases
    summary: Give a project another name to be cloned by
    keywords: add alias, keep old clone url working, legacy repo name
    tool: gitlab_create_project_alias
    tier: premium
    params:
      project_id: {type: id}

  - name: delete
    route: DELETE /project_aliases/{name}
    summary: Delete a project alias
    keywords: remove alternative name, drop legacy clone url, redirect
    rank: 0
    tool: gitlab_delete_project_alias
    tier: premium
