//! Renewing a stored login against a GitLab that kills the old pair.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::*;
use crate::harness::{Mcp, ToolResult};

fn refreshes(gitlab: &GitLab) -> usize {
    gitlab.take().iter().filter(|seen| seen.path == "/oauth/token").count()
}

/// A GitLab that tells when it has rotated the pair, and holds its reply until released.
fn holding() -> (GitLab, Receiver<()>, Sender<()>) {
    let ((tell, rotated), (release, released)) = (channel(), channel());
    let released = Mutex::new(released);
    let hold = move || {
        let _ = tell.send(());
        let _ = released.lock().unwrap().recv_timeout(Duration::from_secs(60));
    };
    (rotating(false, hold), rotated, release)
}

fn ask_who(mcp: &mut Mcp) -> u64 {
    mcp.send("tools/call", json!({"name": "gitlab_execute_action", "arguments": {"action": "user.current"}}))
}

#[test]
fn refreshes_near_expiry_or_when_rejected_and_not_otherwise() {
    for (seconds_left, lives, routes) in [
        (7200, true, &["GET /user"][..]),
        (-5, true, &["POST /oauth/token", "GET /user"]),
        (55, true, &["POST /oauth/token", "GET /user"]),
        (7200, false, &["GET /user", "POST /oauth/token", "GET /user"]),
    ] {
        let gitlab = rotating(lives, || {});
        let home = Home::signed_in(&gitlab);
        home.set_expiry(seconds_left);
        ends(home.run(&gitlab.url, WHO), 0);
        assert_eq!(gitlab.take().iter().map(Seen::route).collect::<Vec<_>>(), routes);
        ends(home.run(&gitlab.url, WHO), 0);
        assert_eq!(refreshes(&gitlab), 0);
        assert_eq!(home.logins()[format!("{}/gitlab", gitlab.url)]["token"], "glpat-below-a-sub-path");
    }
}

#[test]
fn refreshes_when_graphql_rejects_the_token() {
    let gitlab = rotating(false, || {});
    let home = Home::signed_in(&gitlab);
    home.set_expiry(7200);
    home.run(&gitlab.url, &["call", "graphql.query", "query={currentUser{id}}"]);
    assert_eq!(gitlab.take().last().unwrap().headers["authorization"], "Bearer access-token-1");
}

#[test]
fn keeps_the_pair_on_a_401_for_a_missing_permission() {
    let gitlab = GitLab::new(|_| Answer::json(json!({"message": "401 Unauthorized"})).status(401));
    let home = Home::signed_in(&gitlab);
    home.set_expiry(7200);
    let before = home.text();
    assert!(ends(home.run(&gitlab.url, WHO), 5).contains("permission"));
    assert_eq!((refreshes(&gitlab), home.text()), (0, before));
}

#[test]
fn two_processes_with_many_calls_refresh_once() {
    let (gitlab, rotated, release) = holding();
    let home = Home::signed_in(&gitlab);
    let mut servers = [home.program(&gitlab.url).start(), home.program(&gitlab.url).start()];
    rotated.recv().unwrap();
    for mcp in &mut servers {
        for _ in 0..4 {
            ask_who(mcp);
        }
        mcp.request("ping", json!({}));
    }
    drop(release);
    for mcp in &mut servers {
        (0..4).for_each(|_| drop(ToolResult::of(&mcp.read()).ok()));
    }
    assert_eq!(refreshes(&gitlab), 1);
    assert_eq!(home.logins()[&gitlab.url]["grant"]["refresh_token"], "refresh-token-1");
}

#[test]
fn a_cancelled_call_does_not_lose_the_new_pair() {
    let (gitlab, rotated, release) = holding();
    let home = Home::signed_in(&gitlab);
    // So the call, and not the start-up probe, is what refreshes.
    home.set_expiry(7200);
    let mut mcp = home.program(&gitlab.url).start();
    let id = ask_who(&mut mcp);
    rotated.recv().unwrap();
    mcp.write(&json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}}));
    mcp.request("ping", json!({}));
    drop(release);
    mcp.call("user.current", json!({})).ok();
    assert_eq!((refreshes(&gitlab), &home.logins()[&gitlab.url]["token"]), (1, &json!("access-token-1")));
}

#[test]
fn an_exit_waits_for_the_new_pair() {
    let (gitlab, rotated, release) = holding();
    let home = Home::signed_in(&gitlab);
    let mut mcp = home.program(&gitlab.url).start();
    rotated.recv().unwrap();
    drop(mcp.child.stdin.take());
    // Room for a process that does not wait to be gone.
    std::thread::sleep(Duration::from_millis(300));
    drop(release);
    assert!(mcp.child.wait().unwrap().success());
    assert_eq!(home.logins()[&gitlab.url]["token"], "access-token-1");
}

#[test]
fn a_failed_refresh_keeps_the_file_and_uses_a_token_that_still_lives() {
    let gitlab = GitLab::new(|seen| if seen.path == "/user" { user() } else { refuse(400, "invalid_grant") });
    let home = Home::signed_in(&gitlab);
    let before = home.logins();
    let said = ends(home.run(&gitlab.url, WHO), 5);
    assert!(said.contains("could not be renewed") && said.contains("login` again"), "{said}");
    assert_eq!(home.logins(), before);
    home.set_expiry(59);
    ends(home.run(&gitlab.url, WHO), 0);
}
