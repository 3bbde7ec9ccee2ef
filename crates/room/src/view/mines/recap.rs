//! A finished board's review, and the explanation of each click that it speaks of.

use boardroom_games::mines::review::{Choice, Review};

use super::advice::{add_marks, add_odds};
use crate::message;
use crate::message::{Message, mines_review};
use crate::mines::{Board, Mines};
use crate::view::Viewer;
use crate::wire::{Advice, ClickShare, Recap, RecapItem, RecapKind};

pub(super) fn view(mines: &Mines, board: &Board, review: &Review, viewer: &Viewer) -> Recap {
    let mut shares = Vec::new();
    for (id, label, share) in mines_review::shares(review) {
        shares.push(ClickShare {
            id: id.into(),
            label: viewer.text(&label),
            clicks: share.clicks,
            time: share.time,
        });
    }
    let mut items = Vec::new();
    for (step, text) in mines_review::items(review) {
        items.push(RecapItem {
            step,
            time: mines.time_at(board.clicks[step].at),
            kind: match review.guess_at(step).map(|guess| guess.choice) {
                Some(Choice::SafeCells(_)) => RecapKind::NeedlessGuess,
                Some(_) => RecapKind::Guess,
                None => RecapKind::Pause,
            },
            text: viewer.text(&with_player(text, board, step, viewer)),
        });
    }
    let mut summary = mines_review::summary(review);
    if let Some(racer) = board.racer {
        summary.insert(0, message!("sweep-board-of", name = viewer.name(racer)));
    }
    Recap {
        summary: summary
            .iter()
            .map(|sentence| viewer.text(sentence))
            .collect(),
        shares,
        items,
    }
}

/// The odds and the hint that there were before a click. It is empty unless the review speaks of
/// that click.
pub(super) fn explanation(
    mines: &Mines,
    board: &Board,
    review: &Review,
    step: usize,
    viewer: &Viewer,
) -> Advice {
    let mut advice = Advice::default();
    let Some(mut text) = mines_review::item_at(review, step) else {
        return advice;
    };
    let guess = review.guess_at(step);
    let played = guess.map_or(board.clicks[step].point, |guess| guess.cell);
    advice.played = Some(played);
    if let Some(Choice::Safer(cell, _)) = guess.map(|guess| guess.choice) {
        advice.guess = Some(cell);
    }
    if let Ok(before) = mines.advice_before(board, step, played) {
        add_odds(&mut advice, &before.odds.unwrap_or_default());
        if let Some(hint) = before.hint
            && !hint.safe().is_empty()
        {
            add_marks(&mut advice, &hint);
            text = message!("sweep-explained", what = text, hint = Message::from(&hint));
        }
    }
    advice.text = viewer.text(&with_player(text, board, step, viewer));
    advice
}

/// On a board that several played, what is said of a click names who made it.
fn with_player(what: Message, board: &Board, step: usize, viewer: &Viewer) -> Message {
    if board.players.len() < 2 {
        return what;
    }
    let name = viewer.name(board.clicks[step].by);
    message!("sweep-click-by", name = name, what = what)
}
