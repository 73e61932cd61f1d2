domain: group_scim
summary: SCIM identities that an identity provider keeps for a group's users
actions:
  - name: list
    route: GET /groups/{group_id}/scim/identities
    summary: List the SCIM identities of a group's users
    keywords: provisioned identities, Okta or Entra sync, SCIM external UIDs
    tool: gitlab_list_group_scim_identities
    tier: premium
    list: identities

  - name: get
    route: GET /groups/{group_id}/scim/{uid}
    summary: Find the user behind a SCIM identity in a group
    keywords: look up SCIM UID, is the identity active, provisioned user
    tool: gitlab_get_group_scim_identity
    tier: premium

  - name: update
    route: PATCH /groups/{group_id}/scim/{uid}
    summary: Change the external UID of a SCIM identity in a group
    keywords: fix SCIM mapping, repair provisioning, new identity provider id
    tool: gitlab_update_group_scim_identity
    tier: premium
    params:
      uid: {note: The current external UID}
      extern_uid: {note: The new one}

  - name: delete
    route: DELETE /groups/{group_id}/scim/{uid}
    summary: Remove a SCIM identity from a group
    keywords: unlink provisioned user, drop SCIM mapping, reset provisioning
    tool: gitlab_delete_group_scim_identity
    tier: premium
