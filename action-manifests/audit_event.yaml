domain: audit_event
summary: The audit trail of a project, a group or the instance
actions:
  - name: list_project
    route: GET /projects/{project_id}/audit_events
    summary: List a project's audit events
    keywords: audit log, who changed project settings, compliance trail, permission changes, who deleted or changed something, who did what, security log
    rank: 2
    tool: gitlab_list_project_audit_events
    tier: premium
    list: audit_events

  - name: list_group
    route: GET /groups/{group_id}/audit_events
    summary: List a group's audit events
    keywords: organization audit log, who changed group settings, compliance trail, membership history, who deleted or changed something in a group
    tool: gitlab_list_group_audit_events
    tier: premium
    list: audit_events

  - name: list_instance
    route: GET /audit_events
    summary: List audit events across the whole instance
    keywords: admin audit log, sign-in history, security log, global compliance trail
    tool: gitlab_list_instance_audit_events
    tier: premium
    list: audit_events
    params:
      entity_id: {note: Needs entity_type}

  - name: get_project
    route: GET /projects/{project_id}/audit_events/{event_id}
    summary: Show one audit event of a project
    keywords: audit log entry, change details, compliance record
    tool: gitlab_get_project_audit_event
    tier: premium

  - name: get_group
    route: GET /groups/{group_id}/audit_events/{event_id}
    summary: Show one audit event of a group
    keywords: organization audit log entry, change details, compliance record
    tool: gitlab_get_group_audit_event
    tier: premium

  - name: get_instance
    route: GET /audit_events/{event_id}
    summary: Show any audit event on the instance by id
    keywords: admin audit log entry, security log details, compliance record
    tool: gitlab_get_instance_audit_event
    tier: premium
