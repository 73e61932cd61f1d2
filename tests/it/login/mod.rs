//! Signing in, the credentials file, refreshing, and the order in which credentials are found.

mod flows;
mod refresh;
mod sources;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Output, Stdio};
use std::sync::Mutex;

use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Program, Seen, project_file};

/// A home folder that outlives one run of the program.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the version-1 fixture, moved to `gitlab`'s port. Its OAuth login has expired.
    pub fn signed_in(gitlab: &GitLab) -> Self {
        let fixture = std::fs::read_to_string(project_file("tests/fixtures/credentials-v1.json")).unwrap();
        let home = Self::new();
        home.write(STORE, &fixture.replace("http://127.0.0.1:1", &gitlab.url));
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    fn text(&self) -> String {
        std::fs::read_to_string(self.path(STORE)).unwrap()
    }

    fn logins(&self) -> Value {
        serde_json::from_str::<Value>(&self.text()).unwrap()["logins"].take()
    }

    fn set_expiry(&self, seconds_ahead: i64) {
        let expiry = jiff::Timestamp::now().as_second() + seconds_ahead;
        self.write(STORE, &self.text().replace("1767225600", &expiry.to_string()));
    }

    /// With an empty `url`, a fault could fall back on the default, so HTTPS goes to a dead proxy on loopback.
    pub fn program(&self, url: &str) -> Program {
        let program = Program::at(url).env("HOME", self.0.path()).env("USERPROFILE", self.0.path());
        program.env("HTTPS_PROXY", "http://127.0.0.1:9")
    }

    fn run(&self, url: &str, args: &[&str]) -> Output {
        self.program(url).args(args).output()
    }
}

const STORE: &str = ".gitlab-mcp-server/credentials.json";
const WHO: &[&str] = &["call", "user.current"];

/// Checks the exit code, and gives all that was printed.
#[track_caller]
pub fn ends(output: Output, code: i32) -> String {
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

fn piped(mut program: Program, input: &[u8]) -> Output {
    let mut child =
        program.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A program that refuses early has closed its end.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn field(seen: &Seen, name: &str) -> String {
    url::form_urlencoded::parse(&seen.body).find(|(key, _)| key == name).unwrap_or_default().1.into()
}

fn user() -> Answer {
    Answer::json(json!({"id": 1, "username": "ada"}))
}

fn pair(number: u32) -> Answer {
    let (access, refresh) = (format!("access-token-{number}"), format!("refresh-token-{number}"));
    Answer::json(json!({"access_token": access, "refresh_token": refresh, "expires_in": 7200}))
}

fn refuse(status: u16, error: &str) -> Answer {
    Answer::json(json!({"error": error})).status(status)
}

/// A GitLab on which each refresh kills the old pair. `rotated` runs between that and the reply.
fn rotating(first_token_lives: bool, rotated: impl Fn() + Send + Sync + 'static) -> GitLab {
    let current = Mutex::new(0);
    GitLab::new(move |seen| {
        let mut number = current.lock().unwrap();
        if seen.path == "/oauth/token" {
            let sent = ["grant_type", "client_id", "refresh_token"].map(|name| field(seen, name));
            if sent != ["refresh_token", "application-1", &format!("refresh-token-{number}")] {
                return refuse(400, "invalid_grant");
            }
            *number += 1;
            let answer = pair(*number);
            drop(number);
            rotated();
            return answer;
        }
        let valid = seen.headers.get("authorization").is_some_and(|it| *it == format!("Bearer access-token-{number}"));
        match seen.path.as_str() {
            _ if valid && (first_token_lives || *number > 0) => user(),
            "/api/graphql" => Answer::json(json!({"errors": [{"message": "Invalid token"}]})).status(401),
            _ => refuse(401, "invalid_token"),
        }
    })
}
