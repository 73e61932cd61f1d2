domain: runner
summary: Runners
actions:
  - name: list
    graphql: RunnerList
    data: runners
    summary: List runners
    list: runners
    template: runner
  - name: update
    graphql: RunnerUpdate
    data: runnerUpdate.runner
    summary: Rename a runner
    params:
      runner_id: {wire: input.id}
      name: {wire: input.short_name}
entities:
  runner:
    list: [id, short_name]
