//! A position to search, and the iterations by which its search deepens.

use super::fast::limits::Limits;
use crate::othello::{Bitboards, Board, Rules};
use crate::{Cell, Color, Point};

/// For each confidence that prunes: from how many empty squares a search to the end with it pays
/// for itself, by ordering the moves of the exact one.
const SELECTIVE_SOLVE_EMPTIES: [u8; Limits::NO_PRUNING as usize] = [17, 22, 27];

/// How far a whole search goes.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub depth: u8,
    /// With no more empty squares than this, the search goes to the end.
    pub exact_from: u8,
}

impl Effort {
    pub(super) const UNBOUNDED: Self = Self {
        depth: u8::MAX,
        exact_from: u8::MAX,
    };

    /// This depth, or to the end where that takes about as long.
    pub(super) const fn of_depth(depth: u8) -> Self {
        Self {
            depth,
            exact_from: depth.saturating_add(8),
        }
    }
}

/// A position to search.
pub(super) struct Root {
    pub board: Board,
    pub color: Color,
    pub empties: u8,
    /// The same position, if the fast search can take it.
    pub bitboards: Option<Bitboards>,
}

impl Root {
    pub(super) fn new(board: &Board, color: Color) -> Self {
        let grid = board.grid();
        let bitboards = if board.rules() == Rules::default() {
            Bitboards::new(&grid, color)
        } else {
            None
        };
        let empties = grid
            .values()
            .iter()
            .filter(|&&cell| cell == Cell::Empty)
            .count()
            .min(255) as u8;
        // The board is made afresh, so that a forfeit does not stand in the way of its moves.
        let board = Board::from_grid(&grid, board.rules()).unwrap_or_else(|_| board.clone());
        Self {
            board,
            color,
            empties,
            bitboards,
        }
    }

    /// The position after a move, if it is legal.
    pub(super) fn after(&self, point: Point) -> Option<Self> {
        let mut board = self.board.clone();
        board.make_move(point, self.color).ok()?;
        Some(Self::new(&board, self.color.opponent()))
    }

    /// The limits of each iteration, from the quickest to the most thorough.
    pub(super) fn iterations(&self, effort: Effort) -> Vec<Limits> {
        let effort = self.affordable(effort);
        let is_fast = self.bitboards.is_some();
        let is_to_the_end = self.empties <= effort.exact_from;
        let deepest = if is_to_the_end {
            // Deeper than this, an estimate would cost more than it saves the search to the end.
            (self.empties / 2 + 1).max(self.empties.saturating_sub(12))
        } else {
            effort.depth.min(self.empties)
        };

        let mut iterations = Vec::new();
        let prunes = is_fast && effort.depth > 4;
        for depth in 1..=deepest.max(1) {
            iterations.push(if prunes {
                Limits::selective(depth)
            } else {
                Limits::full(depth)
            });
        }
        if is_to_the_end {
            for (confidence, least_empties) in (0..).zip(SELECTIVE_SOLVE_EMPTIES) {
                if is_fast && self.empties >= least_empties {
                    iterations.push(Limits {
                        depth: self.empties,
                        confidence,
                    });
                }
            }
            iterations.push(Limits::full(self.empties));
        }
        iterations
    }

    /// The plain search gets about half as far in the same time, and less on a large board.
    fn affordable(&self, effort: Effort) -> Effort {
        if self.bitboards.is_some() || effort.depth == Effort::UNBOUNDED.depth {
            return effort;
        }
        let max_depth = if self.board.grid().size().width() > 10 {
            3
        } else {
            5
        };
        Effort {
            depth: effort.depth.min(2 + effort.depth / 4).min(max_depth),
            exact_from: effort.exact_from / 2,
        }
    }
}
