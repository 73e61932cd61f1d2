- route: GET /projects/{id}/releases/permalink/latest
  reason: Wildcard routes are missing from the spec.
  add: true
  reply: Release
