//! Threads and draft notes that take a path and a line in place of GitLab's position.

use serde_json::{Map, Value};

use super::about;
use super::diff::Version;
use super::position::{self, Diff, Place, SHAS};
use crate::arguments::Call;
use crate::error::{Error, Result};
use crate::outcome::Outcome;
use crate::road::Road;

/// What GitLab takes back of a position that it sent, beside the SHAs.
const POSITION_KEYS: [&str; 14] = [
    "position_type",
    "old_path",
    "new_path",
    "old_line",
    "new_line",
    "line_range",
    "start",
    "end",
    "line_code",
    "type",
    "width",
    "height",
    "x",
    "y",
];

/// `text_key` is the parameter that holds the comment.
pub async fn create(road: &Road, call: &Call, text_key: &str) -> Result<Outcome> {
    road.send(&placed(road, call.clone(), text_key).await?).await
}

/// GitLab wants the text with every update, and drops a position that is not sent again.
pub async fn update_draft(road: &Road, call: &Call) -> Result<Outcome> {
    let draft = road.fetch("mr_review.draft_note_get", about(call, call.only(&["note_id"]).into())).await?.data;
    let mut call = call.clone();
    call.arguments.entry("note").or_insert_with(|| draft["note"].clone());
    let mut call = placed(road, call, "note").await?;
    let cleared = call.controls.clear.iter().any(|param| param.name == "position");
    if let Some(kept) = draft["position"].as_object().filter(|_| !cleared && draft["position"]["head_sha"].is_string())
    {
        call.arguments.entry("position").or_insert_with(|| resendable(kept).into());
    }
    road.send(&call).await
}

fn resendable(position: &Map<String, Value>) -> Map<String, Value> {
    let is_taken = |key: &str| POSITION_KEYS.contains(&key) || SHAS.contains(&key);
    let inner = |value: &Value| value.as_object().map_or_else(|| value.clone(), |fields| resendable(fields).into());
    position
        .iter()
        .filter(|(key, value)| is_taken(key) && !value.is_null())
        .map(|(key, value)| (key.clone(), inner(value)))
        .collect()
}

/// The call with its position worked out and its suggestion in the text.
async fn placed(road: &Road, mut call: Call, text_key: &str) -> Result<Call> {
    let place: Place = call.typed()?;
    let raw =
        call.arguments.shift_remove("position").and_then(|raw| raw.as_object().filter(|raw| !raw.is_empty()).cloned());
    let is_given = |name: &&str| call.text(name).is_some_and(|text| !text.is_empty());
    let rival =
        ["commit_id", "in_reply_to_discussion_id"].into_iter().find(is_given).or(raw.as_ref().map(|_| "position"));
    let position = match (place.checked_path()?, rival, raw) {
        (Some(_), Some(rival), _) => {
            return Err(Error::input(format!(
                "`path` starts a thread on the current diff, so it cannot go with `{rival}`. Give one of them."
            )));
        }
        (Some(path), None, _) => {
            let text = place.text(call.text(text_key).unwrap_or_default())?;
            call.arguments.insert(text_key.into(), text.into());
            let version = Version::read(road, &call).await?;
            Diff::read(road, &call, version, &[path]).await?.position(path, &place)?
        }
        (None, _, Some(raw)) => position::completed(road, &call, raw).await?,
        (None, _, None) => return Ok(call),
    };
    call.arguments.insert("position".into(), position.into());
    Ok(call)
}
