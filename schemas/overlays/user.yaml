- route: POST /user/runners
  reason: The spec requires both ids, but each is needed only for its own runner type.
  params:
    group_id: {type: integer, required: false}
    project_id: {type: integer, required: false}

- route: GET /todos
  reason: Transfers in the background, and so transfer_failed, are newer than the spec.
  params:
    action:
      enum: [assigned, review_requested, mentioned, build_failed, marked, approval_required, unmergeable,
        directly_addressed, member_access_requested, review_submitted, ssh_key_expired, ssh_key_expiring_soon,
        merge_train_removed, okr_checkin_requested, added_approver, duo_pro_access_granted,
        duo_enterprise_access_granted, duo_core_access_granted, duo_workflow_input_required, transfer_failed]
