//! The Markdown that tells a reviewer what an import changed.

use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Removed,
    Changed,
    Added,
}

pub struct Change {
    pub kind: Kind,
    /// A route, an entity or a GraphQL coordinate.
    pub subject: String,
    pub details: Vec<String>,
    /// A call that worked may now fail.
    pub breaking: bool,
    pub actions: BTreeSet<&'static str>,
}

impl Change {
    pub fn new(kind: Kind, subject: &str, actions: BTreeSet<&'static str>) -> Self {
        Self { kind, subject: subject.into(), details: Vec::new(), breaking: kind == Kind::Removed, actions }
    }

    pub fn note(&mut self, breaking: bool, detail: String) {
        self.breaking |= breaking;
        self.details.push(detail);
    }

    fn line(&self) -> String {
        let mark = if self.breaking { "**Breaking:** " } else { "" };
        let mut line = format!("- {mark}`{}`", self.subject);
        if !self.details.is_empty() {
            line += &format!(": {}", self.details.join("; "));
        }
        if !self.actions.is_empty() {
            line += &format!(". Affects {}", Vec::from_iter(self.actions.iter().copied()).join(", "));
        }
        line + "\n"
    }
}

/// One part of the report, with the changes that need a decision first.
pub fn section(title: &str, mut changes: Vec<Change>) -> String {
    changes.sort_by_key(|change| (change.actions.is_empty(), !change.breaking));
    let of = |kind| changes.iter().filter(move |change| change.kind == kind);
    let broken: BTreeSet<_> =
        changes.iter().filter(|change| change.breaking).flat_map(|change| &change.actions).collect();
    let [added, removed, changed] = [Kind::Added, Kind::Removed, Kind::Changed].map(|kind| of(kind).count());
    let mut text = format!(
        "## {title}\n\n{added} added, {removed} removed, {changed} changed. Actions with a breaking change: {}.\n\n",
        broken.len()
    );
    for kind in [Kind::Removed, Kind::Changed, Kind::Added].into_iter().filter(|kind| of(*kind).next().is_some()) {
        text += &format!("### {kind:?}\n\n{}\n", of(kind).map(Change::line).collect::<String>());
    }
    text
}
