- route: POST /admin/token
  reason: Documented and served, but hidden from the spec.
  add: true
  params:
    token: {type: string, required: true}

- route: DELETE /admin/token
  reason: Documented and served, but hidden from the spec.
  add: true
  params:
    token: {type: string, required: true}

- route: GET /license/usage_export.csv
  reason: The documented route has a format suffix that the spec leaves out.
  add: true

- route: POST /usage_data/track_events
  reason: The spec leaves the events untyped.
  params:
    events:
      type: array
      required: true
      items:
        type: object
        fields:
          event: {type: string, required: true}
          namespace_id: {type: integer}
          project_id: {type: integer}
          project_path: {type: string}
          additional_properties: {type: object}
          send_to_snowplow: {type: boolean}
