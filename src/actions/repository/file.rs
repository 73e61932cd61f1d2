//! `repository.file_get` and `repository.blob`: GitLab's base64 as text, or said to be something else.

use serde_json::{Map, Value};

use super::excerpt::Wanted;
use crate::arguments::Call;
use crate::error::{Error, Kind, Result};
use crate::gitlab::transfer;
use crate::outcome::Outcome;
use crate::road::{Origin, Road};

/// A file or blob as GitLab holds it.
pub struct Stored {
    /// The reply without its content.
    pub facts: Map<String, Value>,
    pub bytes: Vec<u8>,
}

impl Stored {
    /// `params` are those of `repository.file_get`.
    pub async fn read(road: &Road, params: Value) -> Result<Self> {
        Self::decode(road.send(&road.admit("repository.file_get", params, Origin::Server).await?).await?.data)
    }

    fn decode(reply: Value) -> Result<Self> {
        let mut facts = if let Value::Object(facts) = reply { facts } else { Map::new() };
        let bytes = match facts.shift_remove("content") {
            Some(Value::String(text)) if facts.get("encoding").is_some_and(|it| it == "text") => {
                Some(text.into_bytes())
            }
            Some(Value::String(text)) => transfer::decode_base64(&text),
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| {
            Error::new(Kind::GitLab, "GitLab's answer holds no base64 content.").advise("Try repository.file_raw.")
        })?;
        Ok(Self { facts, bytes })
    }
}

pub async fn get(road: &Road, call: &Call) -> Result<Outcome> {
    let wanted: Wanted = call.typed()?;
    let sent = road.send(call).await?;
    let Stored { mut facts, bytes } = Stored::decode(sent.data)?;
    let mut outcome = transfer::describe(bytes, "content");
    outcome.notices.extend(sent.notices);
    let mut described = if let Value::Object(fields) = outcome.data.take() { fields } else { Map::new() };
    facts.extend(described.shift_remove("size").map(|size| ("size".into(), size)));
    // `encoding` describes this reply, so that a caller who sends the content back does not decode it twice.
    if let Some(Value::String(text)) = described.shift_remove("content") {
        facts.extend([("encoding".into(), "text".into()), ("content_category".into(), "text".into())]);
        let part = wanted.of(&text)?;
        facts.extend(part.fields);
        outcome.notices.extend(part.notice);
        if let Some(line) = part.resume_at {
            let mut params = call.arguments.clone();
            params.insert("start_line".into(), line.into());
            outcome = outcome.step("More matches", call.action.id, params);
        }
    } else {
        facts.shift_remove("encoding");
        facts.insert("content_category".into(), if outcome.image.is_some() { "image" } else { "binary" }.into());
        facts.extend(described.shift_remove("content_base64").map(|content| ("content_base64".into(), content)));
        if call.arguments.contains_key("file_path") {
            outcome = outcome.step(
                "To save it, add output_path",
                "repository.file_raw",
                call.only(&["project_id", "file_path", "ref"]),
            );
        }
    }
    outcome.data = facts.into();
    Ok(outcome)
}
