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

fn main() -> std::process::ExitCode {
    cli::main()
}
