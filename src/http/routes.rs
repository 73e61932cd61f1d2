//! Takes each request to its route, and gives every reply the headers that all of them have.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures::StreamExt;
use http::request::Parts;
use http::{HeaderMap, HeaderName, HeaderValue, Method, Request, StatusCode, header};
use hyper::body::Incoming;
use serde_json::json;
use tracing::Instrument;

use super::metrics::{self, Tally};
use super::refusal::Refusal;
use super::{Service, body, origins};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

static ON_EVERY_REPLY: [(HeaderName, HeaderValue); 6] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'; frame-ancestors 'none'")),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    (header::X_FRAME_OPTIONS, HeaderValue::from_static("DENY")),
    (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
    (HeaderName::from_static("x-accel-buffering"), HeaderValue::from_static("no")),
];

/// The reply, and what counts its request as in progress.
pub async fn answer(
    service: &Arc<Service>,
    request: Request<Incoming>,
    peer: IpAddr,
    excess: bool,
) -> (Response, Option<Tally>) {
    let (head, content) = request.into_parts();
    let (id, client) = (request_id(&head.headers), service.proxies.client(peer, &head.headers));
    // At this level the id is on a line whatever the log level.
    let span = tracing::error_span!("request", request_id = id.as_str());
    let origin = service.origins.check(&head);
    let mut tally = None;
    let result = match &origin {
        _ if excess => Err(Refusal::busy("connections")),
        // A load balancer's check comes under any name.
        _ if head.uri.path() == "/health" && is_read(&head) => {
            Ok(service.about.health(service.draining.is_cancelled()))
        }
        Err(refusal) => Err(refusal.clone()),
        Ok(Some(_)) if head.method == Method::OPTIONS => Ok(origins::preflight(&head.headers)),
        Ok(_) if service.about.is_endpoint(head.uri.path()) => {
            mcp(service, head, content, client, tally.insert(service.metrics.begin())).instrument(span.clone()).await
        }
        Ok(_) => Box::pin(page(service, &head)).await,
    };
    let mut response = result.unwrap_or_else(|refusal| {
        span.in_scope(|| tracing::info!(status = refusal.status, %client, reason = refusal.message, "refused"));
        refusal.into_response()
    });
    let status = response.status().as_u16();
    span.in_scope(|| tracing::debug!(status, %client, "answered"));
    service.metrics.answered(status);
    let headers = response.headers_mut();
    headers.extend(ON_EVERY_REPLY.iter().cloned());
    headers.extend(HeaderValue::try_from(id).ok().map(|id| (REQUEST_ID, id)));
    if let Ok(Some(origin)) = origin {
        origins::share_with(origin, headers);
    }
    (response, tally)
}

fn is_read(head: &Parts) -> bool {
    head.method == Method::GET || head.method == Method::HEAD
}

/// The proxy's id if it is plain, so that its log and ours can be joined.
fn request_id(headers: &HeaderMap) -> String {
    let is_plain = |id: &&str| {
        (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    let given = headers.get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_plain);
    given.map_or_else(|| format!("{:016x}", fastrand::u64(..)), Into::into)
}

async fn mcp(
    service: &Arc<Service>,
    mut head: Parts,
    content: Incoming,
    client: IpAddr,
    tally: &mut Tally,
) -> Result<Response, Refusal> {
    if tally.in_progress() > service.limits.requests {
        return Err(Refusal::busy("requests in progress"));
    }
    let (user, road) = service.sign_in.admit(&mut head.headers, client).await?;
    let (message, room) = body::read(content, &service.limits).await?;
    tally.body_room = room;
    let listens = head.method == Method::GET
        || head.headers.get("mcp-method").is_some_and(|method| method == "subscriptions/listen");
    head.extensions.insert(road);
    head.extensions.insert(tracing::Span::current());
    let request = Request::from_parts(head, message);
    let serve = || async move {
        let response = match &service.sessions {
            Some(sessions) => Box::pin(sessions.serve(&service.endpoint, user, request)).await?,
            None => service.endpoint.serve(request).await,
        };
        let (head, content) = response.into_parts();
        let content = match listens && head.status.is_success() {
            // Such a stream has no end of its own, and would hold up a drain.
            true => Body::from_stream(content.into_data_stream().take_until(service.closing.clone().cancelled_owned())),
            false => body::gather(content).await,
        };
        Ok(Response::from_parts(head, content))
    };
    service.turns.take(serve).await
}

/// The routes that need no token.
async fn page(service: &Service, head: &Parts) -> Result<Response, Refusal> {
    let (about, oauth) = (&service.about, service.sign_in.oauth.as_ref());
    let page = match head.uri.path() {
        "/health" => Some(about.health(service.draining.is_cancelled())),
        "/metrics" if service.publishes_metrics => Some(metrics::page(service).await),
        "/server-card" | "/mcp/server-card" => Some(about.card(oauth.is_some())),
        "/.well-known/mcp/server-card.json" => Some(about.full_card(service).await),
        path => oauth.and_then(|oauth| oauth.metadata_at(path)).map(|metadata| Json(metadata).into_response()),
    };
    match page {
        None => Ok((StatusCode::NOT_FOUND, Json(json!({"error": "not found"}))).into_response()),
        Some(page) if is_read(head) => Ok(page),
        Some(_) => Err(Refusal::new(405, "Use GET here. MCP is at /mcp.").with(header::ALLOW, "GET, HEAD".into())),
    }
}
