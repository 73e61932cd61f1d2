- route: PUT /projects/{id}/packages/generic/{package_name}/{package_version}/{file_name}
  reason: Wildcard routes are missing from the spec.
  add: true
  reply: PackageFile
  params:
    status: {type: string, enum: [default, hidden]}
    select: {type: string, enum: [package_file]}

- route: GET /projects/{id}/packages/generic/{package_name}/{package_version}/{file_name}
  reason: Wildcard routes are missing from the spec.
  add: true

- route: PUT /projects/{id}/packages/terraform/modules/{module_name}/{module_system}/{module_version}/file
  reason: Wildcard routes are missing from the spec.
  add: true
