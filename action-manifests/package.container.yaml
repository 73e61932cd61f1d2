domain: package
actions:
  - name: registry_list_project
    route: GET /projects/{project_id}/registry/repositories
    summary: List a project's container images
    keywords: docker images, container registry, image repositories, OCI images, what images are pushed
    rank: 2
    tool: gitlab_registry_list_project
    list: repositories
    next: [package.registry_tag_list, package.registry_get]

  - name: registry_list_group
    route: GET /groups/{group_id}/registry/repositories
    summary: List the container images across a group's projects
    keywords: group container registry, organization docker images, all image repositories
    tool: gitlab_registry_list_group
    list: repositories

  - name: registry_get
    route: GET /registry/repositories/{repository_id}
    summary: Show a container image repository, with its size or tag count
    keywords: docker image details, registry storage used, image location
    intents:
      image repository size: {size: true}
    tool: gitlab_registry_get_repository

  - name: registry_delete
    route: DELETE /projects/{project_id}/registry/repositories/{repository_id}
    summary: Delete a container image repository with all its tags
    keywords: remove docker image entirely, purge image repository, free registry storage
    tool: gitlab_registry_delete_repository

  - name: registry_tag_list
    route: GET /projects/{project_id}/registry/repositories/{repository_id}/tags
    summary: List the tags of a container image
    keywords: docker tags, image versions, which tags are in the registry, available builds
    rank: 2
    tool: gitlab_registry_list_tags
    list: tags
    params:
      repository_id: {note: From package.registry_list_project}
    next: [package.registry_tag_get]

  - name: registry_tag_get
    route: GET /projects/{project_id}/registry/repositories/{repository_id}/tags/{tag_name}
    summary: Show a container image tag's digest, size and date
    keywords: docker tag details, image sha256, when was the image pushed
    tool: gitlab_registry_get_tag

  - name: registry_tag_delete
    route: DELETE /projects/{project_id}/registry/repositories/{repository_id}/tags/{tag_name}
    summary: Delete one tag of a container image
    keywords: remove docker tag, untag image, drop image version
    tool: gitlab_registry_delete_tag

  - name: registry_tag_delete_bulk
    route: DELETE /projects/{project_id}/registry/repositories/{repository_id}/tags
    summary: Delete a container image's tags by pattern and age
    keywords: clean up old docker images, prune registry, keep latest N tags, bulk remove tags, free registry space, purge old images
    note: Runs in the background, at most once an hour for each image. The tag latest is always kept.
    tool: gitlab_registry_delete_tags_bulk
    params:
      name_regex_delete: {example: .*}
      older_than: {note: "Such as 1h, 7d or 1month"}
    any_of: [name_regex_delete, name_regex]

  - name: registry_rule_list
    route: GET /projects/{project_id}/registry/protection/repository/rules
    summary: List the rules on who may push or delete a project's container images
    keywords: protected container repositories, docker push restrictions, registry protection
    tool: gitlab_registry_protection_list
    list: rules

  - name: registry_rule_create
    route: POST /projects/{project_id}/registry/protection/repository/rules
    summary: Restrict who may push or delete container images matching a path
    keywords: protect container repository, limit docker push, new registry protection rule
    tool: gitlab_registry_protection_create
    params:
      repository_path_pattern: {note: Starts with the project's full path, example: group/project/prod-*}

  - name: registry_rule_update
    route: PATCH /projects/{project_id}/registry/protection/repository/rules/{rule_id}
    summary: Change a container repository protection rule
    keywords: edit protected image path, docker push role, registry protection
    tool: gitlab_registry_protection_update

  - name: registry_rule_delete
    route: DELETE /projects/{project_id}/registry/protection/repository/rules/{rule_id}
    summary: Delete a container repository protection rule
    keywords: unprotect image repository, lift docker push restriction, remove registry rule
    tool: gitlab_registry_protection_delete

  - name: registry_tag_rule_list
    route: GET /projects/{project_id}/registry/protection/tag/rules
    summary: List the rules that protect a project's container image tags
    keywords: protected docker tags, immutable image tags, tag protection rules
    tool: gitlab_registry_tag_protection_list
    list: rules

  - name: registry_tag_rule_create
    route: POST /projects/{project_id}/registry/protection/tag/rules
    summary: Restrict who may push or delete container image tags matching a pattern
    keywords: protect docker tag, prevent image overwrite, lock latest tag, make image tags immutable
    tool: gitlab_registry_tag_protection_create
    params:
      tag_name_pattern: {note: An RE2 regular expression}

  - name: registry_tag_rule_update
    route: PATCH /projects/{project_id}/registry/protection/tag/rules/{rule_id}
    summary: Change a container image tag protection rule
    keywords: edit protected docker tag, image tag pattern, tag push role
    tool: gitlab_registry_tag_protection_update

  - name: registry_tag_rule_delete
    route: DELETE /projects/{project_id}/registry/protection/tag/rules/{rule_id}
    summary: Delete a container image tag protection rule
    keywords: unprotect docker tag, unlock image tag, remove tag rule
    tool: gitlab_registry_tag_protection_delete

entities:
  container_repository:
    of: [ContainerRegistryRepository]
    list: [id, location, project_id, status, tags_count, tags.name, created_at]
