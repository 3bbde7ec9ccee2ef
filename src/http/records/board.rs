//! A Minesweeper file, as a listing shows it and as a room.

use boardroom_games::mines::{self, Reading};
use boardroom_room::{Entry, MemberId, Message, Refusal, Room, message};
use serde_json::{Value, json};

use super::{OpenAs, Upload};
use crate::sys::time::now;

pub(super) fn read(upload: &Upload, file: &[u8]) -> Result<Reading, Refusal> {
    mines::read_named(upload.name(), file).map_err(|error| upload.refusal(Message::from(&error)))
}

pub(super) fn summary(reading: &Reading) -> Value {
    let mut opens_as = Vec::new();
    if reading.replay().is_some() {
        opens_as.push("replay");
    }
    if reading.position().is_some() {
        opens_as.push("position");
    }
    if reading.layout().is_some() {
        opens_as.push("layout");
    }
    let size = reading.setup().size();
    json!({
        "game": "mines",
        "width": size.width(),
        "height": size.height(),
        "moves": 0,
        "mines": reading.setup().mines(),
        "opens_as": opens_as,
    })
}

pub(super) fn first_entry(
    upload: &Upload,
    reading: Reading,
    host: MemberId,
) -> Result<Entry, Refusal> {
    let title = upload.title();
    match upload.open_as.unwrap_or(usual_way(&reading)) {
        OpenAs::Layout => {
            let start = reading.start();
            let layout = reading.into_layout();
            let layout = layout.map_err(|error| upload.refusal(Message::from(&error)))?;
            Ok(Room::open_mines(host, &layout, start, title, now()))
        }
        OpenAs::Position => match reading.position() {
            Some(position) => Room::open_position(host, position, reading.flags(), title, now()),
            None => Err(upload.refusal(message!("server-cause-no-position"))),
        },
        OpenAs::Replay => match (reading.layout(), reading.replay()) {
            (Some(layout), Some(replay)) => {
                Ok(Room::open_replay(host, layout, replay, title, now()))
            }
            _ => Err(upload.refusal(message!("server-cause-no-replay"))),
        },
        OpenAs::Game(_) => Err(upload.refusal(message!("server-cause-is-minesweeper"))),
    }
}

/// Programs that were written when only layouts were read expect one from RAWVF, and from a `.mine`
/// file that shows all its mines.
fn usual_way(reading: &Reading) -> OpenAs {
    if reading
        .replay()
        .is_some_and(|replay| replay.format != "RAWVF")
    {
        OpenAs::Replay
    } else if reading.layout().is_some() {
        OpenAs::Layout
    } else {
        OpenAs::Position
    }
}
