//! Refusals as HTTP responses: `{"code", "message"}` with a fitting status.

use axum::Json;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use boardroom_room::{Catalogue, Code, Refusal, wire};

pub(super) struct ApiError(pub Refusal);

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = Some((header::RETRY_AFTER, "1"));
        let (status, extra_header) = match self.0.code {
            Code::Malformed | Code::Invalid => (StatusCode::BAD_REQUEST, None),
            Code::Unauthorized => (StatusCode::UNAUTHORIZED, Some((header::WWW_AUTHENTICATE, "Bearer"))),
            Code::Forbidden | Code::KeyNeeded => (StatusCode::FORBIDDEN, None),
            Code::NotFound => (StatusCode::NOT_FOUND, None),
            Code::Conflict => (StatusCode::CONFLICT, None),
            Code::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Code::RateLimited => (StatusCode::TOO_MANY_REQUESTS, retry),
            Code::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, retry),
            Code::Damaged | Code::Other => (StatusCode::INTERNAL_SERVER_ERROR, None),
        };
        let mut response = (status, Json(wire::Refusal::new(&self.0, Catalogue::english()))).into_response();
        response.headers_mut().extend(extra_header.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

pub(super) async fn wrong_method(method: Method) -> Response {
    let refusal = Code::Malformed.because(format!("This address does not take {method}."));
    (StatusCode::METHOD_NOT_ALLOWED, Json(wire::Refusal::new(&refusal, Catalogue::english()))).into_response()
}
