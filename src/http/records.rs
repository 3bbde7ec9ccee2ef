//! The routes that take a file in.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use boardroom_games::mines::{self, Layout};
use boardroom_games::record::{self, Collection, Record};
use boardroom_games::{Color, Point};
use boardroom_room::problems::looks_like_problems;
use boardroom_room::{Catalogue, Code, Entry, MemberId, Message, Refusal, Room, message};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use super::app::App;
use super::bulk;
use super::creation::Creator;
use super::error::ApiError;
use super::extract::Parameters;
use crate::runtime::Identity;
use crate::sys::time::now;

/// What the query string says about the file in the body.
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

/// A Minesweeper file.
struct Board {
    layout: Layout,
    start: Option<Point>,
    warnings: Vec<Message>,
}

#[derive(Serialize)]
pub(super) struct Listing {
    /// As JSON text, which takes a tenth of the memory of a `Value`.
    games: Vec<Box<RawValue>>,
    warnings: Vec<String>,
    /// Whether the file may read better in another encoding.
    encoding_in_doubt: bool,
    /// Whether it looks like problems to solve.
    problems: bool,
}

/// Says which games a file holds.
pub(super) async fn list(
    State(app): State<Arc<App>>,
    _: Identity,
    Parameters(upload): Parameters<Upload>,
    request: Request,
) -> Result<impl IntoResponse, ApiError> {
    let list = move |file: Vec<u8>| {
        let listing = upload.list(&file, Catalogue::english())?;
        Ok(serde_json::to_vec(&listing).expect("a listing has only string keys"))
    };
    let (json, permits) = app.uploads.read(request, list).await?;
    let body = bulk::body(vec![json.into()], permits.without_turn());
    Ok(([(header::CONTENT_TYPE, "application/json")], body))
}

/// Makes a room from one game of a file.
pub(super) async fn open(
    State(app): State<Arc<App>>,
    identity: Identity,
    creator: Creator,
    Parameters(upload): Parameters<Upload>,
    request: Request,
) -> Result<impl IntoResponse, ApiError> {
    let host = creator.host(&identity);
    let for_reading = creator.clone();
    // The file and its other games are freed before the entry becomes text.
    let open = move |file| Ok(for_reading.first_entry(upload.first_entry(file, host)?));
    let (first_entry, _permits) = app.uploads.read(request, open).await?;
    let ids = creator.create(&app, first_entry).await?;
    Ok((StatusCode::CREATED, Json(ids)))
}

impl Upload {
    fn list(&self, file: &[u8], catalogue: &Catalogue) -> Result<Listing, Refusal> {
        let sentence = |warning: &Message| String::from(catalogue.text(warning));
        if mines::looks_like_board(file) {
            let board = self.read_board(file)?;
            return Ok(Listing {
                games: vec![board_summary(&board.layout)],
                warnings: board.warnings.iter().map(sentence).collect(),
                encoding_in_doubt: false,
                problems: false,
            });
        }
        let collection = self.read_records(file)?;
        let warnings = collection.warnings();
        Ok(Listing {
            games: collection.records().iter().map(summary).collect(),
            warnings: warnings
                .iter()
                .map(|warning| sentence(&Message::from(warning)))
                .collect(),
            encoding_in_doubt: warnings.iter().any(record::Warning::is_about_encoding),
            problems: looks_like_problems(collection.records()),
        })
    }

    /// The entry that starts the log of a room for the chosen game.
    fn first_entry(&self, file: Vec<u8>, host: MemberId) -> Result<Entry, Refusal> {
        if mines::looks_like_board(&file) {
            let board = self.read_board(&file)?;
            let entry = Room::open_mines(host, &board.layout, board.start, self.title(), now());
            return Ok(entry);
        }
        let collection = self.read_records(&file)?;
        drop(file);
        let number = self.game.unwrap_or(1);
        let count = collection.records().len();
        if number == 0 || number > count {
            return Err(self.refusal(message!(
                "server-cause-no-such-game",
                number = number.to_string(),
                last = count
            )));
        }
        let index = number - 1;
        // A warning that names no game is about the whole file.
        let mut warnings = collection.warnings().to_vec();
        warnings.retain(|warning| warning.game().is_none_or(|game| game == index));
        let warnings: Vec<_> = warnings.iter().collect();
        let record = collection.into_records().swap_remove(index);
        Room::open(host, &record, &warnings, self.title(), now())
    }

    /// The file's name without its extension.
    fn title(&self) -> &str {
        let name = self.name.as_deref().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    fn read_board(&self, file: &[u8]) -> Result<Board, Refusal> {
        let reading = mines::read(file).map_err(|error| self.refusal(Message::from(&error)))?;
        let start = reading.start();
        let warnings = reading
            .warning_phrases()
            .iter()
            .map(Message::from)
            .collect();
        let layout = reading
            .into_layout()
            .map_err(|error| self.refusal(Message::from(&error)))?;
        Ok(Board {
            layout,
            start,
            warnings,
        })
    }

    fn read_records(&self, body: &[u8]) -> Result<Collection, Refusal> {
        let (rest, tournaments) = self.split_off(body, self.tournaments)?;
        let (file, players) = self.split_off(rest, self.players)?;
        let collection = if players.is_some() || tournaments.is_some() {
            record::read_wthor(file, players, tournaments)
        } else if let Some(encoding) = &self.encoding {
            record::read_encoded(file, encoding)
        } else {
            record::read(file)
        };
        collection.map_err(|error| self.refusal(Message::from(&error)))
    }

    /// Splits a list of names off the end of `body`, if a length is given for it.
    fn split_off<'a>(
        &self,
        body: &'a [u8],
        length: Option<usize>,
    ) -> Result<(&'a [u8], Option<&'a [u8]>), Refusal> {
        let Some(length) = length else {
            return Ok((body, None));
        };
        if length > body.len() {
            return Err(self.refusal(message!("server-cause-names-too-long")));
        }
        let (rest, list) = body.split_at(body.len() - length);
        Ok((rest, Some(list)))
    }

    fn refusal(&self, cause: Message) -> Refusal {
        let message = match &self.name {
            Some(name) => message!("server-cannot-open", name = name.as_str(), cause = cause),
            None => message!("server-cannot-open-unnamed", cause = cause),
        };
        Code::Invalid.because(message)
    }
}

fn summary(record: &Record) -> Box<RawValue> {
    let facts = record.facts();
    as_text(&json!({
        "game": record.kind(),
        "width": record.size().width(),
        "height": record.size().height(),
        "moves": facts.moves(),
        "black": facts.player(Color::Black),
        "white": facts.player(Color::White),
        "result": facts.result(),
        "date": facts.date(),
        "event": facts.event(),
    }))
}

fn board_summary(layout: &Layout) -> Box<RawValue> {
    let size = layout.setup().size();
    let mines = layout.setup().mines();
    as_text(&json!({
        "game": "mines",
        "width": size.width(),
        "height": size.height(),
        "moves": 0,
        "mines": mines,
    }))
}

fn as_text(value: &serde_json::Value) -> Box<RawValue> {
    to_raw_value(value).expect("a value is JSON")
}
