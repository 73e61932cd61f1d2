domain: ci_catalog
summary: Published CI/CD components and their inputs
actions:
  - name: list
    graphql: CatalogResourceList
    data: ciCatalogResources
    summary: Search the CI/CD Catalog for reusable pipeline components
    keywords: find ci component, actions marketplace, reusable workflows, browse catalog, shared pipeline templates
    tool: gitlab_list_catalog_resources
    list: resources
    template: catalog_resource
    params:
      scope: {note: NAMESPACES keeps those of my own groups}
    next: [ci_catalog.get]
  - name: get
    graphql: CatalogResourceGet
    data: ciCatalogResource
    summary: Read a CI/CD Catalog project's components, inputs, versions and readme
    keywords: component inputs, how to include a component, component version, include path, usage
    note: recent_versions names the newest 20 versions; versions holds the chosen one in full.
    tool: gitlab_get_catalog_resource
    wrap: resource
    params:
      full_path: {note: The component project's path, role: project, example: components/opentofu}
      version: {note: The newest by default}
    any_of: [full_path, id]
entities:
  catalog_resource:
    list: [id, name, full_path, description, star_count, recent_usage_count, verification_level, latest_released_at]
