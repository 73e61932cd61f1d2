domain: branch
actions:
  - name: rule_list
    graphql: BranchRuleList
    data: project.branchRules
    summary: 'See a project''s branch rules: protection, approvals and status checks together'
    keywords: rulesets, branch policies, branch protection overview, what applies to main
    tool: gitlab_list_branch_rules
    list: rules
    template: branch_rule
entities:
  branch_rule:
    list: [name, is_default, is_protected, matching_branches_count, branch_protection.allow_force_push, branch_protection.code_owner_approval_required, branch_protection.push_access_levels.access_level_description, branch_protection.merge_access_levels.access_level_description, approval_rules, external_status_checks]
