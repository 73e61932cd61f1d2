- route: POST /snippets
  reason: file_name is required only with content.
  params:
    file_name: {type: string}

- route: POST /projects/{id}/snippets
  reason: file_name is required only with content.
  params:
    file_name: {type: string}
