//! The actions that combine several calls or compute something. Each calls others through the road.

mod batch;
mod diagnose;
mod discover_project;
mod graphql;
mod job_trace;
mod publishing;
mod runner_router;
mod wait;

use futures::future::BoxFuture;

use crate::arguments::Call;
use crate::error::{Error, Kind, Result};
use crate::outcome::Outcome;
use crate::road::Road;

/// Runs an action whose manifest says `handler: true`.
pub fn run<'a>(road: &'a Road, call: &'a Call) -> BoxFuture<'a, Result<Outcome>> {
    match crate::catalog::original_id(call.action) {
        "batch.run" => Box::pin(batch::run(road, call)),
        "graphql.query" | "graphql.mutate" => Box::pin(graphql::run(road, call)),
        "graphql.schema" => Box::pin(graphql::schema(road, call)),
        "discover_project.resolve" => Box::pin(discover_project::resolve(road, call)),
        "job.trace" => Box::pin(job_trace::run(road, call)),
        "job.wait" | "pipeline.wait" => Box::pin(wait::run(road, call)),
        "package.publish_and_link" => Box::pin(publishing::publish_and_link(road, call)),
        "package.publish_directory" => Box::pin(publishing::publish_directory(road, call)),
        "pipeline.diagnose" => Box::pin(diagnose::run(road, call)),
        "release.link_create_batch" => Box::pin(publishing::link_batch(road, call)),
        "runner.router_discovery" => Box::pin(runner_router::discover(road, call)),
        id => Box::pin(std::future::ready(Err(Error::new(Kind::Internal, format!("{id} has no handler."))))),
    }
}
