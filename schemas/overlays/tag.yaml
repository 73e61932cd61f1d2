- route: POST /projects/{id}/protected_tags
  reason: The spec leaves the entries untyped.
  params:
    allowed_to_create:
      type: array
      items:
        type: object
        fields:
          user_id: {type: integer}
          group_id: {type: integer}
          deploy_key_id: {type: integer}
          access_level: {type: integer}
