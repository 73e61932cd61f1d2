//! 1,000 clients and 10,000 tokens at once. `LOAD_BINARY` names the build to measure.

use std::process::Command;
use std::time::{Duration, Instant};

use axum::Json;
use http::request::Parts;
use serde_json::json;

use super::served::*;
use crate::harness::Program;

const CLIENTS: usize = 1_000;
const TOKENS_EACH: usize = 10;
const GITLAB_TAKES: Duration = Duration::from_millis(50);
const MOST_MIB: f64 = 100.0;

async fn gitlab(head: Parts) -> Json<serde_json::Value> {
    tokio::time::sleep(GITLAB_TAKES).await;
    let (token, description) = (token_in(&head.headers), "Steps to reproduce. ".repeat(50));
    Json(json!({"id": 1, "iid": 1, "title": token, "description": description, "enterprise": false}))
}

fn mebibytes(server: &Served, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// User and system time, which Linux counts in hundredths.
fn cpu_seconds(server: &Served) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

#[test]
#[ignore = "needs a quiet machine and 8,000 open files"]
fn a_thousand_clients_get_their_own_replies_in_flat_memory() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let listener = RUNTIME.block_on(async {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        socket.listen(4096).unwrap()
    });
    let url = format!("http://{}", listener.local_addr().unwrap());
    let serving = RUNTIME.spawn(async { axum::serve(listener, axum::Router::new().fallback(gitlab)).await });
    let (mut program, measured) = (Program::at(&url), std::env::var_os("LOAD_BINARY"));
    if let Some(binary) = &measured {
        program.command = Command::new(std::path::absolute(binary).unwrap());
        program.command.env_clear().env("HOME", program.folder.path()).env("GITLAB_URL", &url);
    }
    let server = Served::start(program);
    let clients: Vec<_> = (0..CLIENTS).map(|_| client().build().unwrap()).collect();
    println!("idle: {:.1} MiB", mebibytes(&server, "VmRSS:"));

    let round = |round: usize| {
        let (started, cpu_before) = (Instant::now(), cpu_seconds(&server));
        let calls = clients.iter().cloned().enumerate().map(|(number, client)| {
            let url = server.url.clone();
            RUNTIME.spawn(async move {
                let mut times = Vec::new();
                for turn in 0..TOKENS_EACH {
                    // Each token moves to another connection every round, and every request has the id 1.
                    let token = format!("user-{}", (number + round) % CLIENTS * TOKENS_EACH + turn);
                    let (message, sent) = (if turn % 2 == 0 { who_am_i() } else { modern(who_am_i()) }, Instant::now());
                    let reply = Reply::to(post(&client, &url, &message).header("private-token", &token)).await;
                    times.push(sent.elapsed());
                    reply.unwrap().is_for(&token);
                }
                times
            })
        });
        let mut times = RUNTIME.block_on(futures::future::try_join_all(calls)).unwrap().concat();
        times.sort();
        let (count, memory) = (times.len(), mebibytes(&server, "VmRSS:"));
        println!(
            "round {round}: {:.0} calls/s, p50 {:.0?}, p99 {:.0?}, {:.0} µs of CPU a call, {memory:.1} MiB",
            count as f64 / started.elapsed().as_secs_f64(),
            times[count / 2],
            times[count * 99 / 100],
            (cpu_seconds(&server) - cpu_before) * 1e6 / count as f64,
        );
        memory
    };
    let memory: Vec<f64> = (0..if measured.is_some() { 10 } else { 4 }).map(round).collect();
    serving.abort();
    let peak = mebibytes(&server, "VmHWM:");
    println!("peak: {peak:.1} MiB");
    assert_eq!(server.metric("tokens{standing=\"verified\"}"), (CLIENTS * TOKENS_EACH) as f64);
    assert!(memory[memory.len() - 1] < memory[memory.len() / 2 - 1] * 1.1, "memory grows: {memory:?}");
    // A debug build's code and futures are several times larger.
    assert!(peak < if measured.is_some() { MOST_MIB } else { 2.0 * MOST_MIB });
}
