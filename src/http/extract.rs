//! Parts of a request, each refused in the API's own error format.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{
    DefaultBodyLimit, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request,
};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use boardroom_room::{Code, Refusal, message};
use headers::{Authorization, HeaderMapExt, authorization};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::app::App;
use super::error::ApiError;
use super::limits::{
    BODY_TIMEOUT, MAX_MESSAGE_BYTES, body_incomplete, body_too_large, body_too_slow,
};
use crate::runtime::{Identity, RoomAccess, no_such_room};

/// The header that holds someone's former secrets, with commas between them.
pub(crate) const FORMER_SECRETS: &str = "boardroom-former-secrets";

/// The id in the path.
pub(super) struct RoomId(pub String);

/// The query string.
pub(super) struct Parameters<T>(pub T);

/// A JSON body, whatever its `Content-Type` says.
pub(super) struct JsonBody<T>(pub T);

/// The secret is in `Authorization: Bearer SECRET`.
impl<S: Sync> FromRequestParts<S> for Identity {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let Some(Authorization::<authorization::Bearer>(bearer)) = parts.headers.typed_get() else {
            return Err(Code::Unauthorized
                .because(message!("server-secret-missing"))
                .into());
        };
        let lists = parts.headers.get_all(FORMER_SECRETS).into_iter();
        let former: Vec<&str> = lists
            .flat_map(|list| list.to_str().unwrap_or_default().split(','))
            .map(str::trim)
            .filter(|secret| !secret.is_empty())
            .collect();
        Ok(Self::new(bearer.token(), &former)?)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Identity {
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
        let identity = <Self as FromRequestParts<S>>::from_request_parts(parts, state).await?;
        Ok(Some(identity))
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

impl<S: Send + Sync> FromRequestParts<S> for RoomId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match <Path<String> as FromRequestParts<S>>::from_request_parts(parts, state).await {
            Ok(Path(id)) => Ok(Self(id)),
            Err(_) => Err(no_such_room().into()),
        }
    }
}

impl FromRequestParts<Arc<App>> for RoomAccess {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let RoomId(id) = RoomId::from_request_parts(parts, app).await?;
        Ok(app.rooms.find(&id).await?)
    }
}

async fn read_body(mut request: Request, limit: usize) -> Result<Bytes, Refusal> {
    DefaultBodyLimit::max(limit).apply(&mut request);
    let Ok(body) = timeout(BODY_TIMEOUT, Bytes::from_request(request, &())).await else {
        return Err(body_too_slow());
    };
    match body {
        Ok(bytes) => Ok(bytes),
        Err(rejection) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            Err(body_too_large(limit))
        }
        Err(_) => Err(body_incomplete()),
    }
}
