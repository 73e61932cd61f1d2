//! `repository.archive`: the address that `repository.archive_download` would fetch.

use serde_json::Map;

use crate::arguments::{Call, wire};
use crate::catalog;
use crate::error::Result;
use crate::outcome::Outcome;
use crate::road::Road;

pub async fn link(road: &Road, call: &Call) -> Result<Outcome> {
    let mut download = Call { action: catalog::resolve("repository.archive_download")?.0, ..call.clone() };
    download.arguments.entry("format").or_insert("tar.gz".into());
    let request = wire::request(&download, wire::route(&download)?, Map::new())?;
    let mut data = download.arguments;
    data.insert("url".into(), road.account.url(&request.path_and_query()).into());
    Ok(Outcome::shaped(data)
        .notice("The link was not checked, and holds no token: a private project needs one to download it."))
}
