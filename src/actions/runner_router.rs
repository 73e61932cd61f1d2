//! `runner.router_discovery`, the one request that is made as a runner.

use std::sync::Arc;

use crate::arguments::Call;
use crate::error::{Error, Kind, Result};
use crate::gitlab::{Account, Token, TokenType};
use crate::outcome::Outcome;
use crate::road::Road;

/// The runner's token becomes the credential, so it is guarded like the server's own, which is not sent.
pub async fn discover(road: &Road, call: &Call) -> Result<Outcome> {
    let token = Token::new(call.text("token").unwrap_or_default(), Some(TokenType::Runner))
        .ok_or_else(|| Error::input("`token` must be a runner's authentication token, such as glrt-…."))?;
    let runner = Road::new(road.settings.clone(), Arc::new(Account::new(road.account.base().clone(), token)));
    runner.send(call).await.map_err(|error| match error.status {
        Some(401 | 403) => {
            Error { status: error.status, ..Error::new(Kind::Denied, "GitLab refused the runner's token.") }
                .advise("Give the token from the runner's config.toml, not a personal or registration token.")
        }
        _ => error,
    })
}
