//! Reads a request's body within the limits, and sends a reply's in as few writes as it can.

use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use futures::{StreamExt, stream};
use http_body_util::BodyExt;
use hyper::body::{Body as _, Frame, Incoming, SizeHint};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::limits::Limits;
use super::refusal::Refusal;

/// How long the headers of an event stream wait for its first event, and that for the stream's end.
const FIRST_EVENT: Duration = Duration::from_secs(1);
const END: Duration = Duration::from_millis(5);

/// The body, and its share of the room for all bodies. Room is taken as bytes arrive, so a slow client holds little.
pub async fn read(mut body: Incoming, limits: &Limits) -> Result<(Bytes, Option<OwnedSemaphorePermit>), Refusal> {
    let too_large = || {
        let limit = limits.body_bytes;
        Refusal::new(413, format!("The request is over the limit of {limit} bytes (--max-request-body-bytes)."))
    };
    if body.size_hint().lower() > limits.body_bytes as u64 {
        return Err(too_large());
    }
    let reading = async {
        let (mut bytes, mut room) = (Vec::new(), None::<OwnedSemaphorePermit>);
        while let Some(frame) = body.frame().await {
            let frame = frame.map_err(|_| Refusal::new(400, "The request's body broke off."))?;
            let Some(data) = frame.data_ref() else { continue };
            let size = u32::try_from(data.len()).ok().filter(|_| bytes.len() + data.len() <= limits.body_bytes);
            let more = limits.body_room.clone().try_acquire_many_owned(size.ok_or_else(too_large)?);
            let more = more.map_err(|_| Refusal::busy("large requests"))?;
            match &mut room {
                Some(held) => held.merge(more),
                None => room = Some(more),
            }
            bytes.extend_from_slice(data);
        }
        let bytes = Bytes::from(bytes);
        Ok((if bytes.starts_with("\u{feff}".as_bytes()) { bytes.slice(3..) } else { bytes }, room))
    };
    (timeout(limits.client_timeout, reading).await)
        .unwrap_or_else(|_| Err(Refusal::new(408, "The request's body came too slowly (--http-client-timeout).")))
}

/// Most event streams hold one event. Such a one becomes a plain body, which leaves with its headers in one write.
pub async fn gather(body: Body) -> Body {
    if body.size_hint().exact().is_some() {
        return body;
    }
    let mut rest = StreamExt::fuse(body.into_data_stream());
    let Ok(Some(first)) = timeout(FIRST_EVENT, rest.next()).await else { return Body::from_stream(rest) };
    match (first, timeout(END, rest.next()).await) {
        (Ok(only), Ok(None)) => only.into(),
        (first, second) => {
            Body::from_stream(stream::iter([first].into_iter().chain(second.ok().flatten())).chain(rest))
        }
    }
}

/// A body that keeps something alive until it has been sent or abandoned.
pub struct Holding<T> {
    body: Body,
    _held: T,
}

impl<T> Holding<T> {
    pub fn new(body: Body, held: T) -> Self {
        Self { body, _held: held }
    }
}

impl<T: Unpin> hyper::body::Body for Holding<T> {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        Pin::new(&mut self.body).poll_frame(context)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
