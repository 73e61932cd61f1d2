//! The `gitlab://` resources.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::harness::{Answer, GitLab, Mcp, Program, Seen};

/// A URI, the route behind it, and a field of its content. `P` is a project and `G` a group.
const OBJECTS: [(&str, &str, &str); 38] = [
    ("user/current", "/user", "/username"),
    ("groups", "/groups", "/groups/0/full_path"),
    ("G", "G", "/full_path"),
    ("G/label/4", "G/labels/4", "/name"),
    ("G/members", "G/members/all", "/members/0/username"),
    ("G/milestone/3", "G/milestones/77", "/title"),
    ("G/projects", "G/projects", "/projects/0/path_with_namespace"),
    ("P", "P", "/path_with_namespace"),
    ("P/board/4", "P/boards/4", "/name"),
    ("P/branch/fix/login", "P/repository/branches/fix%2Flogin", "/name"),
    ("P/branches", "P/repository/branches", "/branches/0/name"),
    ("P/commit/abc123", "P/repository/commits/abc123", "/message"),
    ("P/deploy_key/4", "P/deploy_keys/4", "/title"),
    ("P/deployment/4", "P/deployments/4", "/ref"),
    ("P/environment/4", "P/environments/4", "/name"),
    ("P/feature_flag/new_cart", "P/feature_flags/new_cart", "/name"),
    ("P/file/main/src/a%20b.rs", "P/repository/files/src%2Fa%20b.rs", "/content"),
    ("P/issue/3", "P/issues/3", "/description"),
    ("P/issues", "P/issues", "/issues/0/title"),
    ("P/job/4", "P/jobs/4", "/name"),
    ("P/label/needs%20review", "P/labels/needs%20review", "/name"),
    ("P/labels", "P/labels", "/labels/0/name"),
    ("P/members", "P/members/all", "/members/0/username"),
    ("P/milestone/3", "P/milestones/77", "/title"),
    ("P/milestones", "P/milestones", "/milestones/0/title"),
    ("P/mr/3", "P/merge_requests/3", "/description"),
    ("P/mr/3/discussions", "P/merge_requests/3/discussions", "/discussions/0/notes/0/body"),
    ("P/mr/3/notes", "P/merge_requests/3/notes", "/notes/0/body"),
    ("P/pipeline/4", "P/pipelines/4", "/ref"),
    ("P/pipeline/4/jobs", "P/pipelines/4/jobs", "/jobs/0/name"),
    ("P/pipelines/latest", "P/pipelines/latest", "/ref"),
    ("P/release/cart%2Fv1", "P/releases/cart%2Fv1", "/description"),
    ("P/releases", "P/releases", "/releases/0/name"),
    ("P/snippet/4", "P/snippets/4", "/title"),
    ("P/tag/cart/v1", "P/repository/tags/cart%2Fv1", "/name"),
    ("P/tags", "P/repository/tags", "/tags/0/name"),
    ("P/wiki/team/on-call", "P/wikis/team%2Fon-call", "/content"),
    ("snippet/4", "/snippets/4", "/title"),
];

const GUIDES: [(&str, &str); 5] = [
    ("code-review", "mr_review.changes_get"),
    ("conventional-commits", "BREAKING CHANGE"),
    ("git-workflow", "repository.commit_revert"),
    ("merge-request-hygiene", "detailed_merge_status"),
    ("pipeline-troubleshooting", "runner_system_failure"),
];

fn file(bytes: &[u8]) -> Answer {
    Answer::json(json!({"file_name": "a", "encoding": "base64", "content": STANDARD.encode(bytes)}))
}

/// Every text of an object is the route that it came from.
fn echo(seen: &Seen) -> Answer {
    let mut object = json!({"id": 77, "iid": 3, "notes": [{"id": 1, "body": seen.path}]});
    for name in "name title username full_path path_with_namespace description message ref body content".split(' ') {
        object[name] = seen.path.as_str().into();
    }
    match () {
        () if seen.path.contains("/files/") => file(seen.path.as_bytes()),
        () if seen.path.ends_with('s') || seen.path.ends_with("/all") => Answer::page(seen, &[object]),
        () => Answer::json(object),
    }
}

fn stateless() -> Value {
    json!({"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}})
}

fn request(mcp: &mut Mcp, path: &str) -> Value {
    mcp.request("resources/read", json!({"uri": format!("gitlab://{path}")}))
}

#[track_caller]
fn read(mcp: &mut Mcp, path: &str) -> Value {
    let response = request(mcp, path);
    let content = &response["result"]["contents"][0];
    assert_eq!(content["mimeType"], "application/json", "{path}: {response}");
    assert_eq!(content["uri"], format!("gitlab://{path}"));
    serde_json::from_str(content["text"].as_str().unwrap()).unwrap()
}

fn counts(mcp: &mut Mcp) -> [usize; 2] {
    [("resources/list", "resources"), ("resources/templates/list", "resourceTemplates")]
        .map(|(method, key)| mcp.request(method, json!({}))["result"][key].as_array().unwrap().len())
}

#[test]
fn each_object_and_list_holds_what_its_route_gave_however_the_path_is_written() {
    let gitlab = GitLab::new(echo);
    let mut mcp = Program::new(&gitlab).start();
    assert_eq!(counts(&mut mcp), [8, 37]);
    for (written, sent) in [("42", "42"), ("a%2Fb%2Fc", "a%2Fb%2Fc"), ("a/b/c", "a%2Fb%2Fc"), ("a%2fb", "a%2Fb")] {
        for (uri, route, field) in OBJECTS {
            let uri = uri.replace('P', &format!("project/{written}")).replace('G', &format!("group/{written}"));
            let route = route.replace('P', &format!("/projects/{sent}")).replace('G', &format!("/groups/{sent}"));
            let content = read(&mut mcp, &uri);
            assert_eq!(content.pointer(field), Some(&json!(route)), "{uri}: {content}");
        }
    }
    gitlab.take();
    read(&mut mcp, "project/42/issues/");
    assert_eq!(gitlab.only().param("state"), Some("opened"));
}

#[test]
fn each_guide_is_short_markdown_that_anybody_may_cache() {
    let mut mcp = Mcp::spawn(Program::demo());
    let mut read = |path: &str| {
        mcp.request("resources/read", json!({"_meta": stateless(), "uri": format!("gitlab://{path}")}))["result"]
            .clone()
    };
    for (name, words) in GUIDES {
        let result = read(&format!("guides/{name}"));
        let text = result["contents"][0]["text"].as_str().unwrap();
        assert!(text.starts_with("# ") && text.contains(words) && text.len() < 2500, "{text}");
        assert_eq!([&result["contents"][0]["mimeType"], &result["cacheScope"]], ["text/markdown", "public"]);
    }
    let live = read("project/demo/shop/issue/1");
    assert_eq!((&live["ttlMs"], &live["cacheScope"]), (&json!(0), &json!("private")));
}

#[test]
fn the_tool_manifest_describes_the_active_surface_whole() {
    for (surface, id) in [("dynamic", "issue.get"), ("meta", "gitlab_issue.get"), ("individual", "gitlab_issue_get")] {
        let program = Program::demo().env("TOOL_SURFACE", surface).env("GITLAB_READ_ONLY", "true");
        let mut mcp = program.env("GITLAB_MCP_REPLY_BUDGET", "2000").start();
        let manifest = read(&mut mcp, "tools");
        let entries = manifest["entries"].as_array().unwrap();
        assert!(entries.len() > 300 && manifest["entry_count"] == entries.len() && manifest["surface"] == surface);
        assert!(
            entries.iter().any(|entry| entry["id"] == id) && entries.iter().all(|entry| entry["read_only"] == true)
        );
        assert_eq!(
            manifest["visible_tool_count"],
            mcp.request("tools/list", json!({}))["result"]["tools"].as_array().unwrap().len()
        );
        let detail = read(&mut mcp, &format!("tools/{id}"));
        assert!(detail["id"] == id && detail["input_schema"]["properties"]["issue_iid"].is_object(), "{detail}");
        assert!(detail["output_schema"]["properties"]["title"].is_object());
        assert_eq!(request(&mut mcp, "tools/issue.create")["error"]["code"], -32002);
    }
}

#[test]
fn a_ref_or_a_group_may_look_like_part_of_what_follows() {
    let gitlab = GitLab::new(|seen| match (seen.path.as_str(), seen.param("ref")) {
        ("/projects/g%2Fp/repository/files/src%2Fa.rs", Some("fix/login")) => file(b"found"),
        ("/projects/g%2Fp/repository/branches", _) => Answer::json(json!([{"name": "fix/login"}])),
        ("/projects/g%2Fp%2Frelease%2Ftool", _) => Answer::json(json!({"id": 5})),
        _ => Answer::not_found(),
    });
    let mut mcp = Program::new(&gitlab).start();
    assert_eq!(read(&mut mcp, "project/g/p/file/fix%2Flogin/src/a.rs")["content"], "found");
    gitlab.only();
    assert_eq!(read(&mut mcp, "project/g/p/file/fix/login/src/a.rs")["content"], "found");
    assert_eq!(read(&mut mcp, "project/g/p/release/tool")["id"], 5);
}

#[test]
fn a_binary_file_comes_as_a_blob() {
    for (bytes, mime_type) in [(&b"\x89PNG\r\n\x1a\n\xff"[..], "image/png"), (b"\0\xff", "application/octet-stream")] {
        let gitlab = GitLab::new(move |_| file(bytes));
        let response = request(&mut Program::new(&gitlab).start(), "project/1/file/main/a");
        let blob = &response["result"]["contents"][1];
        assert_eq!(
            (&blob["blob"], &blob["mimeType"]),
            (&json!(STANDARD.encode(bytes)), &json!(mime_type)),
            "{response}"
        );
    }
}

#[test]
fn a_cut_resource_is_json_and_says_how_to_go_on() {
    let issues: Vec<Value> =
        (1..=150).map(|iid| json!({"iid": iid, "title": "A title of some length", "state": "opened"})).collect();
    let gitlab = GitLab::new(move |seen| Answer::page(seen, &issues));
    let mut mcp = Program::new(&gitlab).env("GITLAB_MCP_REPLY_BUDGET", "3000").start();
    let content = read(&mut mcp, "project/1/issues");
    assert!(content.to_string().len() <= 3000);
    let next = &content["cuts"][0]["continue_with"];
    let rest = mcp.call(next["action"].as_str().unwrap(), next["params"].clone()).ok();
    assert_eq!(rest.data["issues"][0]["iid"], content["issues"].as_array().unwrap().len() + 1);

    let content = read(&mut Program::new(&gitlab).start(), "project/1/issues");
    assert!(
        content["pagination"]["has_more"] == true && content["next_steps"][0].as_str().unwrap().contains("Next page")
    );
}

#[test]
fn what_is_missing_or_malformed_is_the_protocols_error() {
    let gitlab = GitLab::new(|_| Answer::not_found());
    let mut mcp = Program::new(&gitlab).start();
    for path in
        ["project/1/issue/9", "project/g/p/file/main/gone.rs", "guides/none", "tools/none", "project/1/isue/9", ""]
    {
        let error = &request(&mut mcp, path)["error"];
        assert_eq!(
            (&error["code"], &error["data"]["uri"]),
            (&json!(-32002), &json!(format!("gitlab://{path}"))),
            "{error}"
        );
    }
    gitlab.take();
    for path in ["project/1%2F2/issue/nine", "project/1%2F2/branch/%FF", "project/1%2F2/branch/..", &"a/".repeat(3000)]
    {
        assert_eq!(request(&mut mcp, path)["error"]["code"], -32602, "{path}");
    }
    assert!(gitlab.take().is_empty());

    let meta = stateless();
    let mut mcp = Mcp::spawn(Program::new(&gitlab));
    assert_eq!(
        mcp.request("resources/read", json!({"_meta": meta, "uri": "gitlab://project/1"}))["error"]["code"],
        -32602
    );
    for method in ["resources/list", "resources/templates/list"] {
        let result = &mcp.request(method, json!({"_meta": meta}))["result"];
        assert!(result["ttlMs"].is_u64() && result["cacheScope"] == "private", "{result}");
    }
}

#[test]
fn guards_and_redaction_apply() {
    let gitlab = GitLab::always(json!({"id": 1, "runners_token": "GR1348941secret"}));
    let program = Program::new(&gitlab).env("GITLAB_MCP_ALLOWED_PROJECTS", "g/p").env("EXCLUDE_TOOLS", "wiki");
    let mut mcp = program.env("GITLAB_MCP_FULL_REPLIES", "true").env("GITLAB_MCP_TOOLSETS", "issue").start();
    assert!(read(&mut mcp, "project/g/p")["runners_token"].as_str().unwrap().contains("redacted"));
    gitlab.take();
    for (path, words) in [("project/g/other/issue/1", "allow-list"), ("project/g/p/wiki/home", "excluded")] {
        assert!(request(&mut mcp, path)["error"]["message"].as_str().unwrap().contains(words));
    }
    assert_eq!((gitlab.take().len(), counts(&mut mcp)), (0, [8, 36]));
}

#[test]
fn the_minimal_surface_keeps_only_the_tool_manifest() {
    let mut mcp = Mcp::spawn(Program::demo().env("CAPABILITY_SURFACE", "minimal"));
    assert!(mcp.initialize("2025-11-25", json!({}))["capabilities"]["prompts"].is_null());
    assert_eq!(counts(&mut mcp), [1, 1]);
    assert_eq!(read(&mut mcp, "tools/issue.get")["id"], "issue.get");
    assert_eq!(request(&mut mcp, "user/current")["error"]["code"], -32002);
}

#[test]
fn a_plain_get_embeds_its_resource_when_that_is_turned_on() {
    let gitlab = GitLab::new(echo);
    let branch = json!({"project_id": "g/p", "branch_name": "fix/a#1"});
    assert!(Program::new(&gitlab).start().call("branch.get", branch.clone()).ok().raw["content"][1].is_null());
    let mut mcp = Program::new(&gitlab).env("EMBEDDED_RESOURCES", "true").start();
    for (action, params, path) in [
        ("branch.get", branch, "project/g%2Fp/branch/fix%2Fa%231"),
        ("issue.get", json!({"project_id": 7, "iid": 3}), "project/7/issue/3"),
        (
            "repository.file_get",
            json!({"project_id": 7, "file_path": "src/a b.rs"}),
            "project/7/file/HEAD/src/a%20b.rs",
        ),
    ] {
        let embedded = &mcp.call(action, params).ok().raw["content"][1]["resource"];
        assert_eq!(embedded["uri"], format!("gitlab://{path}"));
        assert_eq!(embedded["text"], read(&mut mcp, path).to_string());
    }
    for (action, params) in [
        ("issue.list", json!({"project_id": 7})),
        ("issue.get", json!({"project_id": 7, "iid": 3, "fields": ["title"]})),
        ("wiki.get", json!({"project_id": 7, "slug": "home", "version": "abc"})),
    ] {
        assert!(mcp.call(action, params).ok().raw["content"][1].is_null(), "{action}");
    }
}
