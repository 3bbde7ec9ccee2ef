//! Playing games, and labelling their positions by temporal differences.
//!
//! It has a small search of its own and takes only exact scores from the engine's, so that tuning
//! the engine's move order or pruning does not change the weights.

use arrayvec::ArrayVec;
use fastrand::Rng;

use crate::fast::bits::{Discs, count, squares};
use crate::fast::cpu::{Cpu, compiled_for};
use crate::fast::evaluation::Evaluation;
use crate::fast::limits::{Limits, Window};
use crate::fast::weights::Weights;
use crate::fast::workers::Workers;
use crate::fast::{DISC, INFINITY};
use crate::model::Sample;
use crate::random_below;

/// From so many empty squares on, a label is the exact score.
const EXACT_EMPTIES: i32 = 12;
/// A move whose evaluation is this far below the best one's is not searched.
const HOPELESS: i32 = 10 * DISC;
/// How much of a label comes from the rest of the game, and not from the position's own search.
const LAMBDA: f32 = 0.85;
/// The top left square of the first four discs: mostly the standard start, sometimes an offset one.
const STARTS: [u8; 12] = [27, 27, 27, 27, 27, 27, 27, 27, 18, 20, 34, 36];

pub(crate) struct SelfPlay<'a, C> {
    evaluation: Evaluation<'a, C>,
    solver: Workers,
    depth: u8,
}

/// The result of a search. It has no square if the mover has no move.
struct Best {
    score: i32,
    square: Option<u8>,
}

struct Turn {
    discs: Discs,
    /// In eighths of a disc.
    score: i32,
    /// Whether the next turn's label says anything about this one: the score is a guess, and the
    /// best move was made.
    learns_from_next: bool,
}

impl<'a, C: Cpu> SelfPlay<'a, C> {
    pub(crate) fn new(cpu: C, holes: u64, weights: &'a Weights, depth: u8) -> Self {
        let solver = Workers::new(holes, 1, 1 << 16);
        Self {
            evaluation: solver.evaluation(cpu, Some(weights)),
            solver,
            depth,
        }
    }

    /// Some moves are random, because most positions that a search meets follow a bad move.
    pub(crate) fn game(&mut self, rng: &mut Rng) -> Vec<Sample> {
        let corner = STARTS[random_below(STARTS.len(), rng)];
        // The two diagonals of a block of 2 by 2, moved to that square.
        let mut discs = Discs {
            mover: 0x0102 << corner,
            other: 0x0201 << corner,
        };
        let random_opening = 2 + random_below(10, rng);
        // The smaller of two draws, so that many games are played well.
        let random_percent = random_below(24, rng).min(random_below(24, rng));
        let mut turns: Vec<Turn> = Vec::new();
        self.solver.begin_position();
        loop {
            let moves = self.evaluation.moves(discs);
            if moves == 0 && self.evaluation.moves(discs.passed()) == 0 {
                return label(&turns);
            }
            let is_exact = count(self.evaluation.geometry.empty(discs)) <= EXACT_EMPTIES;
            let depth = if is_exact { 1 } else { self.depth };
            let best = self.search(discs, Window::FULL, depth);
            let is_random = turns.len() < random_opening || random_below(100, rng) < random_percent;
            let random = squares(moves).nth(random_below(count(moves).max(1) as usize, rng));
            let square = if is_random { random } else { best.square };
            let score = if is_exact {
                self.exact_score(discs, best.score)
            } else {
                best.score
            };
            turns.push(Turn {
                discs,
                score,
                learns_from_next: !is_exact && square == best.square,
            });
            discs = match square {
                Some(square) => discs.after(square, self.evaluation.cpu.flips(discs, square)),
                None => discs.passed(),
            };
        }
    }

    fn exact_score(&mut self, discs: Discs, guess: i32) -> i32 {
        let found = self.solver.search(
            self.evaluation,
            discs,
            Limits::full(u8::MAX),
            Some(guess),
            &|| false,
        );
        found.expect("nothing stops the search").score
    }

    /// Alpha-beta, to a depth of at least 1.
    fn search(&self, discs: Discs, window: Window, depth: u8) -> Best {
        let evaluation = &self.evaluation;
        compiled_for!(evaluation.cpu, {
            let moves = evaluation.moves(discs);
            if moves == 0 {
                let score = if evaluation.moves(discs.passed()) == 0 {
                    evaluation.geometry.final_score(discs) * DISC
                } else {
                    -self.search(discs.passed(), window.negated(), depth).score
                };
                return Best {
                    score,
                    square: None,
                };
            }
            if depth == 1 {
                self.best_by_evaluation(discs, moves, window.beta)
            } else {
                self.best_by_search(discs, moves, window, depth)
            }
        })
    }

    /// The first move that reaches `beta`, or else the best.
    #[inline(always)]
    fn best_by_evaluation(&self, discs: Discs, moves: u64, beta: i32) -> Best {
        let parent = self.evaluation.parent(discs);
        let mut best = Best::NONE;
        for square in squares(moves) {
            let flips = self.evaluation.cpu.flips(discs, square);
            best.consider(square, self.evaluation.score_move(&parent, square, flips));
            if best.score >= beta {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn best_by_search(&self, discs: Discs, moves: u64, window: Window, depth: u8) -> Best {
        let parent = self.evaluation.parent(discs);
        let mut children = ArrayVec::<_, 64>::new();
        for square in squares(moves) {
            let flips = self.evaluation.cpu.flips(discs, square);
            let guess = self.evaluation.score_move(&parent, square, flips);
            children.push((guess, square, flips));
        }
        children.sort_unstable();
        let (best_guess, ..) = children[children.len() - 1];

        let mut best = Best::NONE;
        for &(guess, square, flips) in children.iter().rev() {
            if best.score >= window.beta || guess < best_guess - HOPELESS {
                break;
            }
            let narrowed = Window::new(window.alpha.max(best.score), window.beta);
            let reply = self.search(discs.after(square, flips), narrowed.negated(), depth - 1);
            best.consider(square, -reply.score);
        }
        best
    }
}

impl Best {
    const NONE: Self = Self {
        score: -INFINITY,
        square: None,
    };

    #[inline(always)]
    fn consider(&mut self, square: u8, score: i32) {
        if score > self.score {
            self.score = score;
            self.square = Some(square);
        }
    }
}

/// TD(lambda): from the end backwards, a turn's label is its own score drawn towards the next
/// turn's label.
fn label(turns: &[Turn]) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::with_capacity(turns.len());
    for turn in turns.iter().rev() {
        let own = turn.score as f32 / DISC as f32;
        let later = match samples.last() {
            Some(next) if turn.learns_from_next => -next.target,
            _ => own,
        };
        samples.push(Sample {
            discs: turn.discs,
            target: own + LAMBDA * (later - own),
        });
    }
    samples
}
