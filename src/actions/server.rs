//! `server.status` and `server.check_update`.

use std::path::Path;
use std::time::Instant;

use semver::Version;
use serde_json::{Value, json};
use url::Url;

use crate::error::{Error, Kind, Result};
use crate::gitlab::{Network, failure};
use crate::outcome::Outcome;
use crate::road::Road;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MAX_REDIRECTS: usize = 5;
const MAX_RELEASE_BYTES: usize = 8 << 20;
/// Where the version stands in a release of GitLab or GitHub, a list of them, and the records of npm, PyPI and crates.io.
const VERSION_PLACES: [&str; 5] =
    ["/tag_name", "/0/tag_name", "/version", "/info/version", "/crate/max_stable_version"];

/// A GitLab that is down is a finding here, not a failure.
pub async fn status(road: &Road) -> Result<Outcome> {
    let (road, started) = (road.without_retries(), Instant::now());
    let (metadata, user) =
        tokio::join!(road.look_up("admin.metadata_get", json!({})), road.look_up("user.current", json!({})));
    let elapsed = started.elapsed().as_millis() as u64;
    let fault = user.as_ref().err().or(metadata.as_ref().err()).cloned();
    let status = match &fault {
        None => "healthy",
        Some(error) if user.is_ok() || metadata.is_ok() || matches!(error.status, Some(401 | 403)) => "degraded",
        Some(_) => "unhealthy",
    };
    let authenticated = user.is_ok();
    let instance = if authenticated { road.informed_filter().await.instance } else { None };
    let (metadata, user, settings) = (metadata.unwrap_or_default().data, user.unwrap_or_default().data, &road.settings);
    let guards = [
        (settings.read_only, "read_only"),
        (settings.safe_mode, "safe_mode"),
        (settings.no_destructive, "no_destructive"),
        (settings.allow_list.is_active(), "allow_list"),
    ];
    let guards: Vec<&str> = guards.into_iter().filter_map(|(on, name)| on.then_some(name)).collect();
    let mut report = json!({
        "status": status,
        "error": fault.as_ref().map(|error| &error.message),
        "mcp_server_version": VERSION,
        "gitlab_url": road.account.url(""),
        "gitlab_version": metadata["version"],
        "gitlab_revision": metadata["revision"],
        "gitlab_enterprise": metadata["enterprise"],
        "gitlab_kas": metadata.get("kas").map(|kas| json!({"enabled": kas["enabled"], "version": kas["version"]})),
        "tier": settings.tier.or(instance.and_then(|instance| instance.tier)).map(|tier| tier.name()),
        "authenticated": authenticated,
        "username": user["username"],
        "user_id": user["id"],
        "token_scopes": instance.and_then(|instance| instance.scopes.as_ref()),
        "token_expires_at": instance.and_then(|instance| instance.token_expires_at.as_ref()),
        "tool_surface": settings.surface.name(),
        "guards": (!guards.is_empty()).then_some(guards),
        "response_time_ms": elapsed,
    });
    if let Some(fields) = report.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    let notices = match fault {
        Some(error) if error.status == Some(401) => {
            vec!["GitLab does not accept the token. The user must supply a valid one.".into()]
        }
        fault => fault.map(|error| error.advice).unwrap_or_default(),
    };
    Ok(Outcome { notices, ..Outcome::shaped(report) })
}

pub async fn check_update(road: &Road) -> Result<Outcome> {
    let (network, mut report) = (&road.settings.network, json!({"current_version": VERSION}));
    let Some(url) = &road.settings.update_url else {
        return Ok(
            Outcome::shaped(report).notice("Nothing was checked: the operator has not set GITLAB_MCP_UPDATE_URL.")
        );
    };
    let body = tokio::time::timeout(network.timeout, download(network, url.clone())).await;
    let release: Value = serde_json::from_slice(&body.map_err(|_| unusable("timed out"))??).unwrap_or_default();
    let named = VERSION_PLACES.iter().find_map(|place| release.pointer(place)?.as_str());
    let latest = named.and_then(|name| Version::parse(name.trim().trim_start_matches(['v', 'V'])).ok());
    let latest = latest.ok_or_else(|| unusable("names no version such as 1.2.3 in a JSON `tag_name` or `version`"))?;
    let is_newer = Version::parse(VERSION).is_ok_and(|current| latest.cmp_precedence(&current).is_gt());
    report["latest_version"] = latest.to_string().into();
    report["update_available"] = is_newer.into();
    if !is_newer {
        return Ok(Outcome::shaped(report));
    }
    report["upgrade_command"] = upgrade_command(&std::env::current_exe().unwrap_or_default()).into();
    Ok(Outcome::shaped(report).notice("Nothing was installed. The user runs the command and restarts the server."))
}

fn unusable(fault: &str) -> Error {
    Error::new(Kind::Network, format!("The release URL {fault}."))
        .advise("Check GITLAB_MCP_UPDATE_URL, or try again later.")
}

/// Not through the executor, which would add the token, the gateway's headers and the client certificate.
async fn download(network: &Network, mut url: Url) -> Result<Vec<u8>> {
    let broken = |error: reqwest::Error| unusable(&format!("could not be read: {}", failure::causes(&error)));
    for _ in 0..=MAX_REDIRECTS {
        let request = network.client(&url, false)?.get(url.clone()).header("accept", "application/json");
        let mut response = request.send().await.map_err(broken)?;
        let location = response.headers().get("location").and_then(|location| url.join(location.to_str().ok()?).ok());
        match location
            .filter(|next| response.status().is_redirection() && ["https", url.scheme()].contains(&next.scheme()))
        {
            Some(next) => url = next,
            None if !response.status().is_success() => {
                return Err(unusable(&format!("answered {}", response.status())));
            }
            None => {
                let mut body = Vec::new();
                while let Some(chunk) = response.chunk().await.map_err(broken)? {
                    body.extend_from_slice(&chunk);
                    if body.len() > MAX_RELEASE_BYTES {
                        return Err(unusable("sent more than a release's description"));
                    }
                }
                return Ok(body);
            }
        }
    }
    Err(unusable("redirects too often"))
}

/// The folder that the program runs from tells how it was installed. No part of a command comes from the network.
fn upgrade_command(program: &Path) -> &'static str {
    let under = |folder: &str| program.iter().any(|part| part == folder);
    match () {
        () if under("_npx") => "npx -y gitlab-mcp-server@latest --version",
        () if under("node_modules") => "npm install --global gitlab-mcp-server@latest",
        () if under("uv") && under("tools") => "uv tool upgrade gitlab-mcp-server",
        () if under("uv") => "uvx gitlab-mcp-server@latest --version",
        () if under("pipx") => "pipx upgrade gitlab-mcp-server",
        () => "git pull && cargo install --locked --path .  # in the server's checkout",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_installer_that_the_program_came_from() {
        for (program, start) in [
            ("/home/a/.npm/_npx/1f/node_modules/x/bin/server", "npx "),
            ("/usr/lib/node_modules/x/bin/server", "npm install"),
            ("/home/a/.local/share/uv/tools/x/bin/server", "uv tool upgrade"),
            ("/home/a/.cache/uv/archive-v0/x/bin/server", "uvx "),
            ("/home/uvula/.cargo/bin/server", "git pull && cargo install"),
        ] {
            assert!(upgrade_command(Path::new(program)).starts_with(start), "{program}");
        }
    }
}
