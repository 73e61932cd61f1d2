domain: dependency
actions:
  - name: export_create_group
    route: POST /groups/{group_id}/dependency_list_exports
    summary: Start an export of the dependencies of all of a group's projects
    keywords: group dependency list, organization SBOM, third-party libraries CSV
    tier: ultimate
