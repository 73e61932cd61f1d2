domain: issue
summary: Issues
actions:
  - name: list
    route: GET /projects/{project_id}/issues
    summary: List issues
    list: issues
  - name: create
    route: POST /projects/{project_id}/issues
    summary: Open an issue
  - name: delete
    route: DELETE /projects/{project_id}/issues/{issue_iid}
    summary: Delete an issue
entities:
  issue:
    of: [Issue]
    list: [iid, title, author.username]
skipped:
  internal: ["POST /projects/{id}/trigger"]
  wire_protocol: ["GET /projects/{id}/files/{path}"]
