//! A request that is turned away before it reaches MCP.

use std::time::Duration;

use axum::Json;
use axum::response::{IntoResponse, Response};
use http::{HeaderName, HeaderValue, StatusCode, header};
use serde_json::json;

const INVALID_REQUEST: i32 = -32600;

#[derive(Debug, Clone)]
pub struct Refusal {
    pub status: u16,
    pub message: String,
    header: Option<(HeaderName, String)>,
}

impl Refusal {
    pub fn new(status: u16, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), header: None }
    }

    pub fn busy(what: &str) -> Self {
        Self::new(503, format!("The server has too many {what}. Nothing was done; try again shortly."))
            .retry_after(Duration::from_secs(1))
    }

    pub fn with(self, name: HeaderName, value: String) -> Self {
        Self { header: Some((name, value)), ..self }
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        self.with(header::RETRY_AFTER, wait.as_secs_f64().ceil().max(1.0).to_string())
    }
}

impl IntoResponse for Refusal {
    /// A JSON-RPC error whose code is the status times -100, as in the reference server.
    fn into_response(self) -> Response {
        let code = if self.status == 400 { INVALID_REQUEST } else { -100 * i32::from(self.status) };
        let error = json!({"jsonrpc": "2.0", "id": null, "error": {"code": code, "message": self.message}});
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response = (status, Json(error)).into_response();
        let header = self.header.and_then(|(name, value)| Some((name, HeaderValue::try_from(value).ok()?)));
        response.headers_mut().extend(header);
        response
    }
}
