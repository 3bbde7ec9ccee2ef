//! Parts of a request, each refused in the API's own error format.

use std::sync::Arc;

use axum::body::{Bytes, HttpBody};
use axum::extract::{
    DefaultBodyLimit, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request,
};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use boardroom_room::{Code, Refusal, Secret, message};
use headers::{Authorization, HeaderMapExt, authorization};
use serde::de::DeserializeOwned;
use subtle::ConstantTimeEq;
use tokio::sync::SemaphorePermit;
use tokio::time::timeout;

use super::app::App;
use super::error::ApiError;
use super::gate::ClientAddress;
use super::limits::{BODY_TIMEOUT, MAX_MESSAGE_BYTES};
use crate::runtime::{RoomAccess, no_such_room};
use crate::sys::metrics::count_limit_reached;

/// The secret in `Authorization: Bearer SECRET`.
pub(super) struct Bearer(pub Secret);

/// The header that holds the key, on a server that asks for one.
pub(crate) const CREATE_KEY: &str = "boardroom-create-key";

/// Proof that the request may make a room: it is within the rate, and has the key if one is needed.
pub(super) struct MayCreate;

/// The query string.
pub(super) struct Parameters<T>(pub T);

/// A JSON body, whatever its `Content-Type` says.
pub(super) struct JsonBody<T>(pub T);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let Some(Authorization::<authorization::Bearer>(bearer)) = parts.headers.typed_get() else {
            return Err(Code::Unauthorized
                .because(message!("server-secret-missing"))
                .into());
        };
        Ok(Self(
            Secret::new(bearer.token()).map_err(boardroom_room::Refusal::from)?,
        ))
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    /// A proxy that asks for a password adds a header of another scheme, which is not meant for us.
    /// A bad header of our own scheme is still refused. The typed header fails alike on both, so
    /// they are told apart here.
    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, ApiError> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else {
            return Ok(None);
        };
        if !value.as_bytes().to_ascii_lowercase().starts_with(b"bearer") {
            return Ok(None);
        }
        let bearer = <Self as FromRequestParts<S>>::from_request_parts(parts, state).await?;
        Ok(Some(bearer))
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let body = read_body(request, MAX_MESSAGE_BYTES).await?;
        match serde_json::from_slice(&body) {
            Ok(value) => Ok(Self(value)),
            Err(error) => Err(Code::Malformed
                .because(message!(
                    "server-body-unreadable",
                    cause = error.to_string()
                ))
                .into()),
        }
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        match Query::try_from_uri(&parts.uri) {
            Ok(Query(parameters)) => Ok(Self(parameters)),
            Err(rejection) => Err(Code::Malformed
                .because(message!(
                    "server-query-unreadable",
                    cause = rejection.body_text()
                ))
                .into()),
        }
    }
}

impl FromRequestParts<Arc<App>> for RoomAccess {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let path = <Path<String> as FromRequestParts<_>>::from_request_parts(parts, app).await;
        let Ok(Path(id)) = path else {
            return Err(no_such_room().into());
        };
        Ok(app.rooms.find(&id).await?)
    }
}

impl FromRequestParts<Arc<App>> for MayCreate {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        // The rate comes first, so that it holds for guesses at the key too.
        if let Some(&ClientAddress(client)) = parts.extensions.get() {
            app.limits.allow_new_room(client)?;
        }
        let Some(key) = &app.create_key else {
            return Ok(Self);
        };
        let Some(given) = parts.headers.get(CREATE_KEY) else {
            return Err(Code::KeyNeeded
                .because(message!("server-key-missing"))
                .into());
        };
        // Compared in constant time, so that the time taken does not give the key away.
        if bool::from(given.as_bytes().ct_ne(key.as_bytes())) {
            return Err(Code::KeyNeeded.because(message!("server-key-wrong")).into());
        }
        Ok(Self)
    }
}

/// Reads a file of at most `limit` bytes. Only a few long ones may be in memory at once, so a long
/// one comes with a permit, to be held for as long as the file is.
pub(super) async fn read_upload(
    app: &App,
    request: Request,
    limit: usize,
) -> Result<(Bytes, Option<SemaphorePermit<'_>>), Refusal> {
    let stated_length = request.body().size_hint().upper();
    if stated_length.is_some_and(|bytes| bytes <= MAX_MESSAGE_BYTES as u64) {
        return Ok((read_body(request, limit).await?, None));
    }
    let Ok(permit) = app.uploads.try_acquire() else {
        count_limit_reached("uploads");
        return Err(Code::Unavailable.because(message!("server-too-many-uploads")));
    };
    Ok((read_body(request, limit).await?, Some(permit)))
}

async fn read_body(mut request: Request, limit: usize) -> Result<Bytes, Refusal> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    let Ok(body) = timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await else {
        return Err(Code::Malformed.because(message!("server-body-too-slow")));
    };
    match body {
        Ok(bytes) => Ok(bytes),
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(Code::TooLarge.because(message!("server-body-too-large", kibibytes = limit / 1024)))
        }
        Err(_) => Err(Code::Malformed.because(message!("server-body-incomplete"))),
    }
}
