domain: search
actions:
  - name: glql
    route: POST /glql
    summary: Run a GitLab Query Language (GLQL) query over issues, merge requests or epics
    keywords: embedded view, JQL-like query, structured filter expression, glql
    read_only: true
    params:
      glql_yaml: {note: 'YAML with query, and optionally fields, sort, limit, project or group', example: 'query: group = "group" AND state = opened'}
      after: {note: data.pageInfo.endCursor of the previous page}
