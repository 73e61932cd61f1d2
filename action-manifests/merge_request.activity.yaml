domain: merge_request
actions:
  - name: emoji_mr_list
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/award_emoji
    summary: List the emoji reactions to a merge request
    keywords: who reacted, thumbs up, awards, votes
    tool: gitlab_mr_emoji_list
    list: award_emoji

  - name: emoji_mr_get
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/award_emoji/{award_id}
    summary: Read one emoji reaction to a merge request
    keywords: award by id, reaction details, who gave it
    rank: 0
    tool: gitlab_mr_emoji_get

  - name: emoji_mr_create
    route: POST /projects/{project_id}/merge_requests/{merge_request_iid}/award_emoji
    summary: React to a merge request with an emoji
    keywords: thumbs up, add reaction, award emoji, like, upvote, downvote
    tool: gitlab_mr_emoji_create
    params:
      name: {note: Without colons, example: thumbsup}

  - name: emoji_mr_delete
    route: DELETE /projects/{project_id}/merge_requests/{merge_request_iid}/award_emoji/{award_id}
    summary: Take back an emoji reaction to a merge request
    keywords: remove reaction, undo thumbs up, unlike, delete award
    tool: gitlab_mr_emoji_delete

  - name: emoji_mr_note_list
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/notes/{note_id}/award_emoji
    summary: List the emoji reactions to a comment on a merge request
    keywords: who reacted, thumbs up, awards
    rank: 0
    tool: gitlab_mr_note_emoji_list
    list: award_emoji

  - name: emoji_mr_note_get
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/notes/{note_id}/award_emoji/{award_id}
    summary: Read one emoji reaction to a comment on a merge request
    keywords: award by id, reaction details, who gave it
    rank: 0
    tool: gitlab_mr_note_emoji_get

  - name: emoji_mr_note_create
    route: POST /projects/{project_id}/merge_requests/{merge_request_iid}/notes/{note_id}/award_emoji
    summary: React to a comment on a merge request with an emoji
    keywords: thumbs up, add reaction, award emoji, like, react to a review comment
    tool: gitlab_mr_note_emoji_create
    params:
      name: {note: Without colons, example: thumbsup}

  - name: emoji_mr_note_delete
    route: DELETE /projects/{project_id}/merge_requests/{merge_request_iid}/notes/{note_id}/award_emoji/{award_id}
    summary: Take back an emoji reaction to a comment on a merge request
    keywords: remove reaction, undo thumbs up, unlike, delete award
    rank: 0
    tool: gitlab_mr_note_emoji_delete

  - name: event_mr_label_list
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_label_events
    summary: See who added or removed labels on a merge request, and when
    keywords: label history, label events, relabelled, timeline
    tool: gitlab_mr_label_event_list
    list: events

  - name: event_mr_label_get
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_label_events/{label_event_id}
    summary: Read one label change of a merge request
    keywords: label event by id, history entry, relabelled
    rank: 0
    tool: gitlab_mr_label_event_get

  - name: event_mr_milestone_list
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_milestone_events
    summary: See when a merge request moved between milestones
    keywords: milestone history, milestone events, slipped, rescheduled
    tool: gitlab_mr_milestone_event_list
    list: events

  - name: event_mr_milestone_get
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_milestone_events/{milestone_event_id}
    summary: Read one milestone change of a merge request
    keywords: milestone event by id, history entry, rescheduled
    rank: 0
    tool: gitlab_mr_milestone_event_get

  - name: event_mr_state_list
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_state_events
    summary: See who closed, reopened or merged a merge request, and when
    keywords: state history, status changes, state events, timeline
    tool: gitlab_mr_state_event_list
    list: events

  - name: event_mr_state_get
    route: GET /projects/{project_id}/merge_requests/{merge_request_iid}/resource_state_events/{state_event_id}
    summary: Read one state change of a merge request
    keywords: state event by id, history entry, status change
    rank: 0
    tool: gitlab_mr_state_event_get
