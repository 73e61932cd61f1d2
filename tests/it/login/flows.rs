//! `login` and `logout`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::process::Child;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use sha2::{Digest, Sha256};

use super::*;

/// A `login` that waits for its browser, and the query of the address that it printed.
fn await_browser(home: &Home, gitlab: &GitLab, args: &[&str]) -> (Child, HashMap<String, String>) {
    let mut program = home.program(&gitlab.url).args(&["login"]).args(args);
    program.command.current_dir(home.0.path()).stdin(Stdio::null()).stderr(Stdio::piped());
    let mut child = program.command.spawn().unwrap();
    let lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    let address = lines.map(Result::unwrap).find(|line| line.starts_with("http")).unwrap();
    assert!(address.starts_with(&format!("{}/oauth/authorize?", gitlab.url)), "{address}");
    (child, url::Url::parse(&address).unwrap().query_pairs().into_owned().collect())
}

fn come_back(asked: &HashMap<String, String>, query: &str) -> String {
    let (host, path) = asked["redirect_uri"].strip_prefix("http://").unwrap().split_once('/').unwrap();
    assert!(host.starts_with("127.0.0.1:"));
    let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET /{path}?{query} HTTP/1.1\r\nhost: {host}\r\nconnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    page
}

#[test]
fn signs_in_with_pkce_and_takes_only_its_own_state() {
    let (gitlab, home) = (GitLab::new(|seen| if seen.path == "/user" { user() } else { pair(1) }), Home::new());
    let (child, asked) = await_browser(&home, &gitlab, &["--oauth-client-id", "application-1"]);
    assert!(come_back(&asked, "code=other&state=other").starts_with("HTTP/1.1 400"));
    assert!(come_back(&asked, "code=other").starts_with("HTTP/1.1 400"));
    assert!(come_back(&asked, &format!("code=the%2Bcode&state={}", asked["state"])).starts_with("HTTP/1.1 200"));
    let said = ends(child.wait_with_output().unwrap(), 0);
    assert!(said.contains("Signed in as @ada") && !said.contains("token-1"), "{said}");
    let exchange = gitlab.take().remove(0);
    let challenge =
        base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(Sha256::digest(field(&exchange, "code_verifier")));
    assert_eq!(
        [&asked["code_challenge"], &asked["code_challenge_method"], &asked["scope"]],
        [&challenge, "S256", "api"]
    );
    assert_eq!([field(&exchange, "code"), field(&exchange, "redirect_uri")], ["the+code", &asked["redirect_uri"]]);
    ends(home.run(&gitlab.url, WHO), 0);
    assert_eq!(gitlab.only().headers["authorization"], "Bearer access-token-1");

    // The application is remembered, and a refusal keeps the earlier login.
    let before = home.text();
    let (child, again) = await_browser(&home, &gitlab, &["--read-only"]);
    assert_eq!([&again["client_id"], &again["scope"]], ["application-1", "read_api"]);
    assert_ne!(again["state"], asked["state"]);
    come_back(&again, &format!("error=access_denied&state={}", again["state"]));
    assert!(ends(child.wait_with_output().unwrap(), 5).contains("access_denied"));
    assert_eq!(home.text(), before);
}

fn device(expires_in: u32, poll: impl Fn() -> Answer + Send + Sync + 'static) -> GitLab {
    GitLab::new(move |seen| match seen.path.as_str() {
        "/oauth/authorize_device" => Answer::json(json!({
            "device_code": "device-code-1", "user_code": "ABCD1234", "verification_uri": "http://127.0.0.1/oauth/device",
            "expires_in": expires_in, "interval": 1,
        })),
        "/oauth/token" if field(seen, "device_code") == "device-code-1" => poll(),
        _ => user(),
    })
}

#[test]
fn signs_in_by_device_and_slows_down_when_told() {
    let polls = Arc::new(Mutex::new(Vec::new()));
    let times = polls.clone();
    let gitlab = device(300, move || {
        let mut times = times.lock().unwrap();
        times.push(Instant::now());
        match times.len() {
            1 => refuse(400, "authorization_pending"),
            2 => refuse(400, "slow_down"),
            _ => Answer::json(json!({"access_token": "access-token-1", "expires_in": 0})),
        }
    });
    let home = Home::new();
    let program = home.program(&gitlab.url).env("GITLAB_MCP_OAUTH_CLIENT_ID", "application-1");
    assert!(ends(program.args(&["login", "--device"]).output(), 0).contains("enter the code ABCD1234"));
    let polls = polls.lock().unwrap();
    assert!(polls[2] - polls[1] >= Duration::from_secs(6));
    assert!(ends(home.run(&gitlab.url, WHO), 5).contains("no refresh token"));
}

#[test]
fn names_why_a_device_sign_in_ended() {
    for (expires_in, error, words) in [
        (300, "access_denied", "access_denied"),
        (300, "invalid_client", "confidential"),
        (2, "authorization_pending", "expired"),
    ] {
        let (gitlab, home) = (device(expires_in, move || refuse(400, error)), Home::new());
        let said = ends(home.run(&gitlab.url, &["login", "--device", "--oauth-client-id", "application-1"]), 5);
        assert!(said.contains(words) && !home.path(STORE).exists(), "{said}");
    }
    assert!(ends(Home::new().run("http://127.0.0.1:9", &["login", "--device"]), 2).contains("--oauth-client-id"));
}

#[test]
fn stores_a_pasted_token_for_its_owner_alone() {
    let (gitlab, home) = (GitLab::new(|_| user()), Home::new());
    let program = home.program(&format!("{}/api/v4/", gitlab.url)).args(&["login"]);
    assert!(!ends(piped(program, "\u{feff} glpat-pasted-token\r\n".as_bytes()), 0).contains("glpat-"));
    assert_eq!(home.logins(), json!({&gitlab.url: {"type": "private", "token": "glpat-pasted-token"}}));
    #[cfg(unix)]
    for (path, mode) in [(STORE, 0o600), (".gitlab-mcp-server", 0o700)] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&home.path(path).metadata().unwrap()) & 0o777, mode);
    }
    for input in ["", "two words", "one\ntwo", &"x".repeat(9000)] {
        ends(piped(home.program(&gitlab.url).args(&["login"]), input.as_bytes()), 2);
    }
    assert_eq!(home.logins()[&gitlab.url]["token"], "glpat-pasted-token");
}

#[test]
fn stores_a_token_that_cannot_be_verified_with_a_warning() {
    let (gitlab, home) = (GitLab::new(|_| refuse(403, "insufficient_granular_scope")), Home::new());
    let said = ends(piped(home.program(&gitlab.url).args(&["login", "--with-token"]), b"glpat-fine-grained"), 0);
    assert!(said.contains("could not be verified") && said.contains("insufficient_granular_scope"), "{said}");
    assert_eq!(home.logins()[&gitlab.url]["token"], "glpat-fine-grained");
}

#[test]
fn logout_revokes_a_pair_and_a_pasted_token_only_when_asked() {
    let gitlab = GitLab::always(json!({"id": 1}));
    let (home, below) = (Home::signed_in(&gitlab), format!("{}/gitlab", gitlab.url));
    ends(home.run(&gitlab.url, &["logout"]), 0);
    let revoked: Vec<String> =
        gitlab.take().iter().map(|seen| format!("{} {}", seen.route(), field(seen, "token"))).collect();
    assert_eq!(revoked, ["POST /oauth/revoke refresh-token-0", "POST /oauth/revoke access-token-0"]);
    assert!(ends(home.run(&gitlab.url, &["logout"]), 0).contains(&below));
    assert!(ends(home.run(&below, &["logout"]), 0).contains("stays valid"));
    assert_eq!((home.logins(), gitlab.take().len()), (json!({}), 0));
    ends(Home::signed_in(&gitlab).run(&below, &["logout", "--revoke"]), 0);
    assert_eq!(gitlab.only().route(), "DELETE /gitlab/api/v4/personal_access_tokens/self");
}

#[test]
fn logout_forgets_what_it_cannot_revoke_and_a_running_server_notices() {
    let gitlab = GitLab::new(|seen| match seen.path.as_str() {
        "/oauth/revoke" => Answer::bytes("text/plain", seen.body.clone()).status(502),
        _ => user(),
    });
    let home = Home::signed_in(&gitlab);
    home.set_expiry(7200);
    let mut mcp = home.program(&gitlab.url).start();
    mcp.call("user.current", json!({})).ok();
    let said = ends(home.run(&gitlab.url, &["logout"]), 1);
    assert!(said.contains("could not be revoked") && !said.contains("token-0"), "{said}");
    mcp.call("user.current", json!({})).fails("logged out");
}
