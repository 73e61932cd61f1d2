domain: admin
actions:
  - name: terraform_state_download
    route: GET /projects/{project_id}/terraform/state/{name}
    summary: Save the current Terraform state of a project to a local file
    keywords: tfstate, OpenTofu, pull state, back up infrastructure state
    content: content
    params:
      ID: {hidden: true}
      output_path: {required: true, note: "State holds secrets in clear text, so it goes to a file."}

  - name: terraform_version_download
    route: GET /projects/{project_id}/terraform/state/{name}/versions/{serial}
    summary: Save an earlier version of a Terraform state to a local file
    keywords: old tfstate, by serial, recover state, OpenTofu history
    rank: 0
    content: content
    params:
      output_path: {required: true, note: "State holds secrets in clear text, so it goes to a file."}

  - name: terraform_protection_rule_list
    route: GET /projects/{project_id}/terraform/state_protection_rules
    summary: List the rules on who may write a project's Terraform states
    keywords: protected tfstate, OpenTofu write access, state protection
    rank: 0
    list: rules

  - name: secure_file_download
    route: GET /projects/{project_id}/secure_files/{file_id}/download
    summary: Save one of a project's CI secure files to a local file
    keywords: keystore, signing certificate, provisioning profile
    content: content
    params:
      output_path: {required: true, note: "The content is secret, so it goes to a file."}

  - name: error_tracking_settings_create
    route: PUT /projects/{project_id}/error_tracking/settings
    summary: Set up error tracking in a project for the first time
    keywords: enable integrated error tracking, Sentry backend, exception monitoring
    rank: 0

skipped:
  wire_protocol:
    - POST /projects/{id}/terraform/state/{name}
  internal:
    - POST /projects/{id}/terraform/state/{name}/authorize
