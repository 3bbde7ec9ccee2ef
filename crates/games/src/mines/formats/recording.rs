//! What the readers of replays share. Each fills in a recording for as long as its file goes on, so
//! that one which is cut short still gives the game up to there.

use super::bytes::Bytes;
use super::{Reading, checked};
use crate::mines::Layout;
use crate::mines::replay::{Action, MouseEvent, MouseSettings, Replay};
use crate::phrase::{Phrase, phrase};
use crate::record::encoding;
use crate::{Point, Size};

/// Hours of play on the largest board. An expert game has about 10,000.
const MOST_EVENTS: usize = 2_000_000;

/// More than the largest board needs, with a flag on every mine.
const MOST_CLICKS: usize = 200_000;

/// In characters.
const LONGEST_NAME: usize = 60;

/// Why a reader stopped before the end of its format.
pub(super) enum Stop {
    CutShort,
    /// Bytes that the format does not have.
    Damaged,
    Refused(Phrase),
}

/// For `?` on what [`Bytes`] gives.
pub(super) trait OrCutShort<T> {
    fn or_cut(self) -> Result<T, Stop>;
}

impl<T> OrCutShort<T> for Option<T> {
    fn or_cut(self) -> Result<T, Stop> {
        self.ok_or(Stop::CutShort)
    }
}

impl From<Phrase> for Stop {
    fn from(cause: Phrase) -> Self {
        Self::Refused(cause)
    }
}

#[derive(Default)]
pub(super) struct Recording {
    pub(super) layout: Option<Layout>,
    pub(super) settings: MouseSettings,
    player: String,
    events: Vec<MouseEvent>,
}

impl Recording {
    /// Names are in the encoding of the player's own Windows.
    pub(super) fn set_player(&mut self, name: &[u8]) {
        let name = encoding::decode(name).text;
        let printable = name.chars().filter(|c| !c.is_control());
        self.player = printable
            .take(LONGEST_NAME)
            .collect::<String>()
            .trim()
            .to_owned();
    }

    /// Reads a pair of bytes for each mine. `cell` says which cell a pair names.
    pub(super) fn read_mines(
        &mut self,
        bytes: &mut Bytes<'_>,
        size: Size,
        count: u16,
        cell: impl Fn([u8; 2]) -> Point,
    ) -> Result<(), Stop> {
        let (pairs, _) = bytes.take(2 * usize::from(count)).or_cut()?.as_chunks();
        self.layout = Some(checked::layout(size, pairs.iter().copied().map(cell))?);
        Ok(())
    }

    pub(super) fn add(&mut self, time: i32, action: Action, x: i32, y: i32) -> Result<(), Phrase> {
        if self.events.len() == MOST_EVENTS {
            return Err(too_long());
        }
        self.events.push(MouseEvent { time, action, x, y });
        Ok(())
    }

    /// The cell of the first left click, if it is safe.
    fn start(&self, layout: &Layout) -> Option<Point> {
        let first = self
            .events
            .iter()
            .find(|event| event.action == Action::LeftUp)?;
        let cell = self.settings.cell(first, layout.setup().size())?;
        (!layout.is_mine(cell)).then_some(cell)
    }

    /// `end` is how the reader ended.
    pub(super) fn finish(
        self,
        format: &'static str,
        end: Result<(), Stop>,
    ) -> Result<Reading, Phrase> {
        let (layout, is_whole) = match (&self.layout, end) {
            (_, Err(Stop::Refused(cause))) => return Err(unsound(format, cause)),
            (None, Err(Stop::Damaged)) => return Err(damaged(format)),
            (None, _) => {
                return Err(phrase!(
                    "file-replay-no-board",
                    "this {format} replay of Minesweeper is cut short before its board is whole",
                    format = format,
                ));
            }
            (Some(layout), end) => (layout, end.is_ok()),
        };
        let mut reading = Reading::of_layout(layout.clone());
        reading.start = self.start(layout);
        let replay = Replay::of_events(format, self.player, layout, &self.events, self.settings);
        if replay
            .as_ref()
            .is_some_and(|replay| replay.clicks.len() > MOST_CLICKS)
        {
            return Err(unsound(format, too_long()));
        }
        match &replay {
            // What follows the game's end is only a checksum.
            Some(replay) if replay.outcome.is_some() => {}
            _ if is_whole => {}
            Some(_) => reading.warn(phrase!(
                "file-replay-cut-short",
                "this {format} replay is cut short or damaged, and is read as far as it is whole",
                format = format,
            )),
            None => reading.warn(phrase!(
                "file-replay-no-clicks",
                "this {format} replay is cut short or damaged before its first click, so only its \
                 board is read",
                format = format,
            )),
        }
        reading.replay = replay;
        Ok(reading)
    }
}

fn unsound(format: &str, cause: Phrase) -> Phrase {
    phrase!(
        "file-replay-unsound",
        "this {format} replay of Minesweeper cannot be read: {cause}",
        format = format,
        cause = cause,
    )
}

pub(super) fn damaged(format: &str) -> Phrase {
    phrase!(
        "file-replay-damaged",
        "this {format} replay of Minesweeper is damaged, cut short, or of a version that is not \
         known",
        format = format,
    )
}

fn too_long() -> Phrase {
    phrase!(
        "file-replay-too-long",
        "it has more than {events} events of the mouse or {clicks} clicks, which is the limit",
        events = MOST_EVENTS,
        clicks = MOST_CLICKS,
    )
}

/// EVF and RMV number these alike.
pub(super) const fn numbered_action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        2 => Action::LeftDown,
        3 => Action::LeftUp,
        4 => Action::RightDown,
        5 => Action::RightUp,
        6 => Action::MiddleDown,
        7 => Action::MiddleUp,
        _ => return None,
    })
}
