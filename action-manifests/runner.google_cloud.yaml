domain: runner
actions:
  - name: google_cloud_script_get
    route: GET /projects/{project_id}/google_cloud/setup/runner_deployment_project.sh
    summary: Get a shell script that prepares a Google Cloud project to host runners
    keywords: GCP runner setup, gcloud, provision autoscaling runners
    rank: 0
    dotcom: true
    content: script
    params:
      google_cloud_project_id: {role: none}
