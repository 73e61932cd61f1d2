//! Replays real GitLab exchanges through every action on their routes. `--nocapture` shows the replies.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use gitlab_mcp_catalog::CATALOG;
use gitlab_mcp_support::{ActionSpec, Effect, ReplyShape, RouteSpec, Target};
use serde_json::{Value, json};

use super::fields::{fit, literal_length, text};
use super::{assert_none, first_line, rest_routes, samples, stand_in, start};
use crate::harness::{Answer, GitLab, Mcp, ToolResult, shared_file};

const BUDGET: usize = 40_000;
/// What a later call can name an object by. It keeps the first that it has, and its title.
const HANDLES: [&[&str]; 4] = [&["iid"], &["username"], &["tag_name"], &["id", "short_id", "name", "path", "new_path"]];

fn exchanges() -> Vec<(String, Value)> {
    let mut files: Vec<_> = shared_file("recorded").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    files.sort();
    let mut all = Vec::new();
    for file in files {
        for (index, line) in std::fs::read_to_string(&file).unwrap().lines().enumerate() {
            let place = format!("{}:{}", file.file_name().unwrap().display(), index + 1);
            all.push((place, serde_json::from_str(line).unwrap()));
        }
    }
    all
}

fn path_of(exchange: &Value) -> &str {
    exchange["path"].as_str().unwrap().trim_start_matches("/api/v4").trim_end_matches('/')
}

/// The actions on the route that GitLab took.
fn actions_for(exchange: &Value) -> Vec<(&'static ActionSpec, &'static RouteSpec, &'static str)> {
    let routes = CATALOG.actions.iter().flat_map(|action| action.routes.iter().map(move |route| (action, route)));
    let mut fitting: Vec<_> = routes
        .filter_map(|(action, route)| match route.target {
            Target::Rest { method, path } if exchange["method"] == method => {
                fit(path, path_of(exchange)).map(|_| (action, route, path))
            }
            _ => None,
        })
        .collect();
    let best = fitting.iter().map(|(_, _, path)| literal_length(path)).max();
    fitting.retain(|(_, _, path)| Some(literal_length(path)) == best);
    fitting
}

struct Player {
    /// The exchange to play, and the route that gets it. Look-ups get the stand-in's answers.
    cue: Arc<Mutex<(Value, &'static str)>>,
    gitlab: GitLab,
    mcp: Mcp,
}

impl Player {
    fn new() -> Self {
        let cue = Arc::new(Mutex::new((Value::Null, "")));
        let playing = cue.clone();
        let gitlab = GitLab::with_probes(move |seen| {
            let (exchange, route) = &*playing.lock().unwrap();
            if exchange["method"] != seen.method || fit(route, &seen.path).is_none() {
                return stand_in::answer(seen);
            }
            let body = if exchange["body"].is_null() { String::new() } else { text(&exchange["body"]) };
            let answer = Answer::bytes("application/json", body).status(exchange["status"].as_u64().unwrap() as u16);
            let headers = exchange["headers"].as_object().into_iter().flatten();
            // People and tokens were replaced, so the recorded length no longer holds.
            headers
                .filter(|(name, _)| *name != "content-length")
                .fold(answer, |answer, (name, value)| answer.header(name, text(value)))
        });
        Self { cue, mcp: start(&gitlab), gitlab }
    }

    /// None when a hand-written action went another way.
    fn play(
        &mut self,
        exchange: &Value,
        action: &ActionSpec,
        route: &RouteSpec,
        path: &'static str,
    ) -> Option<ToolResult> {
        *self.cue.lock().unwrap() = (exchange.clone(), path);
        let mut arguments = samples::required(action, route);
        let query = text(&exchange["query"]);
        let paging = url::form_urlencoded::parse(query.as_bytes()).into_owned();
        let paging = paging.filter(|(name, _)| name == "page" || name == "per_page");
        // One recording asks for a number too large to be any object's, which is refused before it is sent.
        let is_sent = |(name, value): &(String, String)| !name.ends_with("iid") || value.parse::<i64>().is_ok();
        let known = fit(path, path_of(exchange)).unwrap().into_iter().filter(is_sent).chain(paging);
        arguments
            .extend(known.filter(|(name, _)| action.param(name).is_some()).map(|(name, value)| (name, value.into())));
        // A recorded pipeline that is running never ends.
        arguments.extend(action.param("timeout_seconds").map(|param| (param.name.into(), 1.into())));
        let reply = self.mcp.call_confirmed(action.id, arguments.into());
        let requests = self.gitlab.take();
        let on_route = |seen: &crate::harness::Seen| {
            rest_routes(action)
                .any(|(method, own)| own == path && method == seen.method && fit(own, &seen.path).is_some())
        };
        (requests.iter().any(on_route) || !action.handler).then_some(reply)
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_replies_come_through_every_action_on_their_route() {
    let (mut player, mut faults) = (Player::new(), Vec::new());
    let (mut replays, mut actions, mut unrouted) = (0, BTreeSet::new(), Vec::new());
    let exchanges = exchanges();
    for (place, exchange) in &exchanges {
        let fitting = actions_for(exchange);
        if fitting.is_empty() {
            unrouted.push(format!("{} {}", text(&exchange["method"]), path_of(exchange)));
        }
        for (action, route, path) in fitting {
            let Some(reply) = player.play(exchange, action, route, path) else { continue };
            println!("===== {} {place} {}\n{}\n{}", action.id, exchange["status"], reply.text, reply.data);
            let found = match exchange["status"].as_u64().unwrap() {
                200..400 => success(action, exchange, &reply),
                status => failure(status, &exchange["body"], &reply),
            };
            faults.extend(found.into_iter().map(|fault| format!("{} on {place}: {fault}", action.id)));
            replays += 1;
            actions.insert(action.id);
        }
    }
    println!(
        "{replays} replays of {} exchanges through {} actions; no route: {unrouted:?}",
        exchanges.len(),
        actions.len()
    );
    assert_none(&faults);
    assert!(exchanges.len() >= 448 && unrouted.len() <= 5, "{unrouted:?}");
}

fn success(action: &ActionSpec, exchange: &Value, reply: &ToolResult) -> Vec<String> {
    if reply.is_error || reply.size() > BUDGET || reply.text.is_empty() || !reply.data.is_object() {
        return vec![format!("{} characters: {}", reply.size(), first_line(&reply.text))];
    }
    let shown = match action.reply {
        ReplyShape::List(key) | ReplyShape::Wrapped(key) => &reply.data[key],
        ReplyShape::Object | ReplyShape::Content(_) => &reply.data,
    };
    match (&exchange["body"], shown) {
        // These compute a reply of their own, which their own tests check.
        _ if action.handler || matches!(action.reply, ReplyShape::Content(_)) => Vec::new(),
        (Value::Array(sent), Value::Array(items)) => {
            let mut faults = pagination(&exchange["headers"], reply, sent.len(), items.len());
            faults.retain(|_| action.effect == Effect::Read);
            faults.extend(sent.iter().zip(items).find_map(|(sent, item)| identity(sent, item, &reply.text)));
            faults
        }
        (Value::Array(_), _) => vec!["the list is not under its key".into()],
        (sent, shown) => identity(sent, shown, &reply.text).into_iter().collect(),
    }
}

fn identity(sent: &Value, shown: &Value, markdown: &str) -> Option<String> {
    let has = |name: &&str| !sent[*name].is_null() && sent[*name] != "";
    let kept = |name: &&str| {
        let start: String = text(&sent[*name]).chars().take_while(|letter| letter.is_alphanumeric()).collect();
        shown[*name] == sent[*name] && markdown.contains(&start)
    };
    // No route takes a pipeline's iid.
    let is_pipeline = has(&"sha") && has(&"ref");
    let handle = HANDLES.into_iter().skip(is_pipeline.into()).find(|names| names.iter().any(has));
    let title = Some(&["title"][..]).filter(|names| names.iter().any(has));
    let lost = handle.into_iter().chain(title).find(|names| !names.iter().copied().filter(has).any(|name| kept(&name)));
    lost.map(|names| format!("lost {names:?}"))
}

fn pagination(headers: &Value, reply: &ToolResult, sent: usize, shown: usize) -> Vec<String> {
    let (pagination, was_cut) = (&reply.data["pagination"], shown < sent);
    let mut faults = Vec::new();
    let mut names = vec![
        ("x-page", "page"),
        ("x-per-page", "per_page"),
        ("x-total", "total_items"),
        ("x-total-pages", "total_pages"),
    ];
    names.extend((!was_cut).then_some(("x-next-page", "next_page")));
    for (header, key) in names {
        let told = headers[header].as_str().and_then(|value| value.parse::<u64>().ok());
        if told.is_some_and(|told| pagination[key] != told) {
            faults.push(format!("{header} is {told:?}, but pagination is {pagination}"));
        }
    }
    let more = headers["x-next-page"].as_str().map(|next| !next.is_empty() || was_cut);
    if more.is_some_and(|more| pagination["has_more"] != more || reply.text.contains("more follow") != more) {
        faults.push(format!("x-next-page is {}, but pagination is {pagination}", headers["x-next-page"]));
    }
    if was_cut && !(reply.text.contains("Cut to fit") && reply.data["cuts"].is_array()) {
        faults.push(format!("shows {shown} of {sent} items and does not say so"));
    }
    faults
}

fn failure(status: u64, body: &Value, reply: &ToolResult) -> Vec<String> {
    fn causes(body: &Value) -> Vec<&str> {
        match body {
            Value::String(cause) => vec![cause],
            Value::Array(items) => items.iter().flat_map(causes).collect(),
            Value::Object(fields) => fields.values().flat_map(causes).collect(),
            _ => Vec::new(),
        }
    }
    let message = reply.data["message"].as_str().unwrap_or_default();
    let readable = reply.is_error
        && reply.data["http_status"] == status
        && reply.text.contains(&status.to_string())
        && causes(body).iter().all(|cause| message.contains(cause))
        && !message.contains("\":")
        && reply.data["next_steps"][0].is_string();
    if readable { Vec::new() } else { vec![format!("{body} became {}", reply.data)] }
}

#[test]
#[ignore = "needs ../shared"]
fn twenty_real_issues_take_a_fifth_of_gitlabs_json_at_most() {
    let (mut player, mut lists) = (Player::new(), 0);
    for (place, exchange) in exchanges().iter().filter(|(_, one)| one["body"].as_array().map(Vec::len) == Some(20)) {
        for (action, route, path) in actions_for(exchange).into_iter().filter(|(action, ..)| action.id == "issue.list")
        {
            let reply = player.play(exchange, action, route, path).unwrap().ok();
            assert_eq!(reply.data["issues"].as_array().map(Vec::len), Some(20));
            let [whole, markdown, structured] =
                [exchange["body"].to_string(), reply.text, reply.data.to_string()].map(|form| form.chars().count());
            println!("{place}: {}", json!({"gitlab": whole, "markdown": markdown, "structured": structured}));
            assert!(markdown.max(structured) * 5 <= whole, "{place}: {markdown} and {structured} of {whole}");
            lists += 1;
        }
    }
    assert!(lists > 0);
}
