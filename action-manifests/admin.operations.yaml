domain: admin
actions:
  - name: sidekiq_compound_metrics
    route: GET /sidekiq/compound_metrics
    summary: Show Sidekiq's queues, workers and job totals together
    keywords: background jobs overview, sidekiq health, all sidekiq metrics
    tool: gitlab_get_sidekiq_compound_metrics

  - name: sidekiq_queue_metrics
    route: GET /sidekiq/queue_metrics
    summary: Show each Sidekiq queue's backlog and latency
    keywords: background job backlog, queue length, are jobs piling up
    tool: gitlab_get_sidekiq_queue_metrics

  - name: sidekiq_process_metrics
    route: GET /sidekiq/process_metrics
    summary: Show the running Sidekiq processes and how busy they are
    keywords: background workers, concurrency, busy threads
    rank: 0
    tool: gitlab_get_sidekiq_process_metrics

  - name: sidekiq_job_stats
    route: GET /sidekiq/job_stats
    summary: Count processed, failed, queued and dead Sidekiq jobs
    keywords: background job statistics, sidekiq failures, dead set
    rank: 0
    tool: gitlab_get_sidekiq_job_stats

  - name: sidekiq_queue_purge
    route: DELETE /admin/sidekiq/queues/{queue_name}
    summary: Drop the jobs in a Sidekiq queue that match a user, project or worker
    keywords: clear background jobs, drain queue, delete queued jobs
    rank: 0
    note: Give at least one filter. Repeat until the reply says completed.

  - name: db_migration_mark
    route: POST /admin/migrations/{version}/mark
    summary: Mark a pending database migration as run, without running it
    keywords: skip failing schema migration, stuck upgrade, db:migrate
    rank: 0
    tool: gitlab_mark_migration
    destructive: true
    params:
      version: {note: The migration's timestamp}

  - name: db_migration_pending_list
    route: GET /admin/migrations/pending
    summary: List the database schema migrations that have not run yet
    keywords: pending migrations, upgrade check, db:migrate:status
    rank: 0

  - name: background_migration_list
    route: GET /admin/batched_background_migrations
    summary: List batched background database migrations and their progress
    keywords: safe to upgrade, unfinished migrations, data migration status
    list: migrations

  - name: background_migration_get
    route: GET /admin/batched_background_migrations/{id}
    summary: Check one batched background database migration
    keywords: migration progress, time remaining, data migration details
    rank: 0

  - name: background_migration_pause
    route: PUT /admin/batched_background_migrations/{id}/pause
    summary: Pause a batched background database migration
    keywords: halt data migration, reduce database load, suspend
    rank: 0

  - name: background_migration_resume
    route: PUT /admin/batched_background_migrations/{id}/resume
    summary: Resume a paused batched background database migration
    keywords: continue data migration, unpause, restart
    rank: 0

  - name: db_table_list
    route: GET /databases/{database_name}/dictionary/tables
    summary: List GitLab's own database tables with their size class
    keywords: database dictionary, postgres tables, largest tables
    rank: 0
    list: tables

  - name: db_table_get
    route: GET /admin/databases/{database_name}/dictionary/tables/{table_name}
    summary: Show which features own one of GitLab's database tables
    keywords: database dictionary entry, postgres table, feature category
    rank: 0

  - name: usage_data_service_ping
    route: GET /usage_data/service_ping
    summary: Read the latest Service Ping usage report
    keywords: telemetry payload, usage ping, what is sent to GitLab
    rank: 0
    tool: gitlab_get_service_ping

  - name: usage_data_non_sql_metrics
    route: GET /usage_data/non_sql_metrics
    summary: Read the Service Ping metrics that need no database query
    keywords: non-SQL telemetry, usage ping, redis counters
    rank: 0
    tool: gitlab_get_non_sql_metrics

  - name: usage_data_queries
    route: GET /usage_data/queries
    summary: Show the SQL behind the Service Ping metrics
    keywords: telemetry queries, usage ping sql, raw metric queries
    rank: 0
    tool: gitlab_get_usage_queries

  - name: usage_data_metric_definitions
    route: GET /usage_data/metric_definitions
    summary: Download the definitions of all Service Ping metrics as YAML
    keywords: telemetry dictionary, usage ping metric meanings, metrics catalog
    rank: 0
    tool: gitlab_get_metric_definitions
    content: yaml

  - name: usage_data_track_event
    route: POST /usage_data/track_event
    summary: Record one internal analytics event
    keywords: send telemetry event, snowplow, usage tracking
    rank: 0
    tool: gitlab_track_event

  - name: usage_data_track_events
    route: POST /usage_data/track_events
    summary: Record up to 50 internal analytics events at once
    keywords: batch telemetry, snowplow events, bulk usage tracking
    rank: 0
    tool: gitlab_track_events

skipped:
  internal:
    - GET /internal/agents/agentw/agent_info
    - GET /internal/agents/agentw/authorize_user_access
    - GET /internal/agents/agentw/server_config
    - GET /experiments
    - PUT /elasticsearch_indexed_namespaces/rollout
    - PUT /elasticsearch_indexed_namespaces/rollback
    - GET /internal/gitaly/object_pool_members
    - POST /usage_data/increment_counter
    - POST /usage_data/increment_unique_users
    - GET /chaos/test
