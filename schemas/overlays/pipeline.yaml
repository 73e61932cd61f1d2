- route: PUT /projects/{id}/pipeline_schedules/{pipeline_schedule_id}
  reason: An input that is being removed needs no value; the spec cannot say so.
  params:
    inputs:
      type: array
      items: {type: object, fields: {name: {type: string, required: true}, destroy: {type: boolean}, value: {type: any}}}
