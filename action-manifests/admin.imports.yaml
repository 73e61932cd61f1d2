domain: admin
actions:
  - name: bulk_import_start
    route: POST /bulk_imports
    summary: Migrate groups or projects from another GitLab by direct transfer
    keywords: bulk import, copy between instances, move to gitlab.com, start migration, migrate from another instance
    tool: gitlab_start_bulk_import
    params:
      configuration: {note: The source instance's URL and a token for it}
    next: [admin.bulk_import_get, admin.bulk_import_entity_list]

  - name: bulk_import_list
    route: GET /bulk_imports
    summary: List my direct-transfer migrations
    keywords: bulk imports, migration history, instance to instance transfers
    tool: gitlab_list_bulk_imports
    list: migrations

  - name: bulk_import_get
    route: GET /bulk_imports/{id}
    summary: Check the status of a direct-transfer migration
    keywords: bulk import progress, is the migration finished, transfer state
    tool: gitlab_get_bulk_import
    params:
      id: {aliases: [bulk_import_id]}

  - name: bulk_import_cancel
    route: POST /bulk_imports/{id}/cancel
    summary: Cancel a running direct-transfer migration
    keywords: stop bulk import, abort migration, halt transfer
    tool: gitlab_cancel_bulk_import
    params:
      id: {aliases: [bulk_import_id]}

  - name: bulk_import_entity_list
    route:
      - GET /bulk_imports/{bulk_import_id}/entities
      - GET /bulk_imports/entities
    summary: List the groups and projects in one or all direct-transfer migrations
    keywords: bulk import entities, what was migrated, per-project migration status
    tool: gitlab_list_bulk_import_entities
    list: entities

  - name: bulk_import_entity_get
    route: GET /bulk_imports/{bulk_import_id}/entities/{entity_id}
    summary: Show how one group or project fared in a direct-transfer migration
    keywords: bulk import entity, migrated item details, import stats
    rank: 0
    tool: gitlab_get_bulk_import_entity

  - name: bulk_import_entity_failures
    route: GET /bulk_imports/{bulk_import_id}/entities/{entity_id}/failures
    summary: List the records that failed to migrate for a group or project
    keywords: bulk import errors, why did the migration fail, direct transfer failures
    tool: gitlab_list_bulk_import_entity_failures
    list: failures

  - name: offline_export_create
    route: POST /offline_exports
    summary: Export groups or projects to an S3 bucket for an offline transfer
    keywords: air-gapped migration, export to object storage, start offline export
    rank: 0
    any_of: [aws_s3_configuration, s3_compatible_configuration]

  - name: offline_export_list
    route: GET /offline_exports
    summary: List my offline transfer exports
    keywords: air-gapped migration history, exports to S3, bucket exports
    rank: 0
    list: exports

  - name: offline_export_get
    route: GET /offline_exports/{id}
    summary: Check the status of an offline transfer export
    keywords: air-gapped export progress, is the S3 export done, bucket export
    rank: 0

  - name: offline_import_create
    route: POST /offline_imports
    summary: Import groups or projects from an offline export in an S3 bucket
    keywords: air-gapped migration, import from object storage, start offline import
    rank: 0
    any_of: [aws_s3_configuration, s3_compatible_configuration]

  - name: import_github
    route: POST /import/github
    summary: Import a GitHub repository with its issues and pull requests
    keywords: migrate from GitHub, move repo to GitLab, GitHub Enterprise importer
    tool: gitlab_import_from_github
    params:
      repo_id: {note: GitHub's numeric repository ID}
      personal_access_token: {note: A GitHub token}
      target_namespace: {role: namespace, example: group}
      optional_stages: {note: 'Booleans such as attachments_import, collaborators_import'}

  - name: import_cancel_github
    route: POST /import/github/cancel
    summary: Cancel a running GitHub import
    keywords: stop importing from GitHub, abort GitHub migration, stuck import
    rank: 0
    tool: gitlab_cancel_github_import

  - name: import_gists
    route: POST /import/github/gists
    summary: Import my GitHub gists as personal snippets
    keywords: migrate gists, copy gists to GitLab, gist importer
    rank: 0
    tool: gitlab_import_github_gists
    params:
      personal_access_token: {note: A GitHub token}

  - name: import_bitbucket
    route: POST /import/bitbucket
    summary: Import a repository from Bitbucket Cloud
    keywords: migrate from bitbucket.org, Atlassian repo, Bitbucket importer
    tool: gitlab_import_from_bitbucket_cloud
    params:
      repo_path: {example: workspace/repo}
      target_namespace: {role: namespace, example: group}

  - name: import_bitbucket_server
    route: POST /import/bitbucket_server
    summary: Import a repository from Bitbucket Server or Data Center
    keywords: migrate from Stash, self-hosted Bitbucket, on-premise Bitbucket importer
    tool: gitlab_import_from_bitbucket_server
    params:
      bitbucket_server_project: {note: Project key}
      personal_access_token: {note: A Bitbucket token}
      new_namespace: {role: namespace}

entities:
  bulk_import_entity:
    of: [BulkImportsEntity]
    list: [id, bulk_import_id, entity_type, status, source_full_path, destination_full_path, has_failures]
