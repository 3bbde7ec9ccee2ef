use std::collections::BTreeSet;

use super::capture;
use super::legality::{IllegalMove, MoveChecker};
use super::rules::{Ko, Rules};
use super::zobrist::{self, Hash};
use crate::{Cell, Color, Grid, Point};

/// A line of play: the board, and as much of its past as the rules need.
///
/// It does not hold the players to their turns, nor stop them after the end. That is for whoever
/// runs the game.
///
/// ```
/// use boardroom_games::go::{IllegalMove, Line, Rules};
/// use boardroom_games::{Cell, Color, Grid, Point, Size};
///
/// let board = Grid::new(Size::new(3, 1)?, Cell::Empty);
/// let mut line = Line::new(Rules::Japanese, board, Color::Black);
/// line.play(Color::Black, Point::new(1, 0))?;
/// assert_eq!(line.judge(Color::White, Point::new(0, 0)), Err(IllegalMove::Suicide));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Line {
    rules: Rules,
    board: Grid<Cell>,
    turn: Color,
    hash: Hash,
    hash_before_last_move: Option<Hash>,
    /// Every earlier position, with the `side` that moved in it. Empty under simple ko.
    seen: BTreeSet<(Hash, usize)>,
    captures: [u32; 2],
    passes: [u32; 2],
    passes_in_a_row: u32,
}

/// A colour's index in an array of Black's and White's.
pub(super) const fn side(color: Color) -> usize {
    color as usize
}

impl Line {
    /// A game from this position, which holds any handicap stones, with `first` to move.
    pub fn new(rules: Rules, start: Grid<Cell>, first: Color) -> Self {
        let mut hash = 0;
        for (point, cell) in start.iter() {
            hash ^= zobrist::of_cell(point, cell);
        }
        Self {
            rules,
            hash,
            board: start,
            turn: first,
            hash_before_last_move: None,
            seen: BTreeSet::new(),
            captures: [0; 2],
            passes: [0; 2],
            passes_in_a_row: 0,
        }
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones as they stand.
    pub const fn board(&self) -> &Grid<Cell> {
        &self.board
    }

    /// The side that did not make the last move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// How many stones this side has captured, with those that the other lost by suicide. Pass
    /// stones are not included.
    pub const fn captures(&self, color: Color) -> u32 {
        self.captures[side(color)]
    }

    /// Gives a side the stones that it had captured before the line's first position.
    pub const fn add_captures(&mut self, color: Color, stones: u32) {
        self.captures[side(color)] = self.captures[side(color)].saturating_add(stones);
    }

    /// The board after a move, or why it may not be made.
    pub fn judge(&self, color: Color, point: Point) -> Result<Grid<Cell>, IllegalMove> {
        MoveChecker::new(self).check(color, point)?;
        let mut board = self.board.clone();
        capture::play(&mut board, point, color);
        Ok(board)
    }

    /// Every point where this side may play, row by row.
    pub fn legal_moves(&self, color: Color) -> Vec<Point> {
        let checker = MoveChecker::new(self);
        self.board
            .size()
            .points()
            .filter(|&point| checker.check(color, point).is_ok())
            .collect()
    }

    /// Makes a move, if it is legal.
    pub fn play(&mut self, color: Color, point: Point) -> Result<(), IllegalMove> {
        let after = self.judge(color, point)?;
        let changes: Vec<_> = after
            .iter()
            .filter(|&(point, cell)| self.board.get(point) != Some(cell))
            .collect();
        self.follow(color, &changes);
        Ok(())
    }

    /// Passes, which is always legal.
    pub fn pass(&mut self, color: Color) {
        self.follow(color, &[]);
    }

    /// Makes a move without judging it, given the points that it changed. No change is a pass, and
    /// changes that leave no stone of the mover's are a suicide. Points off the board are ignored.
    pub fn follow(&mut self, mover: Color, changes: &[(Point, Cell)]) {
        // The position is kept as the mover found it, since a set-up or a resumption may have
        // changed the turn.
        if self.rules.ko() != Ko::Simple {
            self.seen.insert((self.hash, side(mover)));
        }
        self.hash_before_last_move = Some(self.hash);
        if changes.is_empty() {
            self.passes[side(mover)] += 1;
            self.passes_in_a_row += 1;
        } else {
            self.passes_in_a_row = 0;
            // The stone that commits suicide was not on the board before either, so no change shows
            // its capture.
            let is_suicide = changes.iter().all(|&(_, cell)| cell != mover.into());
            if is_suicide {
                self.captures[side(mover.opponent())] += 1;
            }
        }
        for &(point, cell) in changes {
            let replaced = self.put(point, cell);
            if cell == Cell::Empty
                && let Some(lifted) = replaced
            {
                self.captures[side(lifted.opponent())] += 1;
            }
        }
        self.turn = mover.opponent();
    }

    /// Adds or removes stones outside of play. Nothing is captured, and earlier positions and
    /// passes no longer forbid a move or stop the game. With no changes, it does nothing.
    pub fn set_up(&mut self, changes: &[(Point, Cell)]) {
        if changes.is_empty() {
            return;
        }
        for &(point, cell) in changes {
            self.put(point, cell);
        }
        self.hash_before_last_move = None;
        self.passes_in_a_row = 0;
        self.seen.clear();
    }

    /// Whether play has stopped for counting, which under all four rules takes two passes in a row.
    /// White's last pass under AGA rules is no choice, so the [count](Self::count) adds it.
    pub const fn is_stopped(&self) -> bool {
        self.passes_in_a_row >= 2
    }

    /// Goes on after a stop: it takes two new passes to stop again. Those made have lifted the ban
    /// of a simple ko, but a superko rule still forbids every position from before the stop.
    pub const fn resume(&mut self) {
        self.passes_in_a_row = 0;
    }

    /// Who moves first if `asker` wants play resumed: the other side under Japanese rules, else
    /// whoever's turn it is.
    pub const fn first_on_resuming(&self, asker: Color) -> Color {
        if matches!(self.rules, Rules::Japanese) {
            asker.opponent()
        } else {
            self.turn
        }
    }

    /// The stones that a side has handed over under AGA rules, White's closing pass included.
    pub(super) fn pass_stones_from(&self, color: Color) -> u32 {
        let owes_closing_pass = color == Color::White && self.turn == Color::White;
        self.passes[side(color)] + u32::from(owes_closing_pass)
    }

    pub(super) const fn hash(&self) -> Hash {
        self.hash
    }

    /// Sets a point and keeps the hash up to date. Returns the colour of the stone that was there.
    fn put(&mut self, point: Point, cell: Cell) -> Option<Color> {
        let before = self.board.set(point, cell)?;
        self.hash ^= zobrist::of_cell(point, before) ^ zobrist::of_cell(point, cell);
        before.color()
    }

    /// Whether the ko rule lets `mover` bring about the position with this hash.
    pub(super) fn check_repetition(&self, mover: Color, hash: Hash) -> Result<(), IllegalMove> {
        if self.hash_before_last_move == Some(hash) && mover == self.turn {
            return Err(IllegalMove::Ko);
        }
        let was_seen = |to_move| self.seen.contains(&(hash, side(to_move)));
        let is_repeated = match self.rules.ko() {
            Ko::Simple => false,
            Ko::Situational => was_seen(mover.opponent()),
            Ko::Positional => was_seen(mover.opponent()) || was_seen(mover),
        };
        if is_repeated {
            Err(IllegalMove::Superko)
        } else {
            Ok(())
        }
    }
}
