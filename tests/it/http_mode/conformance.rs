//! The protocol's own conformance suite. tests/conformance holds its version and the reason for each exclusion.

use std::process::Command;

use axum::body::Body;
use axum::extract::Request;

use super::served::*;
use crate::harness::{Program, project_file};

/// The suite cannot send a token, so this adds one and changes nothing else.
fn with_token(server: &Served) -> String {
    let (client, url) = (server.client.clone(), server.url.clone());
    let forward = move |request: Request| async move {
        let (head, body) = request.into_parts();
        let request = client.request(head.method, format!("{url}{}", head.uri)).headers(head.headers);
        let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
        let response = request.header("private-token", gitlab_mcp_demo::TOKEN).body(body).send().await.unwrap();
        http::Response::from(response).map(Body::new)
    };
    let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}/mcp", listener.local_addr().unwrap());
    RUNTIME.spawn(async { axum::serve(listener, axum::Router::new().fallback(forward)).await });
    url
}

#[test]
#[ignore = "needs `npm ci` in tests/conformance"]
fn the_applicable_scenarios_pass() {
    let folder = project_file("tests/conformance");
    let excluded = std::fs::read_to_string(folder.join("excluded.yaml")).unwrap();
    let mut failures = Vec::new();
    for (version, stateless) in [("2025-11-25", true), ("2025-11-25", false), ("2026-07-28", true)] {
        let server = Served::start(Program::demo().args(&["--rate-limit-rps=0", &format!("--stateless={stateless}")]));
        let lines: Vec<_> = excluded.lines().filter(|line| stateless || !line.ends_with("# stateless only")).collect();
        let baseline = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&baseline, lines.join("\n")).unwrap();
        let output = Command::new(folder.join("node_modules/node/bin/node"))
            .arg(folder.join("node_modules/@modelcontextprotocol/conformance/dist/index.js"))
            .args(["server", "--suite", "all", "--spec-version", version, "--url", &with_token(&server)])
            .arg("--expected-failures")
            .arg(baseline.path())
            .output()
            .expect("`npm ci` has run in tests/conformance");
        let report = String::from_utf8_lossy(&output.stdout);
        println!("{version}, stateless {stateless}\n{report}{}", String::from_utf8_lossy(&output.stderr));
        if !output.status.success() || !report.contains("✓ tools-list") {
            failures.push((version, stateless));
        }
    }
    assert_eq!(failures, []);
}
