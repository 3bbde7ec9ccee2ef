//! The diagrams of Sensei's Library, which Go forums show too. Each line starts with `$$`. The
//! first has the options and the title, and the others are rows, inside whichever edges are in
//! sight.

mod picture;
mod placed;
mod read;
mod title;

pub(super) use read::{is_in, read};

use super::Mark;
use crate::Cell;

/// What starts each line.
pub(super) const PREFIX: &str = "$$";

/// The side of the board, unless a diagram says or shows another.
pub(super) const USUAL_SIDE: u8 = 19;

/// What each symbol stands for, but for the numbers and the letters.
pub(super) const SYMBOLS: [(char, Cell, Option<Mark>); 15] = [
    ('.', Cell::Empty, None),
    ('X', Cell::Black, None),
    ('O', Cell::White, None),
    ('C', Cell::Empty, Some(Mark::Circle)),
    ('B', Cell::Black, Some(Mark::Circle)),
    ('W', Cell::White, Some(Mark::Circle)),
    ('S', Cell::Empty, Some(Mark::Square)),
    ('#', Cell::Black, Some(Mark::Square)),
    ('@', Cell::White, Some(Mark::Square)),
    ('T', Cell::Empty, Some(Mark::Triangle)),
    ('Y', Cell::Black, Some(Mark::Triangle)),
    ('Q', Cell::White, Some(Mark::Triangle)),
    ('M', Cell::Empty, Some(Mark::Cross)),
    ('Z', Cell::Black, Some(Mark::Cross)),
    ('P', Cell::White, Some(Mark::Cross)),
];
