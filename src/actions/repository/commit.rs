//! `repository.commit_create`: turns each action's `edits` into the file's whole new content.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::edits::Edit;
use super::file::Stored;
use crate::arguments::Call;
use crate::error::{Error, Kind, Result, excerpt};
use crate::gitlab::transfer;
use crate::outcome::Outcome;
use crate::road::Road;

const MAX_EDITS: usize = 1_000;

#[derive(Deserialize)]
struct Commit {
    actions: Vec<Action>,
}

#[derive(Deserialize)]
struct Action {
    action: String,
    file_path: String,
    previous_path: Option<String>,
    content: Option<String>,
    encoding: Option<String>,
    #[serde(default)]
    edits: Vec<Edit>,
}

/// What a path holds after the commit's earlier actions.
enum Held {
    /// The file that the starting point has at `path`. The action `first` is the one that GitLab checks against it.
    Stored {
        path: String,
        first: usize,
    },
    Text(String),
    Base64(String),
    Nothing,
}

pub async fn create(road: &Road, call: &Call) -> Result<Outcome> {
    let Commit { actions } = call.typed()?;
    if actions.iter().map(|action| action.edits.len()).sum::<usize>() > MAX_EDITS {
        return Err(Error::input(format!("A commit takes {MAX_EDITS} edits at most. Nothing was committed.")));
    }
    let mut sent = call.arguments.get("actions").and_then(Value::as_array).cloned().unwrap_or_default();
    sent.iter_mut().filter_map(Value::as_object_mut).for_each(|action| drop(action.shift_remove("edits")));
    let mut files = HashMap::new();
    for (index, action) in actions.into_iter().enumerate() {
        let place = format!("Nothing was committed. actions[{index}] ({})", excerpt(&action.file_path, 200));
        follow(road, call, (index, action), &mut files, &mut sent).await.map_err(|error| error.within(place))?;
    }
    let mut call = call.clone();
    call.arguments.insert("actions".into(), sent.into());
    road.send(&call).await.map_err(|mut error| {
        if error.status == Some(400) && error.message.contains("has changed since") {
            error.advice = vec!["Somebody changed the file meanwhile, and nothing was committed. Read it again before you repeat the change.".into()];
        }
        error
    })
}

/// Records what one action does to `files`, and rewrites it in `sent` if it has edits.
async fn follow(
    road: &Road,
    call: &Call,
    (index, action): (usize, Action),
    files: &mut HashMap<String, Held>,
    sent: &mut [Value],
) -> Result<()> {
    let Action { action: verb, file_path, previous_path, content, encoding, edits } = action;
    let base64 = encoding.as_deref() == Some("base64");
    let source = previous_path.filter(|_| verb == "move").unwrap_or_else(|| file_path.clone());
    let before = files.insert(source.clone(), Held::Nothing).unwrap_or(Held::Stored { path: source, first: index });
    let after = match (verb.as_str(), content) {
        ("update" | "move", content) if !edits.is_empty() => {
            if content.is_some_and(|content| !content.is_empty()) {
                return Err(Error::input("Give `content` or `edits`, not both."));
            }
            let mut text = text_of(road, call, before, sent).await?;
            for (number, edit) in edits.iter().enumerate() {
                edit.apply(&mut text).map_err(|error| error.within(format!("edits[{number}]")))?;
            }
            sent[index]["content"] = if base64 { BASE64_STANDARD.encode(&text) } else { text.clone() }.into();
            Held::Text(text)
        }
        _ if !edits.is_empty() => return Err(Error::input(format!("`edits` go with update or move, not {verb}."))),
        ("update", None) => return Err(Error::input("An update needs `content` or `edits`.")),
        ("delete", _) => Held::Nothing,
        ("chmod", _) | ("move", None) => before,
        (_, content) if base64 => Held::Base64(content.unwrap_or_default()),
        (_, content) => Held::Text(content.unwrap_or_default()),
    };
    files.insert(file_path, after);
    Ok(())
}

async fn text_of(road: &Road, call: &Call, held: Held, sent: &mut [Value]) -> Result<String> {
    let given = |name| call.arguments.get(name).filter(|value| *value != "");
    let bytes = match held {
        Held::Text(text) => return Ok(text),
        Held::Nothing => return Err(Error::input("An earlier action deletes or moves this file.")),
        Held::Base64(content) => transfer::decode_base64(&content)
            .ok_or_else(|| Error::input("An earlier action's content is not valid base64."))?,
        Held::Stored { path, first } => {
            let start = given("start_sha").or(given("start_branch"));
            let params = json!({"project_id": given("start_project").or(given("project_id")), "file_path": path, "ref": start.or(given("branch"))});
            let stored = Stored::read(road, params).await.map_err(|error| match error.kind {
                Kind::NotFound if start.is_none() => {
                    error.advise("If the branch does not exist yet, give start_branch.")
                }
                _ => error,
            })?;
            // A SHA cannot move, so there is no later change to guard against. A caller's own id covers more time.
            if given("start_sha").is_none() && sent[first]["last_commit_id"].as_str().is_none_or(str::is_empty) {
                let last = stored.facts.get("last_commit_id").filter(|id| id.is_string());
                let unguarded =
                    || Error::new(Kind::GitLab, "GitLab gave no last_commit_id, so a concurrent change could be lost.");
                sent[first]["last_commit_id"] = last.ok_or_else(unguarded)?.clone();
            }
            stored.bytes
        }
    };
    String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
        Error::input("The file is not UTF-8 text, so it cannot be edited.")
            .advise("Send its whole content with encoding: base64.")
    })
}
