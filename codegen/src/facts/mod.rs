//! GitLab's API as `schemas/` records it: names and types, and none of GitLab's prose.

pub mod graphql;
pub mod rest;
pub mod route;
