//! The actions that combine several calls or compute something. Each calls others through the road.

mod batch;
mod diagnose;
mod discover_project;
mod graphql;
mod interactive;
mod job_trace;
mod orbit;
mod publishing;
mod repository;
pub mod review;
mod runner_router;
mod security_attributes;
mod server;
mod wait;
mod work_items;

use futures::future::BoxFuture;

use crate::arguments::Call;
use crate::error::{Error, Kind, Result};
use crate::outcome::Outcome;
use crate::road::Road;

/// The checks of hand-written actions that need no request, made before a confirmation or a batch's first item.
pub fn rehearse(call: &Call) -> Result<()> {
    match crate::catalog::original_id(call.action) {
        "graphql.query" | "graphql.mutate" => graphql::checked_body(call).map(drop),
        _ => Ok(()),
    }
}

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
        "merge_request.merge" => Box::pin(review::merging::merge(road, call)),
        "merge_request.readiness" => Box::pin(review::merging::readiness(road, call)),
        "mr_review.changes_get" => Box::pin(review::changes::run(road, call)),
        "mr_review.discussion_create" => Box::pin(review::comment::create(road, call, "body")),
        "mr_review.draft_note_create" => Box::pin(review::comment::create(road, call, "note")),
        "mr_review.draft_note_update" => Box::pin(review::comment::update_draft(road, call)),
        "mr_review.submit" => Box::pin(review::submit::run(road, call)),
        "repository.archive" => Box::pin(repository::archive::link(road, call)),
        "repository.blob" | "repository.file_get" => Box::pin(repository::file::get(road, call)),
        "repository.commit_create" => Box::pin(repository::commit::create(road, call)),
        "repository.list_submodules" => Box::pin(repository::submodules::list(road, call)),
        "repository.read_submodule_file" => Box::pin(repository::submodules::read_file(road, call)),
        "group.epic_list" => Box::pin(work_items::epic_list(road, call)),
        "group.epic_note_get" | "group.epic_discussion_get" => Box::pin(work_items::epic_comment(road, call)),
        "group.epic_issue_remove" => Box::pin(work_items::epic_issue_remove(road, call)),
        "issue.work_item_create" | "issue.work_item_update" => Box::pin(work_items::with_status(road, call)),
        "orbit.dsl" | "orbit.graph_status" | "orbit.schema" | "orbit.status" | "orbit.tools" => {
            Box::pin(orbit::run(road, call))
        }
        "security_attribute.bulk_update" => Box::pin(security_attributes::bulk_update(road, call)),
        "interactive.issue_create" => Box::pin(interactive::issue(road, call)),
        "interactive.mr_create" => Box::pin(interactive::merge_request(road, call)),
        "interactive.project_create" => Box::pin(interactive::project(road, call)),
        "interactive.release_create" => Box::pin(interactive::release(road, call)),
        "server.check_update" => Box::pin(server::check_update(road)),
        "server.status" => Box::pin(server::status(road)),
        id => Box::pin(std::future::ready(Err(Error::new(Kind::Internal, format!("{id} has no handler."))))),
    }
}
