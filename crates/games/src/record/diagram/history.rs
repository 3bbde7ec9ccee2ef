//! What became of each stone in a range of moves.
//!
//! On a free board, stones are also lifted, dragged and put back by hand. A record has all of that
//! as set-up, which says only how the points changed. This works out which stone went where.

use crate::record::equipment::move_of;
use crate::record::{GameKind, Move, Record};
use crate::{Cell, Color, Grid, Point, go};

/// One stone from its arrival on, or a pass.
pub(super) struct Piece {
    pub(super) color: Color,
    /// Where it last stood. A pass has no point.
    pub(super) point: Option<Point>,
    pub(super) origin: Origin,
    /// It was taken off by hand, and not because it had been captured.
    pub(super) is_lifted: bool,
    /// The move that took its last liberty, on a board that leaves the lifting to the players.
    surrounded_by: Option<PieceId>,
    /// What its move captured. Undoing the move brings these back.
    captives: Vec<PieceId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// It was there before the first move.
    Start,
    /// It is the move with this number.
    Move(usize),
    /// It was put there by hand between moves.
    SetUp,
}

/// An index of [`History::pieces`].
type PieceId = usize;

/// What an edit by hand did to one point.
#[derive(Clone, Copy)]
struct Edit {
    point: Point,
    before: Option<Color>,
    after: Option<Color>,
}

pub(super) struct History {
    /// In the order of their arrival.
    pub(super) pieces: Vec<Piece>,
    /// The real position at the end.
    pub(super) board: Grid<Cell>,
    /// Whether anything happened that does not follow from the moves.
    pub(super) is_edited: bool,
    standing: Grid<Option<PieceId>>,
    /// The last stone that was taken off each point.
    departed: Grid<Option<PieceId>>,
}

impl History {
    /// Follows `nodes` from the position before them. The first is move number `first`.
    pub(super) fn new(
        record: &Record,
        mut board: Grid<Cell>,
        nodes: &[usize],
        first: usize,
    ) -> Self {
        // Set-up on the first move's own node comes before that move.
        if let Some(&node) = nodes.first()
            && record.play(node).is_some()
        {
            set_up(record, node, &mut board);
        }
        let mut history = Self {
            pieces: Vec::new(),
            is_edited: false,
            standing: Grid::new(board.size(), None),
            departed: Grid::new(board.size(), None),
            board: board.clone(),
        };
        for (point, cell) in board.iter() {
            if let Some(color) = cell.color() {
                history.add(color, Some(point), Origin::Start);
            }
        }
        let mut number = first;
        for &node in nodes {
            let play = move_of(record, node);
            let set_up_is_the_move = play != record.play(node);
            if !set_up_is_the_move && !record.properties(node).is_empty() {
                let edits = set_up(record, node, &mut history.board);
                history.follow_edits(&edits);
            }
            if let Some(play) = play {
                history.follow_move(record, node, play, number);
                number += 1;
            }
        }
        history
    }

    fn follow_move(&mut self, record: &Record, node: usize, play: Move, number: usize) {
        let changes = record.apply(node, &mut self.board);
        let id = self.add(play.color(), play.point(), Origin::Move(number));
        let Some(point) = play.point() else { return };
        for change in changes {
            if change.after() == Cell::Empty
                && let Some(captive) = self.take_off(change.point())
            {
                self.pieces[id].captives.push(captive);
            }
        }
        // The suicide of a single stone changes no point.
        if self.board.get(point) == Some(Cell::Empty) {
            self.take_off(point);
        }
        if record.play(node).is_none() {
            self.is_edited = true;
            if record.kind() == GameKind::Go {
                self.note_surrounded(id, point, play.color());
            }
        }
    }

    /// Remembers what a move would have captured, for when those stones are lifted by hand.
    fn note_surrounded(&mut self, id: PieceId, point: Point, color: Color) {
        for (surrounded, cell) in go::play(&mut self.board.clone(), point, color) {
            if cell != color.into()
                && let Some(piece) = self.standing_on(surrounded)
            {
                self.pieces[piece].surrounded_by = Some(id);
            }
        }
    }

    /// Takes in the edits of one node, which the board has already.
    fn follow_edits(&mut self, edits: &[Edit]) {
        self.is_edited |= !edits.is_empty();
        let mut dragged = Vec::new();
        for (from, to) in drags(edits) {
            if let Some(id) = self.standing.set(from, None).flatten() {
                dragged.push((id, to));
            }
        }
        let mut released = Vec::new();
        for edit in edits.iter().filter(|edit| edit.after.is_none()) {
            released.extend(self.lift(edit.point));
        }
        for (id, to) in dragged {
            self.lift(to);
            self.pieces[id].point = Some(to);
            self.pieces[id].surrounded_by = None;
            self.standing.set(to, Some(id));
        }
        for id in released {
            self.put_back(id);
        }
        for edit in edits {
            if let Some(color) = edit.after {
                self.put_down(edit.point, color);
            }
        }
    }

    /// Takes a stone off by hand, and returns those that its move had captured.
    fn lift(&mut self, point: Point) -> Vec<PieceId> {
        let Some(id) = self.take_off(point) else {
            return Vec::new();
        };
        let captor = self.pieces[id].surrounded_by;
        self.pieces[id].is_lifted = captor.is_none_or(|captor| self.pieces[captor].is_lifted);
        self.pieces[id].captives.clone()
    }

    /// Accounts for a stone that an edit has left on a point.
    fn put_down(&mut self, point: Point, color: Color) {
        if let Some(id) = self.departed.get(point).flatten() {
            self.put_back(id);
        }
        match self.standing_on(point) {
            None => {
                self.add(color, Some(point), Origin::SetUp);
            }
            // Any other stone that is turned over keeps the colour that it had for the moves.
            Some(id) if self.pieces[id].origin == Origin::SetUp => self.pieces[id].color = color,
            Some(_) => {}
        }
    }

    /// A stone that has left is back, if its point has a new stone of its colour.
    fn put_back(&mut self, id: PieceId) {
        let Piece { color, point, .. } = self.pieces[id];
        if let Some(point) = point
            && self.standing_on(point).is_none()
            && self.board.get(point) == Some(color.into())
        {
            self.pieces[id].is_lifted = false;
            self.standing.set(point, Some(id));
        }
    }

    fn add(&mut self, color: Color, point: Option<Point>, origin: Origin) -> PieceId {
        let id = self.pieces.len();
        self.pieces.push(Piece {
            color,
            point,
            origin,
            is_lifted: false,
            surrounded_by: None,
            captives: Vec::new(),
        });
        if let Some(point) = point {
            self.standing.set(point, Some(id));
        }
        id
    }

    fn take_off(&mut self, point: Point) -> Option<PieceId> {
        let id = self.standing.set(point, None).flatten()?;
        self.departed.set(point, Some(id));
        Some(id)
    }

    fn standing_on(&self, point: Point) -> Option<PieceId> {
        self.standing.get(point).flatten()
    }
}

/// Puts a node's set-up on the board, and returns what it changed, in the order of the points.
fn set_up(record: &Record, node: usize, board: &mut Grid<Cell>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (point, cell) in record.properties(node).setup() {
        if cell == Cell::Hole && record.kind() != GameKind::Othello {
            continue;
        }
        if let Some(before) = board.set(point, cell)
            && before != cell
        {
            edits.push(Edit {
                point,
                before: before.color(),
                after: cell.color(),
            });
        }
    }
    edits.sort_by_key(|edit| edit.point);
    edits
}

/// The stones that went from one point to another, if the edits can be read that way. Stones that
/// slide together keep their order, so the same colours must leave as arrive, in the same order.
fn drags(edits: &[Edit]) -> Vec<(Point, Point)> {
    let mut left = Vec::new();
    let mut arrived = Vec::new();
    for edit in edits {
        left.extend(edit.before.map(|color| (*edit, color)));
        arrived.extend(edit.after.map(|color| (*edit, color)));
    }
    if left.len() >= arrived.len() {
        // A stone that another lands on has not moved.
        left.retain(|(edit, _)| edit.after.is_none());
    } else {
        // Nor has one that comes to light when that is undone.
        arrived.retain(|(edit, _)| edit.before.is_none());
    }
    let color = |&(_, color): &(Edit, Color)| color;
    if !left.iter().map(color).eq(arrived.iter().map(color)) {
        return Vec::new();
    }
    let pairs = left.iter().zip(&arrived);
    pairs
        .map(|((from, _), (to, _))| (from.point, to.point))
        .collect()
}
