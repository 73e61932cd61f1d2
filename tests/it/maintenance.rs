//! `server.*` and the bug report.

use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Program, TOKEN};

#[test]
fn status_reports_the_instance_the_user_and_the_guards() {
    let gitlab = GitLab::with_probes(|seen| match seen.path.as_str() {
        "/metadata" | "/version" => Answer::json(json!({"version": "19.0.1", "revision": "abc", "enterprise": false})),
        "/user" => Answer::json(json!({"id": 7, "username": "sample"})),
        _ => Answer::json(json!({"scopes": ["read_api"], "expires_at": "2030-01-01"})),
    });
    let mut mcp = Program::new(&gitlab).env("TOOL_SURFACE", "meta").env("GITLAB_MCP_ALLOWED_PROJECTS", "g/p").start();
    let expected = json!({
        "status": "healthy", "authenticated": true, "username": "sample", "user_id": 7, "gitlab_url": gitlab.url,
        "gitlab_version": "19.0.1", "gitlab_revision": "abc", "gitlab_enterprise": false, "tier": "free",
        "token_scopes": ["read_api"], "token_expires_at": "2030-01-01", "guards": ["allow_list"],
        "mcp_server_version": env!("CARGO_PKG_VERSION"),
    });
    for action in ["status", "health_check"] {
        let report = mcp.tool("gitlab_server", json!({"action": action})).ok().says("19.0.1").data;
        expected.as_object().unwrap().iter().for_each(|(name, value)| assert_eq!(&report[name], value, "{name}"));
    }
}

#[test]
fn status_names_what_is_wrong_without_retrying() {
    for (code, status, words) in [(401, "degraded", "does not accept the token"), (503, "unhealthy", "GitLab's side")] {
        let gitlab = GitLab::new(move |_| Answer::json(json!({})).status(code));
        let report = Program::new(&gitlab).start().call("server.status", json!({})).ok().says(words).data;
        assert_eq!((&report["status"], &report["authenticated"]), (&json!(status), &json!(false)));
        assert_eq!(gitlab.take().len(), 2);
    }
}

#[test]
fn check_update_asks_only_when_called_and_sends_no_credentials() {
    let gitlab = GitLab::new(|seen| match seen.path.as_str() {
        "/newer" => Answer::json(Value::Null).status(302).header("location", "/release"),
        "/release" => Answer::json(json!({"tag_name": "v99.10.0"})),
        "/same" => Answer::json(json!([{"tag_name": env!("CARGO_PKG_VERSION")}])),
        "/preview" => Answer::json(json!({"version": concat!(env!("CARGO_PKG_VERSION"), "-rc.1")})),
        "/prose" => Answer::json(json!({"tag_name": "v99; run this"})),
        _ => Answer::not_found(),
    });
    let check = |path: &str| {
        let program = Program::new(&gitlab).env("GITLAB_MCP_UPDATE_URL", format!("{}{path}", gitlab.url));
        let mut mcp = program.env("GITLAB_MCP_EXTRA_HEADERS", "X-Gateway: pass").start();
        mcp.request("tools/list", json!({}));
        assert!(gitlab.take().is_empty());
        let result = mcp.call("server.check_update", json!({}));
        for seen in gitlab.take() {
            assert!(
                ["private-token", "authorization", "x-gateway"].iter().all(|name| !seen.headers.contains_key(*name))
            );
        }
        result
    };
    assert_eq!(check("/newer").ok().says("99.10.0").says("cargo install").data["update_available"], true);
    for path in ["/same", "/preview"] {
        let report = check(path).ok().data;
        assert!(report["update_available"] == false && report["upgrade_command"].is_null(), "{report}");
    }
    assert!(!check("/prose").fails("names no version").text.contains("run this"));
    check("/gone").fails("404");
    Program::new(&gitlab).start().call("server.check_update", json!({})).ok().says("GITLAB_MCP_UPDATE_URL");
    assert!(gitlab.take().is_empty());
}

#[test]
fn a_reply_that_cannot_be_understood_brings_a_report_without_private_data() {
    let gitlab = GitLab::with_probes(|seen| match seen.path.as_str() {
        "/version" => Answer::json(json!({"version": "19.0.1-acme"})),
        "/projects/acme%2Fplans/issues/4242" => Answer::bytes("application/json", "{\"title\": \"acme"),
        _ => Answer::not_found(),
    });
    let mut mcp = Program::new(&gitlab).start();
    mcp.request("resources/read", json!({"uri": "gitlab://tools/issue.get"}));
    let result = mcp.call("issue.get", json!({"project_id": "acme/plans", "issue_iid": 4242}));
    let result = result.fails("Title: issue.get fails").says("has not been sent");
    let report = result.data["bug_report"].as_str().unwrap();
    assert!(
        ["GitLab: 19.0.1\n", "executor.rs:", env!("CARGO_PKG_VERSION")].iter().all(|fact| report.contains(fact)),
        "{report}"
    );
    assert!(["acme", "4242", "127.0.0.1", TOKEN].iter().all(|private| !report.contains(private)), "{report}");
    assert!(mcp.call("issue.get", json!({"project_id": 1, "issue_iid": 1})).fails("404").data["bug_report"].is_null());
}
