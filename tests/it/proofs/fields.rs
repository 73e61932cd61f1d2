//! A request's path and fields, read the way GitLab's router and Rails read them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::harness::Seen;

/// The decoded values of a template's placeholders, if the path fits it.
pub fn fit(template: &str, path: &str) -> Option<Vec<(String, String)>> {
    let Some((before, rest)) = template.split_once('{') else { return (template == path).then(Vec::new) };
    let ((name, after), path) = (rest.split_once('}')?, path.strip_prefix(before)?);
    let longest = if name.starts_with('+') { path.len() } else { path.find('/').unwrap_or(path.len()) };
    (1..=longest).rev().find_map(|end| {
        let mut values = fit(after, path.get(end..)?)?;
        let value = percent_encoding::percent_decode_str(&path[..end]).decode_utf8_lossy();
        values.insert(0, (name.trim_start_matches('+').into(), value.into()));
        Some(values)
    })
}

/// A template without its placeholders' names. Of two that fit a path, the one with more literal text is the route.
pub fn outline(template: &str) -> String {
    template.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("{}")
}

pub fn literal_length(template: &str) -> usize {
    outline(template).replace("{}", "").len()
}

pub fn placeholders(template: &str) -> Vec<&str> {
    template.split(['{', '}']).skip(1).step_by(2).map(|name| name.trim_start_matches('+')).collect()
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// `k[]=a`, `k[a]=b` and `k[][a]=b` as nested values. Of a repeated plain key, only the last counts.
pub fn nested(pairs: &[(String, String)]) -> Value {
    let mut root = json!({});
    for (key, value) in pairs {
        let keys: Vec<&str> = key.split('[').map(|part| part.trim_end_matches(']')).collect();
        place(&mut root, &keys, value);
    }
    root
}

fn place(at: &mut Value, keys: &[&str], value: &str) {
    match keys {
        [] => *at = value.into(),
        ["", below @ ..] => {
            let mut items = at.as_array().cloned().unwrap_or_default();
            let fills_last = below.first().zip(items.last()).is_some_and(|(key, last)| last.get(key).is_none());
            if !fills_last {
                items.push(Value::Null);
            }
            place(items.last_mut().unwrap(), below, value);
            *at = items.into();
        }
        [key, below @ ..] => {
            if !at.is_object() {
                *at = Map::new().into();
            }
            place(&mut at[*key], below, value);
        }
    }
}

pub fn is_form(seen: &Seen) -> bool {
    seen.headers.get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
}

/// A JSON body, or the parts of a form.
pub fn body(seen: &Seen) -> Value {
    if !is_form(seen) {
        return Some(seen.json()).filter(Value::is_object).unwrap_or(json!({}));
    }
    let form = String::from_utf8_lossy(&seen.body);
    let part = |part: &str| {
        let (name, rest) = part.split_once('"')?;
        Some((name.to_owned(), rest.split_once("\r\n\r\n")?.1.split_once("\r\n--")?.0.to_owned()))
    };
    nested(&form.split("form-data; name=\"").skip(1).filter_map(part).collect::<Vec<_>>())
}

/// Values as text, by dotted key. A list and its comma-separated form come out the same.
pub type Leaves = BTreeMap<String, BTreeSet<String>>;

pub fn leaves<'a>(roots: impl IntoIterator<Item = (&'a str, &'a Value)>) -> Leaves {
    fn add(key: &str, value: &Value, found: &mut Leaves) {
        match value {
            Value::Null => {}
            Value::Array(items) => items.iter().for_each(|item| add(key, item, found)),
            Value::Object(fields) => {
                fields.iter().for_each(|(name, field)| add(format!("{key}.{name}").trim_matches('.'), field, found));
            }
            scalar => found.entry(key.into()).or_default().extend(text(scalar).split(',').map(String::from)),
        }
    }
    let mut found = Leaves::new();
    roots.into_iter().for_each(|(key, value)| add(key, value, &mut found));
    found
}

/// Rails merges the query and the body.
pub fn sent(seen: &Seen) -> Leaves {
    leaves([("", &nested(&seen.query)), ("", &body(seen))])
}

/// A GraphQL request, which an upload wraps in a form.
pub fn operation(seen: &Seen) -> Value {
    if is_form(seen) { serde_json::from_str(&text(&body(seen)["operations"])).unwrap() } else { seen.json() }
}
