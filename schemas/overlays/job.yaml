- route: GET /projects/{id}/jobs/{job_id}/artifacts
  reason: Fetching a report by its type is newer than the spec.
  params:
    file_type:
      type: string
      enum: [archive, accessibility, api_fuzzing, browser_performance, cluster_image_scanning, cobertura, codequality,
        container_scanning, cyclonedx, dast, dependency_scanning, dotenv, jacoco, junit, license_scanning,
        load_performance, lsif, metrics, performance, requirements, requirements_v2, sarif, sast, secret_detection]
- route: GET /projects/{id}/jobs/{job_id}/artifacts/{+artifact_path}
  reason: Wildcard routes are missing from the spec.
  add: true
- route: GET /projects/{id}/jobs/artifacts/{ref_name}/raw/{+artifact_path}
  reason: Wildcard routes are missing from the spec.
  add: true
  params:
    job: {type: string, required: true}
