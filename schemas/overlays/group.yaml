- route: POST /groups
  reason: GitLab takes crm_enabled and always_on since releases after the spec.
  params:
    crm_enabled: {type: boolean}
    duo_availability: {enum: [default_on, default_off, never_on, always_on]}

- route: PUT /groups/{id}
  reason: GitLab takes crm_enabled and always_on since releases after the spec.
  params:
    crm_enabled: {type: boolean}
    duo_availability: {enum: [default_on, default_off, never_on, always_on]}

- route: DELETE /groups/{id}
  reason: Documented, but read without being declared.
  params:
    permanently_remove: {type: boolean}
    full_path: {type: string}

- route: GET /groups/{id}/projects
  reason: Documented, but read without being declared.
  params:
    topic: {type: string}

- route: GET /groups/{id}/milestones
  reason: Documented, but read without being declared.
  params:
    search_title: {type: string}
    containing_date: {type: string}
    start_date: {type: string}
    end_date: {type: string}

- route: POST /groups/{id}/members
  reason: Documented, but missing from the spec.
  params:
    member_role_id: {type: integer}

- route: GET /groups/{id}/service_accounts/{user_id}
  reason: Documented, but newer than the spec.
  add: true
  reply: ServiceAccount

- route: POST /groups/{id}/protected_branches
  reason: The spec leaves the entries untyped.
  params:
    allowed_to_push:
      type: array
      items:
        type: object
        fields:
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
    allowed_to_merge:
      type: array
      items:
        type: object
        fields:
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
    allowed_to_unprotect:
      type: array
      items:
        type: object
        fields:
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}

- route: PATCH /groups/{id}/protected_branches/{name}
  reason: The spec leaves the entries untyped.
  params:
    allowed_to_push:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          _destroy: {type: boolean}
    allowed_to_merge:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          _destroy: {type: boolean}
    allowed_to_unprotect:
      type: array
      items:
        type: object
        fields:
          id: {type: integer}
          access_level: {type: integer}
          user_id: {type: integer}
          group_id: {type: integer}
          _destroy: {type: boolean}

- route: POST /groups/{id}/dependency_list_exports
  reason: The spec prints the choices as Ruby symbols.
  params:
    export_type: {type: string, enum: [json_array, csv]}

- route: POST /groups/{id}/ldap_group_links
  reason: The spec lacks the Security Manager role, 25.
  params:
    group_access: {enum: [5, 10, 15, 20, 25, 30, 40, 50], required: true}
