//! The HTTP routes for making, reading and commanding a room.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use boardroom_room::wire::{NewRoom, Order};
use boardroom_room::{Catalogue, ClientId, Code, Hub, Room, message};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::app::App;
use super::error::ApiError;
use super::extract::{Bearer, JsonBody, MayCreate, Parameters};
use crate::runtime::{NewIds, RoomAccess};
use crate::sys::random;
use crate::sys::time::now;

#[derive(Deserialize)]
pub(super) struct NumberedCommand {
    client: ClientId,
    n: u64,
    command: Value,
}

#[derive(Deserialize)]
pub(super) struct QrRequest {
    text: String,
}

pub(super) async fn server(State(app): State<Arc<App>>) -> Json<Value> {
    let mut engines = Vec::new();
    for engine in app.rooms.engines().offered().iter() {
        let name = Catalogue::english().text(&engine.name());
        engines.push(json!({ "id": engine.id, "name": name, "game": engine.game() }));
    }
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "address": app.shared_address,
        "engines": engines,
    }))
}

pub(super) async fn qr_code(
    Parameters(request): Parameters<QrRequest>,
) -> Result<impl IntoResponse, ApiError> {
    let code = QrCode::new(request.text)
        .map_err(|_| Code::TooLarge.because(message!("server-qr-too-long")))?;
    Ok((
        [(header::CONTENT_TYPE, "image/svg+xml")],
        code.render::<svg::Color>().build(),
    ))
}

pub(super) async fn create_room(
    State(app): State<Arc<App>>,
    Bearer(secret): Bearer,
    _: MayCreate,
    JsonBody(request): JsonBody<NewRoom>,
) -> Result<impl IntoResponse, ApiError> {
    let ids = NewIds::random();
    let host = secret.member_of(&ids.id);
    let entry = Room::create(
        host,
        &request,
        app.rooms.engines().offered(),
        now(),
        random::number,
    )?;
    app.rooms.create(&ids, entry.to_json()).await?;
    Ok((StatusCode::CREATED, Json(ids)))
}

pub(super) async fn preview(JsonBody(request): JsonBody<NewRoom>) -> Result<Json<Value>, ApiError> {
    Ok(Json(json!({ "rows": Room::preview(&request)? })))
}

pub(super) async fn view(
    State(app): State<Arc<App>>,
    bearer: Option<Bearer>,
    room: RoomAccess,
) -> Result<impl IntoResponse, ApiError> {
    let member = bearer.map(|Bearer(secret)| room.member(&secret));
    let access = room.access();
    let read = move |hub: &Hub| {
        (
            hub.room().seq(),
            hub.view(member, access, Catalogue::english()),
        )
    };
    let (seq, view) = app.rooms.open(&room).query(read).await?;
    let body = room.censor(json!({ "seq": seq, "now": now(), "view": view }).to_string());
    Ok(([(header::CONTENT_TYPE, "application/json")], body))
}

pub(super) async fn command(
    State(app): State<Arc<App>>,
    Bearer(secret): Bearer,
    room: RoomAccess,
    JsonBody(NumberedCommand { client, n, command }): JsonBody<NumberedCommand>,
) -> Result<Json<Value>, ApiError> {
    let sender = room.sender(&secret, client);
    let order = Order::from_json(&command)?;
    let seq = app.rooms.open(&room).submit(sender, n, order).await?;
    Ok(Json(json!({ "seq": seq })))
}
