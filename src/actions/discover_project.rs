//! `discover_project.resolve`: the project behind a Git remote.

use serde_json::{Map, json};

use crate::arguments::{Call, web_url};
use crate::error::Result;
use crate::outcome::Outcome;
use crate::road::Road;

const SHOWN: [&str; 10] = [
    "id",
    "name",
    "path",
    "path_with_namespace",
    "default_branch",
    "description",
    "visibility",
    "web_url",
    "http_url_to_repo",
    "ssh_url_to_repo",
];

pub async fn resolve(road: &Road, call: &Call) -> Result<Outcome> {
    let text = call.text("remote_url").unwrap_or_default();
    // A whole line of `git remote -v` has a name before the address and `(fetch)` after it.
    let remote = text.split_whitespace().find(|word| word.contains([':', '/'])).unwrap_or(text);
    let target = web_url::parse(road.account.base(), remote.trim_matches(['"', '\'']))
        .map_err(|error| error.advise("If you know the project's path, give it to project.get."))?;
    let project = road.fetch("project.get", json!({"project_id": target.namespace})).await?;
    let mut data: Map<_, _> = SHOWN.iter().map(|key| ((*key).into(), project.data[key].clone())).collect();
    data.insert("extracted_path".into(), target.namespace.into());
    Ok(Outcome { notices: project.notices, ..Outcome::of(data) })
}
