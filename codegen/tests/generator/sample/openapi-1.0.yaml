openapi: 3.0.0
info: {title: Sample, version: v4}
paths:
  /api/v4/projects/{id}/issues:
    get:
      description: Prose that must not be imported.
      parameters:
        - {name: id, in: path, required: true, schema: {oneOf: [{type: string}, {type: integer}]}}
        - {name: state, in: query, schema: {type: string, enum: [opened, closed]}}
        - {name: labels, in: query, style: form, explode: false, schema: {type: array, items: {type: string}}}
        - {name: "not[labels]", in: query, schema: {type: array, items: {type: string}}}
        - {name: sudo, in: query, schema: {type: string}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/APIEntitiesIssue"}}}}
    post:
      requestBody: {content: {multipart/form-data: {schema: {$ref: "#/components/schemas/RequestBody_1"}}}}
      responses: {}
  /api/v4/projects/{id}/issues/{issue_iid}:
    delete:
      parameters:
        - {name: issue_iid, in: path, required: true, schema: {type: integer}}
      responses: {}
  /api/v4/projects/{id}/(ref/{ref}/)trigger:
    post:
      parameters:
        - {name: ref, in: path, required: true, schema: {type: string}}
      responses: {}
  /api/v4/projects/{id}/(-/)files/*path:
    get:
      responses: {}
components:
  schemas:
    RequestBody_1:
      type: object
      required: [title]
      properties:
        title: {type: string, example: Prose that must not be imported., pattern: '\A\w+\z'}
        description: {type: string}
        format: {type: string, default: markdown}
        avatar: {type: string, format: binary}
        file.path: {type: string}
    APIEntitiesIssue:
      type: object
      properties:
        iid: {type: integer}
        title: {type: string}
        author: {$ref: "#/components/schemas/APIEntitiesUser"}
    APIEntitiesUser:
      type: object
      properties:
        username: {type: string}
