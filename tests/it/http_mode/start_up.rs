//! Settings that cannot work, and those of the reference server that this one lacks.

use crate::harness::{GitLab, Program};

#[test]
fn a_setting_that_cannot_work_stops_start_up_with_its_cause() {
    let gitlab = GitLab::always(serde_json::json!({}));
    for (flags, words) in [
        ("--http-addr=127.0.0.1:99999", "host:port"),
        ("--transport=stdio", "contradicts"),
        ("--auth-mode=oauth", "--public-url"),
        ("--auth-mode=oauth --public-url=http://mcp.example.com", "https"),
        ("--auth-mode=oauth --public-url=https://mcp.example.com --oauth-cache-ttl=3h", "1m to 2h"),
        ("--oauth-client-uid=abc", "--auth-mode oauth"),
        ("--trusted-origins=app.example.com", "https://"),
        ("--trusted-proxies=10.0.0.0/8", "--trusted-proxy-header"),
        ("--rate-limit-rps=NaN", "number"),
        ("--max-http-clients=0", "at least 1"),
        ("--tls-cert=missing.pem", "--tls-cert"),
        ("-auto-update=false", "--auto-update is not supported"),
        ("--setup-mode web", "--setup-mode is not supported"),
        ("--telemetry", "/metrics"),
        ("--tool-search issues", "find"),
    ] {
        let program = Program::at(&gitlab.url).env("GITLAB_MCP_HTTP_ADDR", "127.0.0.1:0").args(&["--http"]);
        let output = program.args(&flags.split(' ').collect::<Vec<_>>()).output();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(words), "{flags}: {said}");
    }
}

#[test]
fn a_variable_with_no_effect_warns() {
    let program = Program::demo().env("AUTO_UPDATE", "true").env("GITLAB_MCP_TELEMETRY_IDENTITY_KEY", "hush");
    let log = program.env("GITLAB_MCP_STATELESS", "false").args(&["--meta-tools"]).start().log();
    for words in ["AUTO_UPDATE is not supported", "_IDENTITY_KEY is not supported", "_STATELESS has no effect"] {
        assert!(log.contains(words) && !log.contains("hush"), "{log}");
    }
}

#[test]
fn every_flag_of_the_reference_server_is_known() {
    let flags = "gitlab-url skip-tls-verify tool-surface meta-tools capability-surface meta-param-schema tier \
        enterprise read-only safe-mode yolo-mode embedded-resources exclude-tools ignore-scopes upload-max-file-size \
        log-level rate-limit-rps rate-limit-burst max-http-clients session-timeout pool-idle-timeout \
        revalidate-interval auth-mode oauth-cache-ttl public-url auto-update auto-update-repo auto-update-interval \
        auto-update-timeout env-file oauth-client-uid trusted-origins action-timeout drain-delay auth-failure-limit \
        auth-failure-window auth-distinct-token-limit auth-distinct-token-window allow-private-instances client-compat \
        description-substitutions pprof-addr telemetry telemetry-identity telemetry-identity-rotation \
        telemetry-tool-name shutdown probe tool-search transport http http-addr http-socket-mode tls-cert tls-key \
        stateless json-response max-request-body-bytes http-idle-timeout allow-any-gitlab-url trusted-proxy-header \
        trusted-proxies resource-documentation resource-policy-uri resource-tos-uri setup setup-mode";
    let mut program = Program::demo();
    program.command.args(flags.split_whitespace().map(|flag| format!("-{flag}=1"))).arg("--version");
    let output = program.output();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
