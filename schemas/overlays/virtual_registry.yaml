- route: GET /groups/{id}/-/virtual_registries/packages/maven/registries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/packages/maven/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /groups/{id}/-/virtual_registries/packages/maven/registries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string, required: true}
    description: {type: string}

- route: PATCH /virtual_registries/packages/maven/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string}
    description: {type: string}

- route: DELETE /virtual_registries/packages/maven/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: DELETE /virtual_registries/packages/maven/registries/{registry_id}/cache
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/packages/maven/registries/{registry_id}/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /groups/{id}/-/virtual_registries/packages/maven/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    upstream_name: {type: string}

- route: GET /virtual_registries/packages/maven/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /virtual_registries/packages/maven/registries/{registry_id}/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string, required: true}
    name: {type: string, required: true}
    description: {type: string}
    username: {type: string}
    password: {type: string}
    cache_validity_hours: {type: integer}
    metadata_cache_validity_hours: {type: integer}

- route: PATCH /virtual_registries/packages/maven/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string}
    description: {type: string}
    url: {type: string}
    username: {type: string}
    password: {type: string}
    cache_validity_hours: {type: integer}
    metadata_cache_validity_hours: {type: integer}

- route: DELETE /virtual_registries/packages/maven/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /virtual_registries/packages/maven/upstreams/{upstream_id}/test
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string}
    username: {type: string}
    password: {type: string}

- route: POST /groups/{id}/-/virtual_registries/packages/maven/upstreams/test
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string, required: true}
    username: {type: string}
    password: {type: string}

- route: POST /virtual_registries/packages/maven/registry_upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    registry_id: {type: integer, required: true}
    upstream_id: {type: integer, required: true}

- route: PATCH /virtual_registries/packages/maven/registry_upstreams/{registry_upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    position: {type: integer, required: true}

- route: DELETE /virtual_registries/packages/maven/registry_upstreams/{registry_upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: DELETE /virtual_registries/packages/maven/upstreams/{upstream_id}/cache
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/packages/maven/upstreams/{upstream_id}/cache_entries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    search: {type: string}

- route: DELETE /virtual_registries/packages/maven/cache_entries/{cache_entry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /groups/{id}/-/virtual_registries/container/registries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/container/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /groups/{id}/-/virtual_registries/container/registries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string, required: true}
    description: {type: string}

- route: PATCH /virtual_registries/container/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string}
    description: {type: string}

- route: DELETE /virtual_registries/container/registries/{registry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: DELETE /virtual_registries/container/registries/{registry_id}/cache
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/container/registries/{registry_id}/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /groups/{id}/-/virtual_registries/container/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    upstream_name: {type: string}

- route: GET /virtual_registries/container/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /virtual_registries/container/registries/{registry_id}/upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string, required: true}
    name: {type: string, required: true}
    description: {type: string}
    username: {type: string}
    password: {type: string}
    cache_validity_hours: {type: integer}

- route: PATCH /virtual_registries/container/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    name: {type: string}
    description: {type: string}
    url: {type: string}
    username: {type: string}
    password: {type: string}
    cache_validity_hours: {type: integer}

- route: DELETE /virtual_registries/container/upstreams/{upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /virtual_registries/container/upstreams/{upstream_id}/test
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string}
    username: {type: string}
    password: {type: string}

- route: POST /groups/{id}/-/virtual_registries/container/upstreams/test
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    url: {type: string, required: true}
    username: {type: string}
    password: {type: string}

- route: POST /virtual_registries/container/registry_upstreams
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    registry_id: {type: integer, required: true}
    upstream_id: {type: integer, required: true}

- route: PATCH /virtual_registries/container/registry_upstreams/{registry_upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    position: {type: integer, required: true}

- route: DELETE /virtual_registries/container/registry_upstreams/{registry_upstream_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: DELETE /virtual_registries/container/upstreams/{upstream_id}/cache
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /virtual_registries/container/upstreams/{upstream_id}/cache_entries
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    search: {type: string}

- route: DELETE /virtual_registries/container/cache_entries/{cache_entry_id}
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: GET /groups/{id}/-/virtual_registries/cleanup/policy
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true

- route: POST /groups/{id}/-/virtual_registries/cleanup/policy
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    enabled: {type: boolean}
    keep_n_days_after_download: {type: integer}
    cadence: {type: integer}
    notify_on_success: {type: boolean}
    notify_on_failure: {type: boolean}

- route: PATCH /groups/{id}/-/virtual_registries/cleanup/policy
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
  params:
    enabled: {type: boolean}
    keep_n_days_after_download: {type: integer}
    cadence: {type: integer}
    notify_on_success: {type: boolean}
    notify_on_failure: {type: boolean}

- route: DELETE /groups/{id}/-/virtual_registries/cleanup/policy
  reason: In the 18.9 spec and still documented, but missing from 19.0.
  add: true
