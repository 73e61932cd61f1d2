//! The Orbit reads whose REST routes GitLab 19.6 removed. Each asks the old way, and on 404 the new way.

use serde_json::{Value, json};

use crate::arguments::{Call, text_of};
use crate::error::{Error, Kind, Result, excerpt};
use crate::gitlab::failure;
use crate::outcome::Outcome;
use crate::road::Road;

/// More node or relationship types than Orbit has.
const MOST_TYPES: usize = 1_000;

pub async fn run(road: &Road, call: &Call) -> Result<Outcome> {
    match road.send(call).await {
        Err(error) if matches!(error.status, Some(404 | 410)) => {}
        result => return result,
    }
    match call.action.name() {
        "status" => road.fetch("orbit.service_status", json!({})).await,
        "schema" => schema(road, call).await,
        "graph_status" => graph_status(road, call).await,
        "tools" => Ok(Outcome::shaped(json!({"tools": rpc(road, "orbit.mcp_tool_list").await?["tools"]}))),
        _ => language(road).await,
    }
}

async fn schema(road: &Road, call: &Call) -> Result<Outcome> {
    let all = || json!({"max_items": MOST_TYPES});
    let (mut nodes, edges) =
        tokio::try_join!(road.fetch("orbit.node_type_list", all()), road.fetch("orbit.edge_type_list", all()))?;
    let expanded: Vec<String> =
        call.arguments.get("expand").and_then(Value::as_array).into_iter().flatten().map(text_of).collect();
    for node in nodes.data.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        let name = node.get("name").map(text_of).unwrap_or_default();
        if !expanded.iter().any(|wanted| wanted == "*" || wanted.eq_ignore_ascii_case(&name)) {
            node.shift_remove("properties");
        }
    }
    let notices = [nodes.notices, edges.notices].concat();
    Ok(Outcome { notices, ..Outcome::of(json!({"nodes": nodes.data, "edges": edges.data})) })
}

async fn graph_status(road: &Road, call: &Call) -> Result<Outcome> {
    let ask = |action, name: &Value| road.fetch(action, json!({"full_path": name}));
    match ["project_id", "namespace_id", "full_path"].map(|name| call.arguments.get(name)) {
        [Some(project), ..] => ask("orbit.index_status_project", project).await,
        [_, Some(group), _] => ask("orbit.index_status_group", group).await,
        [.., path] => match ask("orbit.index_status_project", path.unwrap_or(&Value::Null)).await {
            Err(error) if error.kind == Kind::NotFound => {
                ask("orbit.index_status_group", path.unwrap_or(&Value::Null)).await
            }
            result => result,
        },
    }
}

/// The query language is described in the `query_graph` tool or, where tools are wrapped as commands, in that command.
async fn language(road: &Road) -> Result<Outcome> {
    let listed = rpc(road, "orbit.mcp_tool_list").await?;
    match listed["tools"].as_array().into_iter().flatten().find(|tool| tool["name"] == "query_graph") {
        Some(tool) => Ok(Outcome::shaped(tool.clone())),
        None => {
            Ok(Outcome::shaped(json!({"content": rpc(road, "orbit.mcp_command_get").await?["content"][0]["text"]})))
        }
    }
}

/// The result of a JSON-RPC call to Orbit's MCP endpoint, which reports failures inside a 200.
async fn rpc(road: &Road, action: &str) -> Result<Value> {
    let reply = road.fetch(action, json!({})).await?.data;
    if reply["result"].is_object() && reply["result"]["isError"] != true {
        return Ok(reply["result"].clone());
    }
    let cause = failure::cause(reply.get("error").unwrap_or(&reply["result"]["content"]));
    Err(Error::new(Kind::GitLab, format!("Orbit refused: {}", excerpt(&cause, 800))))
}
