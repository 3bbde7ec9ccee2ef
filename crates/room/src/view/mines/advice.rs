//! What each person is shown of the solver's advice.

use boardroom_games::Point;
use boardroom_games::mines::{Hint, SolveError, Tile};

use crate::message;
use crate::message::Message;
use crate::mines::{Advice, Board};
use crate::view::Viewer;
use crate::wire;

pub(super) fn view(
    solved: &Result<Advice, SolveError>,
    board: &Board,
    viewer: &Viewer,
) -> wire::Advice {
    let mut advice = wire::Advice::default();
    let Advice {
        hint,
        is_hint_begun,
        odds,
    } = match solved {
        Ok(solved) => solved,
        Err(error) => {
            return wire::Advice {
                text: viewer.text(&Message::from(error)),
                ..advice
            };
        }
    };
    if let Some(hint) = hint {
        advice.text = viewer.text(&sentence(hint, *is_hint_begun, board));
        add_marks(&mut advice, hint);
        advice.safe = still_hidden(hint, board);
    }
    if let Some(odds) = odds {
        add_odds(&mut advice, odds);
    }
    advice
}

/// The commonest chance is sent once, since most of a large board has it.
pub(super) fn add_odds(advice: &mut wire::Advice, odds: &[(Point, u8)]) {
    advice.odds_elsewhere = commonest_percent(odds);
    advice.odds = odds
        .iter()
        .copied()
        .filter(|&(_, percent)| Some(percent) != advice.odds_elsewhere)
        .collect();
}

/// Marks all that a hint speaks of.
pub(super) fn add_marks(advice: &mut wire::Advice, hint: &Hint) {
    advice.clues = hint.clues().to_vec();
    advice.safe = hint.safe().to_vec();
    advice.mines = hint.mines().to_vec();
    advice.guess = hint.guess();
}

fn still_hidden(hint: &Hint, board: &Board) -> Vec<Point> {
    let mut cells = hint.safe().to_vec();
    cells.retain(|&cell| !matches!(board.game.tile(cell), Some(Tile::Open(_))));
    cells
}

fn sentence(hint: &Hint, is_begun: bool, board: &Board) -> Message {
    let safe = still_hidden(hint, board);
    let sentence = if is_begun {
        message!("hint-still-safe", count = safe.len())
    } else {
        Message::from(hint)
    };
    // A finished board shows every wrong flag, and none can be taken off it.
    if board.finish.is_some() {
        return sentence;
    }
    let is_flagged = |cell: &Point| board.game.tile(*cell) == Some(Tile::Flagged);
    let wrong_flags = safe.iter().filter(|cell| is_flagged(cell)).count();
    if wrong_flags > 0 {
        message!("hint-with-wrong-flag", hint = sentence, count = wrong_flags)
    } else if hint.guess().as_ref().is_some_and(is_flagged) {
        message!("hint-with-flagged-guess", hint = sentence)
    } else {
        sentence
    }
}

fn commonest_percent(odds: &[(Point, u8)]) -> Option<u8> {
    let mut tally = [0; 101];
    for &(_, percent) in odds {
        tally[usize::from(percent)] += 1;
    }
    (0..=100).max_by_key(|&percent| tally[usize::from(percent)])
}
