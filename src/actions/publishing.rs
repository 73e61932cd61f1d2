//! Several uploads or release links in one call. All are checked before the first is sent, and none is undone.

use std::path::Path;
use std::sync::Arc;

use globset::{Glob, GlobMatcher};
use serde_json::{Map, Value, json};

use crate::arguments::{Call, wire};
use crate::client::Silent;
use crate::error::{Error, Kind, Result, excerpt};
use crate::gitlab::transfer::local_fault;
use crate::outcome::Outcome;
use crate::road::{Origin, Road};

const MAX_LINKS: usize = 100;
const MAX_FILES: usize = 200;
const MAX_ENTRIES: usize = 10_000;
const SKIPPED_NAMED: usize = 20;
const PACKAGE: [&str; 4] = ["project_id", "package_name", "package_version", "status"];

/// `release.link_create_batch`.
pub async fn link_batch(road: &Road, call: &Call) -> Result<Outcome> {
    let links = call.arguments.get("links").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    if !(1..=MAX_LINKS).contains(&links.len()) {
        return Err(Error::input(format!("Give 1 to {MAX_LINKS} links, not {}. Nothing was sent.", links.len())));
    }
    let mut calls = Vec::new();
    for (index, link) in links.iter().enumerate() {
        let mut params = call.only(&["project_id", "tag_name"]);
        params.extend(link.as_object().cloned().unwrap_or_default());
        let admitted = road.admit("release.link_create", params.into(), Origin::Server).await;
        calls.push(admitted.map_err(|error| error.within(format!("links[{index}]")))?);
    }
    let (done, failed) = run_each(road, &calls, "name", "Creating links").await?;
    let created: Vec<Value> = done.into_iter().map(|(_, link)| link.data).collect();
    Ok(with_failures(json!({"created": created}), "failed", failed))
}

/// `package.publish_and_link`.
pub async fn publish_and_link(road: &Road, call: &Call) -> Result<Outcome> {
    let mut params = call.only(&PACKAGE);
    params.extend(call.only(&["file_name", "file_path", "content_base64"]));
    let upload = road.admit("package.publish", params.into(), Origin::Server).await?;
    let given = |name| call.text(name).filter(|text| !text.is_empty());
    let mut link = Value::from(call.only(&["project_id", "tag_name"]));
    link["name"] = given("link_name").or(given("file_name")).into();
    link["url"] = address(road, &upload)?.into();
    link["link_type"] = given("link_type").unwrap_or("package").into();
    let linking = road.admit("release.link_create", link.clone(), Origin::Server).await?;

    let package = published(road, &upload, &road.run(&upload).await?)?;
    match road.run(&linking).await {
        Ok(linked) => Ok(Outcome::of(json!({"package": package, "release_link": linked.data}))),
        Err(error) => Err(error
            .within("The file is published, but linking it to the release failed")
            .detail("package", package)
            .detail("link", link)
            .advise("Do not upload it again. Once the cause is mended, call release.link_create with `link`.")),
    }
}

/// `package.publish_directory`.
pub async fn publish_directory(road: &Road, call: &Call) -> Result<Outcome> {
    let folder = road.settings.files.to_read(call.text("directory_path").unwrap_or_default())?;
    let pattern = call.text("include_pattern").map(str::trim).filter(|pattern| !pattern.is_empty()).unwrap_or("*");
    let glob = Glob::new(pattern).map_err(|error| Error::input(format!("`include_pattern`: {}.", error.kind())))?;
    let (names, skipped) = choose_files(&folder, &glob.compile_matcher(), pattern.starts_with('.'))?;
    let skipped = (!skipped.is_empty()).then(|| {
        let named = skipped[..skipped.len().min(SKIPPED_NAMED)].join(", ");
        format!("Skipped {}: {named}{}.", skipped.len(), if skipped.len() > SKIPPED_NAMED { ", …" } else { "" })
    });
    if !(1..=MAX_FILES).contains(&names.len()) {
        return Err(Error::input(format!(
            "{} files match in {}, and a call takes 1 to {MAX_FILES}. Nothing was sent. {}",
            names.len(),
            folder.display(),
            skipped.unwrap_or_default()
        ))
        .advise("Change directory_path or include_pattern."));
    }
    let mut calls = Vec::new();
    for name in names {
        let mut params = Value::from(call.only(&PACKAGE));
        (params["file_path"], params["file_name"]) = (folder.join(&name).to_str().into(), name.as_str().into());
        calls.push(road.admit("package.publish", params, Origin::Server).await.map_err(|error| error.within(name))?);
    }
    let (done, failed) = run_each(road, &calls, "file_name", "Uploading files").await?;
    let files = done.iter().map(|(upload, outcome)| published(road, upload, outcome)).collect::<Result<Vec<_>>>()?;
    let bytes: u64 = files.iter().filter_map(|file| file["size"].as_u64()).sum();
    let data = json!({"total_files": files.len(), "total_bytes": bytes, "published": files});
    let mut outcome = with_failures(data, "errors", failed);
    outcome.notices.extend(skipped);
    Ok(outcome)
}

/// The names to upload, and those that match but are skipped, each with its reason.
fn choose_files(folder: &Path, pattern: &GlobMatcher, wants_dotfiles: bool) -> Result<(Vec<String>, Vec<String>)> {
    let entries = folder.read_dir().and_then(|entries| entries.take(MAX_ENTRIES + 1).collect::<Result<Vec<_>, _>>());
    let mut entries = entries.map_err(|error| local_fault(folder, &error))?;
    if entries.len() > MAX_ENTRIES {
        return Err(Error::input(format!("{} holds over {MAX_ENTRIES} entries. Nothing was sent.", folder.display())));
    }
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let is_unwanted =
        |path: &Path| !wants_dotfiles && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let (mut names, mut skipped) = (Vec::new(), Vec::new());
    for entry in entries.iter().filter(|entry| pattern.is_match(entry.file_name())) {
        let reason = match (entry.path().canonicalize(), entry.file_name().into_string()) {
            (Err(_), _) => "broken symlink",
            (_, Err(_)) => "name is not UTF-8",
            (Ok(real), _) if real.parent() != Some(folder) => "symlink that leaves the folder",
            (Ok(real), _) if real.is_dir() => "folder",
            (Ok(real), _) if !real.is_file() => "not a regular file",
            (Ok(real), _) if is_unwanted(&real) || is_unwanted(&entry.path()) => "dotfile",
            (Ok(_), Ok(name)) => {
                names.push(name);
                continue;
            }
        };
        skipped.push(format!("{} ({reason})", entry.file_name().display()));
    }
    Ok((names, skipped))
}

/// Where an uploaded file can be downloaded.
fn address(road: &Road, upload: &Call) -> Result<String> {
    Ok(road.account.url(&wire::request(upload, wire::route(upload)?, Map::new())?.path))
}

fn published(road: &Road, upload: &Call, outcome: &Outcome) -> Result<Value> {
    let mut file = upload.only(&["file_name"]);
    for (ours, theirs) in [("package_id", "package_id"), ("package_file_id", "id")] {
        file.extend(outcome.data.get(theirs).map(|id| (ours.into(), id.clone())));
    }
    file.extend(outcome.beside.clone());
    file.insert("url".into(), address(road, upload)?.into());
    Ok(file.into())
}

/// Runs writes in order, and names each failure by its argument `key`. It is an error only if none succeeds.
async fn run_each<'a>(
    road: &Road,
    calls: &'a [Call],
    key: &str,
    activity: &str,
) -> Result<(Vec<(&'a Call, Outcome)>, Vec<Value>)> {
    let quiet = road.with_client(Arc::new(Silent));
    let (mut done, mut failed, mut first_error, mut stopped) = (Vec::new(), Vec::new(), None, false);
    for (index, call) in calls.iter().enumerate() {
        if stopped {
            failed.push(json!({key: call.text(key), "error": "Not sent, since GitLab could not be reached."}));
            continue;
        }
        match quiet.run(call).await {
            Ok(outcome) => done.push((call, outcome)),
            Err(error) if error.kind == Kind::Previewed => {
                return Err(error.detail("would_send", calls.iter().map(|call| call.text(key)).collect::<Vec<_>>()));
            }
            Err(error) => {
                // Each further attempt would wait out its own timeout.
                stopped = error.status.is_none() && matches!(error.kind, Kind::Network | Kind::OutcomeUnknown);
                failed.push(json!({key: call.text(key), "error": excerpt(&error.message, 300)}));
                first_error.get_or_insert(error);
            }
        }
        road.client.progress(index as u64 + 1, Some(calls.len() as u64), activity);
    }
    match first_error {
        Some(error) if done.is_empty() => Err(error.within("None succeeded").detail("failed", failed)),
        _ => Ok((done, failed)),
    }
}

fn with_failures(mut data: Value, key: &str, failed: Vec<Value>) -> Outcome {
    let notice = (!failed.is_empty())
        .then(|| format!("{} failed. The others are done, so send only those in `{key}` again.", failed.len()));
    data[key] = failed.into();
    Outcome { notices: notice.into_iter().collect(), ..Outcome::shaped(data) }
}
