//! `pipeline.diagnose`: why a pipeline failed, from its jobs, its test report and its logs.

mod report;
mod survey;

use std::collections::HashSet;
use std::sync::Arc;

use futures::StreamExt;
use serde_json::{Value, json};
use survey::{FailedJob, Survey};

use crate::arguments::Call;
use crate::client::Silent;
use crate::error::{Error, Kind, Result};
use crate::job_log::{self, Evidence, Search};
use crate::outcome::Outcome;
use crate::road::{Origin, Road};

const TARGETS: [&str; 5] = ["pipeline_id", "merge_request_iid", "ref", "sha", "job_id"];
const MAX_LOGS: usize = 6;
const LOGS_AT_ONCE: usize = 3;

struct Log {
    evidence: Evidence,
    totals: job_log::Totals,
}

pub async fn run(road: &Road, call: &Call) -> Result<Outcome> {
    let targets = call.only(&TARGETS);
    if targets.len() > 1 {
        let given: Vec<&str> = targets.keys().map(String::as_str).collect();
        return Err(Error::input(format!("Give only one of {}.", given.join(", "))));
    }
    // The inner calls would each count from zero, and progress must only rise.
    let quiet = &road.with_client(Arc::new(Silent));
    let project = call.arguments.get("project_id").cloned().unwrap_or_default();
    let mut survey = if targets.contains_key("job_id") {
        Survey::of_job(project, quiet.fetch("job.get", call.only(&["project_id", "job_id"])).await?.data)
    } else {
        let (project, pipeline) = pipeline(quiet, call, project).await?;
        Survey::of_pipeline(quiet, project, pipeline).await?
    };

    let count = bring_forward(&mut survey.jobs);
    let reads: Vec<_> = survey.jobs[..count].iter().map(|job| read_log(quiet, job)).collect();
    let (mut reads, mut logs) = (futures::stream::iter(reads).buffered(LOGS_AT_ONCE), Vec::new());
    while let Some(log) = reads.next().await {
        logs.push(log);
        road.client.progress(logs.len() as u64, Some(count as u64), "Reading the logs of failed jobs");
    }
    Ok(report::fitted(road, call, &survey, &logs))
}

/// The pipeline that the arguments name, and the project that it ran in, which for a merge request may be a fork.
async fn pipeline(road: &Road, call: &Call, project: Value) -> Result<(Value, Value)> {
    let newest = async |action: &str, names: &[&str], missing: &str| {
        let mut params = call.only(names);
        params.insert("per_page".into(), 1.into());
        road.fetch(action, params).await?.items().first().cloned().ok_or_else(|| {
            Error::new(Kind::NotFound, missing).advise(
                "Check the name, and whether the CI configuration's rules create a pipeline there: template.lint_project.",
            )
        })
    };
    let (project, id) = if let Some(id) = call.arguments.get("pipeline_id") {
        (project, id.clone())
    } else if call.arguments.contains_key("merge_request_iid") {
        let names = ["project_id", "merge_request_iid"];
        let request = road.fetch("merge_request.get", call.only(&names)).await?.data;
        let found = match &request["head_pipeline"] {
            Value::Null => newest("merge_request.pipelines", &names, "The merge request has no pipeline.").await?,
            head => head.clone(),
        };
        (survey::project_of(&found, &request, &project), found["id"].clone())
    } else if call.arguments.contains_key("sha") {
        let mut commit = call.only(&["project_id", "sha"]);
        // The pipeline filter takes only a whole SHA.
        if call.text("sha").is_some_and(|sha| sha.len() < 40) {
            commit["sha"] = road.fetch("repository.commit_get", commit.clone()).await?.data["id"].take();
        }
        let found = road.fetch("pipeline.list", commit).await?;
        let found = found.items().first().ok_or_else(|| Error::new(Kind::NotFound, "That commit has no pipeline."))?;
        (project, found["id"].clone())
    } else {
        let names = ["project_id", "ref"];
        match road.fetch("pipeline.latest", call.only(&names)).await {
            Ok(latest) => return Ok((project, latest.data)),
            // GitLab answers so when the ref's newest commit has no pipeline.
            Err(error) if matches!(error.status, Some(403 | 404)) && call.arguments.contains_key("ref") => {
                (project, newest("pipeline.list", &names, "That ref has no pipeline.").await?["id"].take())
            }
            Err(error) => return Err(error),
        }
    };
    let pipeline = road.fetch("pipeline.get", json!({"project_id": project, "pipeline_id": id})).await?.data;
    Ok((project, pipeline))
}

/// Puts first the jobs whose logs are worth reading, and counts them. The copies of a parallel job wait their turn.
fn bring_forward(jobs: &mut [FailedJob]) -> usize {
    let any_blocks = jobs.iter().any(|job| !job.allowed);
    let passed_over = |job: &FailedJob| job.is_trigger || job.allowed && any_blocks;
    let mut names = HashSet::new();
    jobs.sort_by_cached_key(|job| {
        let name = job.facts["name"].as_str().unwrap_or_default();
        let stem = name.split(": [").next().unwrap_or(name).trim_end_matches(|end: char| "0123456789/ ".contains(end));
        (passed_over(job), !names.insert(stem.to_owned()))
    });
    jobs.iter().filter(|job| !passed_over(job)).count().min(MAX_LOGS)
}

async fn read_log(road: &Road, job: &FailedJob) -> Result<Log> {
    let call = road.admit("job.trace", job.target(), Origin::Server).await?;
    let (download, mut search) = (road.open(&call).await?, Search::default());
    let totals = job_log::read(download, road.settings.max_file_size, &Silent, |line| search.take(line)).await?;
    Ok(Log { evidence: search.finish(), totals })
}
