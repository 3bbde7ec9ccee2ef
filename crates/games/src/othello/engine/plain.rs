//! Alpha-beta over the rules model, for any size and rules.

use super::Stop;
use super::fast::limits::Window;
use super::fast::{DISC, INFINITY};
use crate::othello::Board;
use crate::{Cell, Color, Grid, Point};

/// In discs: what an anchor is worth, and what a disc beside a free one costs by giving it away.
const ANCHOR_WORTH: i32 = 8;
const BESIDE_ANCHOR_COST: i32 = 2;

/// The result of a search.
pub(super) struct Best {
    pub score: i32,
    /// There is none after the end, at depth 0, or if the mover must pass.
    pub point: Option<Point>,
}

/// A square that no line passes through, such as a corner, so that its disc is never flipped.
struct Anchor {
    point: Point,
    neighbours: Vec<Point>,
}

struct Search<'a> {
    anchors: Vec<Anchor>,
    /// What a disc is worth: 1, or -1 where the fewest discs win.
    disc_sign: i32,
    nodes: &'a mut u64,
    stop: Stop<'a>,
}

/// The score and the best move, unless it was stopped.
pub(super) fn search(
    board: &Board,
    color: Color,
    depth: u8,
    nodes: &mut u64,
    stop: Stop,
) -> Option<Best> {
    let disc_sign = if board.rules().fewest_wins() { -1 } else { 1 };
    let mut search = Search {
        anchors: anchors(&board.grid()),
        disc_sign,
        nodes,
        stop,
    };
    search.negamax(board, color, depth, Window::FULL)
}

impl Search<'_> {
    fn negamax(&mut self, board: &Board, color: Color, depth: u8, window: Window) -> Option<Best> {
        *self.nodes += 1;
        if board.ending().is_some() {
            return Some(Best {
                score: self.final_score(board, color),
                point: None,
            });
        }
        if depth == 0 {
            return Some(Best {
                score: self.estimate(board, color),
                point: None,
            });
        }
        if (self.stop)() {
            return None;
        }

        let mut children = Vec::new();
        for point in board.valid_moves(color) {
            let mut child = board.clone();
            if child.make_move(point, color).is_ok() {
                children.push((point, child));
            }
        }
        if children.is_empty() {
            let reply = self.negamax(board, color.opponent(), depth, window.negated())?;
            return Some(Best {
                score: -reply.score,
                point: None,
            });
        }
        if depth > 1 {
            // The move that looks worst for the opponent comes first, for earlier cut-offs.
            children.sort_by_cached_key(|(_, child)| self.estimate(child, color.opponent()));
        }

        let mut best = Best {
            score: -INFINITY,
            point: None,
        };
        for (point, child) in children {
            let narrowed = Window::new(window.alpha.max(best.score), window.beta);
            let score = -self
                .negamax(&child, color.opponent(), depth - 1, narrowed.negated())?
                .score;
            if score > best.score {
                best = Best {
                    score,
                    point: Some(point),
                };
            }
            if score >= window.beta {
                break;
            }
        }
        Some(best)
    }

    /// The lead at the end of the game, with the empty squares going to the winner.
    fn final_score(&self, board: &Board, color: Color) -> i32 {
        let lead =
            self.disc_sign * (board.count(color) as i32 - board.count(color.opponent()) as i32);
        let empties = board
            .grid()
            .values()
            .iter()
            .filter(|&&cell| cell == Cell::Empty)
            .count() as i32;
        (lead + lead.signum() * empties) * DISC
    }

    /// Moves to choose from are good under any rules. Anchors are good or bad as discs are.
    fn estimate(&self, board: &Board, color: Color) -> i32 {
        let grid = board.grid();
        let owner_sign = |point: Point| match grid.get(point).and_then(Cell::color) {
            None => 0,
            Some(owner) if owner == color => 1,
            Some(_) => -1,
        };
        let mut anchor_lead = 0;
        for anchor in &self.anchors {
            let owner = owner_sign(anchor.point);
            if owner == 0 {
                let beside: i32 = anchor
                    .neighbours
                    .iter()
                    .map(|&point| owner_sign(point))
                    .sum();
                anchor_lead -= BESIDE_ANCHOR_COST * beside;
            } else {
                anchor_lead += ANCHOR_WORTH * owner;
            }
        }
        let mobility = board.valid_moves(color).len() as i32
            - board.valid_moves(color.opponent()).len() as i32;

        // No guess may look as good as a certain wipe-out.
        let area = grid
            .values()
            .iter()
            .filter(|&&cell| cell != Cell::Hole)
            .count() as i32;
        let limit = area * DISC - 1;
        (DISC * (self.disc_sign * anchor_lead + mobility)).clamp(-limit, limit)
    }
}

fn anchors(grid: &Grid<Cell>) -> Vec<Anchor> {
    grid.size()
        .points()
        .filter_map(|point| anchor_at(grid, point))
        .collect()
}

/// A square is an anchor if each of the four lines has the edge or a hole on one side of it.
fn anchor_at(grid: &Grid<Cell>, point: Point) -> Option<Anchor> {
    let is_playable = |square: &Point| grid.get(*square).is_some_and(|cell| cell != Cell::Hole);
    if !is_playable(&point) {
        return None;
    }
    let mut neighbours = Vec::new();
    for (across, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let ahead = point.offset(across, down).filter(is_playable);
        let behind = point.offset(-across, -down).filter(is_playable);
        if ahead.is_some() && behind.is_some() {
            return None;
        }
        neighbours.extend(ahead.or(behind));
    }
    Some(Anchor { point, neighbours })
}
