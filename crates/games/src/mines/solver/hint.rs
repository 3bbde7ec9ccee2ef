//! What to do next, and why.

use std::fmt;

use super::explain::explain;
use super::explanation::{Alternative, Explanation};
use super::odds::percent;
use super::proof::Prover;
use super::{Budget, Index, Knowledge, LayoutCount, SolveError, State, best_guess};
use crate::Point;
use crate::mines::Position;

/// The simplest way to a safe cell, or else the best guess. It is displayed as one sentence, which
/// speaks of the [`clues`](Self::clues) by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// Only the default hint has none.
    explanation: Option<Explanation>,
    clues: Vec<Point>,
    safe: Vec<Point>,
    mines: Vec<Point>,
    guess: Option<Point>,
}

impl Hint {
    /// The open cells whose numbers prove it.
    pub fn clues(&self) -> &[Point] {
        &self.clues
    }

    /// The cells that they prove safe.
    pub fn safe(&self) -> &[Point] {
        &self.safe
    }

    /// The mines that the proof rests on.
    pub fn mines(&self) -> &[Point] {
        &self.mines
    }

    /// The cell to try, if none is safe.
    pub const fn guess(&self) -> Option<Point> {
        self.guess
    }

    /// What the sentence says, as data. It is for Boardroom's translations, and outside the
    /// stability promise.
    #[doc(hidden)]
    pub const fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// A hint that marks no cell.
    fn saying(explanation: Explanation) -> Self {
        Self {
            explanation: Some(explanation),
            ..Self::default()
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.explanation {
            Some(explanation) => explanation.fmt(f),
            None => Ok(()),
        }
    }
}

impl Position {
    /// No flag is trusted. One that the solver finds to be certain is only spared its proof.
    pub fn hint(&self, flags: &[Point]) -> Result<Hint, SolveError> {
        self.hint_from(None, flags)
    }

    /// A hint for someone who is looking at this cell, so that a near proof beats a simpler one far
    /// away. Outside the stability promise.
    #[doc(hidden)]
    pub fn hint_near(&self, cell: Point, flags: &[Point]) -> Result<Hint, SolveError> {
        self.hint_from(Some(cell), flags)
    }

    fn hint_from(&self, focus: Option<Point>, flags: &[Point]) -> Result<Hint, SolveError> {
        let mut knowledge = Knowledge::of(self);
        // A position that is too hard to count may still have a simple proof.
        let has_given_up = match LayoutCount::of(&mut knowledge, &mut Budget::usual()) {
            Ok(count) => {
                count.add_certainties_to(&mut knowledge);
                false
            }
            Err(SolveError::GaveUp) => true,
            Err(error) => return Err(error),
        };

        let mut found_mines = Vec::new();
        for &flag in flags {
            if self.size().contains(flag) && knowledge.state(knowledge.index(flag)) == State::Mine {
                found_mines.push(knowledge.index(flag));
            }
        }
        let mut prover = Prover::new(self, &found_mines, focus);
        let proof = if let Some(proof) = prover.simple_proof() {
            proof
        } else if !knowledge.safe.is_empty() {
            prover.proof_by_search(&knowledge.safe)
        } else if has_given_up {
            return Err(SolveError::GaveUp);
        } else {
            return hint_to_guess(knowledge);
        };

        let clues: Vec<Point> = proof
            .clues
            .iter()
            .map(|&clue| knowledge.point(clue))
            .collect();
        let safe = in_reading_order(proof.safe, &knowledge);
        let mines = in_reading_order(proof.mines, &knowledge);
        let explanation = explain(self, &proof.reason, &clues, safe.len());
        Ok(Hint {
            explanation: Some(explanation),
            clues,
            safe,
            mines,
            guess: None,
        })
    }

    /// What could have been known here by someone who went on to open a `mine`. Its sentences give
    /// that cell's chance, and say whether another was safe.
    pub fn hindsight(&self, mine: Point, flags: &[Point]) -> Result<Hint, SolveError> {
        let odds = self.odds()?;
        let mut hint = self.hint(flags)?;
        let percent = odds.percent(mine).ok_or(SolveError::Impossible)?;
        let alternative = if let Some(guess) = hint.guess {
            let guess_percent = odds.percent(guess).unwrap_or_default();
            if guess_percent >= percent {
                let alternative = Alternative::BadLuck;
                return Ok(Hint::saying(Explanation::Hindsight {
                    percent,
                    alternative,
                }));
            }
            Alternative::SaferGuess {
                percent: guess_percent,
            }
        } else {
            let logic = hint.explanation.ok_or(SolveError::Impossible)?;
            Alternative::Logic(Box::new(logic))
        };
        hint.explanation = Some(Explanation::Hindsight {
            percent,
            alternative,
        });
        Ok(hint)
    }
}

fn hint_to_guess(mut knowledge: Knowledge) -> Result<Hint, SolveError> {
    let Some(cell) = best_guess(&mut knowledge)? else {
        return Ok(Hint::saying(Explanation::OnlyMinesHidden));
    };
    let count = LayoutCount::of(&mut knowledge, &mut Budget::usual())?;
    let percent = percent(count.chance_by_index(&knowledge)[cell]);
    let hint = Hint::saying(Explanation::Guess { percent });
    Ok(Hint {
        guess: Some(knowledge.point(cell)),
        ..hint
    })
}

/// These cells as points, row by row and each once.
fn in_reading_order(mut cells: Vec<Index>, knowledge: &Knowledge) -> Vec<Point> {
    cells.sort_unstable();
    cells.dedup();
    cells
        .into_iter()
        .map(|cell| knowledge.point(cell))
        .collect()
}
