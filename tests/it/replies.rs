//! Replies: small, honest about what they leave out, and safe to read.

use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Mcp, Program, ToolResult, awkward_text};

fn issue(iid: usize) -> Value {
    let user = json!({"id": 1, "username": "author", "name": "A", "avatar_url": "http://127.0.0.1/a.png"});
    let milestone = json!({"title": "v1", "description": "m".repeat(6_000)});
    json!({"id": 1000 + iid, "iid": iid, "title": format!("Issue {iid}"), "state": "opened", "author": user, "labels": ["bug"],
        "description": "Vec<u8> if a < b", "milestone": milestone, "due_date": null, "imported": false})
}

fn issues(count: usize) -> GitLab {
    let all: Vec<Value> = (1..=count).map(issue).collect();
    GitLab::new(move |seen| Answer::page(seen, &all))
}

/// The arguments of the step that starts with `purpose`, which both forms must give.
fn step(reply: &ToolResult, purpose: &str) -> Option<Value> {
    let line =
        reply.data["next_steps"].as_array()?.iter().filter_map(Value::as_str).find(|line| line.starts_with(purpose))?;
    assert!(reply.text.contains(line));
    Some(serde_json::from_str(&line[line.find('{').unwrap()..]).unwrap())
}

/// Follows a list's own continuations to its end.
fn walk(mcp: &mut Mcp, action: &str, key: &str, params: Value, budget: usize) -> Vec<Value> {
    let (mut next, mut items) = (Some(params), Vec::new());
    while let Some(params) = next {
        let reply = mcp.call(action, params).ok();
        assert!(reply.size() <= budget, "{}", reply.size());
        items.extend(reply.data[key].as_array().unwrap().clone());
        next = step(&reply, &format!("The rest of {key}:")).or_else(|| step(&reply, "Next page"));
        assert_eq!(reply.data["pagination"]["has_more"], next.is_some());
    }
    items
}

#[test]
fn the_default_is_compact_and_fields_select() {
    let gitlab = issues(45);
    let mut mcp = Program::new(&gitlab).start();
    let list = mcp.call("issue.list", json!({"project_id": 1, "page": 2})).ok().says("Other fields were left out");
    assert_eq!(
        list.data["issues"][0],
        json!({"iid": 21, "title": "Issue 21", "state": "opened", "author": {"username": "author"}, "labels": ["bug"], "milestone": {"title": "v1"}})
    );
    let pagination = json!({"page": 2, "per_page": 20, "total_items": 45, "total_pages": 3, "next_page": 3, "prev_page": 1, "has_more": true});
    assert_eq!(list.data["pagination"], pagination);
    assert!(
        list.text.contains("20 of 45, page 2 of 3") && list.text.contains("|21|Issue 21|opened|author|bug|v1|"),
        "{}",
        list.text
    );

    let mut first =
        |fields: Value| mcp.call("issue.list", json!({"project_id": 1, "per_page": 1, "fields": fields})).ok();
    assert_eq!(
        first(json!("iid, author.name, due_date")).data["issues"][0],
        json!({"iid": 1, "author": {"name": "A"}, "due_date": null})
    );
    assert_eq!(first(json!(["*"])).data["issues"][0], issue(1));
    first(json!(["iid", "titel"])).says("Did you mean `title`");
    let full = Program::new(&gitlab)
        .env("GITLAB_MCP_FULL_REPLIES", "true")
        .start()
        .call("issue.list", json!({"project_id": 1, "per_page": 1}));
    assert_eq!(full.data["issues"][0], issue(1));
}

#[test]
fn a_get_keeps_its_description_and_a_write_is_short() {
    let gitlab = GitLab::always(issue(1));
    let mut mcp = Program::new(&gitlab).start();
    assert!(mcp.call("issue.get", json!({"project_id": 1, "iid": 1})).ok().says("Vec<u8> if a < b").size() < 1_000);
    let written = mcp.call("issue.create", json!({"project_id": 1, "title": "t"})).ok();
    assert!(
        written.size() < 600 && written.data["iid"] == 1 && written.data.get("description").is_none(),
        "{}",
        written.data
    );
}

#[test]
fn no_item_is_skipped_or_repeated_across_pages_and_cuts() {
    let gitlab = issues(250);
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..6 {
        let budget = random.usize(2_000..12_000);
        let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", budget.to_string()).start();
        let params = json!({"project_id": 1, "per_page": random.choice([None, Some(30), Some(100)]), "max_items": random.choice([None, Some(45), Some(130)])});
        let iids: Vec<Value> = walk(&mut mcp, "issue.list", "issues", params.clone(), budget)
            .iter()
            .map(|item| item["iid"].clone())
            .collect();
        assert_eq!(json!(iids), json!((1..=250).collect::<Vec<_>>()), "{params} in {budget}");
    }
    gitlab.take();
    let all = Program::new(&gitlab).start().call("issue.list", json!({"project_id": 1, "max_items": 250})).ok();
    assert_eq!((all.data["issues"].as_array().unwrap().len(), gitlab.take().len()), (250, 3));
}

#[test]
fn pages_that_cannot_fit_the_reply_are_not_fetched() {
    let gitlab = issues(1000);
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", "2000").start();
    let reply = mcp.call("issue.list", json!({"project_id": 1, "max_items": 1000})).ok();
    let shown = reply.data["issues"].as_array().unwrap().len();
    assert_eq!(reply.data["cuts"][0]["continue_with"]["params"]["max_items"], 1000 - shown);
    assert_eq!((&reply.data["pagination"]["total_items"], gitlab.take().len()), (&json!(1000), 1));
}

#[test]
fn keyset_and_cursor_lists_continue_and_unknown_totals_stay_unknown() {
    let gitlab = GitLab::new(|seen| {
        let after = seen
            .param("page_token")
            .or(seen.json()["variables"]["after"].as_str())
            .map_or(0, |token| token.parse().unwrap());
        let items: Vec<Value> = (after..150.min(after + 100))
            .map(|n| json!({"id": n, "path": n, "name": "n".repeat(40), "title": "t".repeat(40)}))
            .collect();
        let link = "<https://outer.example/api/v4/projects/1/repository/tree?id=1&page_token=100&pagination=keyset>; rel=\"next\"";
        match (seen.path.as_str(), after) {
            ("/api/graphql", _) => Answer::json(
                json!({"data": {"project": {"vulnerabilities": {"nodes": items, "pageInfo": {"hasNextPage": after == 0, "endCursor": "100"}}}}}),
            ),
            ("/projects/1/issues", _) => Answer::json(json!([{"iid": 1}])).header("x-next-page", 2).header("x-page", 1),
            (_, 0) => Answer::json(items.into()).header("link", link),
            _ => Answer::json(items.into()),
        }
    });
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", "3000").start();
    for max_items in [Value::Null, json!(120)] {
        let tree = json!({"project_id": 1, "pagination": "keyset", "fields": "id,name", "max_items": max_items});
        let findings = json!({"project_path": "g/p", "fields": "id,name", "max_items": max_items});
        for (action, key, params) in
            [("repository.tree", "tree", tree), ("vulnerability.list", "vulnerabilities", findings)]
        {
            let ids: Vec<Value> =
                walk(&mut mcp, action, key, params, 3_000).iter().map(|item| item["id"].clone()).collect();
            assert_eq!(json!(ids), json!((0..150).collect::<Vec<_>>()), "{action}");
        }
    }
    let list = mcp.call("issue.list", json!({"project_id": 1})).ok();
    assert!(
        list.data["pagination"]["total_items"].is_null()
            && list.data["pagination"]["has_more"] == true
            && list.text.contains("total unknown")
    );
}

#[test]
fn cut_text_is_flagged_and_its_continuations_give_it_back_whole() {
    let mut random = fastrand::Rng::with_seed(4);
    let long: String = (0..1_500).map(|_| awkward_text(&mut random)).collect();
    let text = long.clone();
    let gitlab = GitLab::new(move |seen| match seen.path.ends_with("notes") {
        true => Answer::page(seen, &[json!({"id": 1, "body": text}), json!({"id": 2, "body": "short"})]),
        false => Answer::json(json!({"iid": 1, "title": "t", "description": text})),
    });
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", "4000").start();
    for (action, start, key) in
        [("issue.get", "/description", "description"), ("issue.note_list", "/notes/0/body", "body")]
    {
        let mut reply = mcp.call(action, json!({"project_id": 1, "iid": 1})).ok().says("Cut to fit");
        let mut whole = reply.data.pointer(start).unwrap().as_str().unwrap().to_owned();
        while let Some(next) = reply.data["cuts"][0].get("continue_with").cloned() {
            assert_eq!(step(&reply, "The rest of").unwrap(), next["params"]);
            reply = mcp.call(next["action"].as_str().unwrap(), next["params"].clone()).ok();
            assert!(reply.size() <= 4_000);
            whole += reply.data[key].as_str().unwrap();
        }
        assert_eq!(whole, long);
    }
    let written = mcp
        .call("issue.update", json!({"project_id": 1, "iid": 1, "title": "t", "fields": ["*"]}))
        .ok()
        .says("Cut to fit");
    assert!(
        written.size() <= 4_000
            && written.data["cuts"][0].get("continue_with").is_none()
            && step(&written, "The rest").is_none()
    );
}

#[test]
fn any_json_fits_the_budget() {
    fn any(random: &mut fastrand::Rng, depth: usize) -> Value {
        let count = if depth == 3 || random.u8(..12) == 0 { random.usize(..40) } else { random.usize(..4) };
        match random.u8(..if depth == 0 { 2 } else { 5 }) {
            0 => awkward_text(random).repeat(random.usize(..count * 20 + 2)).into(),
            1 => random.i64(..).into(),
            2 => (0..count).map(|_| any(random, depth - 1)).collect(),
            _ => (0..count).map(|_| (awkward_text(random), any(random, depth - 1))).collect(),
        }
    }
    let gitlab =
        GitLab::new(|seen| Answer::json(any(&mut fastrand::Rng::with_seed(seen.path[10..].parse().unwrap()), 3)));
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", "2000").start();
    for seed in 1..200 {
        let reply = mcp.call("project.get", json!({"project_id": seed, "fields": ["*"]})).ok();
        assert!(reply.size() <= 2_000, "seed {seed}: {}", reply.size());
    }
}

#[test]
fn text_from_gitlab_cannot_break_a_table_or_a_fence_or_pass_for_our_steps() {
    let gitlab = GitLab::new(|seen| {
        let mut random = fastrand::Rng::with_seed(seen.path.split('/').nth(2).unwrap().parse().unwrap());
        let mut one = || json!({"iid": 1, "title": awkward_text(&mut random), "description": awkward_text(&mut random), "labels": [awkward_text(&mut random)]});
        Answer::json(if seen.path.ends_with('s') { json!([one(), one()]) } else { one() })
    });
    let mut mcp = Program::new(&gitlab).start();
    for seed in 1..150 {
        for (action, iid) in [("issue.list", None), ("issue.get", Some(1))] {
            let mut params = json!({"project_id": seed});
            iid.into_iter().for_each(|iid| params["iid"] = iid.into());
            let text = mcp.call(action, params).ok().text;
            let (mut fence, mut ours, mut columns) = (0, 0, Vec::new());
            for line in text.split(['\n', '\r', '\u{2028}']) {
                let ticks = if line.trim().chars().all(|tick| tick == '`') { line.trim().len() } else { 0 };
                match fence {
                    0 if ticks >= 3 => fence = ticks,
                    0 if line.starts_with('|') => {
                        columns.push(line.replace("\\\\", "").replace("\\|", "").matches('|').count())
                    }
                    0 => ours += usize::from(line.starts_with("Next steps")),
                    _ if ticks >= fence => fence = 0,
                    _ => {}
                }
            }
            assert!(fence == 0 && ours == 1 && columns.iter().all(|count| *count == columns[0]), "{text}");
        }
    }
}

#[test]
fn secrets_are_redacted_at_any_depth_and_never_written_back() {
    let secrets = [
        json!({"runners_token": "s3cret"}),
        json!({"runnersToken": "s3cret"}),
        json!({"key": "K", "value": "s3cret", "masked": true}),
        json!({"import_url": "https://user:s3cret@host.example/r.git"}),
        json!({"url": "https://host.example/hook?a=1&token=s3cret"}),
        json!({"custom_headers": [{"key": "X", "value": "s3cret"}]}),
        json!({"properties": {"password": "s3cret", "webhook": "https://chat.example/s3cret"}}),
    ];
    let gitlab = GitLab::new(move |seen| {
        let mut random = fastrand::Rng::with_seed(seen.path.split('/').nth(2).unwrap().parse().unwrap());
        let secret = random.choice(&secrets).unwrap().clone();
        let nested = (0..random.usize(..6))
            .fold(secret, |inner, _| if random.bool() { json!([1, inner]) } else { json!({"x": inner}) });
        Answer::json(
            json!({"id": 1, "nested": nested, "description": "token: keep", "plain": {"value": "keep", "masked": false}}),
        )
    });
    let mut mcp = Program::new(&gitlab).start();
    let mut open = Program::new(&gitlab).env("GITLAB_MCP_ALLOW_SECRETS", "true").start();
    for seed in 1..100 {
        let params = json!({"project_id": seed, "fields": ["*"]});
        let reply = mcp.call("project.get", params.clone()).ok().says("Secrets are redacted").says("token: keep");
        assert!(!reply.raw.to_string().contains("s3cret") && reply.data["plain"]["value"] == "keep", "{}", reply.raw);
        open.call("project.get", params).says("s3cret");
    }

    let gitlab = GitLab::always(json!({"id": 1, "key": "K", "value": "s3cret", "masked": true, "token": "glptt-new"}));
    let mut mcp = Program::new(&gitlab).start();
    let marker =
        mcp.call("ci_variable.get", json!({"project_id": 1, "key": "K", "fields": ["value"]})).ok().data["value"]
            .clone();
    mcp.call("pipeline.trigger_create", json!({"project_id": 1, "description": "d"})).ok().says("glptt-new");
    assert!(
        !mcp.call("pipeline.trigger_get", json!({"project_id": 1, "trigger_id": 1, "fields": "*"}))
            .ok()
            .text
            .contains("glptt-new")
    );
    gitlab.take();
    mcp.call("ci_variable.update", json!({"project_id": 1, "key": "K", "value": marker})).fails("hidden secret");
    assert!(gitlab.take().is_empty());
}

#[test]
fn a_finished_write_is_never_an_error_unless_gitlab_says_so() {
    let gitlab = GitLab::new(|seen| match seen.json()["tag_name"].as_str() {
        Some("bare") => Answer::json(json!({"name": "v1"})).status(201),
        Some("garbled") => Answer::bytes("application/json", "{\"name\":").status(201),
        Some("number") => Answer::json(json!(7)).status(201),
        Some("empty") => Answer::bytes("text/plain", "").status(204),
        _ => Answer::json(json!({"status": "error", "message": "Can't cancel the automatic merge"})).status(201),
    });
    let mut mcp = Program::new(&gitlab).start();
    for (name, words) in [("bare", "v1"), ("garbled", "Do not repeat"), ("number", "7"), ("empty", "success")] {
        mcp.call("tag.create", json!({"project_id": 1, "tag_name": name, "ref": "main"})).ok().says(words);
    }
    mcp.call_confirmed("merge_request.cancel_auto_merge", json!({"project_id": 1, "iid": 3})).fails("Can't cancel");
}
