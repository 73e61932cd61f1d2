//! `doctor`.

use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Program, TOKEN};
use crate::login::{Home, ends};

fn instance(version: &'static str, token: Value) -> GitLab {
    GitLab::with_probes(move |seen| match seen.path.as_str() {
        _ if seen.headers.get("private-token").is_none_or(|sent| sent != TOKEN) => {
            Answer::json(json!({"message": "401 Unauthorized"})).status(401)
        }
        "/user" => Answer::json(json!({"username": "ada"})),
        "/version" => Answer::json(json!({"version": version, "enterprise": true})),
        "/license" => Answer::json(json!({"plan": "premium"})),
        "/personal_access_tokens/self" => Answer::json(token.clone()),
        _ => Answer::not_found(),
    })
}

#[track_caller]
fn reports(program: Program, code: i32, lines: &[&str]) -> String {
    let report = ends(program.args(&["doctor"]).output(), code);
    let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.iter().for_each(|line| assert!(words.contains(line), "no {line:?} in\n{report}"));
    assert!(!report.contains("glpat-"), "{report}");
    report
}

#[test]
fn passes_a_sound_setup_and_the_demo() {
    let gitlab = instance("99.1.0-ee", json!({"scopes": ["api"], "expires_at": "2999-01-01"}));
    let lines =
        ["ok URL", "ok proxy", "ok TLS", "ok token @ada (from GITLAB_TOKEN)", "ok scopes api", "ok expiry 2999-01-01"];
    let report = reports(Program::new(&gitlab), 0, &lines);
    assert!(report.contains("GitLab 99.1.0-ee") && report.contains("premium") && !report.contains("warn"), "{report}");
    reports(Program::demo(), 0, &["ok token @demo-reviewer (from --demo)", "ok version"]);
}

#[test]
fn judges_scopes_expiry_and_version() {
    let soon = (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(72)).to_string()[..10].to_owned();
    let gitlab = instance("16.11.2", json!({"scopes": ["read_api"], "expires_at": soon}));
    reports(
        Program::new(&gitlab),
        0,
        &["warn scopes read_api: no writes", "warn expiry", "warn version GitLab 16.11.2"],
    );
    reports(Program::new(&gitlab).args(&["--read-only"]), 0, &["ok scopes"]);
    reports(Program::new(&instance("99.0.0", json!({"scopes": ["mcp"]}))), 1, &["FAIL scopes mcp", "ok expiry never"]);
}

#[test]
fn names_the_step_that_fails_and_its_mend() {
    let gitlab = instance("99.0.0", json!({}));
    reports(Program::at(&gitlab.url), 1, &["ok TLS", "FAIL token", "gitlab-mcp-server login"]);
    reports(Program::at(&gitlab.url).env("GITLAB_TOKEN", "glpat-wrong"), 1, &["FAIL token", "Make a new token"]);
    reports(Program::at(&gitlab.url.replace("http", "https")), 1, &["FAIL TLS", "GITLAB_MCP_CA_FILE"]);
    reports(Program::at("http://127.0.0.1:9"), 1, &["FAIL URL Could not connect"]);
    reports(Program::at("http://ada:glpat-in-url@127.0.0.1:9"), 1, &["FAIL settings GITLAB_URL"]);
    let portal = GitLab::with_probes(|_| Answer::bytes("text/html", "<html>"));
    reports(Program::new(&portal), 1, &["FAIL URL", "instance's root"]);
    let moved = GitLab::with_probes(|_| Answer::not_found().status(302).header("location", "/sso?key=glpat-x"));
    reports(Program::new(&moved), 1, &["FAIL URL", "/sso."]);
}

#[test]
fn shows_the_proxy_without_its_credentials() {
    let gitlab = instance("99.0.0", json!({}));
    let asking = GitLab::with_probes(|_| Answer::not_found().status(407));
    for proxy in ["http://127.0.0.1:9", &asking.url] {
        let program = || Program::new(&gitlab).env("HTTP_PROXY", proxy.replace("//", "//proxy-user:proxy-word@"));
        let report = reports(program(), 1, &["FAIL proxy", "(from HTTP_PROXY)", "NO_PROXY"]);
        assert!(!report.contains("proxy-user") && !report.contains("proxy-word"), "{report}");
        reports(program().env("NO_PROXY", "127.0.0.1"), 0, &["ok proxy none"]);
    }
}

#[test]
fn describes_a_stored_login() {
    let gitlab = GitLab::with_probes(|_| Answer::json(json!({"username": "ada", "access_token": "access-token-1"})));
    let report = reports(Home::signed_in(&gitlab).program(&gitlab.url), 0, &["credentials.json", "ok expiry renewed"]);
    assert!(!report.contains("-token-"), "{report}");
}
