domain: project
actions:
  - name: target_branch_rule_list
    graphql: TargetBranchRuleList
    data: project.targetBranchRules
    summary: List the rules that pick a merge request's target from its branch name
    keywords: branch workflow, default target branch, branch targets
    tool: gitlab_project_list_target_branch_rules
    tier: premium
    list: target_branch_rules
    params:
      project_id: {wire: fullPath, type: id, role: project}
  - name: target_branch_rule_create
    graphql: TargetBranchRuleCreate
    data: projectTargetBranchRuleCreate.targetBranchRule
    summary: Make merge requests from matching branches target a given branch by default
    keywords: branch workflow, feature branches go to develop, add branch target, git flow
    tool: gitlab_project_create_target_branch_rule
    tier: premium
    params:
      name: {note: A source branch name or pattern, example: feature/*}
  - name: target_branch_rule_delete
    graphql: TargetBranchRuleDelete
    data: projectTargetBranchRuleDestroy
    summary: Delete a target branch rule
    keywords: remove branch target, drop branch workflow rule, stop default target
    tool: gitlab_project_delete_target_branch_rule
    tier: premium
    destructive: true
