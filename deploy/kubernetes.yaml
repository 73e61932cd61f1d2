# Stateless replicas behind a Service. UNTESTED: this file has not been applied to a cluster.
# Set the image and both URLs, point your ingress (with TLS, and without /metrics) at the Service, and run:
#
#   kubectl create secret generic gitlab-mcp-server --from-literal=state-key=$(openssl rand -hex 32)
#   kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gitlab-mcp-server
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: gitlab-mcp-server}
  template:
    metadata:
      labels: {app: gitlab-mcp-server}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080"}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would add GITLAB_MCP_SERVER_* variables, which read as mistyped settings.
      enableServiceLinks: false
      # The drain delay, the drain timeout, and some to spare.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: gitlab-mcp-server:0.1.0
          ports: [{name: http, containerPort: 8080}]
          env:
            - {name: GITLAB_URL, value: "https://gitlab.example.com"}
            - {name: GITLAB_MCP_PUBLIC_URL, value: "https://mcp.example.com/mcp"}
            - {name: GITLAB_MCP_TRUSTED_PROXY_HEADER, value: X-Forwarded-For}
            - {name: GITLAB_MCP_DRAIN_DELAY, value: 10s}
            - name: GITLAB_MCP_STATE_KEY
              valueFrom:
                secretKeyRef: {name: gitlab-mcp-server, key: state-key}
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 3
          livenessProbe:
            tcpSocket: {port: http}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: gitlab-mcp-server
spec:
  selector: {app: gitlab-mcp-server}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gitlab-mcp-server
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: gitlab-mcp-server}
