//! Chooses `next` for the actions whose manifests name none.

use std::cmp::Reverse;
use std::collections::HashMap;

use gitlab_mcp_support::{ActionSpec, Effect, Target};

use super::{Action, keep};
use crate::facts::route;

const MAX_NEIGHBOURS: usize = 2;

pub(super) fn fill(actions: &mut [Action]) {
    let mut safe: Vec<ActionSpec> =
        actions.iter().map(|it| it.spec).filter(|it| it.effect != Effect::Destructive).collect();
    // Among equals, the shorter id is the more general action.
    safe.sort_by_key(|spec| (Reverse(spec.rank), spec.id.len()));
    let mut by_route: HashMap<String, &ActionSpec> = HashMap::new();
    for spec in &safe {
        for (method, path) in rest_routes(spec) {
            by_route.entry(format!("{method} {path}")).or_insert(spec);
        }
    }
    for Action { spec, .. } in actions.iter_mut().filter(|action| action.spec.next.is_empty()) {
        let usable =
            |other: &&ActionSpec| other.id != spec.id && other.tier <= spec.tier && (spec.dotcom || !other.dotcom);
        let on_routes = |routes: Vec<String>| {
            routes.iter().filter_map(|it| by_route.get(it).copied()).filter(usable).collect::<Vec<_>>()
        };
        let (method, path) = rest_routes(spec).next().unwrap_or_default();
        let mut next = on_routes(neighbours(method, &path));
        next.truncate(MAX_NEIGHBOURS);
        let reads = || safe.iter().filter(|other| other.effect == Effect::Read).filter(usable);
        let stem = spec.id.rsplit_once(['_', '.']).map_or(spec.id, |(stem, _)| stem);
        let is_sibling = |other: &&ActionSpec| {
            other.id.strip_prefix(stem).is_some_and(|verb| matches!(verb.get(1..), Some("get" | "list")))
        };
        let fallback = || {
            let sibling = reads().find(is_sibling).filter(|_| stem != spec.domain());
            let ancestor = || on_routes(ancestors(&path).map(|path| format!("GET {path}")).collect()).first().copied();
            sibling
                .or_else(|| ancestor().filter(|other| other.domain() == spec.domain()))
                .or_else(|| reads().find(|other| other.domain() == spec.domain()))
                .or_else(ancestor)
                .or_else(|| safe.iter().filter(usable).find(|other| other.domain() == spec.domain()))
                .or_else(|| reads().next())
        };
        if next.is_empty() {
            next.extend(fallback());
        }
        next.dedup_by_key(|other| other.id);
        spec.next = keep(next.iter().map(|other| other.id));
    }
}

/// Each route's method and the shape of its path.
fn rest_routes(spec: &ActionSpec) -> impl Iterator<Item = (&'static str, String)> + use<> {
    spec.routes.iter().filter_map(|route| match route.target {
        Target::Rest { method, path } => Some((method, route::shape(path))),
        Target::Graphql { .. } => None,
    })
}

fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(end, _)| &path[..end])
}

/// The routes that a caller is likely to want after this one, best first.
fn neighbours(method: &str, path: &str) -> Vec<String> {
    let parent = ancestors(path).next().unwrap_or_default();
    let (item, itself, above) = (format!("GET {path}/{{}}"), format!("GET {path}"), format!("GET {parent}"));
    match method {
        "GET" | "HEAD" => vec![item, format!("PUT {path}"), format!("PATCH {path}")],
        "DELETE" if path.ends_with("{}") => vec![above],
        // A verb such as `/retry` leads back to what it acted on.
        _ if path.ends_with("{}") || method != "POST" => vec![itself, above],
        _ if parent.matches('/').count() > 2 => vec![item, itself, above],
        _ => vec![item, itself],
    }
}
