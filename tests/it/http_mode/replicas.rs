//! Two replicas behind nginx, with the configuration that deploy/ ships.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use serde_json::json;

use super::served::*;
use crate::harness::{GitLab, Program, project_file};

fn replica(gitlab: &GitLab, address: &str) -> Served {
    let flags = ["--http-addr", address, "--rate-limit-rps=0", "--trusted-proxy-header=X-Real-IP"];
    Served::start(Program::at(&gitlab.url).args(&flags).env("GITLAB_MCP_STATE_KEY", "k".repeat(32)))
}

fn address_of(replica: &Served) -> String {
    replica.url.trim_start_matches("http://").into()
}

struct Nginx {
    child: Child,
    url: String,
    _folder: tempfile::TempDir,
}

impl Nginx {
    fn before(replicas: &[Served; 2]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut config = std::fs::read_to_string(project_file("deploy/nginx.conf")).unwrap();
        for (shipped, here) in [
            ("mcp-1:8080", address_of(&replicas[0])),
            ("mcp-2:8080", address_of(&replicas[1])),
            ("listen 8080", format!("listen {address}")),
        ] {
            assert!(config.contains(shipped));
            config = config.replace(shipped, &here);
        }
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        nginx.arg("-p").arg(folder.path()).args(["-c", "nginx.conf", "-e", "stderr", "-g", "daemon off;"]);
        nginx.stderr(std::fs::File::create(folder.path().join("log")).unwrap());
        let mut child = nginx.spawn().expect("nginx is installed");
        eventually(|| {
            assert!(child.try_wait().unwrap().is_none(), "{:?}", std::fs::read_to_string(folder.path().join("log")));
            TcpStream::connect(address).ok()
        });
        Self { child, url: format!("http://{address}"), _folder: folder }
    }
}

impl Drop for Nginx {
    /// SIGKILL would leave its workers running.
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status();
        let _ = self.child.wait();
    }
}

#[test]
#[ignore = "needs nginx"]
fn a_confirmation_begun_on_one_replica_finishes_on_the_other() {
    let gitlab = GitLab::new(by_token);
    let replicas = [0; 2].map(|_| replica(&gitlab, "127.0.0.1:0"));
    let nginx = Nginx::before(&replicas);
    let client = client().build().unwrap();
    let mut deletion = modern(delete_branch());
    let question = post(&client, &nginx.url, &deletion).bearer_auth("ann").go();
    let asked = replicas.iter().position(|it| it.log().contains(question.header("x-request-id"))).unwrap();
    assert!(gitlab.take().iter().all(|seen| seen.method == "GET"));
    replicas[asked].terminate();
    eventually(|| replicas[asked].log().contains("stopped").then_some(()));

    deletion["params"]["requestState"] = question.json()["result"]["requestState"].take();
    deletion["params"]["inputResponses"] = json!({"confirm": {"action": "accept", "content": {"confirmed": true}}});
    let stolen = post(&client, &nginx.url, &deletion).bearer_auth("bob").go();
    assert_eq!(stolen.json()["result"]["resultType"], "input_required");
    let done = post(&client, &nginx.url, &deletion).bearer_auth("ann").go();
    done.tool().ok();
    assert!(replicas[1 - asked].log().contains(done.header("x-request-id")));
    assert_eq!(gitlab.take().iter().filter(|seen| seen.method == "DELETE").count(), 1);
}

#[test]
#[ignore = "needs nginx"]
fn a_rolling_restart_under_load_loses_and_repeats_no_write() {
    let gitlab = GitLab::new(|seen| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        by_token(seen)
    });
    let mut replicas = [0; 2].map(|_| replica(&gitlab, "127.0.0.1:0"));
    let nginx = Nginx::before(&replicas);
    let (stop, done) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    let user = |number| {
        let (stop, done, url, token) = (stop.clone(), done.clone(), nginx.url.clone(), format!("user-{number}"));
        RUNTIME.spawn(async move {
            let (client, write) =
                (client().build().unwrap(), call("issue.create", json!({"project_id": "g/p", "title": "t"})));
            while !stop.load(SeqCst) {
                Reply::to(post(&client, &url, &write).bearer_auth(&token)).await.unwrap().is_for(&token);
                done.fetch_add(1, SeqCst);
            }
        })
    };
    let users: Vec<_> = (0..24).map(user).collect();
    let busy = |replica: &Served| eventually(|| (replica.log().matches("issue.create").count() >= 100).then_some(()));
    for turn in [0, 1, 0, 1] {
        busy(&replicas[turn]);
        replicas[turn].terminate();
        assert!(replicas[turn].child.wait().unwrap().success());
        replicas[turn] = replica(&gitlab, &address_of(&replicas[turn]));
    }
    busy(&replicas[1]);
    stop.store(true, SeqCst);
    users.into_iter().for_each(|user| RUNTIME.block_on(user).unwrap());
    assert_eq!(gitlab.take().iter().filter(|seen| seen.method == "POST").count(), done.load(SeqCst));
    println!("{} writes across 4 restarts", done.load(SeqCst));
}
