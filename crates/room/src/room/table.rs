//! The kinds of table. They share no trait: Minesweeper has no turns, undo would give its mines
//! away, in a set of problems everyone has a board of their own, and a club's boards are other rooms.

use boardroom_games::Point;

use super::BoardTable;
use crate::base::{MemberId, Roster, Timing};
use crate::club::Club;
use crate::contest::Contest;
use crate::log::{CorruptLog, Entry, Event};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::mines::Mines;
use crate::problems::Problems;
use crate::request::{FREE_BOARD, MINES};

/// The names on the wire of the rooms that are no game.
const PROBLEMS: &str = "problems";
const CLUB: &str = "club";

/// Going through so many takes about a millisecond.
const MANY_NODES: usize = 5000;
const MANY_CELLS: usize = 20_000;
const MANY_BOARDS: usize = 200;

#[derive(Clone)]
pub(crate) enum Table {
    Board(Box<BoardTable>),
    Mines(Box<Mines>),
    Problems(Box<Problems>),
    Club(Box<Club>),
}

impl Table {
    /// The table that a room's first event makes.
    pub(super) fn new(entry: &Entry, event: &Event) -> Result<Self, CorruptLog> {
        match event {
            &Event::BoardCreated { size } => Ok(Self::Board(Box::new(BoardTable::new(size)))),
            Event::Mines(event) => Ok(Self::Mines(Box::new(Mines::first(entry.by, event)?))),
            Event::Problems(event) => Ok(Self::Problems(Box::new(Problems::first(entry, event)?))),
            Event::Club(event) => Ok(Self::Club(Box::new(Club::first(event)?))),
            _ => Err(CorruptLog::new(
                "the log does not start with the room's creation",
            )),
        }
    }

    pub(crate) fn as_board(&self) -> Option<&BoardTable> {
        match self {
            Self::Board(table) => Some(table),
            _ => None,
        }
    }

    pub(crate) fn as_mines(&self) -> Option<&Mines> {
        match self {
            Self::Mines(mines) => Some(mines),
            _ => None,
        }
    }

    pub(crate) fn as_problems(&self) -> Option<&Problems> {
        match self {
            Self::Problems(set) => Some(set),
            _ => None,
        }
    }

    pub(crate) fn as_club(&self) -> Option<&Club> {
        match self {
            Self::Club(club) => Some(club),
            _ => None,
        }
    }

    pub(super) fn contest(&self) -> Option<&Contest> {
        self.as_board()?.contest.as_ref()
    }

    /// Those who have a seat here, a minefield of their own, work on its problems, or a membership.
    pub(super) fn players(&self) -> Vec<MemberId> {
        let mut members = Vec::new();
        if let Some(contest) = self.contest() {
            members.extend(contest.sides.iter().flat_map(|side| side.members()));
        }
        if let Self::Mines(mines) = self {
            members.push(mines.owner);
            members.extend(mines.boards.iter().filter_map(|board| board.racer));
        }
        if let Self::Problems(set) = self {
            let at_work = set.pupils.iter().filter(|pupil| pupil.current.is_some());
            members.extend(at_work.map(|pupil| pupil.member));
        }
        if let Self::Club(club) = self {
            members.extend(club.members.devices());
        }
        members
    }

    /// For a command or a request that needs stones.
    pub(crate) fn board(&self) -> Result<&BoardTable, Refusal> {
        match self {
            Self::Board(table) => Ok(table),
            Self::Mines(_) => Err(Code::Conflict.because(message!("room-is-for-mines"))),
            Self::Problems(_) => Err(Code::Conflict.because(message!("room-is-for-problems"))),
            Self::Club(_) => Err(Code::Conflict.because(message!("room-is-a-club"))),
        }
    }

    /// For a command or a request that needs a set of problems.
    pub(super) fn problems(&self) -> Result<&Problems, Refusal> {
        self.as_problems()
            .ok_or_else(|| Code::Conflict.because(message!("room-is-not-for-problems")))
    }

    /// For a command or a request that needs a club.
    pub(super) fn club(&self) -> Result<&Club, Refusal> {
        self.as_club()
            .ok_or_else(|| Code::NotFound.because(message!("room-is-no-club")))
    }

    /// For a command or a request that needs mines.
    pub(super) fn mines(&self) -> Result<&Mines, Refusal> {
        self.as_mines()
            .ok_or_else(|| Code::Conflict.because(message!("room-is-not-for-mines")))
    }

    /// The game's name on the wire.
    pub(crate) fn game(&self) -> &'static str {
        match self {
            Self::Board(table) if table.stones.referee().is_some() => table.stones.variant.name(),
            Self::Board(_) => FREE_BOARD,
            Self::Mines(_) => MINES,
            Self::Problems(_) => PROBLEMS,
            Self::Club(_) => CLUB,
        }
    }

    pub(super) fn title(&self) -> Message {
        match self {
            Self::Board(table) if table.stones.referee().is_some() => table.stones.variant.title(),
            Self::Board(table) => match table.stones.equipment.preset {
                Some(preset) => preset.title(),
                None => message!("game-free-board"),
            },
            Self::Mines(_) => message!("game-mines"),
            Self::Problems(_) => message!("game-problems"),
            Self::Club(_) => message!("game-club"),
        }
    }

    /// It rises whenever the table is emptied for another game.
    pub(crate) fn game_number(&self) -> usize {
        match self {
            Self::Board(table) => table.game_number(),
            Self::Mines(mines) => mines.number,
            Self::Problems(_) | Self::Club(_) => 1,
        }
    }

    /// Between opponents, a pointer would show one what the other is thinking of.
    pub(crate) fn relays_pointer(&self, point: Point) -> bool {
        match self {
            Self::Board(table) => {
                table.stones.tree.size().contains(point) && table.running_contest().is_none()
            }
            Self::Mines(mines) => mines.settings.size.contains(point) && !mines.is_race(),
            Self::Problems(_) | Self::Club(_) => false,
        }
    }

    /// What follows by itself from the events that were just applied, such as the end of a game.
    pub(super) fn consequences(&self, roster: &Roster, timing: Timing) -> Vec<Event> {
        if let Self::Board(table) = self
            && let Some(contest) = &table.contest
        {
            return contest.consequences(&table.stones, roster, timing);
        }
        match self {
            Self::Problems(set) => set.consequences(),
            _ => Vec::new(),
        }
    }

    /// Finishes what applying events leaves for later. Nothing may be decided or shown before.
    pub(super) fn settle(&mut self) {
        if let Self::Board(table) = self {
            table.stones.tree.settle();
        }
    }

    /// Whether even a plain command or view may take long here.
    pub(super) fn is_large(&self) -> bool {
        match self {
            Self::Board(table) => {
                let stones = &table.stones;
                stones.tree.next_id().index() > MANY_NODES
                    || stones.settings.referee().may_be_slow()
            }
            Self::Mines(mines) => {
                mines.settings.size.area() * mines.boards.len() > MANY_CELLS
                    || mines
                        .boards
                        .iter()
                        .any(|board| board.clicks.len() > MANY_NODES)
            }
            Self::Problems(set) => set.slots.len() > MANY_NODES,
            Self::Club(club) => club.boards.len() > MANY_BOARDS,
        }
    }

    pub(super) fn apply(
        &mut self,
        entry: &Entry,
        seq: u64,
        event: &Event,
    ) -> Result<(), CorruptLog> {
        match (self, event) {
            (Self::Board(table), Event::Stones(event)) => {
                table.apply_to_stones(entry, seq, event)?
            }
            (Self::Board(table), Event::Contest(event)) => {
                table.stones.tree.settle();
                table
                    .contest
                    .get_or_insert_default()
                    .apply(entry, event, &table.stones);
            }
            (Self::Board(table), Event::Analysis(event)) => {
                table.analysis.apply(event, &table.stones)?
            }
            (Self::Board(table), Event::Shelved) => table.shelve(),
            (Self::Mines(mines), Event::Mines(event)) => mines.apply(entry, event)?,
            (Self::Problems(set), Event::Problems(event)) => set.apply(entry, event)?,
            (Self::Club(club), Event::Club(event)) => club.apply(entry, seq, event)?,
            _ => return Err(CorruptLog::new("an event does not belong at this table")),
        }
        Ok(())
    }
}
