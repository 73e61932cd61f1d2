- route: GET /projects/{id}/variables/{key}
  reason: The spec lists the filter twice, as an empty object and as its one field.
  remove: ["filter[environment_scope]"]
  params:
    filter: {type: object, fields: {environment_scope: {type: string}}}
- route: DELETE /projects/{id}/variables/{key}
  reason: The spec lists the filter twice, as an empty object and as its one field.
  remove: ["filter[environment_scope]"]
  params:
    filter: {type: object, fields: {environment_scope: {type: string}}}
- route: GET /groups/{id}/variables/{key}
  reason: Group variables take the same filter as project variables, without declaring it.
  params:
    filter: {type: object, fields: {environment_scope: {type: string}}}
- route: PUT /groups/{id}/variables/{key}
  reason: Group variables take the same filter as project variables, without declaring it.
  params:
    filter: {type: object, fields: {environment_scope: {type: string}}}
- route: DELETE /groups/{id}/variables/{key}
  reason: Group variables take the same filter as project variables, without declaring it.
  params:
    filter: {type: object, fields: {environment_scope: {type: string}}}
