- route: POST /projects
  reason: Documented, but newer than the spec.
  params:
    cicd_catalog_enabled: {type: boolean}
- route: POST /projects/user/{user_id}
  reason: Documented, but newer than the spec.
  params:
    cicd_catalog_enabled: {type: boolean}
- route: PUT /projects/{id}
  reason: Settings newer than the spec.
  params:
    automatic_rebase_enabled: {type: boolean}
    cicd_catalog_enabled: {type: boolean}
    merge_train_enforcement: {type: string, enum: [allow_bypass, enforce_for_all_users, enforce_with_owner_override]}
    reviewer_assignment_strategy: {type: string, enum: [disabled, code_owners]}
- route: DELETE /projects/{id}
  reason: The route reads these without declaring them.
  params:
    full_path: {type: string}
    permanently_remove: {type: boolean}
- route: POST /projects/{id}/members
  reason: A custom role can be given when adding a member, as when editing one.
  params:
    member_role_id: {type: integer}
- entity: Member
  reason: GitLab merges the user's fields into the member; the spec nests them.
  fields: [id, username, name, state, locked, avatar_url, web_url]
- route: GET /projects/{id}/service_accounts/{user_id}
  reason: Documented, but newer than the spec.
  add: true
  reply: ServiceAccount
- route: POST /projects/{id}/dependency_firewall/evaluate
  reason: Documented, but newer than the spec.
  add: true
  params:
    ecosystem: {type: string, required: true, enum: [cargo, composer, conan, gem, golang, maven, npm, nuget, pub, pypi, swift]}
    name: {type: string, required: true}
    version: {type: string, required: true}
    operation: {type: string, enum: [download, upload]}
- route: GET /projects/{id}/dependency_firewall/enablement
  reason: Documented, but newer than the spec.
  add: true
- route: PUT /projects/{id}/integrations/{slug}
  reason: The spec has one route for each integration; this stands for them all.
  add: true
  reply: IntegrationBasic
- route: PUT /groups/{id}/integrations/{slug}
  reason: The spec has one route for each integration; this stands for them all.
  add: true
  reply: IntegrationBasic
- route: PUT /projects/{id}/integrations/jira
  reason: Documented, but missing from the spec.
  params:
    jira_issue_transition_automatic: {type: boolean}
- route: GET /groups/{id}/integrations/datadog
  reason: One case of the route that takes a slug.
  add: true
  reply: Integration
- route: DELETE /groups/{id}/integrations/datadog
  reason: One case of the route that takes a slug.
  add: true
