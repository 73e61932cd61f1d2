//! Reviewing a merge request: reading its diff, commenting on lines, and finding what blocks the merge.

pub mod changes;
pub mod comment;
mod diff;
mod globs;
pub mod hunks;
pub mod merging;
mod patch;
mod position;
pub mod submit;

use serde_json::{Map, Value};

use crate::arguments::Call;

/// The arguments that name the call's merge request, followed by those of the object `more`.
fn about(call: &Call, more: Value) -> Map<String, Value> {
    let mut params = call.only(&["project_id", "merge_request_iid"]);
    params.extend(more.as_object().cloned().unwrap_or_default());
    params
}
