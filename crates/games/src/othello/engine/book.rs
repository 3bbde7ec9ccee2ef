//! The values that the opening book has for a position.

use super::fast::bits::squares;
use super::fast::book::{self, Book};
use super::fast::cpu::{Cpu, Portable};
use super::root::Root;
use super::{Value, Variation};
use crate::Color;
use crate::othello::Board;
use crate::record::Move;

/// Each of `color`'s moves by the opening book, best first, with the book's line after it. It is
/// empty unless the book has them all.
pub fn book_variations(board: &Board, color: Color) -> Vec<Variation> {
    let root = Root::new(board, color);
    let with_line = |value| Variation {
        value,
        line: line_from(&root, value),
    };
    values(&root).into_iter().map(with_line).collect()
}

/// Best first. It is empty unless the book has every move.
pub(super) fn values(root: &Root) -> Vec<Value> {
    let Some(bitboards) = root.bitboards else {
        return Vec::new();
    };
    let Some(book) = Book::for_holes(bitboards.holes) else {
        return Vec::new();
    };
    let discs = bitboards.discs;
    let mut values = Vec::new();
    for square in squares(Portable.flipping_squares(discs) & !bitboards.holes) {
        let child = discs.after(square, Portable.flips(discs, square));
        let Some(reply) = book.score(child) else {
            return Vec::new();
        };
        values.push(Value {
            point: Some(bitboards.point(square)),
            score: -reply,
            depth: book::DEPTH + 1,
            is_exact: false,
        });
    }
    values.sort_by_key(|value| -value.score);
    values
}

/// One of the moves that lose at most `margin`, if the book has the position. The less a move
/// loses, the likelier it is.
pub(super) fn choose(root: &Root, margin: i32, seed: u64) -> Option<Value> {
    let values = values(root);
    let best = values.first()?.score;
    let mut tickets = Vec::new();
    for value in values {
        let loss = best - value.score;
        for _ in loss..=margin {
            tickets.push(value);
        }
    }
    // Forking makes seeds that are close give draws that are not.
    fastrand::Rng::with_seed(seed).fork().choice(tickets)
}

/// A move, and the best after it for as long as the book goes on.
fn line_from(root: &Root, first: Value) -> Vec<Move> {
    let mut line = vec![Move::new(root.color, first.point)];
    let mut position = first.point.and_then(|point| root.after(point));
    while let Some(root) = position
        && let Some(best) = values(&root).first()
        && line.len() < Variation::LONGEST_LINE
    {
        line.push(Move::new(root.color, best.point));
        position = best.point.and_then(|point| root.after(point));
    }
    line
}
