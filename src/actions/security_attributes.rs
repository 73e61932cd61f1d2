//! `security_attribute.bulk_update`, whose groups and projects GitLab takes as one list of global ids.

use serde_json::{Map, Value};

use crate::arguments::Call;
use crate::error::Result;
use crate::outcome::Outcome;
use crate::road::Road;

pub async fn bulk_update(road: &Road, call: &Call) -> Result<Outcome> {
    let global_ids = |(name, kind): (&str, &'static str)| {
        let ids = call.arguments.get(name).and_then(Value::as_array).into_iter().flatten();
        ids.map(move |id| format!("gid://gitlab/{kind}/{id}"))
    };
    let items = [("group_ids", "Group"), ("project_ids", "Project")].into_iter().flat_map(global_ids).collect();
    road.send_with(call, Map::from_iter([("items".into(), items)])).await
}
