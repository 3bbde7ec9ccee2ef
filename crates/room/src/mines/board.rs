//! One board, and the clicks that were made on it.

use std::sync::OnceLock;

use boardroom_games::mines::review::Review;
use boardroom_games::mines::{Game, SolveError};
use boardroom_games::{Grid, Point};

use super::Advice;
use crate::base::{MemberId, Timestamp};
use crate::log::{Click, Entry, Finish, Runs};

#[derive(Clone)]
pub(crate) struct Board {
    /// Absent for the board that all share.
    pub racer: Option<MemberId>,
    pub clicks: Vec<Clicked>,
    pub finish: Option<(Finish, Timestamp)>,
    /// Who has clicked, in order of first click, and how many cells each has opened.
    pub players: Vec<(MemberId, u32)>,
    /// For each open cell, its opener's place in `players`.
    pub openers: Grid<Option<u16>>,
    pub game: Game,
    pub(super) advice: OnceLock<Result<Advice, SolveError>>,
    pub(super) review: OnceLock<Review>,
}

#[derive(Clone)]
pub(crate) struct Clicked {
    pub by: MemberId,
    pub at: Timestamp,
    pub point: Point,
    pub(super) kind: Click,
    pub(super) opened: Runs,
}

impl Board {
    pub(super) fn new(racer: Option<MemberId>, fresh: &Game) -> Self {
        Self {
            racer,
            clicks: Vec::new(),
            finish: None,
            players: Vec::new(),
            openers: Grid::new(fresh.setup().size(), None),
            game: fresh.clone(),
            advice: OnceLock::new(),
            review: OnceLock::new(),
        }
    }

    pub(super) fn is_for(&self, member: MemberId) -> bool {
        self.racer.is_none_or(|racer| racer == member)
    }

    pub(super) fn take_click(&mut self, entry: &Entry, kind: Click, point: Point, opened: &Runs) {
        self.take(Clicked {
            by: entry.by,
            at: entry.at,
            point,
            kind,
            opened: opened.clone(),
        });
    }

    /// A new board with this one's first so many clicks.
    pub(super) fn replayed(&self, fresh: &Game, clicks: usize) -> Self {
        let mut board = Self::new(self.racer, fresh);
        // Everyone keeps their place, and with it their colour.
        board.players = self
            .players
            .iter()
            .map(|&(member, _)| (member, 0))
            .collect();
        for click in self.clicks.iter().take(clicks) {
            board.take(click.clone());
        }
        board
    }

    pub(super) fn take(&mut self, click: Clicked) {
        let cells = click.opened.cells();
        carry_out(&mut self.game, click.kind, click.point, &cells);
        let place = self.place_of(click.by);
        for cell in cells {
            if !self.game.exploded().contains(&cell) {
                self.openers.set(cell, u16::try_from(place).ok());
                self.players[place].1 += 1;
            }
        }
        self.clicks.push(click);
    }

    /// A member's place in `players`. A newcomer gets the next.
    fn place_of(&mut self, member: MemberId) -> usize {
        if let Some(place) = self.players.iter().position(|&(known, _)| known == member) {
            return place;
        }
        self.players.push((member, 0));
        self.players.len() - 1
    }
}

pub(super) fn carry_out(game: &mut Game, kind: Click, point: Point, opened: &[Point]) {
    match kind {
        Click::Reveal | Click::Chord => game.open(opened),
        Click::Flag | Click::Unflag => game.mark(point, kind == Click::Flag),
        Click::Idle => {}
    }
}
