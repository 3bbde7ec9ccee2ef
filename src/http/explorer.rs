//! Opening a game that the explorer has listed.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use boardroom_room::{Code, Room, message};
use serde::Deserialize;

use super::app::App;
use super::creation::Creator;
use super::error::ApiError;
use super::extract::JsonBody;
use crate::runtime::Identity;
use crate::sys::time::now;

/// As in one of a view's `explorer.games`.
#[derive(Deserialize)]
pub(super) struct Game {
    id: usize,
    /// The room shows the position after so many moves.
    #[serde(default)]
    moves: usize,
}

pub(super) async fn open(
    State(app): State<Arc<App>>,
    identity: Identity,
    creator: Creator,
    JsonBody(game): JsonBody<Game>,
) -> Result<impl IntoResponse, ApiError> {
    let database = app.rooms.engines().database();
    let database =
        database.ok_or_else(|| Code::NotFound.because(message!("explorer-no-such-game")))?;
    let host = creator.host(&identity);
    let entry = Room::open_from_database(host, database, game.id, game.moves, now())?;
    let first_entry = creator.first_entry(entry);
    let ids = creator.create(&app, first_entry).await?;
    Ok((StatusCode::CREATED, Json(ids)))
}
