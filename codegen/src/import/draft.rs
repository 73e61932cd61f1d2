//! Drafts manifest entries for new operations. Summaries are left empty, so a draft cannot pass the lint unread.

use std::collections::BTreeMap;

use heck::ToSnakeCase;

use crate::facts::rest::Operation;
use crate::facts::route;
use crate::model::Model;

pub fn section(model: &Model, operations: &[(&str, &Operation)]) -> String {
    let mut domains: BTreeMap<&str, String> = BTreeMap::new();
    for (key, operation) in operations {
        let domain = domain(model, key);
        *domains.entry(domain).or_default() += &entry(domain, key, operation);
    }
    if domains.is_empty() {
        return String::new();
    }
    let files: String =
        domains.iter().map(|(domain, entries)| format!("# action-manifests/{domain}.yaml\n{entries}")).collect();
    let advice = "Give each a summary and keywords, or list it under `skipped`.";
    format!("## Drafted manifest entries\n\n{advice}\n\n```yaml\n{files}```\n\n")
}

fn segments(key: &str) -> Vec<String> {
    route::shape(&route::without_dash(route::split(key).1)).split('/').skip(1).map(Into::into).collect()
}

/// The domain of the action whose route shares the longest beginning with this one, and is shortest.
fn domain(model: &Model, key: &str) -> &'static str {
    let own = segments(key);
    let routes = model.actions.iter().flat_map(|action| {
        action.calls.iter().filter_map(|call| Some((segments(call.operation.as_ref()?), action.spec.domain())))
    });
    let shared = |other: &[String]| own.iter().zip(other).take_while(|(a, b)| a == b).count();
    let nearest = routes
        .filter(|(other, _)| shared(other) > 0)
        .max_by_key(|(other, _)| (shared(other), std::cmp::Reverse(other.len())));
    nearest.map_or("admin", |(_, domain)| domain)
}

fn singular(word: &str) -> String {
    let word = word.to_snake_case();
    match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None if word.ends_with("ches") || word.ends_with("sses") || word.ends_with("uses") => {
            word[..word.len() - 2].into()
        }
        None if word.ends_with("ss") || word.ends_with("us") => word,
        None => word.trim_end_matches('s').into(),
    }
}

fn entry(domain: &str, key: &str, operation: &Operation) -> String {
    let written = route::without_dash(key);
    let (method, path) = route::split(&written);
    let mut parts: Vec<String> = path.split('/').map(Into::into).collect();
    for position in 1..parts.len() {
        if parts[position] == "{id}" {
            parts[position] = format!("{{{}_id}}", singular(&parts[position - 1]));
        }
    }
    let noun = parts.iter().rev().find(|part| !part.contains('{')).map_or("", String::as_str);
    let is_list = method == "GET" && (operation.field("per_page").is_some() || operation.field("page").is_some());
    let verb = match method {
        _ if is_list => "list",
        "POST" => "create",
        "PUT" | "PATCH" => "update",
        "DELETE" => "delete",
        _ => "get",
    };
    let resource = singular(noun);
    let name = if resource == domain { verb.into() } else { format!("{resource}_{verb}") };
    let list = if is_list { format!("    list: {}\n", noun.to_snake_case()) } else { String::new() };
    let file = operation.fields().find(|(_, param)| param.kind == crate::facts::rest::Kind::Binary && param.required);
    let upload = file.map(|(name, _)| format!("    upload: {name}\n")).unwrap_or_default();
    format!("  - name: {name}\n    route: {method} {}\n    summary:\n{list}{upload}", parts.join("/"))
}
