domain: compliance_policy
summary: The group that holds the instance's central compliance and security policies
actions:
  - name: get
    route: GET /admin/security/compliance_policy_settings
    summary: Show which group holds the instance's compliance and security policies
    keywords: CSP namespace, central policy group, compliance policy settings
    tool: gitlab_get_compliance_policy_settings
    tier: ultimate

  - name: update
    route: PUT /admin/security/compliance_policy_settings
    summary: Choose the group that holds the instance's compliance and security policies
    keywords: set CSP namespace, designate central policy group, centralise frameworks
    tool: gitlab_update_compliance_policy_settings
    tier: ultimate
    params:
      csp_namespace_id: {note: A top-level group}
