domain: security_category
summary: Categories that hold the security attributes of a top-level group
actions:
  - name: list
    graphql: SecurityCategoryList
    data: group
    summary: List a group's security categories with their attributes
    keywords: security attributes of a group, security inventory tags, business impact levels, attribute ids
    tier: ultimate
    next: [security_attribute.project_update]
  - name: create
    graphql: SecurityCategoryCreate
    data: securityCategoryCreate.securityCategory
    summary: Create a category for security attributes in a group
    keywords: new security classification, attribute group, security taxonomy
    tool: gitlab_create_security_category
    tier: ultimate
    params:
      namespace_id: {note: The top-level group's id}
      multiple_selection: {note: Whether a project may carry several of its attributes}
    next: [security_attribute.create]
  - name: update
    graphql: SecurityCategoryUpdate
    data: securityCategoryUpdate.securityCategory
    summary: Rename a security category or change its description
    keywords: edit security classification, edit attribute group, reword category
    tool: gitlab_update_security_category
    tier: ultimate
    params:
      namespace_id: {note: The top-level group's id}
    any_of: [name, description]
  - name: delete
    graphql: SecurityCategoryDelete
    data: securityCategoryDestroy
    summary: Delete a security category and all its attributes
    keywords: remove security classification, drop attribute group, erase category
    tool: gitlab_delete_security_category
    tier: ultimate
    destructive: true
