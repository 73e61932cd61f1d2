domain: ai
summary: 'GitLab Duo: chat, code suggestions and agent flows'
actions:
  - name: chat_ask
    route: POST /chat/completions
    summary: Ask GitLab Duo Chat a question, optionally about an issue or merge request
    keywords: duo assistant, AI answer, chat completion, copilot chat
    note: Most instances keep this endpoint behind a feature flag.
    tier: premium
    params:
      content: {note: The question}
      resource_id: {note: 'ID, not iid; a SHA for a commit'}

  - name: code_suggestion_create
    route: POST /code_suggestions/completions
    summary: Have GitLab Duo complete or generate code at a cursor position
    keywords: AI autocomplete, code suggestions, copilot completion
    rank: 0
    tier: premium
    read_only: true
    params:
      stream: {hidden: true}

  - name: code_suggestion_check
    route: POST /code_suggestions/enabled
    summary: Check whether Duo Code Suggestions is on for a project
    keywords: is AI completion enabled, duo availability, code suggestions access
    rank: 0
    tier: premium
    read_only: true
    hints:
      403: Code Suggestions is off for this project

  - name: git_command_suggest
    route: POST /ai/llm/git_command
    summary: Have GitLab Duo turn a plain request into Git commands
    keywords: glab duo ask, AI git help, which git command
    rank: 0
    tier: premium
    read_only: true

  - name: flow_create
    route: POST /ai/duo_workflows/workflows
    summary: Start a Duo agent flow that works towards a goal
    keywords: run AI agent, Duo Agent Platform session, duo workflow, delegate task to duo
    tier: premium
    params:
      start_workflow: {note: Run it now in a pipeline}
      issue_id: {note: The iid}
      merge_request_id: {note: The iid}
      agent_privileges: {note: IDs from ai.flow_privilege_list}
      workflow_definition: {note: 'The flow, such as developer/v1'}
    any_of: [project_id, namespace_id]
    next: [ai.flow_get]

  - name: flow_get
    route: GET /ai/duo_workflows/workflows/{workflow_id}
    summary: Check the status of a Duo agent flow
    keywords: AI agent session, duo workflow progress, is the agent done
    tier: premium

  - name: flow_resume
    route: POST /ai/duo_workflows/workflows/{workflow_id}/resume
    summary: Approve or decline the step that a paused Duo agent flow waits on
    keywords: continue AI agent, human in the loop, resume duo workflow
    rank: 0
    tier: premium

  - name: flow_privilege_list
    route: GET /ai/duo_workflows/workflows/agent_privileges
    summary: List the privileges that a Duo agent flow can be given
    keywords: AI agent permissions, duo workflow capabilities, privilege ids
    rank: 0
    tier: premium

  - name: flow_tool_list
    route: GET /ai/duo_workflows/list_tools
    summary: List the tools that Duo agent flows can use
    keywords: AI agent tools, Duo Agent Platform, duo workflow functions
    rank: 0
    tier: premium

  - name: code_review_instructions_get
    route: GET /ai/duo_workflows/code_review/custom_instructions
    summary: Show the custom instructions that Duo Code Review applies to a merge request
    keywords: AI reviewer rules, mr-review-instructions, duo review guidelines
    rank: 0
    tier: premium

skipped:
  internal:
    - POST /duo_code_review/evaluations
    - POST /ai/duo_workflows/workflows/{id}/audit_events
    - POST /ai/duo_workflows/code_review/add_comments
    - POST /ai/duo_workflows/agent_workflows
    - POST /ai/duo_workflows/revoke_token
    - PATCH /ai/duo_workflows/workflows/{id}
    - POST /ai/duo_workflows/workflows/{id}/checkpoints
    - GET /ai/duo_workflows/workflows/{id}/checkpoints
    - GET /ai/duo_workflows/workflows/{id}/checkpoints/{checkpoint_id}
    - POST /ai/duo_workflows/workflows/{id}/checkpoint_writes_batch
    - POST /ai/duo_workflows/workflows/{id}/events
    - GET /ai/duo_workflows/workflows/{id}/events
    - PUT /ai/duo_workflows/workflows/{id}/events/{event_id}
  wire_protocol:
    - POST /code_suggestions/direct_access
    - POST /code_suggestions/connection_details
    - POST /ai/third_party_agents/direct_access
    - POST /ai/duo_workflows/direct_access
    - GET /ai/duo_workflows/ws
