//! What the solver says of a board: a hint and the odds on request, and after a loss what could
//! have been known.

use boardroom_games::Point;
use boardroom_games::mines::{Game, Hint, SolveError};

use super::{Board, Mines, Stage};
use crate::base::MemberId;
use crate::log::Finish;
use crate::message;
use crate::message::{Code, Refusal};

/// It comes from nothing but what is open on the board.
#[derive(Clone, Default)]
pub(crate) struct Advice {
    pub hint: Option<Hint>,
    /// Each hidden cell's chance of a mine, in percent.
    pub odds: Option<Vec<(Point, u8)>>,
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
        self.boards
            .iter()
            .any(|board| self.has_advice_for(board) && board.advice.get().is_none())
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
            _ => self.help.wants_hint || self.help.wants_odds,
        }
    }

    fn help(&self, game: &Game) -> Result<Advice, SolveError> {
        let position = game.position();
        let mut advice = Advice::default();
        if self.help.wants_hint {
            advice.hint = Some(position.hint(&flags(game))?);
        }
        if self.help.wants_odds {
            match position.odds() {
                Ok(odds) => {
                    let cells = position.size().points();
                    advice.odds = Some(
                        cells
                            .filter_map(|cell| Some((cell, odds.percent(cell)?)))
                            .collect(),
                    );
                }
                Err(error) if advice.hint.is_none() => return Err(error),
                // A hint is worth having even where the odds are too much work.
                Err(_) => {}
            }
        }
        Ok(advice)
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
            odds: None,
        })
    }
}

fn flags(game: &Game) -> Vec<Point> {
    game.flags().collect()
}
