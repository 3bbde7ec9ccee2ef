//! How a game's board looks, and how its points are named.

use boardroom_games::{Point, Size, go};

use crate::message::Message;

pub(crate) struct Appearance {
    pub surface: Surface,
    pub coordinates: Coordinates,
    /// What to say of the rules, a sentence each.
    pub rules: Vec<Message>,
}

#[derive(Clone, Copy)]
pub(crate) enum Surface {
    /// Stones on the crossings of lines, with star points.
    Wood,
    /// Discs in squares.
    Baize,
}

#[derive(Clone, Copy)]
pub(crate) enum Coordinates {
    /// Capitals without I, and rows from the bottom.
    FromBottom,
    /// Small letters, and rows from the top.
    FromTop,
}

impl Appearance {
    pub(crate) fn wooden(rules: Vec<Message>) -> Self {
        Self {
            surface: Surface::Wood,
            coordinates: Coordinates::FromBottom,
            rules,
        }
    }

    pub(crate) fn stars(&self, size: Size) -> Vec<Point> {
        match self.surface {
            Surface::Wood => go::star_points(size),
            Surface::Baize => Vec::new(),
        }
    }
}

impl Coordinates {
    pub(crate) fn column_name(self, column: u8) -> String {
        match self {
            Self::FromBottom => go::column_name(column),
            Self::FromTop => char::from(b'a'.saturating_add(column)).into(),
        }
    }

    pub(crate) fn row_name(self, size: Size, row: u8) -> String {
        match self {
            Self::FromBottom => (size.height() - row).to_string(),
            Self::FromTop => (row + 1).to_string(),
        }
    }

    /// A point as players say it. One that is off the board has only its numbers.
    pub(crate) fn point_name(self, size: Size, point: Point) -> String {
        if !size.contains(point) {
            return point.to_string();
        }
        self.column_name(point.column()) + &self.row_name(size, point.row())
    }
}
