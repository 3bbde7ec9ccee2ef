//! The browser client: its pages, and the files that they link to.

mod assets;
mod files;
mod manifest;
mod module;
mod scripts;
mod styles;

use anyhow::{Context, Result};
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use boardroom_room::{Catalogue, Code, message};

use super::error::ApiError;
use super::page_texts::PageTexts;
use crate::runtime::RoomAccess;
use assets::Asset;

/// For an address with a hash in it, whose content can never change.
const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// For every other address. A page that is asked for each time always names today's assets.
const ASK_EACH_TIME: &str = "no-cache";

pub(super) async fn home(uri: Uri, headers: HeaderMap) -> Response {
    page("home.html", &uri, &headers)
}

pub(super) async fn room(
    access: Result<RoomAccess, ApiError>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    page_of_link("room.html", access, &uri, &headers)
}

pub(super) async fn club(
    access: Result<RoomAccess, ApiError>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    page_of_link("club.html", access, &uri, &headers)
}

/// No log is read for this. A page that finds the other kind behind its link goes to the other page.
fn page_of_link(
    template: &str,
    access: Result<RoomAccess, ApiError>,
    uri: &Uri,
    headers: &HeaderMap,
) -> Response {
    match access {
        Err(ApiError(refusal)) if refusal.code == Code::NotFound => missing(uri),
        // After any other failure the page keeps trying by itself.
        _ => page(template, uri, headers),
    }
}

pub(super) async fn asset(Path(address): Path<String>, uri: Uri, headers: HeaderMap) -> Response {
    if let Some((hash, path)) = assets::split_address(&address) {
        return match assets::get(path) {
            Ok(asset) if asset.hash == hash => send(asset, KEEP_FOR_GOOD, &headers),
            // A page of another version gets nothing, and then tells its reader to reload.
            _ => missing(&uri),
        };
    }
    if address == manifest::PATH {
        return match texts().and_then(|texts| manifest::make(&texts)) {
            Ok(manifest) => send(manifest, ASK_EACH_TIME, &headers),
            Err(error) => broken(&error),
        };
    }
    match Asset::from_file(&address) {
        Some(_) if address.ends_with(".html") => page(&address, &uri, &headers),
        Some(file) => send(file, ASK_EACH_TIME, &headers),
        None => missing(&uri),
    }
}

pub(super) async fn not_found(uri: Uri) -> Response {
    missing(&uri)
}

fn missing(uri: &Uri) -> Response {
    if uri.path().starts_with("/api/") {
        return ApiError(Code::NotFound.because(message!("server-no-such-address")))
            .into_response();
    }
    match render("missing.html", uri) {
        Ok(page) => (StatusCode::NOT_FOUND, Html(page)).into_response(),
        Err(error) => broken(&error),
    }
}

fn page(template: &str, uri: &Uri, request: &HeaderMap) -> Response {
    match render(template, uri) {
        Ok(page) => send(Asset::new(page, "text/html"), ASK_EACH_TIME, request),
        Err(error) => broken(&error),
    }
}

fn send(asset: Asset, cache_control: &str, request: &HeaderMap) -> Response {
    // Weak, because the same file is sent compressed or not.
    let etag = format!("W/\"{}\"", asset.hash);
    let is_cached = request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| *known == etag);
    let headers = [
        (header::ETAG, etag),
        (header::CACHE_CONTROL, cache_control.to_owned()),
    ];
    if is_cached {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let content_type = [(header::CONTENT_TYPE, asset.content_type)];
    (headers, content_type, asset.content).into_response()
}

fn render(template: &str, uri: &Uri) -> Result<String> {
    assets::forget_if_edited();
    let mut texts = texts()?;
    if template != "club.html" {
        texts.leave_out("page-club-");
    }
    let template = files::text(template).context("a debug build needs its source folder")?;
    // Links are relative, so that the server works under a proxy's path prefix.
    let depth = uri.path().matches('/').count().saturating_sub(1);
    let root = format!("./{}", "../".repeat(depth));
    texts.fill(&template, &root, assets::address)
}

/// The one place where the page's language is chosen.
fn texts() -> Result<PageTexts> {
    PageTexts::of(Catalogue::english())
}

/// For whoever is editing the page in a debug build. Tests read all that a release embeds.
fn broken(error: &anyhow::Error) -> Response {
    (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response()
}
