//! The actions that combine several calls or compute something. Each calls others through the road.

mod batch;
mod graphql;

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
        id => Box::pin(std::future::ready(Err(Error::new(Kind::Internal, format!("{id} has no handler."))))),
    }
}
