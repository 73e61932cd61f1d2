//! Progress notifications: few, always rising, and all before the result.

use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::ProgressNotificationParam;
use rmcp::service::RequestContext;
use tokio::sync::watch;

/// The least time between two notifications, the last one aside.
const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone)]
struct Mark {
    done: u64,
    total: Option<u64>,
    message: String,
}

/// Holds only the furthest mark, so a fast transfer cannot flood the client.
#[derive(Default)]
pub struct Progress(watch::Sender<Option<Mark>>);

impl Progress {
    pub fn report(&self, done: u64, total: Option<u64>, message: &str) {
        self.0.send_if_modified(|furthest| {
            let rises = furthest.as_ref().is_none_or(|furthest| done > furthest.done);
            if rises {
                *furthest = Some(Mark { done, total: total.filter(|total| *total >= done), message: message.into() });
            }
            rises
        });
    }

    /// Runs `work`, and passes on what it reports if the request asked for that.
    pub async fn relay<T>(&self, context: &RequestContext<RoleServer>, work: impl Future<Output = T>) -> T {
        let Some(token) = context.meta.get_progress_token() else { return work.await };
        let (mut marks, mut work) = (self.0.subscribe(), std::pin::pin!(work));
        let (mut quiet_until, mut sent) = (tokio::time::Instant::now(), None);
        loop {
            let due = async {
                tokio::time::sleep_until(quiet_until).await;
                marks.changed().await
            };
            let result = tokio::select! {
                result = &mut work => Some(result),
                _ = due => None,
            };
            let mark = marks.borrow_and_update().clone().filter(|mark| Some(mark.done) > sent);
            if let Some(Mark { done, total, message }) = mark {
                let mut note = ProgressNotificationParam::new(token.clone(), done as f64).with_message(message);
                note.total = total.map(|total| total as f64);
                // A client that has gone is noticed when the result is sent.
                let _ = context.peer.notify_progress(note).await;
                (quiet_until, sent) = (tokio::time::Instant::now() + PAUSE, Some(done));
            }
            if let Some(result) = result {
                return result;
            }
        }
    }
}
