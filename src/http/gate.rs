//! What every request passes before it is routed.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use boardroom_room::Refusal;

use super::App;
use super::connections::Peer;
use super::error::ApiError;

/// Where a request comes from, behind any proxies that the operator has named.
#[derive(Clone, Copy)]
pub(super) struct Caller(pub IpAddr);

pub(super) async fn admit(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
    next: Next,
) -> Response {
    if let Some(prefix) = app.site.prefix() {
        if request.uri().path() == prefix {
            return Redirect::temporary(&format!("{prefix}/")).into_response();
        }
        if let Some(uri) = without_prefix(request.uri(), prefix) {
            *request.uri_mut() = uri;
        }
    }
    let caller = app.site.caller(peer.address, request.headers());
    request.extensions_mut().insert(Caller(caller));
    match check(&app, &peer, caller, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) if request.uri().path().starts_with("/api/") => ApiError(refusal).into_response(),
        Err(refusal) => as_plain_text(refusal),
    }
}

fn check(app: &App, peer: &Peer, caller: IpAddr, request: &Request) -> Result<(), Refusal> {
    peer.tickets.as_ref().map_err(Refusal::clone)?;
    match request.uri().path() {
        // A load balancer asks under a name of its own.
        "/healthz" => app.limits.allow_request(caller),
        path if path.starts_with("/assets/") => app.site.check(request.headers()),
        _ => app.site.check(request.headers()).and_then(|()| app.limits.allow_request(caller)),
    }
}

fn without_prefix(uri: &Uri, prefix: &str) -> Option<Uri> {
    uri.path_and_query()?.as_str().strip_prefix(prefix).filter(|rest| rest.starts_with('/'))?.parse().ok()
}

/// For a person at a browser.
fn as_plain_text(refusal: Refusal) -> Response {
    let text = format!("{refusal}\n");
    let (mut head, _) = ApiError(refusal).into_response().into_parts();
    head.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    Response::from_parts(head, text.into())
}
