//! What the solver says of a board: a hint and the odds on request, and after a loss what could
//! have been known.

use std::sync::OnceLock;

use boardroom_games::mines::{Game, Hint, Odds, SolveError, Tile};
use boardroom_games::{Point, Size};

use super::{Board, Mines, Stage};
use crate::base::MemberId;
use crate::log::{Finish, Runs};
use crate::message;
use crate::message::{Code, Refusal};

/// It comes from nothing but what is open on the board.
#[derive(Clone, Default)]
pub(crate) struct Advice {
    pub hint: Option<Hint>,
    /// Cells have been opened since the hint was given, so its sentence no longer fits.
    pub is_hint_begun: bool,
    /// Each hidden cell's chance of a mine, in percent.
    pub odds: Option<Vec<(Point, u8)>>,
}

/// The last hint that was asked for. It stands while a cell that it proved safe is hidden. A guess
/// stands until the next click.
#[derive(Clone)]
pub(super) struct StandingHint {
    /// The board that it is about.
    game: Game,
    hint: OnceLock<Result<Hint, SolveError>>,
    has_clicks: bool,
    has_openings: bool,
}

impl StandingHint {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            hint: OnceLock::new(),
            has_clicks: false,
            has_openings: false,
        }
    }

    pub(super) fn note_click(&mut self, opened: &Runs) {
        self.has_clicks = true;
        self.has_openings |= !opened.is_empty();
    }

    fn on(&self, board: &Game) -> Result<Option<Hint>, SolveError> {
        let hint = self
            .hint
            .get_or_init(|| self.game.position().hint(&flags(&self.game)));
        if !self.has_clicks {
            return hint.clone().map(Some);
        }
        let is_hidden = |&cell: &Point| !matches!(board.tile(cell), Some(Tile::Open(_)));
        match hint {
            Ok(hint) if hint.safe().iter().any(is_hidden) => Ok(Some(hint.clone())),
            _ => Ok(None),
        }
    }

    fn is_worked_out(&self) -> bool {
        self.hint.get().is_some()
    }
}

impl Mines {
    pub(crate) fn check_may_ask_for_help(&self, member: MemberId) -> Result<(), Refusal> {
        if self.is_race() {
            return Err(Code::Forbidden.because(message!("no-help-in-race")));
        }
        if self.stage == Stage::Ready && self.start.is_none() {
            return Err(Code::Conflict.because(message!("open-a-cell-first")));
        }
        self.board_to_click(member)?;
        Ok(())
    }

    /// Whether a view may have to wait for the solver.
    pub(crate) fn owes_advice(&self) -> bool {
        if let Some(posed) = &self.posed {
            return posed.owes_advice();
        }
        // Any step that someone looks at may be one that the review explains.
        if self.wants_review {
            return true;
        }
        let has_only_known_hint = self.stage != Stage::Over
            && !self.help.wants_odds
            && self
                .help
                .hint
                .as_ref()
                .is_some_and(StandingHint::is_worked_out);
        let is_owed = |board| self.has_advice_for(board) && board.advice.get().is_none();
        !has_only_known_hint && self.boards.iter().any(is_owed)
    }

    /// It is worked out when someone first looks, and kept until the next event.
    pub(crate) fn advice<'a>(&self, board: &'a Board) -> Option<&'a Result<Advice, SolveError>> {
        if !self.has_advice_for(board) {
            return None;
        }
        let work_out = || {
            if self.stage == Stage::Over {
                self.hindsight(board)
            } else {
                self.help(&board.game)
            }
        };
        Some(board.advice.get_or_init(work_out))
    }

    fn has_advice_for(&self, board: &Board) -> bool {
        match self.stage {
            Stage::Over => matches!(board.finish, Some((Finish::Exploded, _))),
            _ => self.help.hint.is_some() || self.help.wants_odds,
        }
    }

    fn help(&self, game: &Game) -> Result<Advice, SolveError> {
        let mut advice = Advice::default();
        if let Some(standing) = &self.help.hint {
            advice.hint = standing.on(game)?;
            advice.is_hint_begun = standing.has_openings;
        }
        if self.help.wants_odds {
            let position = game.position();
            match position.odds() {
                Ok(odds) => advice.odds = Some(in_percent(&odds, position.size())),
                Err(error) if advice.hint.is_none() => return Err(error),
                // A hint is worth having even where the odds are too much work.
                Err(_) => {}
            }
        }
        Ok(advice)
    }

    /// All that the solver could have said before the click at this place, which opened `cell`.
    pub(crate) fn advice_before(
        &self,
        board: &Board,
        click: usize,
        cell: Point,
    ) -> Result<Advice, SolveError> {
        let before = self.rewound(board, click).game;
        let position = before.position();
        Ok(Advice {
            odds: Some(in_percent(&position.odds()?, position.size())),
            hint: Some(position.hint_near(cell, &flags(&before))?),
            is_hint_begun: false,
        })
    }

    /// What could have been known just before the click that lost.
    fn hindsight(&self, board: &Board) -> Result<Advice, SolveError> {
        let before = self
            .rewound(board, board.clicks.len().saturating_sub(1))
            .game;
        let mine = *board
            .game
            .exploded()
            .first()
            .ok_or(SolveError::Impossible)?;
        Ok(Advice {
            hint: Some(before.position().hindsight(mine, &flags(&before))?),
            ..Advice::default()
        })
    }
}

pub(crate) fn in_percent(odds: &Odds, size: Size) -> Vec<(Point, u8)> {
    let cells = size.points();
    cells
        .filter_map(|cell| Some((cell, odds.percent(cell)?)))
        .collect()
}

fn flags(game: &Game) -> Vec<Point> {
    game.flags().collect()
}
