// Written by `cargo codegen`. Do not edit.
//! Typed functions that build the GitLab REST requests of gitlab-mcp-server.
#![allow(clippy::all, unused_imports)]

pub mod access;
pub mod admin;
pub mod ai;
pub mod attestation;
pub mod audit_event;
pub mod branch;
pub mod ci_variable;
pub mod cluster;
pub mod compliance_policy;
pub mod dependency;
pub mod dora_metrics;
pub mod enterprise_user;
pub mod environment;
pub mod external_status_check;
pub mod feature_flags;
pub mod geo;
pub mod group;
pub mod group_scim;
pub mod integration;
pub mod issue;
pub mod job;
pub mod member_role;
pub mod merge_request;
pub mod merge_train;
pub mod ml_experiment;
pub mod model_registry;
pub mod mr_review;
pub mod orbit;
pub mod package;
pub mod pipeline;
pub mod project;
pub mod project_alias;
pub mod release;
pub mod repository;
pub mod runner;
pub mod search;
pub mod snippet;
pub mod storage_move;
pub mod tag;
pub mod template;
pub mod user;
pub mod virtual_registry;
pub mod vulnerability;
pub mod wiki;
