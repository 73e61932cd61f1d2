domain: orbit
summary: Orbit, GitLab's knowledge graph of code, work and pipelines
actions:
  - name: query
    route: POST /orbit/query
    summary: Query the Orbit knowledge graph across projects, code and people
    keywords: graph query, cypher, gql, who calls this function, blast radius, cross-project relationships
    note: Read orbit.dsl and orbit.schema first. A query that succeeds spends GitLab Credits.
    tier: premium
    dotcom: true
    read_only: true
    params:
      query: {note: Text in Orbit's query language, example: 'MATCH (p:Project) RETURN p.full_path LIMIT 10'}
      response_format: {note: llm is the most compact}
    next: [orbit.schema, orbit.dsl]
  - name: named_query_run
    route: POST /orbit/query/{name}
    summary: Run one of Orbit's ready-made graph queries by name
    keywords: preset knowledge graph query, saved graph query, run template
    rank: 0
    note: A query that succeeds spends GitLab Credits.
    tier: premium
    dotcom: true
    read_only: true
    params:
      name: {example: search_nodes}
  - name: template_list
    graphql: OrbitTemplateList
    data: orbit
    summary: List Orbit's ready-made queries with their text
    keywords: knowledge graph examples, sample graph queries, named queries
    rank: 0
    tier: premium
    dotcom: true
    next: [orbit.named_query_run]
  - name: status
    route: GET /orbit/status
    handler: true
    summary: Check that the Orbit knowledge graph is up and open to me
    keywords: orbit health, knowledge graph available, cluster health
    tier: premium
    dotcom: true
  - name: schema
    route: GET /orbit/schema
    handler: true
    summary: See the kinds of node and relationship in Orbit's graph
    keywords: ontology, knowledge graph entities, node properties, edge types
    tier: premium
    dotcom: true
    params:
      expand:
        type: array
        items: {type: string}
        note: Node types to show with their properties; * for all
        example: [MergeRequest]
      response_format: {aliases: [format]}
    next: [orbit.query]
  - name: dsl
    route: GET /orbit/schema/dsl
    handler: true
    summary: Learn the syntax of Orbit's query language
    keywords: graph query grammar, gql syntax, how to write a knowledge graph query
    tier: premium
    dotcom: true
    next: [orbit.query]
  - name: tools
    route: GET /orbit/tools
    handler: true
    summary: List the tools that Orbit offers to agents
    keywords: orbit mcp tools, knowledge graph tool manifest, tool definitions
    rank: 0
    tier: premium
    dotcom: true
  - name: graph_status
    route: GET /orbit/graph_status
    handler: true
    summary: See how far Orbit has indexed a group or project
    keywords: indexing progress, is my project in the knowledge graph, entity counts
    tier: premium
    dotcom: true
    params:
      full_path: {role: namespace}
    any_of: [namespace_id, project_id, full_path]
  - name: service_status
    graphql: OrbitService
    data: orbit.serviceStatus
    summary: Read the version and state of Orbit's components (GitLab 19.6 and later)
    keywords: orbit version, knowledge graph components, service state
    rank: 0
    tier: premium
    dotcom: true
  - name: node_type_list
    graphql: OrbitNodeTypeList
    data: orbit.schema.nodes
    summary: List Orbit's node types with all their properties (GitLab 19.6 and later)
    keywords: graph entity kinds, node labels, property types
    rank: 0
    tier: premium
    dotcom: true
    list: nodes
  - name: edge_type_list
    graphql: OrbitEdgeTypeList
    data: orbit.schema.edges
    summary: List Orbit's relationship types and what they join (GitLab 19.6 and later)
    keywords: graph edge kinds, relationship names, source and target
    rank: 0
    tier: premium
    dotcom: true
    list: edges
  - name: index_status_group
    graphql: OrbitIndexStatus
    data: group.orbit
    summary: Read a group's Orbit index state and item counts (GitLab 19.6 and later)
    keywords: indexed projects, last indexed, knowledge graph coverage
    rank: 0
    tier: premium
    dotcom: true
    params:
      full_path: {role: group}
  - name: index_status_project
    graphql: OrbitIndexStatusProject
    data: project.orbit
    summary: Read a project's Orbit index state and item counts (GitLab 19.6 and later)
    keywords: indexed areas, last indexed, knowledge graph coverage
    rank: 0
    tier: premium
    dotcom: true
    params:
      full_path: {role: project, example: group/project}
  - name: mcp_tool_list
    route: POST /orbit/mcp
    summary: Ask Orbit's MCP endpoint for its tools (GitLab 19.6 and later)
    keywords: orbit mcp server, tool input schemas, agent endpoint
    rank: 0
    tier: premium
    dotcom: true
    read_only: true
    fixed: {jsonrpc: '2.0', id: 1, method: tools/list}
  - name: mcp_command_get
    route: POST /orbit/mcp
    summary: Ask Orbit's MCP endpoint how its query command works (GitLab 19.6 and later)
    keywords: orbit agent commands, query_graph description, command catalog
    rank: 0
    tier: premium
    dotcom: true
    read_only: true
    fixed:
      jsonrpc: '2.0'
      id: 1
      method: tools/call
      params: {name: list_commands, arguments: {command_names: [query_graph]}}
