domain: admin
actions:
  - name: terraform_state_list
    graphql: TerraformStateList
    data: project.terraformStates
    summary: List a project's Terraform states and who has them locked
    keywords: opentofu states, tfstate, infrastructure state files, iac backend
    tool: gitlab_list_terraform_states
    list: states
    template: terraform_state_summary
    next: [admin.terraform_state_get]
  - name: terraform_state_get
    graphql: TerraformStateGet
    data: project.terraformState
    summary: See the lock and latest version of one Terraform state
    keywords: is the state locked, who locked terraform, tfstate serial, opentofu state details
    tool: gitlab_get_terraform_state
    template: terraform_state_summary
    params:
      name: {example: production}
entities:
  terraform_state_summary:
    list: [name, locked_at, locked_by_user.username, latest_version.serial, updated_at, deleted_at]
