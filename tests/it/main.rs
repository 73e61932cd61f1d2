//! The real binary, driven over its real interfaces against a GitLab on loopback. One module a topic.

mod ci;
mod discovery;
mod edit;
mod elicitation;
mod harness;
mod progress;
mod publishing;
mod review;
mod stdio;
