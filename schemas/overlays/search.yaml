- route: GET /search
  reason: GitLab documents search_type, which the spec omits.
  params:
    search_type: {type: string, enum: [basic, advanced, zoekt]}

- route: GET /groups/{id}/search
  reason: GitLab documents search_type, which the spec omits.
  params:
    search_type: {type: string, enum: [basic, advanced, zoekt]}

- route: GET /projects/{id}/search
  reason: GitLab documents search_type, which the spec omits.
  params:
    search_type: {type: string, enum: [basic, advanced, zoekt]}
