//! Pages for paper, over HTTP.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderName, Uri};
use axum::response::IntoResponse;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use boardroom_room::print::{self, GameOptions};
use boardroom_room::{Catalogue, Room};
use ring::digest::{SHA256, digest};

use super::app::App;
use super::downloads::file_headers;
use super::error::ApiError;
use super::exports::Subject;
use super::extract::Parameters;
use crate::runtime::RoomAccess;

pub(super) async fn game(
    State(app): State<Arc<App>>,
    room: RoomAccess,
    uri: Uri,
    Parameters(options): Parameters<GameOptions>,
) -> Result<impl IntoResponse, ApiError> {
    let handle = app.rooms.open(&room);
    let subject = Subject::of(room, handle).await?;
    let headers = headers(&subject.title);
    let write = move |room: &Room, access: &RoomAccess| {
        let title = room.title().to_string();
        let page = print::game(&title, &room.record()?, options, Catalogue::english())?;
        Ok(vec![Bytes::from(access.censor(page))])
    };
    let file = app.exports.answer(subject, uri.to_string(), write).await?;
    Ok((headers, file))
}

/// The headers of any page from [`print`]. A browser shows it, and saves it under this title.
pub(super) fn headers(title: &str) -> [(HeaderName, String); 2] {
    file_headers("inline", "text/html; charset=utf-8", title, "html")
}

/// The sources that let a Content-Security-Policy accept those pages' style, and no other that is
/// inline. Every answer's policy has them, since a page that a tab has fetched and then opens is
/// held to that tab's policy.
pub(super) fn style_sources() -> String {
    let sources = print::style_sheets().map(|style| {
        let hash = digest(&SHA256, style.as_bytes());
        format!("'sha256-{}'", BASE64_STANDARD.encode(hash))
    });
    sources.join(" ")
}
