//! Opening a room for the explorer: with a game that it has listed, or with only the start.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use boardroom_games::Point;
use boardroom_room::{Code, Room, message};
use serde::Deserialize;

use super::app::App;
use super::creation::Creator;
use super::error::ApiError;
use super::extract::JsonBody;
use crate::runtime::Identity;
use crate::sys::time::now;

#[derive(Deserialize)]
pub(super) struct Wanted {
    /// As in one of a view's `explorer.games`.
    id: Option<usize>,
    /// The room shows the position after so many of that game's moves.
    #[serde(default)]
    moves: usize,
    /// For a room with no game.
    #[serde(default)]
    holes: Vec<Point>,
}

pub(super) async fn open(
    State(app): State<Arc<App>>,
    identity: Identity,
    creator: Creator,
    JsonBody(wanted): JsonBody<Wanted>,
) -> Result<impl IntoResponse, ApiError> {
    let host = creator.host(&identity);
    let entry = match (wanted.id, app.rooms.engines().database()) {
        (None, _) => Room::open_for_openings(host, &wanted.holes, now())?,
        (Some(id), Some(games)) => Room::open_from_database(host, games, id, wanted.moves, now())?,
        (Some(_), None) => {
            return Err(Code::NotFound
                .because(message!("explorer-no-such-game"))
                .into());
        }
    };
    let first_entry = creator.first_entry(entry);
    let ids = creator.create(&app, first_entry).await?;
    Ok((StatusCode::CREATED, Json(ids)))
}
