//! Checks that run over every action of the catalog. Each collects all its faults, so that one run shows them all.

mod facts;
mod fields;
mod node;
mod recorded;
mod reference;
mod requests;
mod samples;
mod stand_in;
mod surfaces;

use gitlab_mcp_catalog::CATALOG;
use gitlab_mcp_support::{ActionSpec, Target};

use crate::harness::{GitLab, Mcp, Program};

/// A server that offers every action.
fn everything(gitlab: &GitLab) -> Program {
    Program::new(gitlab).env("GITLAB_MCP_DOTCOM", "true")
}

fn start(gitlab: &GitLab) -> Mcp {
    settled(gitlab, everything(gitlab))
}

/// Starts a server and lets its probes finish, so that every later request belongs to a call.
fn settled(gitlab: &GitLab, program: Program) -> Mcp {
    let mcp = program.start();
    for _ in 0..12_000 {
        if ["connected to GitLab", "connectivity check failed"].iter().any(|words| mcp.log().contains(words)) {
            gitlab.take();
            return mcp;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("the probes did not finish: {}", mcp.log());
}

fn action(id: &str) -> Option<&'static ActionSpec> {
    CATALOG.actions.iter().find(|action| action.id == id)
}

/// Each REST route's method and path.
fn rest_routes(action: &ActionSpec) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    action.routes.iter().filter_map(|route| match route.target {
        Target::Rest { method, path } => Some((method, path)),
        Target::Graphql { .. } => None,
    })
}

fn uses_graphql(action: &ActionSpec) -> bool {
    action.routes.iter().any(|route| matches!(route.target, Target::Graphql { .. }))
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
