//! The real binary, driven over its real interfaces against a GitLab on loopback. One module a topic.

mod elicitation;
mod harness;
mod progress;
mod ci;
mod discovery;
mod harness;
mod publishing;
mod stdio;
