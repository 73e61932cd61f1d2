//! Counts what the server does, and writes it in Prometheus's text format. No label names a user.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::response::{IntoResponse, Response};
use http::header;
use tokio::sync::OwnedSemaphorePermit;

use super::pool::Standing;
use super::{Service, lock};

const BOUNDS: [f64; 11] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 60.0, 600.0, f64::INFINITY];

#[derive(Default)]
pub struct Counts<L>(Mutex<BTreeMap<L, u64>>);

impl<L: Ord + Copy> Counts<L> {
    pub fn add(&self, label: L) {
        *lock(&self.0).entry(label).or_default() += 1;
    }

    fn read(&self) -> BTreeMap<L, u64> {
        lock(&self.0).clone()
    }
}

#[derive(Default)]
pub struct Gauge(Arc<AtomicUsize>);

/// One in a gauge, until dropped.
pub struct Entry {
    gauge: Arc<AtomicUsize>,
    /// What the gauge came to with this one.
    pub count: usize,
}

impl Gauge {
    pub fn enter(&self) -> Entry {
        Entry { gauge: self.0.clone(), count: self.0.fetch_add(1, Relaxed) + 1 }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.gauge.fetch_sub(1, Relaxed);
    }
}

#[derive(Default, Clone)]
struct Durations {
    /// For each bound, how many took no longer.
    within: [u64; BOUNDS.len()],
    seconds: f64,
}

#[derive(Default)]
pub struct Metrics {
    pub connections: Gauge,
    requests: Gauge,
    statuses: Counts<u16>,
    durations: Arc<Mutex<Durations>>,
}

/// An MCP request in progress.
pub struct Tally {
    entry: Entry,
    started: Instant,
    durations: Arc<Mutex<Durations>>,
    pub body_room: Option<OwnedSemaphorePermit>,
}

impl Metrics {
    pub fn begin(&self) -> Tally {
        let (entry, durations) = (self.requests.enter(), self.durations.clone());
        Tally { entry, started: Instant::now(), durations, body_room: None }
    }

    pub fn answered(&self, status: u16) {
        self.statuses.add(status);
    }
}

impl Tally {
    pub fn in_progress(&self) -> usize {
        self.entry.count
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        let (seconds, mut durations) = (self.started.elapsed().as_secs_f64(), lock(&self.durations));
        durations.seconds += seconds;
        durations.within.iter_mut().zip(BOUNDS).for_each(|(count, bound)| *count += u64::from(seconds <= bound));
    }
}

/// Each sample is what follows the metric's name on its line.
fn family(name: &str, kind: &str, help: &str, samples: impl IntoIterator<Item = String>) -> String {
    let heading = format!("# HELP gitlab_mcp_{name} {help}\n# TYPE gitlab_mcp_{name} {kind}\n");
    samples.into_iter().fold(heading, |text, sample| format!("{text}gitlab_mcp_{name}{sample}\n"))
}

fn by(label: &str, values: impl IntoIterator<Item = (impl Display, impl Display)>) -> Vec<String> {
    values.into_iter().map(|(name, value)| format!("{{{label}=\"{name}\"}} {value}")).collect()
}

pub async fn page(service: &Service) -> Response {
    let sessions = service.endpoint.sessions().await.len();
    let (metrics, sign_in) = (&service.metrics, &service.sign_in);
    let gauge = |name, help, value: usize| family(name, "gauge", help, [format!(" {value}")]);
    let tokens = Standing::ALL.map(|standing| (standing.name(), sign_in.pool().count(standing)));
    let Durations { within, seconds } = lock(&metrics.durations).clone();
    let bounds = BOUNDS.map(|bound| if bound.is_finite() { bound.to_string() } else { "+Inf".into() });
    let buckets = by("le", bounds.iter().zip(within)).into_iter().map(|bucket| format!("_bucket{bucket}"));
    let totals = [format!("_sum {seconds}"), format!("_count {}", within[BOUNDS.len() - 1])];
    let families = [
        family("http_requests_total", "counter", "Requests answered.", by("status", metrics.statuses.read())),
        family("http_request_duration_seconds", "histogram", "Time taken by MCP requests.", buckets.chain(totals)),
        family("tool_calls_total", "counter", "Tool calls.", by("outcome", service.endpoint.outcomes())),
        family("token_checks_total", "counter", "Tokens checked.", by("result", sign_in.checks_made.read())),
        family("tokens", "gauge", "Tokens remembered.", by("standing", tokens)),
        gauge("http_requests_in_progress", "MCP requests in progress.", metrics.requests.0.load(Relaxed)),
        gauge("http_connections", "Open connections.", metrics.connections.0.load(Relaxed)),
        gauge("sessions", "Open sessions.", sessions),
    ];
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], families.concat()).into_response()
}
