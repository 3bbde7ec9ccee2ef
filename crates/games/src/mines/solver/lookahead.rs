//! Judging a guess by what would follow it.
//!
//! A guess's score is about the chance of surviving it and the next move, with a little more for
//! progress. The constants were tuned on expert games with the seeds below 100,000.

use super::guess::Scenario;
use super::{Budget, Index, SolveError};

/// The budget for one guess. Once it is spent, the best cell so far is taken.
const STEPS: usize = 60_000_000;
/// The score of a position with one, two, and more safe cells, where surviving one move is 1.
const PROGRESS: [f64; 3] = [1.005, 1.015, 1.02];
const MAX_SCORE: f64 = PROGRESS[2];
/// A position with two good guesses is better than one with a single one.
const SECOND_BEST_WEIGHT: f64 = 0.2;
/// What is left of a guess's score if its number is known already.
const TELLS_NOTHING: f64 = 0.01;
/// Up to [`FINALISTS`] cells whose scores are this close to the best are tried a move further.
const CLOSE: f64 = 0.02;
const FINALISTS: usize = 6;
/// How many cells that touch no number are candidates for the guess.
const INNER_CANDIDATES: usize = 12;
/// How many cells that touch no number are candidates for the move after the guess.
const INNER_FOLLOW_UPS: usize = 4;
/// How many of the safest candidates for the move after the guess are tried.
const FOLLOW_UPS: usize = 8;

/// How the positions after a guess are scored.
#[derive(Clone, Copy)]
enum Depth {
    /// By their odds alone.
    Shallow,
    /// By trying the next move too, with every number that it could show.
    Deep,
}

/// What is known of every index in the position where the guess is made.
struct Risks {
    /// Its chance of a mine.
    chances: Vec<f64>,
    /// The part of that chance which no play could avoid.
    unavoidable: Vec<f64>,
}

impl Risks {
    /// The factor on a cell's score that leaves out the games that are lost whatever is played.
    fn bonus(&self, cell: Index) -> f64 {
        1.0 / (1.0 - self.unavoidable[cell])
    }

    fn safety(&self, cell: Index) -> f64 {
        (1.0 - self.chances[cell]) * self.bonus(cell)
    }

    /// Whether all of a cell's risk must be run anyway, so that guessing it costs nothing.
    fn is_free(&self, cell: Index) -> bool {
        self.unavoidable[cell] > self.chances[cell] - 1e-9
    }
}

impl Scenario {
    pub(super) fn guess_by_looking_ahead(&self) -> Option<Index> {
        let budget = &mut Budget::new(STEPS);
        let risks = Risks {
            chances: self.count.chance_by_index(&self.knowledge),
            unavoidable: self.unavoidable_risks(budget),
        };
        let mut cells = self.candidates(INNER_CANDIDATES);
        if let Some(&cell) = cells.iter().find(|&&cell| risks.is_free(cell)) {
            return Some(cell);
        }
        cells.sort_by(|&a, &b| risks.safety(b).total_cmp(&risks.safety(a)));
        let safest = *cells.first()?;

        let finalists = self.finalists(&cells, &risks, budget);
        let mut best_cell = finalists.first().copied().unwrap_or(safest);
        if finalists.len() <= 1 {
            return Some(best_cell);
        }
        let mut best_score = 0.0;
        for cell in finalists {
            let Ok(score) = self.score_guess(cell, &risks.chances, 0.0, Depth::Deep, budget) else {
                break;
            };
            let score = score * risks.bonus(cell);
            if score > best_score {
                best_score = score;
                best_cell = cell;
            }
        }
        Some(best_cell)
    }

    /// The frontier, and so many inner cells. Those are all as safe as each other, but one with few
    /// unknown neighbours is likeliest to show a blank, and one beside the frontier to tell
    /// something of it.
    fn candidates(&self, inner_count: usize) -> Vec<Index> {
        let knowledge = &self.knowledge;
        let mut inner: Vec<Index> = self.inner_cells().collect();
        inner.sort_by_cached_key(|&cell| {
            let inner_neighbours = knowledge
                .unknown_around(cell)
                .filter(|&next| !knowledge.touches_a_clue(next));
            (inner_neighbours.count(), knowledge.unknown_count(cell))
        });
        inner.truncate(inner_count);
        self.count
            .frontier_cells()
            .map(|(cell, _)| cell)
            .chain(inner)
            .collect()
    }

    /// The few cells with the best shallow scores, best first.
    fn finalists(&self, cells: &[Index], risks: &Risks, budget: &mut Budget) -> Vec<Index> {
        let mut scored = Vec::new();
        let mut best = 0.0_f64;
        for &cell in cells {
            let to_beat = (best - CLOSE) / risks.bonus(cell);
            let Ok(score) = self.score_guess(cell, &risks.chances, to_beat, Depth::Shallow, budget)
            else {
                break;
            };
            let score = score * risks.bonus(cell);
            scored.push((cell, score));
            best = best.max(score);
        }
        scored.retain(|&(_, score)| score > best - CLOSE);
        scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        scored
            .into_iter()
            .take(FINALISTS)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The scores of the positions that a guess could lead to, weighted by their chances. As soon
    /// as it cannot pass `to_beat`, the answer is 0.
    fn score_guess(
        &self,
        cell: Index,
        chances: &[f64],
        to_beat: f64,
        depth: Depth,
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        // The likeliest numbers come first, so that a poor guess is given up early.
        let expected: f64 = self
            .knowledge
            .unknown_around(cell)
            .map(|next| chances[next])
            .sum();
        let distance = |number: u8| (f64::from(number) - expected).abs();
        let mut numbers: Vec<u8> = (0..=self.knowledge.unknown_count(cell)).collect();
        numbers.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));

        let safe_share = 1.0 - chances[cell];
        let mut untried_share = safe_share;
        let mut score = 0.0;
        for number in numbers {
            if score + untried_share * MAX_SCORE <= to_beat {
                return Ok(0.0);
            }
            let Some(after) =
                self.supposing(|knowledge| knowledge.suppose(cell, number), budget)?
            else {
                continue;
            };
            let share = after.count.layouts.divided_by(self.count.layouts);
            let is_the_only_number = share > safe_share - 1e-12;
            if chances[cell] > 0.0 && is_the_only_number {
                return Ok(TELLS_NOTHING * share);
            }
            let score_after = match depth {
                Depth::Shallow => after.score_by_odds(),
                Depth::Deep => after.score_by_next_move(budget)?,
            };
            score += share * score_after;
            untried_share -= share;
            if untried_share < 1e-12 {
                break;
            }
        }
        Ok(score)
    }

    /// The shallow score of a safe cell, or else of the best guess.
    fn score_by_next_move(mut self, budget: &mut Budget) -> Result<f64, SolveError> {
        self.count.add_certainties_to(&mut self.knowledge);
        let chances = self.count.chance_by_index(&self.knowledge);
        if self.knowledge.unknown_cells == 0 || self.knowledge.safe.len() > PROGRESS.len() {
            return Ok(MAX_SCORE);
        }
        if let Some(cell) = self.knowledge.safe.pop() {
            return self.score_guess(cell, &chances, 0.0, Depth::Shallow, budget);
        }
        let mut cells = self.candidates(INNER_FOLLOW_UPS);
        cells.retain(|&cell| chances[cell] < 1.0);
        cells.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        let mut best = 0.0_f64;
        for &cell in cells.iter().take(FOLLOW_UPS) {
            best = best.max(self.score_guess(cell, &chances, best, Depth::Shallow, budget)?);
        }
        // Where no guess tells anything, one must still be made, at its plain risk.
        if best < 2.0 * TELLS_NOTHING {
            return Ok(best / TELLS_NOTHING);
        }
        Ok(best)
    }

    /// About the chance of surviving the next move.
    fn score_by_odds(&self) -> f64 {
        let count = &self.count;
        let group_sizes = count.frontier.groups.iter().map(|group| group.cells.len());
        let groups = group_sizes.zip(count.chances.iter().copied());
        let inner = (count.inner_cells, count.inner_chance);

        let mut safe_cells = self.knowledge.safe.len();
        // The two lowest chances of a mine that are not 0. They stay 1 where there is none.
        let mut lowest = 1.0;
        let mut second_lowest = 1.0;
        for (cells, chance) in groups.chain([inner]) {
            if cells == 0 {
                continue;
            }
            if chance == 0.0 {
                safe_cells += cells;
            } else if chance < second_lowest {
                second_lowest = chance.max(lowest);
                lowest = chance.min(lowest);
            }
        }

        if safe_cells > 0 {
            PROGRESS[safe_cells.min(PROGRESS.len()) - 1]
        } else if lowest == 1.0 {
            // Only mines are left, so the game is won.
            1.0
        } else if second_lowest == 1.0 {
            1.0 - lowest
        } else {
            1.0 - (1.0 - SECOND_BEST_WEIGHT) * lowest - SECOND_BEST_WEIGHT * second_lowest
        }
    }
}
