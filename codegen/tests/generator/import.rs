//! What `cargo codegen import` keeps of a description, and what it reports.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::{OPENAPI, OVERLAY, Project, SDL, assert_has};

const FACTS: &str = "schemas/rest.json";

#[test]
fn facts_are_kept_and_prose_is_not() {
    let project = Project::sample();
    let (rest, schema) = (project.read(FACTS), project.read("schemas/schema.graphql"));
    assert!(!rest.contains("Prose") && !schema.contains("Prose") && !rest.contains("file.path"));
    assert_has(&schema, "scalar CiRunnerID @gid(model: \"Ci::Runner\")");
    let rest: Value = serde_json::from_str(&rest).unwrap();
    assert_eq!(rest["version"], "1.0");
    let operations = &rest["operations"];
    assert_eq!(operations["POST /projects/{id}/trigger"]["body"], json!({"ref": {"type": "string", "required": true}}));
    assert_eq!(operations["GET /projects/{id}/(-/)files/{+path}"]["path"].as_array().unwrap().len(), 2);
    assert_eq!(rest["entities"]["Issue"]["author"], "User");
    assert_eq!(project.succeeds(&["import", OPENAPI, SDL]).matches("0 added, 0 removed, 0 changed").count(), 3);
}

#[test]
fn an_introspection_reply_is_read() {
    let project = Project::empty();
    let id = json!({"kind": "NON_NULL", "ofType": {"kind": "SCALAR", "name": "ID"}});
    let field = json!({"name": "ids", "type": {"kind": "LIST", "ofType": id}, "args": [{"name": "after", "type": id}]});
    let types = json!([{"kind": "OBJECT", "name": "Query", "fields": [field]}, {"kind": "SCALAR", "name": "ID"}]);
    project.write("reply.json", &json!({"data": {"__schema": {"types": types}}}).to_string());
    assert_has(&project.fails(&["import", "reply.json"]), "pass one with --gitlab-version");
    project.succeeds(&["import", "reply.json", "--gitlab-version", "2.0"]);
    assert_has(&project.read("schemas/schema.graphql"), "type Query {\n  ids(after: ID!): [ID!]\n}");
}

#[test]
fn nothing_is_imported_when_one_source_is_unreadable() {
    let project = Project::sample();
    let before = project.read(FACTS);
    project.edit(OPENAPI, "opened, closed", "opened");
    project.write("page-1.0.html", "<html>Sign in</html>");
    assert_has(&project.fails(&["import", OPENAPI, "page-1.0.html"]), "cannot import page-1.0.html: neither OpenAPI 3");
    assert_eq!(project.read(FACTS), before);
}

#[test]
#[ignore = "needs curl"]
fn a_url_is_downloaded() {
    let (project, listener) = (Project::sample(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (url, body) = (format!("http://{}/openapi-2.5.yaml", listener.local_addr().unwrap()), project.read(OPENAPI));
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).for_each(drop);
        write!(stream, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    });
    assert_has(&project.succeeds(&["import", &url]), "## REST operations, 1.0 to 2.5");
}

#[test]
fn rest_changes_name_their_actions_and_new_operations_are_drafted() {
    let project = Project::sample();
    project.edit(OPENAPI, "opened, closed", "opened, locked");
    project.edit(
        OPENAPI,
        "        description: {type: string}",
        "        description: {type: string}\n        due: {type: string}",
    );
    project.edit(OPENAPI, "        title: {type: string}\n", "");
    let links = "  /api/v4/projects/{id}/issues/{issue_iid}/links:\n    get:\n      \
                 parameters: [{name: page, in: query, schema: {type: integer}}]\n      responses: {}\ncomponents:";
    project.edit(OPENAPI, "components:", links);
    let report = project.succeeds(&["import", OPENAPI]);
    for expected in [
        "1 added, 0 removed, 2 changed. Actions with a breaking change: 1.",
        "- **Breaking:** `GET /projects/{id}/issues`: `state` no longer takes \"closed\"; `state` also takes \"locked\". Affects issue.list",
        "- `POST /projects/{id}/issues`: `due` is new. Affects issue.create",
        "- **Breaking:** `Issue`: `title` is removed. Affects issue.list",
        "# action-manifests/issue.yaml\n  - name: link_list\n    route: GET /projects/{project_id}/issues/{issue_iid}/links\n    summary:\n    list: links\n",
    ] {
        assert_has(&report, expected);
    }
}

#[test]
fn a_vanished_route_stays_until_someone_decides() {
    let project = Project::sample();
    project.edit(OPENAPI, "/api/v4/projects/{id}/issues/{issue_iid}:", "/elsewhere/{issue_iid}:");
    let report = project.succeeds(&["import", OPENAPI, "--gitlab-version", "2.0"]);
    assert_has(&report, "{issue_iid}`: kept in schemas/ until someone decides. Affects issue.delete");
    project.succeeds(&["import", OPENAPI, "--gitlab-version", "3.0"]);
    assert_has(
        &project.succeeds(&["lint"]),
        "issue.yaml:11: warning: `DELETE /projects/{id}/issues/{issue_iid}` left GitLab's spec in 2.0",
    );
    project.edit(
        OVERLAY,
        "- route:",
        "- route: DELETE /projects/{id}/issues/{iid}\n  reason: Still served.\n  add: true\n- route:",
    );
    assert_eq!(project.succeeds(&["lint"]), "5 actions, no errors\n");
}

#[test]
fn graphql_changes_name_their_actions() {
    let project = Project::sample();
    project.edit(SDL, "shortName: String status: Status", "name: String");
    project.edit(SDL, "runners(", "runners(scope: String!, ");
    project.edit(SDL, "endCursor: String", "endCursor: String!");
    let report = project.succeeds(&["import", SDL]);
    for expected in [
        "- **Breaking:** `Runner.shortName`. Affects runner.list\n",
        "- **Breaking:** `Runner.status`\n",
        "- **Breaking:** `Query.runners(scope)`: is required. Affects runner.list\n",
        "- `PageInfo.endCursor`: was `String` and is now `String!`. Affects runner.list\n",
        "- `Runner.name`\n",
    ] {
        assert_has(&report, expected);
    }
}
