//! The routes that give a room out as a file.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::IntoResponse;
use boardroom_games::mines::Layout;
use boardroom_games::record::{Diagram, DiagramOptions, Orientation, Record, WriteError};
use boardroom_room::wire::NodeId;
use boardroom_room::{Code, Refusal, Room};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::App;
use super::error::ApiError;
use super::extract::Parameters;
use crate::runtime::rooms::RoomAccess;

#[derive(Deserialize)]
pub(super) struct Download {
    format: Option<Format>,
    /// With the games before a rematch.
    #[serde(default)]
    all: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    Sgf,
    Ggf,
    Transcript,
    Mbf,
    Mine,
}

enum Content {
    Games(Vec<Record>),
    Layout(Layout),
}

#[derive(Deserialize)]
pub(super) struct DiagramRequest {
    at: Option<NodeId>,
    from: Option<usize>,
    to: Option<usize>,
    #[serde(default)]
    turns: u8,
    #[serde(default)]
    mirrored: bool,
}

pub(super) async fn record(
    State(app): State<Arc<App>>,
    door: RoomAccess,
    Parameters(Download { format, all }): Parameters<Download>,
) -> Result<impl IntoResponse, ApiError> {
    let room = app.rooms.open(&door);
    let (title, content) = room.ask(move |hub| (hub.room().title().to_owned(), Content::of(hub.room(), all))).await?;
    let content = content?;
    let format = format.unwrap_or(content.usual_format());
    let (content_type, extension) = format.media();
    let headers = attachment(content_type, &door.censor(title), extension);
    Ok((headers, app.files.run(move || content.write(format, &door)).await?))
}

pub(super) async fn diagram(
    State(app): State<Arc<App>>,
    door: RoomAccess,
    Parameters(request): Parameters<DiagramRequest>,
) -> Result<impl IntoResponse, ApiError> {
    let (title, line) =
        app.rooms.open(&door).ask(move |hub| (hub.room().title().to_owned(), hub.room().line(request.at))).await?;
    let mut options = DiagramOptions::default().orientation(Orientation::new(request.turns, request.mirrored));
    if request.from.or(request.to).is_some() {
        options = options.numbered(request.from.unwrap_or(1)..=request.to.unwrap_or(usize::MAX));
    }
    let svg = app.files.run(move || Ok(Diagram::new(&line?, options).to_svg())).await?;
    Ok((attachment("image/svg+xml", &door.censor(title), "svg"), door.censor(svg)))
}

impl Content {
    fn of(room: &Room, with_earlier_games: bool) -> Result<Self, Refusal> {
        if room.is_minesweeper() {
            return room.layout().map(Self::Layout);
        }
        let earlier = if with_earlier_games { room.earlier_games() } else { &[] };
        Ok(Self::Games(earlier.iter().cloned().chain([room.record()?]).collect()))
    }

    fn usual_format(&self) -> Format {
        match self {
            Self::Games(_) => Format::Sgf,
            Self::Layout(_) => Format::Mbf,
        }
    }

    fn write(&self, format: Format, door: &RoomAccess) -> Result<Vec<u8>, Refusal> {
        let unfit = |reason: &str| Code::Conflict.because(format!("This game cannot be written that way: {reason}."));
        let text: Result<String, WriteError> = match (self, format) {
            (Self::Games(games), Format::Sgf) => Ok(games.iter().map(Record::to_sgf).collect()),
            (Self::Games(games), Format::Ggf) => games.iter().map(Record::to_ggf).collect(),
            (Self::Games(games), Format::Transcript) => games.iter().map(Record::to_transcript).collect(),
            (Self::Games(_), _) => return Err(unfit("that format is for Minesweeper")),
            (Self::Layout(layout), Format::Mbf) => return Ok(layout.to_mbf()),
            (Self::Layout(layout), Format::Mine) => Ok(layout.to_mine()),
            (Self::Layout(_), _) => return Err(unfit("Minesweeper's formats are `mbf` and `mine`")),
        };
        Ok(door.censor(text.map_err(|reason| unfit(&reason.to_string()))?).into_bytes())
    }
}

impl Format {
    /// The content type and the file's extension.
    fn media(self) -> (&'static str, &'static str) {
        match self {
            Self::Sgf => ("application/x-go-sgf; charset=utf-8", "sgf"),
            Self::Ggf => ("text/plain; charset=utf-8", "ggf"),
            Self::Transcript => ("text/plain; charset=utf-8", "txt"),
            Self::Mbf => ("application/octet-stream", "mbf"),
            Self::Mine => ("text/plain; charset=utf-8", "mine"),
        }
    }
}

/// A download named after the room, encoded as RFC 6266 asks. The plain name is for clients that predate it.
fn attachment(content_type: &str, title: &str, extension: &str) -> [(HeaderName, String); 2] {
    let name = title.replace(|c: char| !c.is_alphanumeric() && !" -_(),".contains(c), "-");
    let name = utf8_percent_encode(&name, NON_ALPHANUMERIC);
    let disposition = format!("attachment; filename=\"boardroom.{extension}\"; filename*=UTF-8''{name}.{extension}");
    [(header::CONTENT_TYPE, content_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)]
}
