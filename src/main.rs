//! gitlab-mcp-server. `docs/architecture.md` is the map.

mod actions;
mod arguments;
mod catalog;
mod cli;
mod client;
mod completions;
mod error;
mod find;
mod gitlab;
mod http;
mod job_log;
mod logging;
mod login;
mod mcp;
mod outcome;
mod policy;
mod prompts;
mod reply;
mod resources;
mod road;
mod settings;
mod tools;

/// A reply is thousands of small values, on which the system's allocator spent a quarter of a call's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
