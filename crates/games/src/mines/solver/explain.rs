//! From a proof to what a hint says of it.

use super::explanation::{Clue, Clues, Explanation, Which};
use super::proof::Reason;
use crate::Point;
use crate::mines::Position;

/// `clues` are in the proof's order, and `safe` is how many cells it proves safe.
pub(super) fn explain(
    position: &Position,
    reason: &Reason,
    clues: &[Point],
    safe: usize,
) -> Explanation {
    let namer = ClueNamer { position, clues };
    match (reason, clues) {
        (Reason::Satisfied, &[clue]) if namer.number(clue) == 0 => Explanation::Blank,
        (Reason::Satisfied, [premises @ .., clue]) => Explanation::Satisfied {
            premises: namer.name_if_any(premises),
            clue: namer.name(*clue),
            safe,
        },
        (
            &Reason::Shared {
                mines,
                is_short_of_room,
            },
            [premises @ .., giver, receiver],
        ) => Explanation::Shared {
            premises: namer.name_if_any(premises),
            giver: namer.name(*giver),
            receiver: namer.name(*receiver),
            mines,
            is_short_of_room,
            safe,
        },
        (Reason::Counted { mines: 0 }, _) => Explanation::AllMinesFound,
        (&Reason::Counted { mines }, _) => Explanation::Counted {
            clues: namer.name_all(clues),
            mines,
            safe,
        },
        _ => Explanation::Together {
            clues: namer.name_all(clues),
            safe,
        },
    }
}

/// Names the clues of one proof so that a reader can tell them apart.
struct ClueNamer<'a> {
    position: &'a Position,
    clues: &'a [Point],
}

impl ClueNamer<'_> {
    fn number(&self, clue: Point) -> u8 {
        self.position.number(clue).unwrap_or_default()
    }

    fn name(&self, clue: Point) -> Clue {
        let number = self.number(clue);
        let is_alike = |other: &Point| *other != clue && self.number(*other) == number;
        let alike: Vec<Point> = self.clues.iter().copied().filter(is_alike).collect();
        let which = if alike.is_empty() {
            Which::Only
        } else if alike.iter().all(|other| clue.row() < other.row()) {
            Which::Upper
        } else if alike.iter().all(|other| clue.row() > other.row()) {
            Which::Lower
        } else if alike.iter().all(|other| clue.column() < other.column()) {
            Which::Left
        } else if alike.iter().all(|other| clue.column() > other.column()) {
            Which::Right
        } else {
            Which::Other
        };
        Clue { number, which }
    }

    fn name_all(&self, clues: &[Point]) -> Clues {
        let number = |clue| self.number(clue);
        match *clues {
            [clue] => Clues::One(self.name(clue)),
            [first, second] => Clues::Two([self.name(first), self.name(second)]),
            [a, b, c] => Clues::Three([a, b, c].map(number)),
            [a, b, c, d] => Clues::Four([a, b, c, d].map(number)),
            [a, b, c, d, e] => Clues::Five([a, b, c, d, e].map(number)),
            _ => Clues::Many(clues.len()),
        }
    }

    fn name_if_any(&self, clues: &[Point]) -> Option<Clues> {
        if clues.is_empty() {
            None
        } else {
            Some(self.name_all(clues))
        }
    }
}
