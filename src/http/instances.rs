//! Which GitLab a request is for.

use std::borrow::Cow;
use std::sync::Arc;

use url::Url;

use super::refusal::Refusal;
use super::table;
use crate::gitlab::{base_url, reach};
use crate::settings::table::URL;
use crate::settings::{Host, SettingError, Settings, Sources};

const LONGEST_URL: usize = 512;

pub struct Instances {
    pub listed: Vec<Url>,
    pub settings: Arc<Settings>,
    /// The same policy for instances that callers name, on a network without the operator's gateway credentials.
    elsewhere: Option<Arc<Settings>>,
}

pub struct Chosen<'a> {
    pub base: Cow<'a, Url>,
    pub settings: &'a Arc<Settings>,
    pub is_listed: bool,
}

impl Instances {
    pub fn read(sources: &Sources, demo: bool) -> Result<Self, SettingError> {
        let mut listed = Vec::new();
        for text in sources.list(URL).iter().filter(|_| sources.is_set(URL)) {
            let base = base_url(text).map_err(|problem| sources.invalid(URL, problem))?;
            if !listed.contains(&base) {
                listed.push(base);
            }
        }
        let mut settings = Settings::read(sources, Host::Shared)?;
        (settings.demo, settings.network.ignore_proxies) = (demo, demo);
        for base in &listed {
            // Loads the certificates before the first user waits for it.
            settings.network.client(base, true).map_err(|error| sources.invalid(URL, error))?;
        }
        let private_too = sources.switch(table::ALLOW_PRIVATE_INSTANCES)?;
        let elsewhere = if sources.switch(table::ALLOW_ANY_GITLAB_URL)? {
            let mut settings = Settings::read(sources, Host::Shared)?;
            settings.network.confine(if private_too { reach::is_public_or_private } else { reach::is_public });
            Some(Arc::new(settings))
        } else if listed.is_empty() {
            return Err(SettingError("HTTP mode needs --gitlab-url, the instance that tokens are sent to.".into()));
        } else {
            None
        };
        Ok(Self { listed, settings: Arc::new(settings), elsewhere })
    }

    /// `named` is the request's GITLAB-URL. No instance is ever guessed, since the token would go to it.
    pub fn choose(&self, named: Option<&str>) -> Result<Chosen<'_>, Refusal> {
        let listed = |base| Chosen { base: Cow::Borrowed(base), settings: &self.settings, is_listed: true };
        let base = match (named, &self.listed[..]) {
            (None, [only]) => return Ok(listed(only)),
            (None, _) => return Err(Refusal::new(400, "Name your GitLab instance in a GITLAB-URL header.")),
            (Some(text), _) if text.len() > LONGEST_URL => Err("the URL is too long"),
            (Some(text), _) => base_url(text),
        };
        let base = base.map_err(|problem| Refusal::new(400, format!("GITLAB-URL: {problem}.")))?;
        match (self.listed.iter().find(|known| **known == base), &self.elsewhere) {
            (Some(known), _) => Ok(listed(known)),
            (None, Some(settings)) => Ok(Chosen { base: Cow::Owned(base), settings, is_listed: false }),
            (None, None) => Err(Refusal::new(403, "GITLAB-URL names an instance that this server does not serve.")),
        }
    }
}
