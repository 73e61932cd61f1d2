# UNTESTED: this file has not been built. The image serves HTTP; for stdio, run it with `-i` and `--transport stdio`.
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
# /health reports it.
ARG BUILD_COMMIT
RUN cargo build --release --locked

FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /source/target/release/gitlab-mcp-server /usr/local/bin/
USER 65532:65532
ENV GITLAB_MCP_TRANSPORT=http GITLAB_MCP_HTTP_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=10s CMD ["gitlab-mcp-server", "--probe"]
ENTRYPOINT ["gitlab-mcp-server"]
