//! Compares every action with what jmrplens/gitlab-mcp-server offers and sends. `tests/compat/differences.tsv` has the rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::read_to_string;
use std::sync::LazyLock;

use gitlab_mcp_support::{ActionSpec, ParamSpec, ReplyShape, Shape};
use regex::Regex;
use serde_json::{Value, json};

use super::fields::{self, fit, leaves, nested, text};
use super::samples::{self, Arguments};
use super::{action, assert_none, everything, first_line, stand_in, start};
use crate::harness::{GitLab, Mcp, Seen, ToolResult, project_file, shared_file};

type Row<'a> = HashMap<&'a str, &'a str>;

/// Each difference, as an action and a `verb thing`, with what was seen.
#[derive(Default)]
struct Differences(BTreeMap<(String, String), String>);

impl Differences {
    fn add(&mut self, action: &ActionSpec, what: impl Into<String>, seen: impl Into<String>) {
        self.0.insert((action.id.into(), what.into()), seen.into());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_action_of_the_reference_server_is_served_alike() {
    let table = read_to_string(shared_file("compat/actions.tsv")).unwrap();
    let columns: Vec<&str> = first_line(&table).split('\t').collect();
    let rows: Vec<Row> =
        table.lines().skip(1).map(|line| columns.iter().copied().zip(line.split('\t')).collect()).collect();
    let records = read_to_string(shared_file("compat/wire.jsonl")).unwrap();
    let records = records.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let records: HashMap<String, Value> = records.map(|record| (text(&record["id"]), record)).collect();
    assert_eq!((rows.len(), records.len()), (1103, 1093));

    let gitlab = stand_in::start();
    let tools = Tools::list(&gitlab);
    let mut run = Run { mcp: start(&gitlab), gitlab, found: Differences::default(), compared: 0 };
    for row in &rows {
        let action = action(row["action_id"]).unwrap_or_else(|| panic!("{} is missing", row["action_id"]));
        tools.compare(action, row, &mut run.found);
        run.names(action, row);
        if let Some(record) = records.get(action.id) {
            let theirs = Theirs::new(action, record);
            run.least(&theirs, row);
            run.choices(&theirs, row);
            run.most(&theirs);
        }
    }
    println!("{} actions, {} REST requests compared, {} differences", rows.len(), run.compared, run.found.0.len());

    let mut listed = listed();
    run.found.0.retain(|difference, _| !listed.remove(difference));
    let unlisted = run.found.0.iter().map(|((id, what), seen)| format!("not listed\t{id}\t{what}\t{seen}"));
    let stale = listed.iter().map(|(id, what)| format!("no longer occurs\t{id}\t{what}"));
    assert_none(&unlisted.chain(stale).collect::<Vec<_>>());
    assert!(run.compared > 1000);
}

fn listed() -> BTreeSet<(String, String)> {
    let table = read_to_string(project_file("tests/compat/differences.tsv")).unwrap();
    let mut listed = BTreeSet::new();
    for line in table.lines().filter(|line| !line.starts_with('#')).skip(1) {
        let [id, what, reason] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("three columns: {line}") };
        assert!(reason.len() > 10, "no reason: {line}");
        let (verb, things) = what.split_once(' ').unwrap();
        listed.extend(things.split(", ").map(|thing| (id.to_owned(), format!("{verb} {thing}"))));
    }
    listed
}

/// `tools/list` by tier, lowest first: the meta tools and the individual ones.
struct Tools(Vec<(&'static str, [HashMap<String, Value>; 2])>);

impl Tools {
    fn list(gitlab: &GitLab) -> Self {
        let of = |tier, surface| {
            let mut mcp = everything(gitlab).env("GITLAB_TIER", tier).env("TOOL_SURFACE", surface).start();
            let tools = mcp.request("tools/list", json!({}))["result"]["tools"].take();
            tools.as_array().unwrap().iter().map(|tool| (text(&tool["name"]), tool.clone())).collect()
        };
        Self(["free", "premium", "ultimate"].map(|tier| (tier, [of(tier, "meta"), of(tier, "individual")])).into())
    }

    fn compare(&self, action: &ActionSpec, row: &Row, found: &mut Differences) {
        let in_meta = |tool: &Value| match tool["inputSchema"]["properties"]["action"]["enum"].as_array() {
            Some(names) => names.contains(&action.name().into()),
            None => tool["name"] == action.tool,
        };
        let lowest = self.0.iter().find(|(_, [meta, _])| meta.get(row["meta_tool"]).is_some_and(in_meta));
        let Some((tier, [_, individual])) = lowest else { return found.add(action, "lacks its meta tool", "") };
        if *tier != row["min_tier"] {
            found.add(action, format!("needs {tier}"), row["min_tier"]);
        }
        let name = Some(row["individual_tool"]).filter(|name| !name.is_empty()).unwrap_or(action.tool);
        let Some(tool) = individual.get(name).filter(|_| name == action.tool) else {
            return found.add(action, "lacks its individual tool", name);
        };
        for (column, hint) in [("read_only", "readOnlyHint"), ("destructive", "destructiveHint")] {
            match (row[column], &tool["annotations"][hint]) {
                ("false", Value::Bool(true)) => {
                    found.add(action, format!("is {column}"), action.destructive_when.join(" "))
                }
                ("true", Value::Bool(false)) => found.add(action, format!("is not {column}"), ""),
                (_, hint) => assert!(hint.is_boolean()),
            }
        }
    }
}

/// One record of `wire.jsonl`, in which `{name}` stands for the argument that the reference server was given.
struct Theirs<'a> {
    action: &'static ActionSpec,
    record: &'a Value,
    requests: Vec<Request>,
}

struct Request {
    route: String,
    query: Value,
    body: Value,
    /// Only the names of a form's parts were recorded.
    is_form: bool,
}

impl<'a> Theirs<'a> {
    fn new(action: &'static ActionSpec, record: &'a Value) -> Self {
        let mut theirs = Self { action, record, requests: Vec::new() };
        theirs.requests = record["wire"].as_array().unwrap().iter().map(|request| theirs.request(request)).collect();
        theirs
    }

    fn request(&self, recorded: &Value) -> Request {
        static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{([a-z_0-9.]+)\}").unwrap());
        let filled = |text: &str| NAME.replace_all(text, |name: &regex::Captures| self.scalar(&name[1])).into_owned();
        let url = filled(recorded["url"].as_str().unwrap().trim_start_matches("/api/v4"));
        let (path, query) = url.split_once('?').unwrap_or((&url, ""));
        let query: Vec<_> = url::form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        let body = filled(recorded["body"].as_str().unwrap_or_default());
        let parts = body.strip_prefix("multipart:").map(|names| names.split(',').map(|name| (name.into(), "?".into())));
        Request {
            route: route(&text(&recorded["method"]), path),
            query: nested(&query),
            is_form: parts.is_some(),
            body: match parts {
                Some(parts) => nested(&parts.collect::<Vec<_>>()),
                None if body.starts_with('{') => serde_json::from_str(&body).expect(&body),
                None => json!({}),
            },
        }
    }

    /// The text that `{name}` or `{name.field}` stands for.
    fn scalar(&self, dotted: &str) -> String {
        let mut names = dotted.split('.');
        let param = names.next().and_then(|name| param(self.action.params, name));
        let param = names.fold(param, |outer, name| match outer.map(item_shape) {
            Some(Shape::Object(fields)) => self::param(fields, name),
            _ => None,
        });
        let as_number = self.record["types"][dotted].as_str().is_some_and(|kind| kind.contains("integer"))
            || dotted.ends_with("ids");
        match param.map(|param| (param, item_shape(param))) {
            Some((_, Shape::String | Shape::Id | Shape::Any | Shape::Object(_))) | None => {
                format!("{}{}", if as_number || dotted.contains('.') { "" } else { "v" }, samples::number(dotted))
            }
            Some((param, shape)) => text(&samples::of_shape(param, &shape, 0)),
        }
    }

    /// The argument that the reference server was given, as far as its request shows it.
    fn argument(&self, name: &str) -> Value {
        let kind = &self.record["types"][name];
        let pointer = name.strip_prefix("not_").map_or(format!("/{name}"), |inner| format!("/not/{inner}"));
        let mut parts = self.requests.iter().filter(|request| !request.is_form).flat_map(|one| [&one.body, &one.query]);
        let named = self.record["wire"].to_string().contains(&format!("{{{name}}}"));
        let literal = parts.find_map(|part| part.pointer(&pointer)).filter(|_| !named);
        let own = param(self.action.params, name);
        let fitted = |(method, path)| self.requests.iter().find_map(|one| fit(&format!("{method} {path}"), &one.route));
        let mut in_path = super::rest_routes(self.action).filter_map(fitted).flatten();
        let in_path = in_path.find(|(placed, _)| placed == name && !named).map(|(_, value)| Value::from(value));
        let literal = literal.or(in_path.as_ref());
        match (kind.as_str().unwrap_or("enum"), literal) {
            (_, Some(literal)) => literal.clone(),
            (_, _) if named && self.record["wire"].to_string().contains(&format!("{{{name}}}@")) => {
                format!("{}@example.com", self.scalar(name)).into()
            }
            ("enum", _) => kind[0].clone(),
            ("boolean", _) => true.into(),
            ("object", _) if matches!(name, "settings" | "config") => self.requests[0].body.clone(),
            ("integer", _) if !named && name.ends_with("_seconds") => 1.into(),
            ("array<object>", _) if name == "links" => json!([self.requests[0].body]),
            // A form's values were not recorded.
            ("object", _) if name == "override_params" => json!({"builds_access_level": "enabled"}),
            ("object" | "array<object>", _) => own.map_or(json!({}), samples::value),
            (kind, _) if kind.starts_with("array") => json!([self.scalar(name)]),
            _ if name.ends_with("content_base64") => "aGVsbG8=".into(),
            _ if name == "package_version" => "8.1.13".into(),
            _ if name.ends_with("url") && !named => "http://127.0.0.1:18080/zq1/r.git".into(),
            _ => self.scalar(name).into(),
        }
    }

    fn arguments<'n>(&self, names: impl IntoIterator<Item = &'n str>) -> Arguments {
        names.into_iter().filter(|name| !name.is_empty()).map(|name| (name.into(), self.argument(name))).collect()
    }

    /// What the reference server needs: its required parameters, the first of its choices, and what its note adds.
    fn least(&self, row: &Row) -> Arguments {
        let choice = row["one_of_params"].split('|').next().unwrap();
        let noted = row["route_note"].strip_prefix("schema-optional but needed: ").unwrap_or_default();
        let names = [row["required_params"], choice, noted].into_iter().flat_map(|names| names.split([',', '+']));
        let mut arguments = self.arguments(names);
        for (name, value) in &mut arguments {
            param(self.action.params, name).map(|own| make_acceptable(own, value, name));
        }
        arguments
    }
}

fn route(method: &str, path: &str) -> String {
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    format!("{method} {}", path.replace("//", "/").replace("/-/search", "/search").trim_end_matches('/'))
}

fn param(params: &[&'static ParamSpec], name: &str) -> Option<&'static ParamSpec> {
    let by_alias = || params.iter().find(|param| param.aliases.contains(&name));
    params.iter().find(|param| param.name == name).or_else(by_alias).copied()
}

/// The recorded calls hold choices that `choices` reports as refused, and objects that lack fields which GitLab requires.
/// This mends both, and returns the keys that can then no longer be compared.
fn make_acceptable(own: &ParamSpec, value: &mut Value, key: &str) -> Vec<String> {
    let is_refused = match (item_shape(own), &mut *value) {
        (_, Value::Array(items)) => return items.iter_mut().flat_map(|item| make_acceptable(own, item, key)).collect(),
        (Shape::Object(fields), Value::Object(given)) => {
            let mut changed = Vec::new();
            for field in fields {
                let key = format!("{key}.{}", field.name);
                match given.get_mut(field.name).filter(|value| !value.is_null()) {
                    Some(value) => changed.extend(make_acceptable(field, value, &key)),
                    None if field.required => {
                        given.insert(field.name.into(), samples::value(field));
                        changed.push(key);
                    }
                    None => {}
                }
            }
            return changed;
        }
        (Shape::Enum(choices), value) => !choices.iter().any(|choice| choice.eq_ignore_ascii_case(&text(value))),
        (Shape::IntegerEnum(choices), value) => !choices.iter().any(|choice| choice.to_string() == text(value)),
        _ => false,
    };
    if is_refused {
        *value = samples::of_shape(own, &item_shape(own), 0);
    }
    Vec::from_iter(is_refused.then(|| key.into()))
}

fn item_shape(param: &ParamSpec) -> Shape {
    if let Shape::Array(item) = param.shape { *item } else { param.shape }
}

struct Run {
    gitlab: GitLab,
    mcp: Mcp,
    found: Differences,
    compared: usize,
}

impl Run {
    fn call(&mut self, action: &ActionSpec, arguments: &Arguments, confirm: bool) -> (ToolResult, Vec<Seen>) {
        let call =
            json!({"action": action.id, "params": stand_in::aimed(action, arguments.clone()), "confirm": confirm});
        samples::local_files(self.mcp.folder.path(), action, &call["params"]);
        (self.mcp.tool("gitlab_execute_action", call), self.gitlab.take())
    }

    /// A null counts as absent, but only under a name that the action knows.
    fn names(&mut self, action: &ActionSpec, row: &Row) {
        let names = [row["required_params"], row["optional_params"]].into_iter().flat_map(|names| names.split(','));
        let mut nulls: Arguments =
            names.filter(|name| !name.is_empty()).map(|name| (name.into(), Value::Null)).collect();
        loop {
            let (reply, _) = self.call(action, &nulls, false);
            let is_unknown = |name: &&String| {
                reply.text.contains(&format!("no parameter `{name}`"))
                    || reply.text.contains(&format!("`{name}` is never"))
            };
            let Some(name) = nulls.keys().find(is_unknown).cloned() else { break };
            self.found.add(action, format!("refuses {name}"), "");
            nulls.shift_remove(&name);
        }
    }

    fn least(&mut self, theirs: &Theirs, row: &Row) {
        let (action, arguments) = (theirs.action, theirs.least(row));
        let (reply, requests) = self.call(action, &arguments, false);
        let message = first_line(&reply.text);
        if reply.data["error"] == "invalid_input" && (message.contains("Missing") || message.contains("Give ")) {
            let given = |own: &&&ParamSpec| {
                arguments.keys().any(|name| param(action.params, name).is_some_and(|param| param.name == own.name))
            };
            let missing = action.params.iter().filter(|own| own.required && own.default.is_none() && !given(own));
            let missing: Vec<&str> = missing.map(|param| param.name).collect();
            let what = if missing.is_empty() { "one of several".into() } else { missing.join(" and ") };
            self.found.add(action, format!("requires {what}"), message);
        } else if reply.data["error"] == "invalid_input" {
            self.found.add(action, "refuses the least call", message);
        } else if row["destructive"] == "true" && (reply.data["error"] != "needs_confirmation" || writes(&requests)) {
            self.found.add(action, "runs unconfirmed", message);
        }
    }

    fn choices(&mut self, theirs: &Theirs, row: &Row) {
        let least = theirs.least(row);
        for (name, choices) in theirs.record["types"].as_object().unwrap() {
            for choice in choices.as_array().into_iter().flatten() {
                let mut arguments = least.clone();
                arguments.insert(name.clone(), choice.clone());
                let (reply, _) = self.call(theirs.action, &arguments, false);
                let own = param(theirs.action.params, name).map_or(name.as_str(), |param| param.name);
                if ["", "[0]"].iter().any(|item| reply.text.contains(&format!("`{own}{item}` must be"))) {
                    self.found.add(theirs.action, format!("refuses {name}={}", text(choice)), first_line(&reply.text));
                }
            }
        }
    }

    fn most(&mut self, theirs: &Theirs) {
        let action = theirs.action;
        let names = theirs.record["params_sent"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let mut arguments = theirs.arguments(names);
        let mut excused = Vec::new();
        for (name, value) in &mut arguments {
            if let Some(own) = param(action.params, name) {
                excused.extend(make_acceptable(own, value, name));
            }
        }
        // A parameter that is refused is a difference; the rest are still compared.
        let (reply, ours) = loop {
            let (reply, requests) = self.call(action, &arguments, true);
            let message = first_line(&reply.text);
            let place = |name: &String| {
                let own = param(action.params, name).map_or(name.as_str(), |param| param.name);
                ['`', '.', '['].iter().filter_map(|end| message.rfind(&format!("`{own}{end}"))).max()
            };
            let blamed = arguments.keys().filter(|name| place(name).is_some()).max_by_key(|name| place(name));
            match blamed.filter(|_| reply.data["error"] == "invalid_input").cloned() {
                Some(name) => {
                    self.found.add(action, format!("refuses {name}"), format!("{} {message}", arguments[&name]));
                    arguments.shift_remove(&name);
                    excused.push(name);
                }
                None => break (reply, requests),
            }
        };
        // A hand-written action may send the right request and then find the stand-in's data wanting.
        if reply.is_error && (!action.handler || ours.is_empty()) {
            return self.found.add(action, "refuses the fullest call", first_line(&reply.text));
        }
        self.requests(theirs, &ours, &reply, &excused);
        self.reply_key(theirs, &reply);
    }

    fn requests(&mut self, theirs: &Theirs, ours: &[Seen], reply: &ToolResult, excused: &[String]) {
        let action = theirs.action;
        let routes: Vec<String> = ours.iter().map(|seen| route(&seen.method, &seen.path)).collect();
        let job_is_elsewhere = ours.iter().any(|seen| seen.path == "/api/graphql") && super::uses_graphql(action)
            || theirs.requests.iter().any(|request| !request.route.starts_with("GET "));
        for request in &theirs.requests {
            let Some(place) = routes.iter().position(|route| *route == request.route) else {
                if !(request.route.starts_with("GET ") && job_is_elsewhere) {
                    self.found.add(action, "reroutes its request", format!("{} -> {routes:?}", request.route));
                }
                continue;
            };
            self.compared += 1;
            let (mut expected, mut sent) =
                (leaves([("", &request.query), ("", &request.body)]), fields::sent(&ours[place]));
            for side in [&mut expected, &mut sent] {
                side.retain(|key, _| !excused.iter().any(|name| format!("{key}.").starts_with(&format!("{name}."))));
            }
            for (key, values) in &expected {
                match sent.get(key) {
                    None => {
                        let told = if reply.text.contains("was not sent") { "with a notice" } else { "" };
                        self.found.add(action, format!("omits {key}"), told);
                    }
                    Some(own) if own != values && !request.is_form => {
                        self.found.add(action, format!("changes {key}"), format!("{values:?} -> {own:?}"));
                    }
                    Some(_) => {}
                }
            }
            for (key, values) in sent.iter().filter(|(key, _)| !expected.contains_key(*key)) {
                self.found.add(action, format!("adds {key}"), format!("{values:?}"));
            }
        }
        let unmatched = |route: &&String| !theirs.requests.iter().any(|request| request.route == **route);
        let is_write = |route: &&String| !route.starts_with("GET ") && !route.ends_with("/api/graphql");
        if let Some(route) = routes.iter().filter(unmatched).find(is_write) {
            self.found.0.entry((action.id.into(), "reroutes its request".into())).or_insert(route.clone());
        }
    }

    fn reply_key(&mut self, theirs: &Theirs, reply: &ToolResult) {
        let keys: Vec<String> = theirs.record["output_keys"].as_array().unwrap().iter().map(text).collect();
        let own: Vec<&String> =
            keys.iter().filter(|key| !["next_steps", "pagination"].contains(&key.as_str())).collect();
        let action = theirs.action;
        let same = match action.reply {
            ReplyShape::Content(_) if keys.iter().any(|key| key == "content_base64" || key == "output_path") => true,
            ReplyShape::List(key) | ReplyShape::Wrapped(key) | ReplyShape::Content(key) => {
                own.iter().any(|theirs| *theirs == key) && (action.handler || reply.data.get(key).is_some())
            }
            ReplyShape::Object => !keys.iter().any(|key| key == "pagination"),
        };
        if !same {
            self.found.add(action, "renames its reply key", format!("{own:?} -> {:?}", action.reply));
        }
    }
}

fn writes(requests: &[Seen]) -> bool {
    let is_query = |seen: &Seen| seen.json()["query"].as_str().is_some_and(|document| !document.contains("mutation"));
    requests.iter().any(|seen| seen.method != "GET" && !is_query(seen))
}
