//! Parts of a request, each refused in the API's own error format.

use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use boardroom_room::{Code, Secret};
use serde::de::DeserializeOwned;
use subtle::ConstantTimeEq;
use tokio::sync::SemaphorePermit;
use tokio::time::timeout;

use super::App;
use super::error::ApiError;
use super::gate::Caller;
use super::limits::{BODY_TIMEOUT, LONGEST_MESSAGE};
use crate::runtime::rooms::{self, RoomAccess};
use crate::sys::metrics::count_limit;

/// The secret in `Authorization: Bearer SECRET`.
pub(super) struct Bearer(pub Secret);

/// The header that holds the key, on a server that asks for one.
pub(crate) const CREATE_KEY: &str = "boardroom-create-key";

/// Leave to make a room.
pub(super) struct MayCreate;

/// The query string.
pub(super) struct Parameters<T>(pub T);

/// A JSON body, whatever its `Content-Type` says.
pub(super) struct JsonBody<T>(pub T);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let credentials = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match credentials.and_then(|credentials| credentials.split_once(' ')) {
            Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Self(Secret::new(secret.trim())?)),
            _ => Err(Code::Unauthorized
                .because("Send `Authorization: Bearer SECRET`, with 32 or more random characters of your own.")
                .into()),
        }
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    /// A proxy that asks for a password adds a header of another scheme, which is not meant for us.
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, ApiError> {
        let scheme = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().get(..6));
        if !scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case(b"bearer")) {
            return Ok(None);
        }
        <Self as FromRequestParts<S>>::from_request_parts(parts, state).await.map(Some)
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let body = read_body(request, LONGEST_MESSAGE).await?;
        let value = serde_json::from_slice(&body);
        Ok(Self(value.map_err(|error| Code::Malformed.because(format!("The body cannot be read: {error}.")))?))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query = Query::try_from_uri(&parts.uri);
        Ok(Self(query.map_err(|rejection| Code::Malformed.because(format!("{}.", rejection.body_text())))?.0))
    }
}

/// A file, and if it is a long one, its place among the few that may be held at once.
pub(super) async fn read_upload(
    app: &App,
    request: Request,
    limit: usize,
) -> Result<(Bytes, Option<SemaphorePermit<'_>>), ApiError> {
    let is_long = request.body().size_hint().upper().is_none_or(|bytes| bytes > LONGEST_MESSAGE as u64);
    let busy = |_| count_limit("uploads", Code::Unavailable.because("The server is busy with other files. Try again."));
    let place = is_long.then(|| app.uploads.try_acquire()).transpose().map_err(busy)?;
    Ok((read_body(request, limit).await?, place))
}

async fn read_body(mut request: Request, limit: usize) -> Result<Bytes, ApiError> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    let body = timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await;
    body.map_err(|_| Code::Malformed.because("The body took too long to arrive."))?.map_err(|rejection| {
        ApiError(match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Code::TooLarge.because(format!("This takes at most {} KiB.", limit >> 10)),
            _ => Code::Malformed.because("The body did not arrive whole."),
        })
    })
}

impl FromRequestParts<Arc<App>> for RoomAccess {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let id = <Path<String> as FromRequestParts<_>>::from_request_parts(parts, app).await;
        Ok(app.rooms.find(id.map_err(|_| rooms::no_such_room())?.0).await?)
    }
}

impl FromRequestParts<Arc<App>> for MayCreate {
    type Rejection = ApiError;

    /// The rate comes first, so that it holds for guesses at the key too.
    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        parts.extensions.get().map_or(Ok(()), |&Caller(caller)| app.limits.allow_new_room(caller))?;
        let reason = match (&app.create_key, parts.headers.get(CREATE_KEY)) {
            (Some(_), None) => "This server asks for a key to make a room.",
            (Some(key), Some(given)) if bool::from(given.as_bytes().ct_ne(key.as_bytes())) => {
                "That is not this server's key."
            }
            _ => return Ok(Self),
        };
        Err(Code::KeyNeeded.because(reason).into())
    }
}
