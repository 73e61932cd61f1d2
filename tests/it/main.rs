//! The real binary, driven over its real interfaces against a GitLab on loopback. One module a topic.

mod ci;
mod discovery;
mod edit;
mod arguments;
mod batch;
mod elicitation;
mod files;
mod graphql;
mod guards;
mod harness;
mod network;
mod http_mode;
mod progress;
mod prompts;
mod publishing;
mod review;
mod replies;
mod search;
mod settings;
mod completions;
mod flows;
mod icons;
mod maintenance;
mod resources;
mod stdio;
mod tls;
