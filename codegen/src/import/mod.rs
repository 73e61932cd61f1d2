//! `cargo codegen import`: GitLab's published descriptions in, facts in `schemas/` and a report of the changes out.

mod draft;
mod graphql_changes;
mod introspection;
mod openapi;
mod report;
mod rest_changes;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde_json::{Value, json};

use crate::facts::graphql::{self, Schema};
use crate::facts::rest::{self, Rest};
use crate::model::Model;
use crate::problem::Problems;
use crate::project::{Project, plain_text};

enum Description {
    Rest(Rest),
    Graphql(Schema),
}

/// Imports every source, or none when one cannot be read, and returns the report.
pub fn run(project: &Project, sources: &[String], version: Option<&str>) -> Result<String> {
    let read = |source: &String| describe(source, version).with_context(|| format!("cannot import {source}"));
    let descriptions = sources.iter().map(read).collect::<Result<Vec<_>>>()?;
    let mut text = String::new();
    for description in descriptions {
        // Mistakes are the lint's to report; a partial model still says which actions use what.
        let model = Model::load(project, &Problems::unread())?;
        match description {
            Description::Rest(mut new) => {
                text += &match Rest::load(project)? {
                    old if old.operations.is_empty() => format!("{} REST operations imported.\n", new.operations.len()),
                    old => rest_changes::reconcile(&old, &mut new, &model),
                };
                project.write(rest::FILE, &new.to_json()?)?;
            }
            Description::Graphql(new) => {
                text += &match Schema::load(project)? {
                    old if old.types.is_empty() => format!("{} GraphQL types imported.\n", new.types.len()),
                    old => graphql_changes::report(&old, &new, &model),
                };
                project.write(graphql::FILE, &new.to_sdl())?;
            }
        }
    }
    Ok(text)
}

fn describe(source: &str, version: Option<&str>) -> Result<Description> {
    let is_url = source.starts_with("https://") || source.starts_with("http://");
    // A host's address or a directory's name may look like a version too.
    let named = if is_url { source.splitn(4, '/').nth(3) } else { source.rsplit(['/', '\\']).next() };
    let in_name = Regex::new(r"\d+\.\d+")?.find(named.unwrap_or_default()).map(|found| found.as_str());
    let version = version.or(in_name).context("its name holds no version; pass one with --gitlab-version")?;
    let text = plain_text(&if is_url { download(source)? } else { std::fs::read_to_string(source)? });
    let json = serde_json::from_str::<Value>(&text).ok();
    let schema = match json {
        Some(json) if json.get("openapi").is_none() => introspection::read(&json, version)?,
        None if !text.lines().any(|line| line.starts_with("openapi:")) => {
            Schema::from_sdl(&text, version).context("neither OpenAPI 3, GraphQL SDL nor an introspection reply")?
        }
        _ => return Ok(Description::Rest(openapi::read(&text, version)?)),
    };
    ensure!(schema.types.contains_key("Query"), "the schema has no `Query` type");
    Ok(Description::Graphql(schema))
}

/// curl spares the generator a TLS stack, and honours the machine's proxy and certificates.
fn download(url: &str) -> Result<String> {
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--silent", "--show-error", "--location", "--max-time", "300", "--url", url]);
    if url.trim_end_matches('/').ends_with("/api/graphql") {
        let body = json!({"query": introspection::QUERY}).to_string();
        curl.args(["--header", "Content-Type: application/json", "--data-binary", &body]);
    }
    let output = curl.output().context("cannot run curl; install it, or download the file and pass its path")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}
