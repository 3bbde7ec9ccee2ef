//! What engines are asked about Go, and what they answer.

mod count;
mod evaluation;
mod move_job;
mod position;
mod review;
mod review_job;
mod search_job;

pub(super) use evaluation::lead_of;
pub use evaluation::{Candidate, Evaluation};
pub use move_job::GoJob;
pub use position::{GoPosition, GoTerms};
pub use review::{GoGame, ReviewedMove};
pub use review_job::GoReviewJob;
pub(super) use review_job::{judgement, judgement_in_progress, review_events};

pub(super) use count::{count_events, count_job};
pub use search_job::GoSearchJob;
pub(super) use search_job::is_capture_go;

use boardroom_games::Size;

use crate::rules::Settings;
use crate::stones::Stones;

/// KataGo is usually built for no larger board, and its networks have seen none.
pub const LARGEST_KATAGO_BOARD: u8 = 19;

pub fn katago_takes(size: Size) -> bool {
    is_within(size, LARGEST_KATAGO_BOARD)
}

fn is_within(size: Size, largest_side: u8) -> bool {
    let sides = 2..=largest_side;
    sides.contains(&size.width()) && sides.contains(&size.height())
}

pub(super) fn is_go(stones: &Stones) -> bool {
    matches!(stones.settings, Settings::Go(_)) && !stones.is_other_game()
}

/// Whether this is Go, with each side of the board from 2 up to so many points.
pub(super) fn fits(stones: &Stones, largest_side: u8) -> bool {
    is_go(stones) && is_within(stones.tree.size(), largest_side)
}

/// To one decimal, which is all that an engine's opinion is good for. Adding zero turns -0 into 0.
pub(crate) fn in_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}
