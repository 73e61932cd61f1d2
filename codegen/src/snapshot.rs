//! Every name that callers have been given. The record only grows, so a name cannot disappear unnoticed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gitlab_mcp_support::{ActionSpec, ParamSpec, Slot};

use crate::model::Model;
use crate::problem::{At, Problems};
use crate::project::Project;

const DIRECTORY: &str = "action-manifests/published";
const HEADER: &str = "# `cargo codegen` adds to this file. Remove a name only to break its callers on purpose.\n\
                      # id | tool names and aliases | parameters and their aliases\n";

/// By action id.
pub struct Snapshot(BTreeMap<&'static str, Names>);

#[derive(Default)]
struct Names {
    at: At,
    action: BTreeSet<&'static str>,
    params: BTreeSet<&'static str>,
}

fn action_names(action: &ActionSpec) -> impl Iterator<Item = &'static str> + use<> {
    action.aliases.iter().map(|(alias, _)| *alias).chain([action.tool])
}

fn param_names(param: &&ParamSpec) -> impl Iterator<Item = &'static str> + use<> {
    param.aliases.iter().copied().chain([param.name])
}

impl Snapshot {
    pub fn load(project: &Project, problems: &Problems) -> Self {
        let mut published = BTreeMap::new();
        for source in project.sources(DIRECTORY, ".txt", problems) {
            for (index, line) in source.text.lines().enumerate() {
                let (at, words) = (source.at(index + 1), |part: &'static str| part.split_whitespace().collect());
                match line.split('|').collect::<Vec<_>>()[..] {
                    _ if line.starts_with('#') || line.trim().is_empty() => {}
                    [id, action, params] => {
                        drop(published.insert(id.trim(), Names { at, action: words(action), params: words(params) }))
                    }
                    _ => problems.add(at, "expected `id | names | parameters`"),
                }
            }
        }
        Self(published)
    }

    /// A renamed action or parameter passes when it keeps its old name as an alias.
    pub fn check(&self, model: &Model, problems: &Problems) {
        let specs = || model.actions.iter().map(|action| &action.spec);
        let named = specs().flat_map(|spec| action_names(spec).chain([spec.id]).map(move |name| (name, spec)));
        let current: HashMap<_, _> = named.collect();
        for (id, names) in &self.0 {
            let gone = |what: &str, name: &str| {
                let advice = "keep it as an alias, or remove it here to break its callers on purpose";
                problems.add(names.at, format!("the published {what} `{name}` is gone; {advice}"));
            };
            let Some(action) = current.get(id) else {
                gone("action", id);
                continue;
            };
            names.action.iter().filter(|name| !current.contains_key(*name)).for_each(|name| gone("name", name));
            let accepted: BTreeSet<_> = action.params.iter().flat_map(param_names).collect();
            names.params.difference(&accepted).for_each(|name| gone(&format!("parameter of {id}"), name));
        }
    }

    /// The files, with the model's names added.
    pub fn files(mut self, model: &Model) -> BTreeMap<String, String> {
        for spec in model.actions.iter().map(|action| &action.spec) {
            let names = self.0.entry(spec.id).or_default();
            names.action.extend(action_names(spec));
            names.params.extend(spec.params.iter().filter(|param| param.slot != Slot::Paging).flat_map(param_names));
        }
        let mut files = BTreeMap::new();
        for (id, Names { action, params, .. }) in self.0 {
            let path = format!("{DIRECTORY}/{}.txt", id.split('.').next().unwrap_or(id));
            let line = format!("{id} | {} | {}", Vec::from_iter(action).join(" "), Vec::from_iter(params).join(" "));
            *files.entry(path).or_insert_with(|| HEADER.to_owned()) += &format!("{}\n", line.trim_end());
        }
        files
    }
}
