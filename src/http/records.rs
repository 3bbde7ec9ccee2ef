//! The routes that take a file in.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use boardroom_games::mines::{self, Layout};
use boardroom_games::record::{self, Collection, Record};
use boardroom_games::{Color, Point};
use boardroom_room::{Code, Refusal, Room};
use serde::Deserialize;
use serde_json::{Value, json};

use super::App;
use super::error::ApiError;
use super::extract::{Bearer, MayCreate, Parameters, read_upload};
use crate::runtime::rooms::NewIds;
use crate::sys::time::now;

#[derive(Deserialize)]
pub(super) struct Upload {
    /// The file's name, for messages and as a title of last resort.
    name: Option<String>,
    encoding: Option<String>,
    /// Which game of a collection, from 1.
    game: Option<usize>,
    /// The lengths of the lists of names that follow a WTHOR file in the body.
    players: Option<usize>,
    tournaments: Option<usize>,
}

struct Board {
    layout: Layout,
    start: Option<Point>,
    warnings: Vec<String>,
}

pub(super) async fn list(
    State(app): State<Arc<App>>,
    _: Bearer,
    Parameters(upload): Parameters<Upload>,
    request: Request,
) -> Result<Json<Value>, ApiError> {
    let (file, _place) = read_upload(&app, request, record::MAX_BYTES).await?;
    let listing = app.files.run(move || {
        if let Some(Board { layout, warnings, .. }) = upload.read_board(&file)? {
            return Ok(json!({ "games": [board_summary(&layout)], "warnings": warnings, "encoding_in_doubt": false }));
        }
        let collection = upload.read(&file)?;
        let games: Vec<Value> = collection.records().iter().map(summary).collect();
        let warnings: Vec<String> = collection.warnings().iter().map(ToString::to_string).collect();
        let is_in_doubt = collection.warnings().iter().any(record::Warning::is_about_encoding);
        Ok(json!({ "games": games, "warnings": warnings, "encoding_in_doubt": is_in_doubt }))
    });
    Ok(Json(listing.await?))
}

pub(super) async fn open(
    State(app): State<Arc<App>>,
    Bearer(secret): Bearer,
    _: MayCreate,
    Parameters(upload): Parameters<Upload>,
    request: Request,
) -> Result<impl IntoResponse, ApiError> {
    let (file, _place) = read_upload(&app, request, record::MAX_BYTES).await?;
    let ids = NewIds::random();
    let host = secret.member_of(&ids.id);
    let first_entry = app.files.run(move || {
        if let Some(Board { layout, start, .. }) = upload.read_board(&file)? {
            return Ok(Room::open_mines(host, &layout, start, upload.title(), now()).to_json());
        }
        let collection = upload.read(&file)?;
        let (number, count) = (upload.game.unwrap_or(1), collection.records().len());
        let index = number.checked_sub(1).filter(|&index| index < count);
        let index = index.ok_or_else(|| upload.fault(format!("there is no game {number}; the last is {count}")))?;
        let warnings = collection.warnings().iter().filter(|warning| warning.game().is_none_or(|game| game == index));
        Ok(Room::open(host, &collection.records()[index], &Vec::from_iter(warnings), upload.title(), now())?.to_json())
    });
    app.rooms.create(&ids, first_entry.await?).await?;
    Ok((StatusCode::CREATED, Json(ids)))
}

impl Upload {
    fn title(&self) -> &str {
        let name = self.name.as_deref().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Nothing, if the file is not for Minesweeper.
    fn read_board(&self, file: &[u8]) -> Result<Option<Board>, Refusal> {
        if !mines::looks_like_board(file) {
            return Ok(None);
        }
        let reading = mines::read(file).map_err(|error| self.fault(error))?;
        let (start, warnings) = (reading.start(), reading.warnings().to_vec());
        Ok(Some(Board { layout: reading.into_layout().map_err(|error| self.fault(error))?, start, warnings }))
    }

    fn read(&self, file: &[u8]) -> Result<Collection, Refusal> {
        let (file, tournaments) = self.split_off(file, self.tournaments)?;
        let (file, players) = self.split_off(file, self.players)?;
        let collection = match &self.encoding {
            _ if players.or(tournaments).is_some() => record::read_wthor(file, players, tournaments),
            Some(encoding) => record::read_encoded(file, encoding),
            None => record::read(file),
        };
        collection.map_err(|error| self.fault(error))
    }

    fn split_off<'a>(&self, body: &'a [u8], length: Option<usize>) -> Result<(&'a [u8], Option<&'a [u8]>), Refusal> {
        let Some(length) = length else { return Ok((body, None)) };
        let start =
            body.len().checked_sub(length).ok_or_else(|| self.fault("a list of names is longer than the body"))?;
        Ok((&body[..start], Some(&body[start..])))
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Refusal {
        Code::Invalid.because(format!("{} cannot be opened: {cause}.", self.name.as_deref().unwrap_or("The record")))
    }
}

fn summary(record: &Record) -> Value {
    let facts = record.facts();
    json!({
        "game": record.kind(),
        "width": record.size().width(),
        "height": record.size().height(),
        "moves": facts.moves(),
        "black": facts.player(Color::Black),
        "white": facts.player(Color::White),
        "result": facts.result(),
        "date": facts.date(),
        "event": facts.event(),
    })
}

fn board_summary(layout: &Layout) -> Value {
    let (size, mines) = (layout.setup().size(), layout.setup().mines());
    json!({ "game": "mines", "width": size.width(), "height": size.height(), "moves": 0, "mines": mines })
}
