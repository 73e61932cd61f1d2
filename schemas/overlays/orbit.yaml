- route: POST /orbit/query
  reason: Orbit's routes are missing from the spec.
  add: true
  params:
    query: {type: string, required: true}
    response_format: {type: string, enum: [raw, llm, gql]}
- route: POST /orbit/query/{name}
  reason: Orbit's routes are missing from the spec.
  add: true
  params:
    parameters: {type: object}
    response_format: {type: string, enum: [raw, llm, gql]}
- route: POST /orbit/mcp
  reason: Since 19.6 only this JSON-RPC endpoint describes Orbit's tools and query language.
  add: true
  params:
    jsonrpc: {type: string, required: true}
    id: {type: integer, required: true}
    method: {type: string, required: true}
    params: {type: object}
- route: GET /orbit/status
  reason: Served before 19.6, and missing from the spec.
  add: true
  params:
    response_format: {type: string, enum: [raw, llm]}
- route: GET /orbit/schema
  reason: Served before 19.6, and missing from the spec.
  add: true
  params:
    expand: {type: string}
    response_format: {type: string, enum: [raw, llm]}
- route: GET /orbit/schema/dsl
  reason: Served before 19.6, and missing from the spec.
  add: true
  params:
    response_format: {type: string, enum: [raw, llm]}
- route: GET /orbit/tools
  reason: Served before 19.6, and missing from the spec.
  add: true
- route: GET /orbit/graph_status
  reason: Served before 19.6, and missing from the spec.
  add: true
  params:
    full_path: {type: string}
    namespace_id: {type: integer}
    project_id: {type: integer}
    response_format: {type: string, enum: [raw, llm]}
