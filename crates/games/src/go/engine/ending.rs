//! When to pass and when to resign.
//!
//! A playout goes on until only eyes are left, so a search cannot tell when a game is over. That is
//! decided here, with the same estimate of the dead stones that the players will be shown.

use super::level::{Level, Style};
use super::objectives::Points;
use super::position::{Game, Root};
use super::think::Found;
use crate::go::components::Components;
use crate::go::estimate::{self, Budget, sign};
use crate::go::playout::{NO_VERTEX, Vertex};
use crate::go::territory::{self, Owners};
use crate::go::{self, Rules};
use crate::{Cell, Color, Grid, Point};

/// Enough to see which territories are closed, at a small share of a move's time.
const QUICK_LOOK: Budget = Budget {
    moves: 12_000,
    playouts: 64,
};

/// Beyond this area the full estimate is no better than a quick look, and takes long.
const LARGEST_FULL_ESTIMATE: usize = 52 * 52;

/// A territory is safe if the average ownership of its points is above this.
const SAFE: f32 = 0.6;

/// Above this ownership, not even a search is let into the opponent's territory.
const HOPELESS: f32 = 0.9;

/// A stone whose ownership is nearer to 0 than this may live or die.
const UNSETTLED: f32 = 0.3;

/// The position as it would be counted now.
struct Survey {
    ownership: Grid<f32>,
    dead: Vec<Point>,
    living: Grid<Cell>,
    /// The territories that are closed and safe.
    safe: Owners,
}

impl Survey {
    fn new(root: &Root, ownership: Grid<f32>) -> Self {
        let board = root.line.board();
        let dead = go::dead_by_ownership(board, root.line.rules(), &ownership);
        let living = estimate::without(board, &dead);
        let mut safe = territory::surrounded(&living);
        if is_opening_of_one_side(root, &living) {
            safe = Grid::new(board.size(), None);
        }
        let regions = Components::new(board.size(), |point| safe.get(point)?);
        for region in regions.iter() {
            let owner = safe.get(region[0]).flatten().map_or(0.0, sign);
            let sum: f32 = region.iter().filter_map(|&at| ownership.get(at)).sum();
            if owner * sum < SAFE * region.len() as f32 {
                for &point in region {
                    safe.set(point, None);
                }
            }
        }
        Self {
            ownership,
            dead,
            living,
            safe,
        }
    }

    fn safe_owner(&self, root: &Root, vertex: Vertex) -> Option<Color> {
        self.safe.get(root.board.point(vertex)).flatten()
    }

    /// Whether a move is outside all safe territory, and throws no stones away. The shared
    /// liberties of a seki are not.
    fn is_open(&self, root: &Root, vertex: Vertex) -> bool {
        self.safe_owner(root, vertex).is_none()
            && (root.board.is_safe(vertex, root.color) || captures(root, vertex))
    }

    fn has_open_move(&self, root: &Root) -> bool {
        root.moves.iter().any(|&vertex| self.is_open(root, vertex))
    }

    /// Whether only neutral points are left, and every stone is clearly alive or dead.
    fn is_settled(&self, root: &Root) -> bool {
        for (point, cell) in root.line.board().iter() {
            let share = self.ownership.get(point).unwrap_or(0.0);
            if cell.color().is_some() && share.abs() < UNSETTLED {
                return false;
            }
        }
        estimate::count_open_points(&self.living) == 0
    }

    /// Whether to answer a pass with a pass.
    fn accepts_count(&self, root: &Root) -> bool {
        let Game::Go {
            rules,
            komi,
            handicap,
        } = root.game
        else {
            return false;
        };
        if !self.has_open_move(root) {
            return true;
        }
        if !self.is_settled(root) {
            return false;
        }
        // By area the neutral points are worth having, so a side that is not ahead takes them.
        let count = root.line.count(&self.dead, komi, handicap.into());
        rules == Rules::Japanese || count.winner() == Some(root.color)
    }
}

/// Leaves the moves that are worth thinking about. A pass is among them once the borders are
/// closed, and is the only one when the game is over.
pub(super) fn narrow_moves(root: &mut Root, level: Level) {
    let (board, color) = (&root.board, root.color);
    root.moves.retain(|&vertex| !board.is_eye(vertex, color));

    let grid = root.line.board();
    let rules = root.line.rules();
    let mut survey = Survey::new(root, estimate::ownership_within(grid, rules, QUICK_LOOK));
    let may_pass = !survey.has_open_move(root)
        || (root.has_opponent_passed && !go::is_unfinished(grid, &survey.dead));
    if may_pass && root.size().area() <= LARGEST_FULL_ESTIMATE {
        survey = Survey::new(root, go::estimate_ownership(grid, rules));
    }

    let is_novice = matches!(level.style(), Style::Novice(_));
    let is_over = !survey.has_open_move(root);
    if (root.has_opponent_passed && survey.accepts_count(root)) || (is_over && is_novice) {
        root.moves = vec![NO_VERTEX];
        return;
    }

    let may_invade = !is_novice && !is_over && !root.has_opponent_passed;
    let mut moves = Vec::new();
    for &vertex in &root.moves {
        let is_kept = match survey.safe_owner(root, vertex) {
            None => true,
            Some(owner) if owner == color => {
                root.filling_moves.push(vertex);
                // A territory can look safe and still need a move, which only a search can tell.
                !is_novice
            }
            Some(owner) => {
                let share = survey.ownership.get(root.board.point(vertex));
                may_invade && sign(owner) * share.unwrap_or(0.0) < HOPELESS
            }
        };
        if is_kept {
            moves.push(vertex);
        }
    }
    if is_over {
        moves.push(NO_VERTEX);
    }
    root.moves = moves;
}

/// Whether a game has hardly begun and only one side has living stones, as with a large handicap.
/// The whole board then looks like that side's territory.
fn is_opening_of_one_side(root: &Root, living: &Grid<Cell>) -> bool {
    let has_both = living.values().contains(&Cell::Black) && living.values().contains(&Cell::White);
    !has_both && root.count_all_stones() < root.size().area() / 3
}

fn captures(root: &Root, vertex: Vertex) -> bool {
    let board = &root.board;
    let is_captured = |at| board.cell(at) == root.color.opponent().into() && board.in_atari(at);
    board.neighbors(vertex).into_iter().any(is_captured)
}

/// A search must have made this many playouts for its despair to be believed.
const PLAYOUTS_TO_RESIGN: u32 = 100;

/// The share of the latest playouts that may be won in a game that is lost.
const HOPELESS_WIN_RATE: f32 = 0.04;

/// Whether the game is clearly lost. One that is close, or as good as over, is counted instead.
pub(super) fn should_resign(root: &Root, found: &Found<Points>, handicap: u8) -> bool {
    if found.best == NO_VERTEX || found.playouts < PLAYOUTS_TO_RESIGN {
        return false;
    }
    // White starts a handicap game far behind, and counts on Black's mistakes.
    let area = root.size().area();
    let stones = root.count_all_stones();
    let is_early = if handicap >= 2 && root.color == Color::White {
        stones < area / 2
    } else {
        stones < area / 3
    };
    let clear_margin = 3.0 + area as f32 / 30.0;
    let outlook = found.objective.rewards.outlook();
    !is_early && outlook.win_rate < HOPELESS_WIN_RATE && outlook.lead < -clear_margin
}
