domain: ci_variable
summary: CI/CD variables of projects, groups and the instance
actions:
  - name: list
    route: GET /projects/{project_id}/variables
    summary: List a project's CI/CD variables
    keywords: secrets, env vars, environment variables, pipeline settings, repository secrets, which variables are set, CI config values, masked variables, pipeline environment variables
    rank: 3
    note: Variables inherited from groups are in ci_variable.group_list.
    list: variables
    next: [ci_variable.create, ci_variable.update, ci_variable.group_list]

  - name: get
    route: GET /projects/{project_id}/variables/{key}
    summary: Show one CI/CD variable of a project
    keywords: read secret, value of env var, look up environment variable, what a variable is set to
    rank: 2
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
    hints:
      409: Several variables have this key; give environment_scope.

  - name: create
    route: POST /projects/{project_id}/variables
    summary: Add a CI/CD variable to a project
    keywords: set secret, new env var, store API key for pipelines, environment variable, masked, protected, file variable, new pipeline secret, define a variable, store credentials for CI, save a password for pipelines to use, add a token to CI
    intents:
      add a masked secret: {key: API_KEY, value: the-secret, masked: true}
      variable for one environment: {key: API_URL, value: "https://example.com", environment_scope: production}
    rank: 2
    params:
      masked_and_hidden: {note: Masks it in logs and never shows the value again.}
    hints:
      400: If the key is taken, use ci_variable.update. A masked value must be one line of 8 or more characters with no spaces.

  - name: update
    route: PUT /projects/{project_id}/variables/{key}
    summary: Change the value or flags of a project's CI/CD variable
    keywords: edit secret, update env var, rotate API key, environment variable, mask, protect, make a variable protected or masked, rotate a CI secret, new value for a secret
    intents:
      mask variable: {masked: true}
      protect variable: {protected: true}
    rank: 2
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
      new_environment_scope: {wire: environment_scope, type: string, note: Moves the variable to this scope.}
    hints:
      409: Several variables have this key; give environment_scope.

  - name: delete
    route: DELETE /projects/{project_id}/variables/{key}
    summary: Delete a CI/CD variable from a project
    keywords: remove secret, unset env var, drop environment variable
    rank: 2
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
    hints:
      409: Several variables have this key; give environment_scope.

  - name: group_list
    route: GET /groups/{group_id}/variables
    summary: List the CI/CD variables that a group passes to its projects
    keywords: organization secrets, shared env vars, inherited environment variables
    rank: 2
    tool: gitlab_group_variable_list
    list: variables

  - name: group_get
    route: GET /groups/{group_id}/variables/{key}
    summary: Show one CI/CD variable of a group
    keywords: read organization secret, shared env var value, inherited variable
    tool: gitlab_group_variable_get
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
    hints:
      409: Several variables have this key; give environment_scope.

  - name: group_create
    route: POST /groups/{group_id}/variables
    summary: Add a CI/CD variable for all projects of a group
    keywords: set organization secret, shared env var, group-wide environment variable, share a secret with every project
    tool: gitlab_group_variable_create
    params:
      masked_and_hidden: {note: Masks it in logs and never shows the value again.}
    hints:
      400: If the key is taken, use ci_variable.group_update. A masked value must be one line of 8 or more characters with no spaces.

  - name: group_update
    route: PUT /groups/{group_id}/variables/{key}
    summary: Change the value or flags of a group's CI/CD variable
    keywords: edit organization secret, update shared env var, mask, protect, change a group secret
    tool: gitlab_group_variable_update
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
      new_environment_scope: {wire: environment_scope, type: string, note: Moves the variable to this scope.}
    hints:
      409: Several variables have this key; give environment_scope.

  - name: group_delete
    route: DELETE /groups/{group_id}/variables/{key}
    summary: Delete a CI/CD variable from a group
    keywords: remove organization secret, unset shared env var, drop inherited variable
    tool: gitlab_group_variable_delete
    params:
      environment_scope:
        wire: filter.environment_scope
        type: string
        note: Picks the variable when several share the key.
    hints:
      409: Several variables have this key; give environment_scope.

  - name: instance_list
    route: GET /admin/ci/variables
    summary: List the CI/CD variables set for the whole instance
    keywords: global secrets, admin env vars, server-wide environment variables
    tool: gitlab_instance_variable_list
    list: variables

  - name: instance_get
    route: GET /admin/ci/variables/{key}
    summary: Show one instance-wide CI/CD variable
    keywords: read global secret, admin env var, server-wide value
    rank: 0
    tool: gitlab_instance_variable_get

  - name: instance_create
    route: POST /admin/ci/variables
    summary: Add a CI/CD variable for every project on the instance
    keywords: set global secret, admin env var, server-wide environment variable
    tool: gitlab_instance_variable_create

  - name: instance_update
    route: PUT /admin/ci/variables/{key}
    summary: Change an instance-wide CI/CD variable
    keywords: edit global secret, admin env var, server-wide value
    rank: 0
    tool: gitlab_instance_variable_update

  - name: instance_delete
    route: DELETE /admin/ci/variables/{key}
    summary: Delete an instance-wide CI/CD variable
    keywords: remove global secret, unset admin env var, server-wide
    rank: 0
    tool: gitlab_instance_variable_delete

entities:
  variable:
    of: [CiVariable]
    list: [key, value, variable_type, environment_scope, protected, masked, hidden, description]
    written: [key, variable_type, environment_scope, protected, masked, hidden, raw, description]
