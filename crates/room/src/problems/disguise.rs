//! Turning a problem and swapping its colours.

use boardroom_games::{Cell, Color, Point, Size};

use super::{Problems, Pupil};
use crate::log::{Disguise, Vary};

const SYMMETRIES: u32 = 8;

/// It shares no factor with eight, so eight visits show eight different boards.
const STEP: u32 = 3;

/// What comments call the two sides.
const COLOR_WORDS: [(&str, &str); 3] = [("Black", "White"), ("black", "white"), ("BLACK", "WHITE")];
const COLOR_SIGNS: [(char, char); 3] = [('黒', '白'), ('黑', '白'), ('흑', '백')];

impl Problems {
    /// How a pupil is to see a problem at their next visit to it.
    pub(super) fn disguise_for(&self, pupil: &Pupil, problem: usize) -> Disguise {
        let visits = pupil.visits_to(problem);
        let offset = match self.options.vary {
            Vary::Never => return Disguise::default(),
            Vary::Repeats => 0,
            Vary::Always => {
                let bytes = pupil.member.to_bytes();
                u32::from(bytes[problem % bytes.len()]) + problem as u32
            }
        };
        Disguise {
            symmetry: ((offset + STEP * visits) % SYMMETRIES) as u8,
            swaps_colors: (offset / SYMMETRIES + visits) % 2 == 1,
        }
    }
}

impl Disguise {
    fn has(self, bit: u8) -> bool {
        self.symmetry >> bit & 1 == 1
    }

    /// The size of a board as it is shown.
    pub(super) fn size(self, size: Size) -> Size {
        if !self.has(2) {
            return size;
        }
        Size::new(size.height().into(), size.width().into()).unwrap_or(size)
    }

    /// Where a point of a board of this size is shown. It must be on the board.
    pub(super) fn show(self, size: Size, point: Point) -> Point {
        self.transposed(self.mirrored(size, point))
    }

    /// The way back from [`Disguise::show`].
    pub(super) fn original(self, size: Size, shown: Point) -> Point {
        self.mirrored(size, self.transposed(shown))
    }

    pub(crate) fn color(self, color: Color) -> Color {
        if self.swaps_colors {
            color.opponent()
        } else {
            color
        }
    }

    pub(super) fn cell(self, cell: Cell) -> Cell {
        cell.color().map_or(cell, |color| self.color(color).into())
    }

    fn mirrored(self, size: Size, point: Point) -> Point {
        let along = |bit, line: u8, length: u8| {
            if self.has(bit) {
                length - 1 - line
            } else {
                line
            }
        };
        Point::new(
            along(0, point.column(), size.width()),
            along(1, point.row(), size.height()),
        )
    }

    fn transposed(self, point: Point) -> Point {
        if self.has(2) {
            Point::new(point.row(), point.column())
        } else {
            point
        }
    }
}

/// An author's comment, for a board whose colours are swapped.
pub(crate) fn with_colors_swapped(comment: &str) -> String {
    // Japanese and Chinese write white alike, and black differently.
    let has_kana = comment.chars().any(|c| ('ぁ'..='ヶ').contains(&c));
    let signs = if has_kana || comment.contains('黒') {
        &COLOR_SIGNS[..]
    } else {
        &COLOR_SIGNS[1..]
    };
    let mut swapped = String::new();
    for piece in comment.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        swapped += other_of(word, &COLOR_WORDS);
        swapped.extend(
            piece[word.len()..]
                .chars()
                .map(|sign| other_of(sign, signs)),
        );
    }
    swapped
}

/// The other half of the first pair that has this, or else itself.
fn other_of<T: Copy + PartialEq>(one: T, pairs: &[(T, T)]) -> T {
    for &(black, white) in pairs {
        if one == black {
            return white;
        }
        if one == white {
            return black;
        }
    }
    one
}
