domain: access
actions:
  - name: invite_update_project
    route: PUT /projects/{project_id}/invitations/{email}
    summary: Change the role or expiry of a pending invitation to a project
    keywords: edit invite, invited email, access level
    rank: 0

  - name: invite_delete_project
    route: DELETE /projects/{project_id}/invitations/{email}
    summary: Withdraw a pending invitation to a project
    keywords: cancel invite, revoke invitation, uninvite email
