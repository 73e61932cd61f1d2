//! The work item and epic actions that one GraphQL operation cannot express.

use gitlab_mcp_support::Slot;
use serde_json::{Value, json};

use crate::arguments::{Call, MAX_ITEMS, text_of};
use crate::error::{Error, Kind, Result, did_you_mean, excerpt};
use crate::outcome::Outcome;
use crate::road::Road;

/// GitLab's built-in statuses, in the order of their ids.
const BUILT_IN_STATUSES: [&str; 5] = ["todo", "inprogress", "done", "wontdo", "duplicate"];

/// Creates or updates a work item, with its status given by name.
pub async fn with_status(road: &Road, call: &Call) -> Result<Outcome> {
    let Some(name) = call.text("status").filter(|name| !name.is_empty()) else { return road.send(call).await };
    if call.arguments.contains_key("status_id") {
        return Err(Error::input("Give `status` or `status_id`, not both."));
    }
    let letters = |text: &str| {
        text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect::<String>()
    };
    // A group with statuses of its own has other ids even for the built-in names.
    let top_group = call.text("full_path").and_then(|path| path.split('/').next());
    let listed = road.look_up("issue.work_item_status_list", json!({"full_path": top_group, "first": 100})).await;
    let statuses = listed.as_ref().map(Outcome::items).unwrap_or_default();
    let own = statuses
        .iter()
        .find(|status| letters(&text_of(&status["name"])) == letters(name))
        .map(|status| status["id"].clone());
    let built_in = BUILT_IN_STATUSES.iter().position(|status| *status == letters(name));
    let built_in =
        built_in.map(|index| format!("gid://gitlab/WorkItems::Statuses::SystemDefined::Status/{}", index + 1).into());
    let id = own.or(built_in).ok_or_else(|| {
        let near = did_you_mean(name, statuses.iter().filter_map(|status| status["name"].as_str()));
        Error::input(format!("There is no status {:?}.{near}", excerpt(name, 80)))
            .advise("issue.work_item_status_list shows them.")
    })?;
    let mut call = call.clone();
    call.arguments.insert("status_id".into(), id);
    road.send(&call).await
}

/// One comment or thread, found in its epic: asking by global id would reach any note on the instance.
pub async fn epic_comment(road: &Road, call: &Call) -> Result<Outcome> {
    let (list, name) = match call.action.name() {
        "epic_note_get" => ("group.epic_note_list", "note_id"),
        _ => ("group.epic_discussion_list", "discussion_id"),
    };
    let bare = |id: &Value| text_of(id).rsplit('/').next().unwrap_or_default().to_owned();
    let wanted = call.arguments.get(name).map(bare).unwrap_or_default();
    let mut params = call.only(&["full_path", "epic_iid"]);
    params.insert("max_items".into(), MAX_ITEMS.into());
    let all = road.fetch(list, params).await?;
    match all.items().iter().find(|item| bare(&item["id"]) == wanted) {
        Some(found) => Ok(Outcome::of(found.clone())),
        None if all.has_more() => Err(Error::new(
            Kind::GitLab,
            format!("`{name}` is not among the {} that could be read.", all.items().len()),
        )),
        None => Err(Error::new(Kind::NotFound, format!("The epic has nothing with that `{name}`."))
            .advise(format!("{list} shows what it has."))),
    }
}

/// GitLab's mutation detaches an issue from whatever parent it has, so the parent is checked first.
pub async fn epic_issue_remove(road: &Road, call: &Call) -> Result<Outcome> {
    let child = json!({"full_path": call.arguments.get("child_project_path"), "work_item_iid": call.arguments.get("child_iid")});
    let epic = call.only(&["full_path", "epic_iid"]).into();
    let (epic, child) =
        tokio::try_join!(road.look_up("group.epic_get", epic), road.look_up("issue.work_item_get", child))?;
    if epic.data["id"].is_null() || child.data["parent"]["id"] != epic.data["id"] {
        return Err(Error::new(Kind::NotFound, "That issue is not in this epic, so nothing was changed.")
            .advise("group.epic_issue_list shows the epic's issues."));
    }
    road.send(call).await
}

/// By REST, unless a filter is given that only the work item API has.
pub async fn epic_list(road: &Road, call: &Call) -> Result<Outcome> {
    let needs_work_items =
        |name: &String| name != "full_path" && call.action.param(name).is_some_and(|param| param.slot == Slot::Local);
    let Some(filter) = call.arguments.keys().find(|name| needs_work_items(name)) else { return road.send(call).await };
    let mut params = call.arguments.clone();
    params.insert("types".into(), json!(["EPIC"]));
    if let Some(size) = params.shift_remove("per_page") {
        params.entry("first").or_insert(size);
    }
    params.shift_remove("with_labels_details");
    if params.contains_key("order_by") || params.get("sort").is_some_and(|sort| sort == "asc" || sort == "desc") {
        let order =
            params.shift_remove("order_by").map_or("created".into(), |order| text_of(&order).replace("_at", ""));
        let direction = params.get("sort").map_or("desc".into(), text_of);
        params.insert("sort".into(), format!("{order}_{direction}").to_uppercase().into());
    }
    params.extend(call.controls.max_items.map(|count| ("max_items".into(), count.into())));
    if let crate::arguments::Offset::Items(skip @ 1..) = call.controls.offset {
        params.insert("reply_offset".into(), skip.into());
    }
    let listing = road.fetch("issue.work_item_list", params).await;
    listing.map_err(|error| error.within(format!("With `{filter}`, epics are listed as work items")))
}
