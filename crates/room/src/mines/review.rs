//! The review of a finished board. It follows from the clicks alone, and so is never stored.

use boardroom_games::mines::replay::{self, ClickKind};
use boardroom_games::mines::review::Review;

use super::{Board, Mines, Stage};
use crate::log::{Click, MinesEvent};
use crate::message;
use crate::message::{Code, Refusal};

impl Mines {
    pub(super) fn ask_for_review(&self) -> Result<Vec<MinesEvent>, Refusal> {
        if self.stage != Stage::Over {
            return Err(Code::Conflict.because(message!("mines-review-after-the-game")));
        }
        if self.wants_review {
            return Ok(Vec::new());
        }
        Ok(vec![MinesEvent::ReviewAsked])
    }

    /// Once someone has asked for it. It is worked out when someone first looks.
    pub(crate) fn review<'a>(&self, board: &'a Board) -> Option<&'a Review> {
        if !self.wants_review {
            return None;
        }
        Some(
            board
                .review
                .get_or_init(|| Review::new(&self.fresh, &self.clicks_of(board))),
        )
    }

    fn clicks_of(&self, board: &Board) -> Vec<replay::Click> {
        let mut clicks = Vec::new();
        for click in &board.clicks {
            clicks.push(replay::Click {
                time: self.time_at(click.at),
                kind: match click.kind {
                    Click::Reveal => ClickKind::Reveal,
                    Click::Chord => ClickKind::Chord,
                    Click::Flag => ClickKind::Flag,
                    Click::Unflag => ClickKind::Unflag,
                    Click::Idle => ClickKind::Idle,
                },
                point: click.point,
                opened: click.opened.cells(),
            });
        }
        clicks
    }
}
