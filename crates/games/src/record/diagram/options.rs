//! What a caller chooses about a diagram.

use std::ops::RangeInclusive;

use super::Framing;
use crate::{Point, Size};

/// One of the eight ways to look at a board. The default is the record's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orientation {
    quarter_turns: u8,
    mirrored: bool,
}

impl Orientation {
    /// The board with left and right swapped if it is `mirrored`, and then turned clockwise.
    pub const fn new(quarter_turns: u8, mirrored: bool) -> Self {
        Self {
            quarter_turns: quarter_turns % 4,
            mirrored,
        }
    }

    pub(super) const fn is_sideways(self) -> bool {
        self.quarter_turns % 2 == 1
    }

    /// Where a point of the board appears, in lines from the left and from the top.
    pub(super) const fn show(self, size: Size, point: Point) -> (u8, u8) {
        let right = size.width() - 1;
        let bottom = size.height() - 1;
        let x = if self.mirrored {
            right - point.column()
        } else {
            point.column()
        };
        let y = point.row();
        match self.quarter_turns {
            0 => (x, y),
            1 => (bottom - y, x),
            2 => (right - x, bottom - y),
            _ => (y, right - x),
        }
    }
}

/// What a [`Diagram`](super::Diagram) shows. The default is the position at the end of the main
/// line, upright, with coordinates and without numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct DiagramOptions {
    pub(super) end: Option<usize>,
    pub(super) numbered: Option<RangeInclusive<usize>>,
    pub(super) orientation: Orientation,
    pub(super) coordinates: bool,
    pub(super) from_one: bool,
    pub(super) framing: Framing,
    pub(super) caption: String,
}

impl Default for DiagramOptions {
    fn default() -> Self {
        Self {
            end: None,
            numbered: None,
            orientation: Orientation::default(),
            coordinates: true,
            from_one: false,
            framing: Framing::default(),
            caption: String::new(),
        }
    }
}

impl DiagramOptions {
    /// Follows the line of play from the root to this node. An index that is no node leaves the
    /// main line.
    pub fn line_to(self, node: usize) -> Self {
        Self {
            end: Some(node),
            ..self
        }
    }

    /// Numbers these moves of the line, counted from 1, and stops after the last of them. The range
    /// is cut to the moves that there are; if it holds none, the diagram is a plain position. If
    /// the board is cleared within the range, the numbers start after that.
    pub fn numbered(self, moves: RangeInclusive<usize>) -> Self {
        Self {
            numbered: Some(moves),
            ..self
        }
    }

    /// Whether the first numbered move is printed as 1. Outside the stability promise.
    #[doc(hidden)]
    pub fn numbered_from_one(self, from_one: bool) -> Self {
        Self { from_one, ..self }
    }

    /// Chooses the part of the board that is shown. Outside the stability promise.
    #[doc(hidden)]
    pub fn framing(self, framing: Framing) -> Self {
        Self { framing, ..self }
    }

    /// Adds a caption. A long one is shortened. Outside the stability promise.
    #[doc(hidden)]
    pub fn caption(self, caption: &str) -> Self {
        Self {
            caption: caption.to_owned(),
            ..self
        }
    }

    /// Turns or mirrors the board. Every point keeps its name.
    pub fn orientation(self, orientation: Orientation) -> Self {
        Self {
            orientation,
            ..self
        }
    }

    /// Whether the columns and rows are named around the board.
    pub fn coordinates(self, coordinates: bool) -> Self {
        Self {
            coordinates,
            ..self
        }
    }
}
