//! Finding where a game was lost.

use std::fmt;

use super::root::{Effort, Root};
use super::{Engine, Stop, Value};
use crate::othello::square_name;
use crate::record::{Move, Record};
use crate::{Color, Point};

/// The worst so many moves are mistakes, if each loses at least so many discs.
const MISTAKES: usize = 5;
const LEAST_MISTAKE: f64 = 4.0;

/// How many moves of a better line are given.
const LINE_LENGTH: usize = 6;

/// What each move of a game's main line was worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Review(Vec<ReviewedMove>);

/// One move of a [`Review`]. It is displayed as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    node: usize,
    color: Color,
    played: Value,
    best: Value,
    better_line: Vec<Move>,
}

impl Engine {
    /// Judges each move with a search to `depth`, as [`search`](Self::search) does. `progress` is
    /// called once for each. It is `None` if it was stopped. A record of another game has no moves
    /// to judge.
    pub fn review(
        &mut self,
        record: &Record,
        depth: u8,
        progress: &mut dyn FnMut(),
        stop: Stop,
    ) -> Option<Review> {
        let effort = Effort::of_depth(depth);
        let main_line: Vec<usize> = record.main_line().collect();
        let mut moves = Vec::new();
        // From the end, since what the table learns there serves the positions before.
        for &node in main_line.iter().rev() {
            let Some(root) = position_before(record, node) else {
                continue;
            };
            let Some(point) = record.play(node).and_then(Move::point) else {
                continue;
            };
            let is_legal = root.after(point).is_some();
            if !is_legal {
                continue;
            }
            moves.push(self.review_move(node, &root, point, effort, stop)?);
            progress();
        }
        moves.reverse();

        let mut mistakes: Vec<_> = moves
            .iter_mut()
            .filter(|reviewed| reviewed.loss() >= LEAST_MISTAKE)
            .collect();
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        for mistake in mistakes.into_iter().take(MISTAKES) {
            let root = position_before(record, mistake.node)?;
            mistake.better_line = self.best_line(root, mistake.best.point?, effort, stop)?;
        }
        Some(Review(moves))
    }

    /// Compares a legal move with the best, unless it is stopped.
    fn review_move(
        &mut self,
        node: usize,
        root: &Root,
        point: Point,
        effort: Effort,
        stop: Stop,
    ) -> Option<ReviewedMove> {
        let best = self.best_move(root, effort, stop)?;
        let played = if best.point == Some(point) {
            best
        } else {
            let deepest = *root.iterations(effort).last()?;
            self.search_move(root, point, deepest, Some(best.score), stop)?
        };
        // A search that is stopped still answers, but from too shallow an iteration.
        if stop() {
            return None;
        }
        // Pruning can hide a move's worth until it is searched by itself.
        let best = if played.score > best.score {
            played
        } else {
            best
        };
        Some(ReviewedMove {
            node,
            color: root.color,
            played,
            best,
            better_line: Vec::new(),
        })
    }

    /// A move and the best play after it, up to [`LINE_LENGTH`] moves.
    fn best_line(
        &mut self,
        mut root: Root,
        mut point: Point,
        effort: Effort,
        stop: Stop,
    ) -> Option<Vec<Move>> {
        let mut line = Vec::new();
        loop {
            line.push(Move::new(root.color, Some(point)));
            if line.len() >= LINE_LENGTH {
                return Some(line);
            }
            let after = root.after(point)?;
            let Some(color) = after.board.next_to_move(after.color) else {
                return Some(line);
            };
            root = Root::new(&after.board, color);
            point = self.best_move(&root, effort, stop)?.point?;
        }
    }
}

/// The position in which a node's move was made, if it has a move.
fn position_before(record: &Record, node: usize) -> Option<Root> {
    let board = record.othello_board(record.parent(node)?)?;
    Some(Root::new(&board, record.play(node)?.color()))
}

impl Review {
    /// In the order of play.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.0
    }

    /// Adds a comment and SGF's value `V` to each move, and the better line beside each mistake.
    /// What is there stays. The record must be the one that was reviewed.
    pub fn annotate(&self, record: &mut Record) {
        // Better lines add nodes, which must not pass for those of a longer record.
        let node_count = record.node_count();
        for reviewed in &self.0 {
            if reviewed.node < node_count {
                let notes = record.properties_mut(reviewed.node);
                // An earlier review may have called it a mistake.
                notes.remove("BM");
                notes.add_verdict(
                    &reviewed.to_string(),
                    reviewed.for_black(),
                    reviewed.is_mistake(),
                );
                record.add_line_beside(reviewed.node, &reviewed.better_line);
            }
        }
    }
}

impl ReviewedMove {
    /// Its node in the record.
    pub const fn node(&self) -> usize {
        self.node
    }

    /// Who moved.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The move that was played.
    pub const fn played(&self) -> Value {
        self.played
    }

    /// The best that was found. It is never worse.
    pub const fn best(&self) -> Value {
        self.best
    }

    /// How many discs the move gave away.
    pub fn loss(&self) -> f64 {
        self.best.discs() - self.played.discs()
    }

    /// By how many discs Black should win after it.
    pub fn for_black(&self) -> f64 {
        // Negating a level score would give -0.0, which is printed with its sign.
        if self.color == Color::Black {
            self.played.discs()
        } else {
            0.0 - self.played.discs()
        }
    }

    /// Whether it is one of the game's few worst.
    pub fn is_mistake(&self) -> bool {
        !self.better_line.is_empty()
    }

    /// For a mistake, the best move and how play should go on from it.
    pub fn better_line(&self) -> &[Move] {
        &self.better_line
    }
}

impl fmt::Display for ReviewedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |value: Value| {
            format!(
                "{} ({value})",
                value.point.map(square_name).unwrap_or_default()
            )
        };
        let about = if self.played.is_exact && self.best.is_exact {
            ""
        } else {
            "about "
        };
        match self.loss().round() as u32 {
            0 => write!(f, "{} is as good as any.", name(self.played)),
            1 => write!(
                f,
                "{} loses {about}a disc against {}.",
                name(self.played),
                name(self.best)
            ),
            discs => write!(
                f,
                "{} loses {about}{discs} discs against {}.",
                name(self.played),
                name(self.best)
            ),
        }
    }
}
