- route: POST /user/runners
  reason: The spec requires both ids, but each is needed only for its own runner type.
  params:
    group_id: {type: integer, required: false}
    project_id: {type: integer, required: false}
