//! The browser client, embedded in the binary.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use boardroom_room::Code;
use rust_embed::Embed;

use super::error::ApiError;
use crate::runtime::RoomAccess;

#[derive(Embed)]
#[folder = "web"]
struct Web;

pub(super) async fn home(uri: Uri, headers: HeaderMap) -> Response {
    file("home.html", &headers).unwrap_or_else(|| missing(&uri))
}

pub(super) async fn room(door: Result<RoomAccess, ApiError>, uri: Uri, headers: HeaderMap) -> Response {
    match door {
        Err(ApiError(refusal)) if refusal.code == Code::NotFound => missing(&uri),
        // After any other failure the page keeps trying by itself.
        _ => file("room.html", &headers).unwrap_or_else(|| missing(&uri)),
    }
}

pub(super) async fn asset(Path(path): Path<String>, uri: Uri, headers: HeaderMap) -> Response {
    file(&path, &headers).unwrap_or_else(|| missing(&uri))
}

pub(super) async fn not_found(uri: Uri) -> Response {
    missing(&uri)
}

fn missing(uri: &Uri) -> Response {
    match Web::get("missing.html").filter(|_| !uri.path().starts_with("/api/")) {
        Some(page) => {
            // Links are relative, so that the server works under a proxy's path prefix.
            let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
            (StatusCode::NOT_FOUND, Html(String::from_utf8_lossy(&page.data).replace("{root}", &root))).into_response()
        }
        None => ApiError(Code::NotFound.because("The API has no such address.")).into_response(),
    }
}

fn file(path: &str, request: &HeaderMap) -> Option<Response> {
    let content_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let file = Web::get(path)?;
    let hash: String = file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    // Weak, because the same file is sent compressed or not.
    let etag = format!("W/\"{hash}\"");
    let is_cached = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == etag);
    // Asked for again each time, so that a page never mixes modules of two versions.
    let headers = [(header::ETAG, etag), (header::CACHE_CONTROL, "no-cache".into())];
    Some(if is_cached {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(header::CONTENT_TYPE, content_type)], file.data).into_response()
    })
}
