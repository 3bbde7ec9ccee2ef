//! What SGF cannot say of a real board, and a diagram must show: that its stones sit in the
//! squares, how its points are named, and what lies in the lids. They are private properties.
//!
//! This module is outside the stability promise.

use serde::{Deserialize, Serialize};

use super::{GameKind, Move, Properties, Record};
use crate::{Point, Size, go};

/// On the root, with any text: the stones sit in the squares.
pub const SQUARES: &str = "BRS";

/// On the root: the [name](Coordinates::name) of the way that points are named.
pub const COORDINATES: &str = "BRC";

/// On any node: how many stones lie in Black's lid and in White's from here on.
const LIDS: &str = "BRL";

/// On any node: its set-up stands for a move, which other programs would replay differently.
pub const WAS_A_MOVE: &str = "BRM";

/// What records call the rules of renju.
pub const RENJU: &str = "Renju";

/// What records call the rules of Pente.
pub const PENTE: &str = "Pente";

/// A way to name the points, after the game whose players use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Coordinates {
    /// Capitals without I, and rows from the bottom.
    Go,
    /// Small letters with i, and rows from the bottom.
    Renju,
    /// Small letters with i, and rows from the top.
    Othello,
}

impl Coordinates {
    /// What a record calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Go => "go",
            Self::Renju => "renju",
            Self::Othello => "othello",
        }
    }

    /// The way with this name.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Go, Self::Renju, Self::Othello]
            .into_iter()
            .find(|coordinates| coordinates.name() == name)
    }

    /// Past the last letter, columns go on with two.
    pub fn column_name(self, column: u8) -> String {
        if self == Self::Go {
            return go::column_name(column);
        }
        let letter = |index: u8| char::from(b'a' + index);
        match column / 26 {
            0 => letter(column).into(),
            round => format!("{}{}", letter(round - 1), letter(column % 26)),
        }
    }

    /// `row` must be on the board.
    pub fn row_name(self, size: Size, row: u8) -> String {
        match self {
            Self::Go | Self::Renju => (size.height() - row).to_string(),
            Self::Othello => (row + 1).to_string(),
        }
    }

    /// A point as players say it. One that is off the board has only its numbers.
    pub fn point_name(self, size: Size, point: Point) -> String {
        if !size.contains(point) {
            return point.to_string();
        }
        self.column_name(point.column()) + &self.row_name(size, point.row())
    }
}

/// What a node says that the lids hold. Black's comes first, and holds white stones.
pub fn lids(node: &Properties) -> Option<[u32; 2]> {
    let mut counts = node.values(LIDS);
    Some([counts.next()?.parse().ok()?, counts.next()?.parse().ok()?])
}

/// States what the lids hold, or takes that back.
pub fn set_lids(node: &mut Properties, lids: Option<[u32; 2]>) {
    node.put(LIDS, lids.iter().flatten().map(u32::to_string));
}

/// A node's move, or the move that its set-up [stands for](WAS_A_MOVE).
pub fn move_of(record: &Record, node: usize) -> Option<Move> {
    let properties = record.properties(node);
    if record.play(node).is_some() || !properties.has(WAS_A_MOVE) {
        return record.play(node);
    }
    let mut on_board = properties
        .setup()
        .filter(|&(point, _)| record.size().contains(point));
    on_board.find_map(|(point, cell)| Some(Move::new(cell.color()?, Some(point))))
}

pub(super) fn has_squares(record: &Record) -> bool {
    record.kind() == GameKind::Othello || record.properties(0).text(SQUARES).is_some()
}

pub(super) fn coordinates(record: &Record) -> Coordinates {
    if record.kind() == GameKind::Othello {
        return Coordinates::Othello;
    }
    let stated = record.properties(0).text(COORDINATES);
    if let Some(coordinates) = stated.as_deref().and_then(Coordinates::named) {
        return coordinates;
    }
    let rules = record.facts().rules().unwrap_or_default();
    if record.kind() == GameKind::Gomoku && rules.eq_ignore_ascii_case(RENJU) {
        Coordinates::Renju
    } else {
        Coordinates::Go
    }
}
