- route: GET /projects/{id}/packages/ml_models/{model_version_id}/files/{file_name}
  reason: Wildcard routes are missing from the spec.
  add: true

- route: GET /projects/{id}/packages/ml_models/{model_version_id}/files/{path}/{file_name}
  reason: Wildcard routes are missing from the spec.
  add: true

- route: PUT /projects/{id}/packages/ml_models/{model_version_id}/files/{file_name}
  reason: Wildcard routes are missing from the spec.
  add: true
