//! The browser client. A release build embeds its files, and a debug build reads them from the
//! source folder for each request, so that an edit shows on reload.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use boardroom_room::{Catalogue, Code, message};
use rust_embed::{Embed, EmbeddedFile};

use super::error::ApiError;
use super::page_texts::PageTexts;
use crate::runtime::RoomAccess;

#[derive(Embed)]
#[folder = "web"]
struct Web;

/// The folder's other files are for the type checker.
const SERVED_EXTENSIONS: [&str; 4] = [".html", ".css", ".js", ".svg"];

pub(super) async fn home(uri: Uri, headers: HeaderMap) -> Response {
    serve("home.html", &uri, &headers)
}

pub(super) async fn room(
    access: Result<RoomAccess, ApiError>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    match access {
        Err(ApiError(refusal)) if refusal.code == Code::NotFound => missing(&uri),
        // After any other failure the page keeps trying by itself.
        _ => serve("room.html", &uri, &headers),
    }
}

pub(super) async fn asset(Path(path): Path<String>, uri: Uri, headers: HeaderMap) -> Response {
    // A debug build looks the path up on disk, where only plain names are sure to stay in the
    // folder.
    let has_plain_names = path
        .split(['/', '\\'])
        .all(|name| !matches!(name, "" | "." | ".."));
    let is_served = SERVED_EXTENSIONS
        .iter()
        .any(|extension| path.ends_with(extension));
    if !has_plain_names || !is_served {
        return missing(&uri);
    }
    serve(&path, &uri, &headers)
}

pub(super) async fn not_found(uri: Uri) -> Response {
    missing(&uri)
}

fn missing(uri: &Uri) -> Response {
    if uri.path().starts_with("/api/") {
        return ApiError(Code::NotFound.because(message!("server-no-such-address")))
            .into_response();
    }
    let Some(template) = Web::get("missing.html") else {
        return broken("web/missing.html cannot be read. A debug build needs its source folder.");
    };
    match render(&template, uri) {
        Ok(page) => (StatusCode::NOT_FOUND, Html(page)).into_response(),
        Err(error) => broken(&error.to_string()),
    }
}

fn serve(path: &str, uri: &Uri, request: &HeaderMap) -> Response {
    let Some(file) = Web::get(path) else {
        return missing(uri);
    };
    let mut content_type = file.metadata.mimetype().to_owned();
    if content_type.starts_with("text/") {
        content_type.push_str("; charset=utf-8");
    }
    let mut content = file.data.clone();
    if path.ends_with(".html") {
        match render(&file, uri) {
            Ok(page) => content = page.into_bytes().into(),
            Err(error) => return broken(&error.to_string()),
        }
    }

    // Of what is sent, since a page changes with its texts as well as with its file.
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    // Weak, because the same file is sent compressed or not.
    let etag = format!("W/\"{:016x}\"", hasher.finish());
    let is_cached = request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| *known == etag);
    // Asked for again each time, so that a page never mixes modules of two versions.
    let headers = [
        (header::ETAG, etag),
        (header::CACHE_CONTROL, "no-cache".into()),
    ];
    if is_cached {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, [(header::CONTENT_TYPE, content_type)], content).into_response()
}

fn render(template: &EmbeddedFile, uri: &Uri) -> anyhow::Result<String> {
    // The one place where the page's language is chosen.
    let texts = PageTexts::of(Catalogue::english())?;
    // Links are relative, so that the server works under a proxy's path prefix.
    let depth = uri.path().matches('/').count().saturating_sub(1);
    let root = format!("./{}", "../".repeat(depth));
    texts.fill(&String::from_utf8_lossy(&template.data), &root)
}

/// For whoever is editing the page in a debug build. Tests read all that a release embeds.
fn broken(cause: &str) -> Response {
    (StatusCode::INTERNAL_SERVER_ERROR, cause.to_owned()).into_response()
}
