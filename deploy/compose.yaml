# Two replicas behind nginx. UNTESTED: this file has not been run, though nginx.conf has.
#
#   export GITLAB_URL=https://gitlab.example.com GITLAB_MCP_STATE_KEY=$(openssl rand -hex 32)
#   docker compose -f deploy/compose.yaml up --build
x-replica: &replica
  build: ..
  environment:
    GITLAB_URL: ${GITLAB_URL:?name your GitLab instance}
    GITLAB_MCP_STATE_KEY: ${GITLAB_MCP_STATE_KEY:?set it to 32 or more random characters}
    GITLAB_MCP_PUBLIC_URL: ${GITLAB_MCP_PUBLIC_URL:-http://localhost:8080/mcp}
    GITLAB_MCP_TRUSTED_PROXY_HEADER: X-Real-IP
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  restart: unless-stopped

services:
  mcp-1: *replica
  mcp-2: *replica
  # nginx looks the replicas up once. After one is recreated: docker compose exec nginx nginx -s reload
  nginx:
    image: nginx:stable-alpine
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      mcp-1: {condition: service_healthy}
      mcp-2: {condition: service_healthy}
    restart: unless-stopped
