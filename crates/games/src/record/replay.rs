//! Playing a record out on a board. Replaying refuses nothing: only the readers check Othello's
//! moves.

use std::convert::Infallible;

use super::equipment::move_of;
use super::tree::Visit;
use super::{GameKind, Record};
use crate::{Cell, Color, Grid, Point, go, othello, pente};

/// What a node did to one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    point: Point,
    before: Cell,
    after: Cell,
}

impl Change {
    /// The point.
    pub const fn point(self) -> Point {
        self.point
    }

    /// What stood there before the node.
    pub const fn before(self) -> Cell {
        self.before
    }

    /// What stands there after it.
    pub const fn after(self) -> Cell {
        self.after
    }
}

impl Record {
    /// Applies one node to the position before it: its set-up, then its move, then the captures or
    /// Othello's flips. Returns the points that end up different, each once. An illegal Othello
    /// move places its disc and flips nothing.
    pub fn apply(&self, node: usize, board: &mut Grid<Cell>) -> Vec<Change> {
        let mut replay = Replay::default();
        replay.apply(self, node, board);
        net_changes(&replay.log)
    }

    /// Calls `visit` with every node and what [`apply`](Self::apply) returns for it, depth first,
    /// so a parent comes before its children.
    pub fn walk(&self, mut visit: impl FnMut(usize, &[Change])) {
        let Ok(()) = self.try_walk(|node, step| {
            visit(node, &net_changes(step.writes));
            Ok::<_, Infallible>(())
        });
    }

    /// The board after a node.
    pub fn position(&self, node: usize) -> Grid<Cell> {
        let mut board = Grid::new(self.size(), Cell::Empty);
        let mut replay = Replay::default();
        for node in self.line_to(node) {
            replay.log.clear();
            replay.apply(self, node, &mut board);
        }
        board
    }

    /// The last node of the main line that has only `moves` moves up to it, so set-up that follows
    /// the move counts as part of its position. `None` if the main line is shorter.
    pub fn node_after(&self, moves: usize) -> Option<usize> {
        let mut played = 0;
        let mut found = None;
        for node in self.main_line() {
            played += usize::from(move_of(self, node).is_some());
            if played > moves {
                break;
            }
            if played == moves {
                found = Some(node);
            }
        }
        found
    }

    /// The board after so many moves of the main line, passes included, or `None` if it is shorter.
    pub fn position_after(&self, moves: usize) -> Option<Grid<Cell>> {
        self.node_after(moves).map(|node| self.position(node))
    }

    /// Replays every node on one board, depth first, until `visit` fails.
    pub(super) fn try_walk<E>(
        &self,
        mut visit: impl FnMut(usize, Step<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut board = Grid::new(self.size(), Cell::Empty);
        let mut replay = Replay::default();
        // For each node of the current line, where its writes start in the log.
        let mut starts = Vec::new();
        for next in self.tour() {
            match next {
                Visit::Enter(node) => {
                    starts.push(replay.log.len());
                    visit(node, replay.apply(self, node, &mut board))?;
                }
                Visit::Leave(_) => {
                    let start = starts.pop().unwrap_or(0);
                    for change in replay.log.drain(start..).rev() {
                        board.set(change.point, change.before);
                    }
                }
            }
        }
        Ok(())
    }
}

/// What applying one node took.
pub(super) struct Step<'a> {
    /// Every write to the board, in order, even one that a later write undid.
    pub(super) writes: &'a [Change],
    /// How many points the set-up named, on the board or off it, and the rules looked at.
    pub(super) examined: usize,
    /// The move's point, if a stone was already there.
    pub(super) occupied: Option<Point>,
}

#[derive(Default)]
struct Replay {
    /// Every write to the board so far, so that it can be taken back.
    log: Vec<Change>,
    /// A buffer for the stones that a Go move lifts. It is empty between moves.
    lifted: Vec<(Point, Cell)>,
    /// Kept from move to move, because rearranging a board costs less than making one.
    othello: Option<othello::Board>,
}

impl Replay {
    fn apply(&mut self, record: &Record, node: usize, board: &mut Grid<Cell>) -> Step<'_> {
        let start = self.log.len();
        let mut examined = 0;
        let mut occupied = None;
        if !record.properties(node).is_empty() {
            for (point, cell) in record.properties(node).setup() {
                if cell != Cell::Hole || record.kind() == GameKind::Othello {
                    self.write(board, point, cell);
                }
                examined += 1;
            }
        }
        if let Some(play) = record.play(node)
            && let Some(point) = play.point()
        {
            if board.get(point) != Some(Cell::Empty) {
                occupied = Some(point);
            }
            if record.kind() == GameKind::Othello {
                for flipped in self.flips(record, board, point, play.color()) {
                    self.write(board, flipped, play.color().into());
                }
            }
            if record.kind() == GameKind::Pente {
                for captured in pente::captured_by(board, point, play.color()) {
                    self.write(board, captured, Cell::Empty);
                }
            }
            self.write(board, point, play.color().into());
            if record.kind() == GameKind::Go {
                examined += go::play_into(board, point, play.color(), &mut self.lifted);
                while let Some((point, before)) = self.lifted.pop() {
                    self.log.push(Change {
                        point,
                        before,
                        after: Cell::Empty,
                    });
                }
            }
        }
        // Whether anyone can still move is a question about every square.
        if record.kind() == GameKind::Othello && (examined > 0 || record.play(node).is_some()) {
            examined += record.size().area();
        }
        Step {
            writes: &self.log[start..],
            examined,
            occupied,
        }
    }

    /// The discs that an Othello move flips. An illegal move flips none.
    fn flips(
        &mut self,
        record: &Record,
        grid: &Grid<Cell>,
        point: Point,
        color: Color,
    ) -> Vec<Point> {
        match &mut self.othello {
            Some(board) => board.arrange(grid.iter()),
            None => self.othello = othello::Board::from_grid(grid, record.othello_rules()).ok(),
        }
        let Some(board) = &self.othello else {
            return Vec::new();
        };
        board.converted_by(point, color).unwrap_or_default()
    }

    fn write(&mut self, board: &mut Grid<Cell>, point: Point, after: Cell) {
        if let Some(before) = board.set(point, after) {
            self.log.push(Change {
                point,
                before,
                after,
            });
        }
    }
}

/// One change for each point that ends up different, from its first state to its last.
fn net_changes(writes: &[Change]) -> Vec<Change> {
    let mut changes = writes.to_vec();
    // The sort is stable, so the writes to one point stay in their order.
    changes.sort_by_key(|change| change.point);
    changes.dedup_by(|later, first| {
        let same = later.point == first.point;
        if same {
            first.after = later.after;
        }
        same
    });
    changes.retain(|change| change.before != change.after);
    changes
}
