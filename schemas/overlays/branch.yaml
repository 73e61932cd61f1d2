- route: POST /projects/{id}/protected_branches
  reason: The spec leaves the entries untyped.
  params:
    allowed_to_push:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          deploy_key_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}
    allowed_to_merge:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}
    allowed_to_unprotect:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}

- route: PATCH /projects/{id}/protected_branches/{name}
  reason: The spec leaves the entries untyped.
  params:
    allowed_to_push:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          deploy_key_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}
    allowed_to_merge:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}
    allowed_to_unprotect:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          access_level: {type: integer}
          _destroy: {type: boolean}
