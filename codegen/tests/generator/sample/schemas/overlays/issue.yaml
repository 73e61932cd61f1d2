- route: POST /projects/{id}/issues
  reason: The spec omits it.
  params:
    weight: {type: integer}
