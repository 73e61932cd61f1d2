//! `batch.run`: many calls, all checked before any runs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use futures::StreamExt;
use gitlab_mcp_support::Effect;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::arguments::{Call, Offset};
use crate::error::{Error, Kind, Result};
use crate::outcome::Outcome;
use crate::policy;
use crate::reply::{self, Reply, budget};
use crate::road::{Origin, Road};

const MAX_ACTIONS: usize = 50;
const DEFAULT_CONCURRENCY: usize = 4;
const MAX_CONCURRENCY: usize = 8;
/// The batch's own counts, notices and steps.
const FRAME_CHARS: usize = 700;

#[derive(Deserialize)]
struct Batch {
    actions: Vec<Item>,
    concurrency: Option<usize>,
    #[serde(default)]
    stop_on_error: bool,
}

#[derive(Deserialize)]
struct Item {
    action: String,
    #[serde(default)]
    params: Value,
}

pub async fn run(road: &Road, call: &Call) -> Result<Outcome> {
    let batch: Batch = call.typed()?;
    if !(1..=MAX_ACTIONS).contains(&batch.actions.len()) {
        return Err(Error::input(format!(
            "A batch holds 1 to {MAX_ACTIONS} actions, not {}. Nothing was sent.",
            batch.actions.len()
        )));
    }
    let calls = admit(road, batch.actions).await?;
    if writes(&calls) && call.controls.offset != Offset::default() {
        return Err(Error::input("`reply_offset` is for reads: this batch would write again. Nothing was sent."));
    }
    let destructive: Vec<&Call> = calls.iter().filter(|item| item.effect() == Effect::Destructive).collect();
    let claimed = call.controls.confirm || destructive.iter().all(|item| item.controls.confirm);
    policy::confirm(road, &destructive, claimed).await?;

    // Items report no progress of their own, since the batch's count must only rise.
    let quiet = road.with_client(std::sync::Arc::new(crate::client::Silent));
    let (stop, done, total) = (AtomicBool::new(false), AtomicU64::new(0), calls.len() as u64);
    let run_one = async |index: usize| {
        let item = &calls[index];
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        let result = if item.effect() == Effect::Destructive {
            quiet.confirmed().run(item).await
        } else {
            quiet.run(item).await
        };
        stop.fetch_or(
            batch.stop_on_error && result.as_ref().is_err_and(|error| error.kind != Kind::Previewed),
            Ordering::Relaxed,
        );
        road.client.progress(done.fetch_add(1, Ordering::Relaxed) + 1, Some(total), "Running the batch");
        Some(result)
    };
    let concurrency = batch.concurrency.unwrap_or(DEFAULT_CONCURRENCY).clamp(1, MAX_CONCURRENCY);
    let pending: Vec<_> = (0..calls.len()).map(run_one).collect();
    let results: Vec<_> = futures::stream::iter(pending).buffered(concurrency).collect().await;
    Ok(report(road, &calls, results))
}

fn writes(calls: &[Call]) -> bool {
    calls.iter().any(|call| call.action.effect != Effect::Read)
}

async fn admit(road: &Road, items: Vec<Item>) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    for (index, item) in items.into_iter().enumerate() {
        let call =
            road.admit(&item.action, item.params, Origin::Caller).await.and_then(|call| match call.action.domain() {
                "batch" | "interactive" => Err(Error::input(format!("{} cannot run inside a batch.", call.action.id))),
                _ => Ok(call),
            });
        calls.push(call.map_err(|error| error.within(format!("No item ran, since actions[{index}] is refused")))?);
    }
    Ok(calls)
}

fn report(road: &Road, calls: &[Call], results: Vec<Option<Result<Outcome>>>) -> Outcome {
    let write = |call: &Call, result: &Option<Result<Outcome>>, room: usize| {
        let (status, reply) = match result.clone() {
            None => ("not_run", None),
            Some(Ok(outcome)) => ("ok", Some(reply::shape(road, call, outcome, room))),
            Some(Err(error)) => (
                if error.kind == Kind::Previewed { "previewed" } else { "failed" },
                Some(reply::failure(road, Some(call.action), error)),
            ),
        };
        let mut entry = json!({"action": call.action.id, "status": status});
        if let Some(result) = reply.map(essentials) {
            entry["result"] = match budget::size(&result) <= room {
                true => result.into(),
                false => result.get("error").map_or(
                    "left out to fit the budget".into(),
                    |kind| json!({"error": kind, "http_status": result.get("http_status")}),
                ),
            };
        }
        entry
    };
    // Small results take what they need, and the large ones share the rest.
    let whole: Vec<Value> =
        calls.iter().zip(&results).map(|(call, result)| write(call, result, road.settings.reply_budget)).collect();
    let mut order: Vec<usize> = (0..calls.len()).collect();
    order.sort_by_cached_key(|index| budget::size(&whole[*index]));
    let (mut entries, mut left) = (whole, road.settings.reply_budget.saturating_sub(FRAME_CHARS) * 4 / 5);
    for (placed, index) in order.into_iter().enumerate() {
        let share = left / (calls.len() - placed);
        if budget::size(&entries[index]) > share {
            entries[index] = write(&calls[index], &results[index], share.saturating_sub(80));
        }
        left = left.saturating_sub(budget::size(&entries[index]));
    }

    let count = |status: &str| entries.iter().filter(|entry| entry["status"] == status).count();
    let (failed, not_run) = (count("failed"), count("not_run"));
    let left_out = entries.iter().any(|entry| entry["result"].is_string());
    let mut outcome = Outcome::shaped(
        json!({"total": entries.len(), "succeeded": count("ok"), "failed": failed, "not_run": not_run, "results": entries}),
    );
    outcome.wrote = writes(calls) && !road.settings.safe_mode;
    if failed > 0 {
        outcome.notices.push("Some items failed, and nothing was rolled back. Results are in the order given; send again only those that failed or did not run.".into());
    }
    if left_out {
        outcome.notices.push("Some results were left out. Read those objects in a smaller batch or with `fields`; do not repeat a write whose status is ok.".into());
    }
    outcome
}

/// An item's reply without the general suggestions, which would repeat fifty times.
fn essentials(reply: Reply) -> Map<String, Value> {
    let mut result = reply.structured;
    // With little room, only the steps say how a cut goes on.
    let terse = result.get("cuts").is_some_and(|cuts| cuts[0].get("continue_with").is_none());
    if reply.failure.is_none()
        && !terse
        && result.get("pagination").is_none_or(|pagination| pagination["has_more"] != true)
    {
        result.shift_remove("next_steps");
    }
    result
}
