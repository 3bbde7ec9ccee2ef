//! What a new room can be asked to be, and the first entry of its log.

use std::sync::LazyLock;

use boardroom_games::mines::Layout;
use boardroom_games::record::{GameKind, MAX_BYTES, Record, Warning};
use boardroom_games::{Color, Point};
use serde::{Deserialize, Deserializer, de};

use super::Room;
use super::table::{FREE_BOARD, MINES};
use crate::analysis::{self, Engine};
use crate::base::{MemberId, NodeId, RandomFn, Timestamp};
use crate::contest::{self, ClockOptions, SeatChoice};
use crate::log::{
    ContestEvent, Entry, Event, MinesEvent, MinesSettings, StonesEvent, TimeControl, into_events,
};
use crate::message;
use crate::message::{Code, Message, Refusal, input};
use crate::mines::{self, MinesOptions, NextGame};
use crate::rules::sgf::Fact;
use crate::rules::{GameOptions, Variant, board_size};
use crate::stones::equipment::NewBoard;
use crate::stones::import;

/// In bytes. Only a file that is mostly control characters comes to more, since JSON takes six
/// bytes for each.
const LONGEST_FIRST_ENTRY: usize = 3 * MAX_BYTES;

/// The body of a request for a new room.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewRoom {
    #[cfg_attr(test, ts(type = "Game"))]
    pub game: Game,
    pub title: Option<String>,
    /// Where the host sits, in a refereed game.
    pub seat: Option<SeatChoice>,
    /// The id of an engine for the other seat.
    pub engine: Option<String>,
    /// How many play each side, in a fixed order.
    pub team_size: Option<u32>,
    pub clock: Option<ClockOptions>,
    /// Whether the players may try moves alone during the game. By default the clock decides.
    pub scratch: Option<bool>,
    #[serde(flatten)]
    pub options: GameOptions,
    #[serde(flatten)]
    pub mines: MinesOptions,
}

#[derive(Clone, Copy, Debug)]
pub enum Game {
    FreeBoard,
    Refereed(Variant),
    Mines,
}

impl Game {
    /// What a request can call a game.
    pub fn names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            [FREE_BOARD]
                .into_iter()
                .chain(Variant::all().map(Variant::name))
                .chain([MINES])
                .collect()
        });
        &NAMES
    }
}

/// Not derived, so that registering a variant is all that it takes to accept its name.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            FREE_BOARD => Ok(Self::FreeBoard),
            MINES => Ok(Self::Mines),
            name => Variant::named(name)
                .map(Self::Refereed)
                .ok_or_else(|| de::Error::unknown_variant(name, Self::names())),
        }
    }
}

impl NewRoom {
    fn mines_settings(&self) -> Result<MinesSettings, Refusal> {
        let GameOptions { width, height, .. } = self.options;
        mines::first_settings(&NextGame {
            width,
            height,
            options: self.mines,
            ..NextGame::default()
        })
    }
}

impl Room {
    pub fn create(
        host: MemberId,
        request: &NewRoom,
        engines: &[Engine],
        now: Timestamp,
        random: RandomFn,
    ) -> Result<Entry, Refusal> {
        let mut events = match request.game {
            Game::FreeBoard => free_board(&NewBoard::new(&request.options)?)?,
            Game::Refereed(variant) => refereed_game(variant, host, request, random)?,
            Game::Mines => vec![MinesEvent::Began(request.mines_settings()?).into()],
        };
        if let Some(title) = &request.title {
            events.push(Event::Titled(input::title(title)?));
        }
        let entry = Entry {
            at: now,
            by: host,
            origin: None,
            events,
        };
        // Whether an engine can play depends on the board, so the room is built once to ask it.
        if let Some(engine) = &request.engine {
            let room = Self::from_first_entry(&entry).expect("what was just decided makes a room");
            analysis::check_engine(engines, engine, &room.table.board()?.stones)?;
        }
        Ok(entry)
    }

    /// The `rows` that a new room would start with.
    pub fn preview(request: &NewRoom) -> Result<Vec<String>, Refusal> {
        Ok(match request.game {
            Game::FreeBoard => NewBoard::new(&request.options)?.start.rows(),
            Game::Refereed(variant) => variant.new_game(&request.options)?.position(0).rows(),
            Game::Mines => mines::covered_rows(request.mines_settings()?.size),
        })
    }

    /// A room for a record. It is named after the players or the event, or else `fallback_title`.
    pub fn open(
        host: MemberId,
        record: &Record,
        warnings: &[&Warning],
        fallback_title: &str,
        now: Timestamp,
    ) -> Result<Entry, Refusal> {
        let variant = Variant::of_record(record)
            .ok_or_else(|| Code::Invalid.because(message!("record-of-unknown-game")))?;
        let warnings = warnings
            .iter()
            .map(|&warning| Message::from(warning))
            .collect();
        // A file grows on its way out if its text was in a shorter encoding, or lacked escapes.
        if record.to_sgf().len() > MAX_BYTES {
            let reason = message!("record-too-long", most = MAX_BYTES >> 20);
            return Err(Code::TooLarge.because(reason));
        }
        let mut events = table_for(variant, record, warnings)?;
        // Othello that is not over goes on where it stopped, and so does a preset's game. The rest
        // are studied.
        let end = StonesEvent::Shown(NodeId::new(record.last_node()));
        if record.kind() == GameKind::Othello && !record.is_finished() {
            events.extend([end.into(), ContestEvent::Began.into()]);
        } else if Fact::Preset.is_in(record) {
            events.push(end.into());
        }
        let facts = record.facts();
        let title = match (facts.player(Color::Black), facts.player(Color::White)) {
            // A title is the host's to change, and the same for everyone, so it is made in English.
            (Some(black), Some(white)) => {
                message!("title-of-players", black = black, white = white).to_string()
            }
            _ => facts.event().unwrap_or_else(|| fallback_title.into()),
        };
        events.extend(titled_after_file(&title));
        let entry = Entry {
            at: now,
            by: host,
            origin: None,
            events,
        };
        if entry.json_bytes() > LONGEST_FIRST_ENTRY {
            let reason = message!(
                "record-too-large-to-store",
                most = LONGEST_FIRST_ENTRY >> 20
            );
            return Err(Code::TooLarge.because(reason));
        }
        Ok(entry)
    }

    /// A room for Minesweeper on a given layout, with `start` opened.
    pub fn open_mines(
        host: MemberId,
        layout: &Layout,
        start: Option<Point>,
        title: &str,
        now: Timestamp,
    ) -> Entry {
        let mut events = into_events(mines::game_on(layout, start));
        events.extend(titled_after_file(title));
        Entry {
            at: now,
            by: host,
            origin: None,
            events,
        }
    }
}

/// A file is not refused for its name: a long one is cut, and a blank one gives no title.
pub(super) fn titled_after_file(title: &str) -> Option<Event> {
    let shortened: String = title.chars().take(input::LONGEST_TITLE).collect();
    input::title(&shortened).ok().map(Event::Titled)
}

fn table_for(
    variant: Variant,
    record: &Record,
    warnings: Vec<Message>,
) -> Result<Vec<Event>, Refusal> {
    let size = board_size(record.size().width().into(), record.size().height().into())?;
    let mut events = vec![Event::BoardCreated { size }];
    events.extend(into_events(import::events(variant, record, warnings)?));
    Ok(events)
}

fn free_board(board: &NewBoard) -> Result<Vec<Event>, Refusal> {
    let size = board.start.size();
    let mut events = vec![Event::BoardCreated { size }];
    events.extend(into_events(board.events()?));
    Ok(events)
}

fn refereed_game(
    variant: Variant,
    host: MemberId,
    request: &NewRoom,
    random: RandomFn,
) -> Result<Vec<Event>, Refusal> {
    let mut record = variant.new_game(&request.options)?;
    if let Some(coordinates) = request.options.coordinates
        && record.kind() != GameKind::Othello
    {
        Fact::Coordinates.put_in(&mut record, coordinates.name());
    }
    let mut events = table_for(variant, &record, Vec::new())?;
    events.push(StonesEvent::Refereed.into());
    events.push(ContestEvent::Began.into());
    if let Some(clock) = request.clock {
        events.push(ContestEvent::Timed(TimeControl::new(clock)?).into());
    }
    if let Some(is_allowed) = request.scratch {
        events.push(ContestEvent::ScratchAllowed(is_allowed).into());
    }
    events.extend(contest::first_seats(
        host,
        request.seat,
        request.engine.as_deref(),
        request.team_size.unwrap_or(1),
        random,
    )?);
    Ok(events)
}
