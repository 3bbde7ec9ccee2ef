//! The table for Minesweeper: a layout, and what each player has uncovered.

mod advice;
mod best_times;
mod board;
mod clicks;
mod command;
mod new_game;
mod position;
mod race;
mod recording;
mod results;
mod review;

use std::sync::Arc;

use boardroom_games::mines::{Game, Layout, Setup};
use boardroom_games::{Point, Size};

use crate::base::{MemberId, Timestamp};
use crate::log::{CorruptLog, Entry, MinesEvent, MinesSettings, Mode};
use crate::message;
use crate::message::{Code, Refusal};
use advice::StandingHint;
pub(crate) use advice::{Advice, in_percent};
use best_times::Win;
pub(crate) use board::Board;
pub use command::{Difficulty, MinesCommand, MinesOptions, NextGame};
pub(crate) use new_game::{effort_to_deal, first_settings, game_on};
pub(crate) use position::{PosedPosition, pose};
pub(crate) use race::{club_race, deal_race};
use recording::Recorded;
pub(crate) use recording::replay_on;
use results::GameResult;

#[derive(Clone)]
pub(crate) struct Mines {
    /// 1 for the room's first game.
    pub number: usize,
    pub settings: MinesSettings,
    /// Whoever began this game. A game for one is theirs.
    pub owner: MemberId,
    pub stage: Stage,
    /// When the timer started, or will start.
    pub since: Option<Timestamp>,
    /// The cell that is opened for everyone.
    pub start: Option<Point>,
    /// One that all share, or in a race one for each racer.
    pub boards: Vec<Board>,
    pub help: Help,
    /// It is a club's race.
    is_reserved: bool,
    /// Of all the room's games.
    pub best_times: Vec<Win>,
    /// Of its latest games.
    pub results: Vec<GameResult>,
    pub wants_review: bool,
    /// If the game is a replay from a file.
    pub recorded: Option<Recorded>,
    /// If there is no game, but only a position.
    pub posed: Option<PosedPosition>,
    /// The layout's rows, filled when the game ends.
    pub solution: Arc<Vec<String>>,
    /// What every board starts as. It holds the layout, and so is private: a view gets that only
    /// from `solution` and [`Self::disclosed_layout`].
    fresh: Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Ready,
    Countdown,
    Playing,
    Over,
}

#[derive(Clone, Default)]
pub(crate) struct Help {
    /// A game in which it was sets no best time.
    pub was_given: bool,
    hint: Option<StandingHint>,
    pub wants_odds: bool,
}

impl Mines {
    /// The table that a room's first event makes.
    pub(crate) fn first(host: MemberId, event: &MinesEvent) -> Result<Self, CorruptLog> {
        match *event {
            MinesEvent::Began(settings) => Self::new(1, host, settings),
            _ => Err(CorruptLog::new("no game has begun")),
        }
    }

    fn new(number: usize, owner: MemberId, settings: MinesSettings) -> Result<Self, CorruptLog> {
        let mut fresh =
            Game::new(Setup::new(settings.size, settings.mines).map_err(CorruptLog::new)?);
        let mut boards = Vec::new();
        if settings.mode == Mode::Race {
            // In a race, flags could be moved about until they happened to win.
            fresh = fresh.without_win_by_flags();
        } else {
            boards.push(Board::new(None, &fresh));
        }
        Ok(Self {
            number,
            settings,
            owner,
            stage: Stage::Ready,
            since: None,
            start: None,
            boards,
            help: Help::default(),
            is_reserved: false,
            best_times: Vec::new(),
            results: Vec::new(),
            wants_review: false,
            recorded: None,
            posed: None,
            solution: Arc::default(),
            fresh,
        })
    }

    pub(crate) fn is_race(&self) -> bool {
        self.settings.mode == Mode::Race
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.fresh.layout().is_some()
    }

    pub(crate) fn safe_cells(&self) -> u32 {
        self.fresh.setup().safe_cells()
    }

    pub(crate) fn disclosed_layout(&self) -> Result<&Layout, Refusal> {
        match self.fresh.layout() {
            _ if self.posed.is_some() => {
                Err(Code::Conflict.because(message!("position-has-no-layout")))
            }
            Some(layout) if self.stage == Stage::Over => Ok(layout),
            _ => Err(Code::Conflict.because(message!("mines-stay-hidden"))),
        }
    }

    pub(crate) fn board_of(&self, member: MemberId) -> Option<&Board> {
        self.boards.iter().find(|board| board.is_for(member))
    }

    /// A board as it was after so many clicks.
    pub(crate) fn rewound(&self, board: &Board, clicks: usize) -> Board {
        board.replayed(&self.fresh, clicks)
    }

    /// What the timer showed at a moment, in milliseconds.
    pub(crate) fn time_at(&self, moment: Timestamp) -> u64 {
        self.since.map_or(0, |since| moment.saturating_sub(since))
    }

    pub(crate) fn apply(&mut self, entry: &Entry, event: &MinesEvent) -> Result<(), CorruptLog> {
        match *event {
            MinesEvent::Began(settings) => {
                let next = Self::new(self.number + 1, entry.by, settings)?;
                if self.stage == Stage::Playing {
                    self.note_result();
                }
                let last = std::mem::replace(self, next);
                self.best_times = last.best_times;
                self.results = last.results;
            }
            MinesEvent::Dealt(ref rows, start) => {
                let layout = match Layout::from_rows(rows) {
                    Ok(layout) if layout.setup() == self.fresh.setup() => layout,
                    // The cause is left out, since it could quote the layout into the server's log.
                    _ => return Err(CorruptLog::new("the layout does not fit the game")),
                };
                for game in self.games_mut() {
                    game.lay(layout.clone());
                }
                self.start = start;
            }
            MinesEvent::Opened(ref runs) => {
                let cells = runs.cells();
                for game in self.games_mut() {
                    game.open(&cells);
                }
            }
            MinesEvent::Countdown(until) => {
                self.stage = Stage::Countdown;
                self.since = Some(until);
            }
            MinesEvent::Entered(racer) => self.boards.push(Board::new(Some(racer), &self.fresh)),
            MinesEvent::Started => {
                self.stage = Stage::Playing;
                self.since = Some(entry.at);
            }
            MinesEvent::Clicked(kind, point, ref opened) => {
                self.board_mut(entry.by)?
                    .take_click(entry, kind, point, opened);
                if let Some(hint) = &mut self.help.hint {
                    hint.note_click(opened);
                }
            }
            MinesEvent::Finished(member, finish) => {
                self.board_mut(member)?.finish = Some((finish, entry.at))
            }
            MinesEvent::Ended => {
                self.stage = Stage::Over;
                self.solution = Arc::new(self.fresh.layout().map(Layout::rows).unwrap_or_default());
                self.note_best_time();
                self.note_result();
            }
            MinesEvent::Reserved => self.is_reserved = true,
            MinesEvent::Shared => self.settings.mode = Mode::Coop,
            MinesEvent::HintAsked => {
                match &mut self.posed {
                    Some(posed) => posed.wants_hint = true,
                    None => {
                        self.help.hint = Some(StandingHint::new(&self.board_mut(entry.by)?.game))
                    }
                }
                self.help.was_given = true;
            }
            MinesEvent::Replayed(ref recording) => self.take_recording(entry, recording),
            MinesEvent::ReviewAsked => self.wants_review = true,
            MinesEvent::Posed(ref rows) => {
                self.posed = Some(PosedPosition::new(&self.settings, rows)?)
            }
            MinesEvent::CellSet(point, symbol) => match &mut self.posed {
                Some(posed) => posed.set(point, symbol)?,
                None => return Err(CorruptLog::new("a cell is set where there is no position")),
            },
            MinesEvent::OddsShown(is_on) => {
                self.help.wants_odds = is_on;
                self.help.was_given |= is_on;
            }
        }
        for board in &mut self.boards {
            board.advice.take();
        }
        Ok(())
    }

    fn board_mut(&mut self, member: MemberId) -> Result<&mut Board, CorruptLog> {
        let board = self.boards.iter_mut().find(|board| board.is_for(member));
        board.ok_or_else(|| CorruptLog::new("someone plays who has no board"))
    }

    fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        self.boards
            .iter_mut()
            .map(|board| &mut board.game)
            .chain([&mut self.fresh])
    }
}

/// The rows of a board with no cell open.
pub(crate) fn covered_rows(size: Size) -> Vec<String> {
    vec!["?".repeat(size.width().into()); size.height().into()]
}
