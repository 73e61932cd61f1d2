- route: GET /audit_events
  reason: The entity type is needed only together with entity_id.
  params:
    entity_type: {type: string, enum: [Project, User, Group, "Gitlab::Audit::InstanceScope"]}
