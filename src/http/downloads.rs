//! The routes that give a room out as a file.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::IntoResponse;
use boardroom_games::mines::Layout;
use boardroom_games::record::{Diagram, DiagramOptions, Orientation, Record, WriteError};
use boardroom_room::wire::NodeId;
use boardroom_room::{Code, Hub, Message, Refusal, Room, message};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::app::App;
use super::error::ApiError;
use super::extract::Parameters;
use crate::runtime::RoomAccess;

#[derive(Deserialize)]
pub(super) struct Download {
    format: Option<Format>,
    /// Whether to include the games before a rematch.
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
    /// The first and the last move to number.
    from: Option<usize>,
    to: Option<usize>,
    /// Quarter turns of the board.
    #[serde(default)]
    turns: u8,
    #[serde(default)]
    mirrored: bool,
}

pub(super) async fn record(
    State(app): State<Arc<App>>,
    room: RoomAccess,
    Parameters(Download { format, all }): Parameters<Download>,
) -> Result<impl IntoResponse, ApiError> {
    // The room's task only copies the content. Writing it out is left to a worker.
    let read = move |hub: &Hub| (hub.room().title().to_string(), Content::of(hub.room(), all));
    let (title, content) = app.rooms.open(&room).query(read).await?;
    let content = content?;
    let format = format.unwrap_or(content.usual_format());
    let headers = attachment(
        format.content_type(),
        &room.censor(title),
        format.extension(),
    );
    let file = app.files.run(move || content.write(format, &room)).await?;
    Ok((headers, file))
}

pub(super) async fn diagram(
    State(app): State<Arc<App>>,
    room: RoomAccess,
    Parameters(request): Parameters<DiagramRequest>,
) -> Result<impl IntoResponse, ApiError> {
    let read = move |hub: &Hub| (hub.room().title().to_string(), hub.room().line(request.at));
    let (title, line) = app.rooms.open(&room).query(read).await?;
    let mut options =
        DiagramOptions::default().orientation(Orientation::new(request.turns, request.mirrored));
    if request.from.is_some() || request.to.is_some() {
        options = options.numbered(request.from.unwrap_or(1)..=request.to.unwrap_or(usize::MAX));
    }
    let svg = app
        .files
        .run(move || Ok(Diagram::new(&line?, options).to_svg()))
        .await?;
    Ok((
        attachment("image/svg+xml", &room.censor(title), "svg"),
        room.censor(svg),
    ))
}

impl Content {
    fn of(room: &Room, with_earlier_games: bool) -> Result<Self, Refusal> {
        if room.is_minesweeper() {
            return room.layout().map(Self::Layout);
        }
        let mut games = Vec::new();
        if with_earlier_games {
            games.extend_from_slice(room.earlier_games());
        }
        games.push(room.record()?);
        Ok(Self::Games(games))
    }

    fn usual_format(&self) -> Format {
        match self {
            Self::Games(_) => Format::Sgf,
            Self::Layout(_) => Format::Mbf,
        }
    }

    fn write(&self, format: Format, room: &RoomAccess) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::Games(games) => {
                let text = write_games(games, format)?;
                Ok(room.censor(text).into_bytes())
            }
            // A layout holds nobody's text, so there is nothing to censor.
            Self::Layout(layout) => write_layout(layout, format),
        }
    }
}

fn write_games(games: &[Record], format: Format) -> Result<String, Refusal> {
    let text: Result<String, WriteError> = match format {
        Format::Sgf => Ok(games.iter().map(Record::to_sgf).collect()),
        Format::Ggf => games.iter().map(Record::to_ggf).collect(),
        Format::Transcript => games.iter().map(Record::to_transcript).collect(),
        Format::Mbf | Format::Mine => {
            return Err(cannot_write(message!("server-cause-format-for-mines")));
        }
    };
    text.map_err(|error| cannot_write(Message::from(&error)))
}

fn write_layout(layout: &Layout, format: Format) -> Result<Vec<u8>, Refusal> {
    match format {
        Format::Mbf => Ok(layout.to_mbf()),
        Format::Mine => Ok(layout.to_mine().into_bytes()),
        Format::Sgf | Format::Ggf | Format::Transcript => {
            Err(cannot_write(message!("server-cause-format-not-for-mines")))
        }
    }
}

fn cannot_write(cause: Message) -> Refusal {
    Code::Conflict.because(message!("server-cannot-write", cause = cause))
}

impl Format {
    fn content_type(self) -> &'static str {
        match self {
            Self::Sgf => "application/x-go-sgf; charset=utf-8",
            Self::Ggf | Self::Transcript | Self::Mine => "text/plain; charset=utf-8",
            Self::Mbf => "application/octet-stream",
        }
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Ggf => "ggf",
            Self::Transcript => "txt",
            Self::Mbf => "mbf",
            Self::Mine => "mine",
        }
    }
}

/// A download named after the room, encoded as RFC 6266 asks. The plain name is for clients that
/// predate it.
fn attachment(content_type: &str, title: &str, extension: &str) -> [(HeaderName, String); 2] {
    let name = title.replace(|c: char| !c.is_alphanumeric() && !" -_(),".contains(c), "-");
    let name = utf8_percent_encode(&name, NON_ALPHANUMERIC);
    let disposition = format!(
        "attachment; filename=\"boardroom.{extension}\"; filename*=UTF-8''{name}.{extension}"
    );
    [
        (header::CONTENT_TYPE, content_type.to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ]
}
