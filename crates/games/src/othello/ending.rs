use std::cmp::Ordering;
use std::fmt;

use super::Rules;
use crate::{Cell, Color};

/// How a game ended, with the discs as counted.
///
/// It is displayed as a sentence without a full stop, the winner's count first: `Black wins 40-20
/// (tournament score 44-20)`, `White wins by forfeit at 9-12` or `The game is drawn 32-32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// Black's and White's.
    discs: (usize, usize),
    empties: usize,
    conceder: Option<Color>,
    fewest_wins: bool,
}

impl Ending {
    pub(super) const fn new(
        discs: (usize, usize),
        empties: usize,
        conceder: Option<Color>,
        rules: Rules,
    ) -> Self {
        Self {
            discs,
            empties,
            conceder,
            fewest_wins: rules.fewest_wins(),
        }
    }

    /// How many discs showed this colour.
    pub const fn discs(self, color: Color) -> usize {
        match color {
            Color::Black => self.discs.0,
            Color::White => self.discs.1,
        }
    }

    /// Who won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        if let Some(conceder) = self.conceder {
            return Some(conceder.opponent());
        }
        let (black, white) = self.discs;
        let has_more = match black.cmp(&white) {
            Ordering::Greater => Color::Black,
            Ordering::Less => Color::White,
            Ordering::Equal => return None,
        };
        Some(if self.fewest_wins {
            has_more.opponent()
        } else {
            has_more
        })
    }

    /// Whether one side conceded.
    pub const fn is_forfeit(self) -> bool {
        self.conceder.is_some()
    }

    /// Black's and White's score with the empty squares awarded, if the game was played out and
    /// left some.
    ///
    /// They go to the winner. Where the fewest discs win they count against the loser instead, and
    /// in a draw each side gets half, rounded down. Holes go to nobody.
    pub fn tournament_score(self) -> Option<(usize, usize)> {
        if self.empties == 0 || self.is_forfeit() {
            return None;
        }
        let (black, white) = self.discs;
        Some(match black.cmp(&white) {
            Ordering::Greater => (black + self.empties, white),
            Ordering::Less => (black, white + self.empties),
            Ordering::Equal => (black + self.empties / 2, white + self.empties / 2),
        })
    }

    /// The value of SGF's `RE`: `B+20` by the discs as counted, `W+R` after a concession, or `0`
    /// for a draw.
    pub fn sgf_result(self) -> String {
        let Some(winner) = self.winner() else {
            return "0".to_owned();
        };
        let letter = Cell::from(winner).symbol();
        if self.is_forfeit() {
            return format!("{letter}+R");
        }
        let (black, white) = self.discs;
        format!("{letter}+{}", black.abs_diff(white))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = |(black, white)| match self.winner() {
            Some(Color::White) => format!("{white}-{black}"),
            _ => format!("{black}-{white}"),
        };
        let discs = score(self.discs);
        match self.winner().map(Color::name) {
            None => write!(f, "The game is drawn {discs}")?,
            Some(winner) if self.is_forfeit() => write!(f, "{winner} wins by forfeit at {discs}")?,
            Some(winner) if self.fewest_wins => {
                write!(f, "{winner} wins with fewer discs, {discs}")?
            }
            Some(winner) => write!(f, "{winner} wins {discs}")?,
        }
        if let Some(awarded) = self.tournament_score() {
            write!(f, " (tournament score {})", score(awarded))?;
        }
        Ok(())
    }
}
