//! A repository's submodules: where each points, and its files at the pinned commit.

use std::collections::BTreeSet;

use gitlab_mcp_support::Role;
use serde::Serialize;
use serde_json::{Value, json};

use super::file::Stored;
use crate::arguments::{Call, MAX_ITEMS, text_of, web_url};
use crate::error::{Error, Kind, Result, excerpt};
use crate::outcome::Outcome;
use crate::road::Road;

#[derive(Default, Serialize)]
struct Submodule {
    name: String,
    path: String,
    url: String,
    /// None when it is on another host.
    resolved_project: Option<String>,
    /// None when the tree has no such submodule.
    commit_sha: Option<String>,
}

pub async fn list(road: &Road, call: &Call) -> Result<Outcome> {
    let mut submodules = declared(road, call).await?;
    resolve(road, call, &mut submodules).await?;
    Ok(Outcome::shaped(json!({"count": submodules.len(), "submodules": submodules})))
}

pub async fn read_file(road: &Road, call: &Call) -> Result<Outcome> {
    let wanted = call.text("submodule_path").unwrap_or_default().trim().trim_start_matches("./").trim_matches('/');
    let mut submodules = declared(road, call).await?;
    let paths = excerpt(&json!(submodules.iter().map(|it| &it.path).collect::<Vec<_>>()).to_string(), 600);
    submodules.retain(|submodule| submodule.path == wanted);
    resolve(road, call, &mut submodules).await?;
    let Some(Submodule { path, resolved_project, commit_sha: Some(sha), .. }) = submodules.pop() else {
        return Err(Error::new(
            Kind::NotFound,
            format!("No submodule is pinned at {:?}. .gitmodules names: {paths}.", excerpt(wanted, 200)),
        ));
    };
    let project = resolved_project.ok_or_else(|| {
        Error::input("That submodule is not on this GitLab instance, so it cannot be read from here.")
            .advise("repository.list_submodules shows its URL and commit.")
    })?;
    let mut params = call.only(&["file_path", "start_line", "end_line"]);
    params.extend([("project_id".into(), project.as_str().into()), ("ref".into(), sha.as_str().into())]);
    let mut outcome = road.fetch("repository.file_get", params).await?;
    for (key, value) in [("submodule_path", path), ("resolved_project", project), ("commit_sha", sha)] {
        outcome.data[key] = value.into();
    }
    Ok(outcome)
}

async fn declared(road: &Road, call: &Call) -> Result<Vec<Submodule>> {
    let mut params = call.only(&["project_id", "ref"]);
    params.insert("file_path".into(), ".gitmodules".into());
    match Stored::read(road, params.into()).await {
        Ok(stored) => Ok(parse(&String::from_utf8_lossy(&stored.bytes))),
        // A missing project or ref is a 404 too.
        Err(error) if error.kind == Kind::NotFound && error.message.contains("File Not Found") => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

fn parse(gitmodules: &str) -> Vec<Submodule> {
    let value = |text: &str| match text.trim().strip_prefix('"') {
        Some(quoted) => quoted.split('"').next().unwrap_or_default().to_owned(),
        None => text.split(['#', ';']).next().unwrap_or_default().trim().to_owned(),
    };
    let mut sections: Vec<Submodule> = Vec::new();
    for line in gitmodules.trim_start_matches('\u{feff}').lines().map(str::trim) {
        if line.starts_with('[') {
            sections
                .push(Submodule { name: line.split('"').nth(1).unwrap_or_default().into(), ..Submodule::default() });
        } else if let Some(((key, text), section)) = line.split_once('=').zip(sections.last_mut()) {
            match key.trim().to_lowercase().as_str() {
                "path" => section.path = value(text).trim_end_matches('/').into(),
                "url" => section.url = value(text),
                _ => {}
            }
        }
    }
    sections.retain(|section| !section.path.is_empty());
    sections
}

async fn resolve(road: &Road, call: &Call, submodules: &mut [Submodule]) -> Result<()> {
    let folder = |submodule: &Submodule| submodule.path.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
    let mut pinned: Vec<Value> = Vec::new();
    for folder in submodules.iter().map(folder).collect::<BTreeSet<_>>() {
        let mut params = call.only(&["project_id", "ref"]);
        params.extend([("path".into(), folder.into()), ("max_items".into(), MAX_ITEMS.into())]);
        match road.fetch("repository.tree", params).await {
            Ok(tree) if tree.has_more() => {
                return Err(Error::new(Kind::GitLab, "A submodule's folder could not be listed to its end."));
            }
            Ok(tree) => pinned.extend(tree.items().iter().filter(|entry| entry["type"] == "commit").cloned()),
            Err(error) if error.kind == Kind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    for submodule in submodules {
        submodule.commit_sha =
            pinned.iter().find(|entry| entry["path"] == submodule.path).map(|entry| text_of(&entry["id"]));
        submodule.resolved_project = if submodule.url.starts_with("../") || submodule.url.starts_with("./") {
            let own = call.arguments.get("project_id").map(text_of).unwrap_or_default();
            beside(&road.namespace(Role::Project, &own).await?.path, &submodule.url)
        } else {
            web_url::parse(road.account.base(), &submodule.url).ok().map(|target| target.namespace)
        };
    }
    Ok(())
}

/// Git resolves a relative URL as if the project were a folder.
fn beside(project: &str, url: &str) -> Option<String> {
    let mut parts: Vec<&str> = project.split('/').collect();
    for part in url.trim_end_matches('/').trim_end_matches(".git").split('/') {
        match part {
            "" | "." => {}
            ".." => parts.truncate(parts.len().checked_sub(1)?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
