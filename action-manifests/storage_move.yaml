domain: storage_move
summary: Moves of project, group wiki and snippet repositories between Gitaly storages
actions:
  - name: retrieve_all_project
    route: GET /project_repository_storage_moves
    summary: List the storage moves of all project repositories on the instance
    keywords: gitaly migrations, shard rebalancing progress, every project move
    tool: gitlab_retrieve_all_project_storage_moves
    list: moves

  - name: retrieve_project
    route: GET /projects/{project_id}/repository_storage_moves
    summary: List the storage moves of one project repository
    keywords: gitaly migration history, shard changes, moves for a project
    rank: 0
    tool: gitlab_retrieve_project_storage_moves
    list: moves

  - name: get_project
    route: GET /project_repository_storage_moves/{id}
    summary: Check a project repository storage move by its ID alone
    keywords: gitaly migration status, shard move state, did the move finish
    rank: 0
    tool: gitlab_get_project_storage_move

  - name: get_project_for_project
    route: GET /projects/{project_id}/repository_storage_moves/{id}
    summary: Check one storage move of a given project repository
    keywords: gitaly migration status for a project, shard move state, move error
    rank: 0
    tool: gitlab_get_project_storage_move_for_project

  - name: schedule_project
    route: POST /projects/{project_id}/repository_storage_moves
    summary: Move one project repository to another Gitaly storage
    keywords: change shard, migrate project storage, relocate to another disk
    note: It is read-only while it moves.
    tool: gitlab_schedule_project_storage_move
    destructive: true

  - name: schedule_all_project
    route: POST /project_repository_storage_moves
    summary: Move all project repositories off a Gitaly storage
    keywords: drain shard, evacuate storage node, bulk project storage migration
    note: Each is read-only while it moves.
    tool: gitlab_schedule_all_project_storage_moves
    destructive: true

  - name: retrieve_all_group
    route: GET /group_repository_storage_moves
    summary: List the storage moves of all group wikis on the instance
    keywords: gitaly migrations, shard rebalancing progress, every group move
    rank: 0
    tool: gitlab_retrieve_all_group_storage_moves
    tier: premium
    list: moves

  - name: retrieve_group
    route: GET /groups/{group_id}/repository_storage_moves
    summary: List the storage moves of one group wiki
    keywords: gitaly migration history, shard changes, moves for a group
    rank: 0
    tool: gitlab_retrieve_group_storage_moves
    tier: premium
    list: moves

  - name: get_group
    route: GET /group_repository_storage_moves/{id}
    summary: Check a group wiki storage move by its ID alone
    keywords: gitaly migration status, shard move state, did the move finish
    rank: 0
    tool: gitlab_get_group_storage_move
    tier: premium

  - name: get_group_for_group
    route: GET /groups/{group_id}/repository_storage_moves/{id}
    summary: Check one storage move of a given group wiki
    keywords: gitaly migration status for a group, shard move state, move error
    rank: 0
    tool: gitlab_get_group_storage_move_for_group
    tier: premium

  - name: schedule_group
    route: POST /groups/{group_id}/repository_storage_moves
    summary: Move one group wiki to another Gitaly storage
    keywords: change shard, migrate group storage, relocate to another disk
    rank: 0
    note: It is read-only while it moves.
    tool: gitlab_schedule_group_storage_move
    tier: premium
    destructive: true

  - name: schedule_all_group
    route: POST /group_repository_storage_moves
    summary: Move all group wikis off a Gitaly storage
    keywords: drain shard, evacuate storage node, bulk group storage migration
    rank: 0
    note: Each is read-only while it moves.
    tool: gitlab_schedule_all_group_storage_moves
    tier: premium
    destructive: true

  - name: retrieve_all_snippet
    route: GET /snippet_repository_storage_moves
    summary: List the storage moves of all snippet repositories on the instance
    keywords: gitaly migrations, shard rebalancing progress, every snippet move
    rank: 0
    tool: gitlab_retrieve_all_snippet_storage_moves
    list: moves

  - name: retrieve_snippet
    route: GET /snippets/{snippet_id}/repository_storage_moves
    summary: List the storage moves of one snippet repository
    keywords: gitaly migration history, shard changes, moves for a snippet
    rank: 0
    tool: gitlab_retrieve_snippet_storage_moves
    list: moves

  - name: get_snippet
    route: GET /snippet_repository_storage_moves/{id}
    summary: Check a snippet repository storage move by its ID alone
    keywords: gitaly migration status, shard move state, did the move finish
    rank: 0
    tool: gitlab_get_snippet_storage_move

  - name: get_snippet_for_snippet
    route: GET /snippets/{snippet_id}/repository_storage_moves/{id}
    summary: Check one storage move of a given snippet repository
    keywords: gitaly migration status for a snippet, shard move state, move error
    rank: 0
    tool: gitlab_get_snippet_storage_move_for_snippet

  - name: schedule_snippet
    route: POST /snippets/{snippet_id}/repository_storage_moves
    summary: Move one snippet repository to another Gitaly storage
    keywords: change shard, migrate snippet storage, relocate to another disk
    rank: 0
    note: It is read-only while it moves.
    tool: gitlab_schedule_snippet_storage_move
    destructive: true

  - name: schedule_all_snippet
    route: POST /snippet_repository_storage_moves
    summary: Move all snippet repositories off a Gitaly storage
    keywords: drain shard, evacuate storage node, bulk snippet storage migration
    rank: 0
    note: Each is read-only while it moves.
    tool: gitlab_schedule_all_snippet_storage_moves
    destructive: true

entities:
  storage_move:
    of: [ProjectsRepositoryStorageMove, GroupsRepositoryStorageMove, SnippetsRepositoryStorageMove]
    list: [id, state, source_storage_name, destination_storage_name, project.path_with_namespace, group.web_url, snippet.id, error_message, created_at]
