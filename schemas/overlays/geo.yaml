- route: GET /admin/data_management/{model_name}
  reason: The spec gives a choice of two array types; strings serve for both.
  params:
    identifiers: {type: array, items: {type: string}}

- route: PUT /admin/data_management/{model_name}/checksum
  reason: The spec gives a choice of two array types; strings serve for both.
  params:
    identifiers: {type: array, items: {type: string}}
