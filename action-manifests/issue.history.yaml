domain: issue
actions:
  - name: event_issue_label_list
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_label_events
    summary: See who added or removed labels on an issue, and when
    keywords: label history, label events, relabelled, timeline
    tool: gitlab_issue_label_event_list
    list: events

  - name: event_issue_label_get
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_label_events/{label_event_id}
    summary: Read one label change of an issue
    keywords: label event by id, history entry, relabelled
    rank: 0
    tool: gitlab_issue_label_event_get

  - name: event_issue_milestone_list
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_milestone_events
    summary: See when an issue moved between milestones
    keywords: milestone history, milestone events, slipped, rescheduled
    tool: gitlab_issue_milestone_event_list
    list: events

  - name: event_issue_milestone_get
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_milestone_events/{milestone_event_id}
    summary: Read one milestone change of an issue
    keywords: milestone event by id, history entry, rescheduled
    rank: 0
    tool: gitlab_issue_milestone_event_get

  - name: event_issue_state_list
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_state_events
    summary: See who closed or reopened an issue, and when
    keywords: state history, status changes, state events, timeline
    tool: gitlab_issue_state_event_list
    list: events

  - name: event_issue_state_get
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_state_events/{state_event_id}
    summary: Read one state change of an issue
    keywords: state event by id, history entry, status change
    rank: 0
    tool: gitlab_issue_state_event_get

  - name: event_issue_iteration_list
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_iteration_events
    summary: See when an issue moved between iterations
    keywords: sprint history, carried over, iteration changes
    rank: 0
    tool: gitlab_issue_iteration_event_list
    tier: premium
    list: events

  - name: event_issue_iteration_get
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_iteration_events/{iteration_event_id}
    summary: Read one iteration change of an issue
    keywords: sprint event, iteration event by id, history entry
    rank: 0
    tool: gitlab_issue_iteration_event_get
    tier: premium

  - name: event_issue_weight_list
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_weight_events
    summary: See how an issue's weight changed over time
    keywords: story points history, re-estimated, weight changes
    rank: 0
    tool: gitlab_issue_weight_event_list
    tier: premium
    list: events

  - name: event_issue_weight_get
    route: GET /projects/{project_id}/issues/{issue_iid}/resource_weight_events/{weight_event_id}
    summary: Read one weight change of an issue
    keywords: story points event, weight event by id, history entry
    rank: 0
    tool: gitlab_issue_weight_event_get
    tier: premium

entities:
  label_event:
    of: [ResourceLabelEvent]
    list: [id, action, label.name, user.username, created_at]
  milestone_event:
    of: [ResourceMilestoneEvent]
    list: [id, action, milestone.id, milestone.title, user.username, created_at]
  state_event:
    of: [ResourceStateEvent]
    list: [id, state, user.username, created_at, source_commit, source_merge_request_id]
  iteration_event:
    of: [ResourceIterationEvent]
    list: [id, action, iteration.id, iteration.title, iteration.start_date, iteration.due_date, user.username,
      created_at]
  weight_event:
    of: [ResourceWeightEvent]
    list: [id, weight, user.username, created_at]
