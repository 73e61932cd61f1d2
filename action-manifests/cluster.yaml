domain: cluster
summary: Certificate-based Kubernetes clusters, which the agent (admin.cluster_agent_*) supersedes
actions:
  - name: list_project
    route: GET /projects/{project_id}/clusters
    summary: List the certificate-based Kubernetes clusters of a project
    keywords: legacy k8s integration, project clusters, cert-based
    rank: 0
    list: clusters

  - name: get_project
    route: GET /projects/{project_id}/clusters/{cluster_id}
    summary: Show a certificate-based Kubernetes cluster of a project
    keywords: legacy k8s details, project cluster api url, cert-based
    rank: 0

  - name: create_project
    route: POST /projects/{project_id}/clusters/user
    summary: Attach a Kubernetes cluster to a project by certificate
    keywords: add existing k8s cluster, legacy project cluster, cert-based
    rank: 0

  - name: update_project
    route: PUT /projects/{project_id}/clusters/{cluster_id}
    summary: Edit a certificate-based Kubernetes cluster of a project
    keywords: change legacy k8s credentials, project cluster domain, cert-based
    rank: 0

  - name: delete_project
    route: DELETE /projects/{project_id}/clusters/{cluster_id}
    summary: Detach a certificate-based Kubernetes cluster from a project
    keywords: remove legacy k8s integration, delete project cluster, cert-based
    rank: 0

  - name: list_group
    route: GET /groups/{group_id}/clusters
    summary: List the certificate-based Kubernetes clusters of a group
    keywords: legacy k8s integration, group clusters, cert-based
    rank: 0
    list: clusters

  - name: get_group
    route: GET /groups/{group_id}/clusters/{cluster_id}
    summary: Show a certificate-based Kubernetes cluster of a group
    keywords: legacy k8s details, group cluster api url, cert-based
    rank: 0

  - name: create_group
    route: POST /groups/{group_id}/clusters/user
    summary: Attach a Kubernetes cluster to a group by certificate
    keywords: add existing k8s cluster, legacy group cluster, cert-based
    rank: 0

  - name: update_group
    route: PUT /groups/{group_id}/clusters/{cluster_id}
    summary: Edit a certificate-based Kubernetes cluster of a group
    keywords: change legacy k8s credentials, group cluster domain, cert-based
    rank: 0

  - name: delete_group
    route: DELETE /groups/{group_id}/clusters/{cluster_id}
    summary: Detach a certificate-based Kubernetes cluster from a group
    keywords: remove legacy k8s integration, delete group cluster, cert-based
    rank: 0

  - name: list_instance
    route: GET /admin/clusters
    summary: List the certificate-based Kubernetes clusters of the instance
    keywords: legacy k8s integration, instance clusters, cert-based
    rank: 0
    list: clusters

  - name: get_instance
    route: GET /admin/clusters/{cluster_id}
    summary: Show a certificate-based Kubernetes cluster of the instance
    keywords: legacy k8s details, instance cluster api url, cert-based
    rank: 0

  - name: create_instance
    route: POST /admin/clusters/add
    summary: Attach a Kubernetes cluster to the instance by certificate
    keywords: add existing k8s cluster, legacy instance cluster, cert-based
    rank: 0

  - name: update_instance
    route: PUT /admin/clusters/{cluster_id}
    summary: Edit a certificate-based Kubernetes cluster of the instance
    keywords: change legacy k8s credentials, instance cluster domain, cert-based
    rank: 0

  - name: delete_instance
    route: DELETE /admin/clusters/{cluster_id}
    summary: Detach a certificate-based Kubernetes cluster from the instance
    keywords: remove legacy k8s integration, delete instance cluster, cert-based
    rank: 0

  - name: discover
    route: GET /discover-cert-based-clusters
    summary: Find every certificate-based cluster under a group
    keywords: legacy k8s inventory, migrate to the agent, cert-based audit
    rank: 0

entities:
  cluster:
    of: [Cluster, ClusterProject, ClusterGroup]
    list: [id, name, cluster_type, enabled, environment_scope, domain, platform_kubernetes.api_url]
