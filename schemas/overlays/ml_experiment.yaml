- route: POST /projects/{id}/ml/mlflow/api/2.0/mlflow/experiments/create
  reason: The spec leaves the tags untyped.
  params:
    tags: {type: array, items: {type: object, fields: {key: {type: string}, value: {type: string}}}}

- route: POST /projects/{id}/ml/mlflow/api/2.0/mlflow/runs/create
  reason: The spec leaves the tags untyped.
  params:
    tags: {type: array, items: {type: object, fields: {key: {type: string}, value: {type: string}}}}

- route: POST /projects/{id}/ml/mlflow/api/2.0/mlflow/registered-models/create
  reason: The spec leaves the tags untyped.
  params:
    tags: {type: array, items: {type: object, fields: {key: {type: string}, value: {type: string}}}}

- route: POST /projects/{id}/ml/mlflow/api/2.0/mlflow/model-versions/create
  reason: The spec leaves the tags untyped.
  params:
    tags: {type: array, items: {type: object, fields: {key: {type: string}, value: {type: string}}}}

- route: POST /projects/{id}/ml/mlflow/api/2.0/mlflow/runs/search
  reason: The spec leaves the ids untyped.
  params:
    experiment_ids: {type: array, required: true, items: {type: string}}

- route: PATCH /projects/{id}/ml/mlflow/api/2.0/mlflow/model-versions/update
  reason: GitLab refuses the call without all three, and the spec omits the version.
  params:
    name: {type: string, required: true}
    version: {type: string, required: true}
    description: {type: string, required: true}
