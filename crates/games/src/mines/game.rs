//! One game: what has been opened and flagged, and how it ended.

mod contracts;
mod moves;

pub use moves::MoveError;

use super::{Layout, Setup, Tile, geometry};
use crate::{Grid, Point};

/// A game of Minesweeper.
///
/// A move has two halves, so that a log can hold facts and replay them without rules.
/// [`would_reveal`](Self::would_reveal), [`would_chord`](Self::would_chord) and
/// [`can_flag`](Self::can_flag) judge it, and [`open`](Self::open) and [`mark`](Self::mark) carry
/// it out. [`reveal`](Self::reveal), [`chord`](Self::chord) and [`set_flag`](Self::set_flag) do
/// both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    wins_by_flags: bool,
    layout: Option<Layout>,
    tiles: Grid<Tile>,
    flags_left: u32,
    mines_flagged: u32,
    safe_left: u32,
    /// For each unit of the 3BV, how many of its cells are not open yet.
    unit_cells_left: Vec<u16>,
    solved_bbbv: u32,
    exploded: Vec<Point>,
    won: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every safe cell is open, or every mine is flagged.
    Won,
    /// A mine was opened.
    Lost,
}

impl Game {
    /// A hidden board whose mines are not [laid](Self::lay) yet.
    pub fn new(setup: Setup) -> Self {
        let game = Self {
            setup,
            wins_by_flags: true,
            layout: None,
            tiles: Grid::new(setup.size(), Tile::Hidden),
            flags_left: setup.mines(),
            mines_flagged: 0,
            safe_left: setup.safe_cells(),
            unit_cells_left: Vec::new(),
            solved_bbbv: 0,
            exploded: Vec::new(),
            won: false,
        };
        game.check_contracts();
        game
    }

    /// Only opening every safe cell wins. Races need this, since flags can be moved about until
    /// they fit.
    #[must_use]
    pub fn without_win_by_flags(self) -> Self {
        Self {
            wins_by_flags: false,
            ..self
        }
    }

    /// Lays the mines under the flags placed so far. That is no move, so it wins nothing.
    ///
    /// If mines were laid already, or the layout has another setup, the game starts again on this
    /// layout.
    pub fn lay(&mut self, layout: Layout) {
        if self.layout.is_some() || layout.setup() != self.setup {
            self.setup = layout.setup();
            self.reset();
        }
        self.mines_flagged = self.flags().filter(|&flag| layout.is_mine(flag)).count() as u32;
        self.unit_cells_left = layout.unit_sizes().to_vec();
        self.layout = Some(layout);
        self.check_contracts();
    }

    /// Back to the start: nothing open, no flag and no layout. Whether flags can win stays as it
    /// was.
    pub fn reset(&mut self) {
        *self = Self {
            wins_by_flags: self.wins_by_flags,
            ..Self::new(self.setup)
        };
        self.check_starting_state();
    }

    /// The size and the number of mines.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The mines, once they are laid.
    pub const fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// What the player sees on a cell, or `None` off the board.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.tiles.get(point)
    }

    /// What the player sees, top row first, one [`Tile::symbol`] a cell.
    pub fn rows(&self) -> Vec<String> {
        geometry::to_rows(self.tiles.size(), |point| {
            self.tile(point).map_or('?', Tile::symbol)
        })
    }

    /// The flagged cells, row by row from the top left.
    pub fn flags(&self) -> impl Iterator<Item = Point> {
        self.tiles
            .iter()
            .filter(|&(_, tile)| tile == Tile::Flagged)
            .map(|(point, _)| point)
    }

    /// The mines less the flags placed, right or wrong.
    pub const fn flags_left(&self) -> u32 {
        self.flags_left
    }

    /// How many safe cells are not open yet.
    pub const fn safe_left(&self) -> u32 {
        self.safe_left
    }

    /// How much of the [3BV](Layout::bbbv) is cleared. An opening counts once all its blanks are
    /// open.
    ///
    /// It tells whether an open number borders a hidden blank, so show it only when the game is
    /// over.
    pub const fn solved_bbbv(&self) -> u32 {
        self.solved_bbbv
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.exploded.is_empty() {
            Some(Outcome::Lost)
        } else if self.won {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    /// The mines that were opened. A chord can open several.
    pub fn exploded(&self) -> &[Point] {
        &self.exploded
    }

    /// Opens exactly these cells, with no flood, and takes any flag off them.
    ///
    /// It skips cells that are open or off the board, and does nothing before the mines are laid or
    /// after the end.
    pub fn open(&mut self, cells: &[Point]) {
        if self.layout.is_none() || self.outcome().is_some() {
            return;
        }
        for &cell in cells {
            self.put_flag(cell, false);
            self.open_hidden(cell);
        }
        self.exploded
            .sort_unstable_by_key(|mine| (mine.row(), mine.column()));
        self.exploded.dedup();
        self.check_for_win();
    }

    /// Puts a flag on a cell or takes it off. Where [`can_flag`](Self::can_flag) would not allow
    /// it, it does nothing.
    pub fn mark(&mut self, point: Point, on: bool) {
        if self.outcome().is_some() {
            return;
        }
        let has_changed = self.put_flag(point, on);
        if has_changed {
            self.check_for_win();
        }
    }

    fn open_hidden(&mut self, cell: Point) {
        let Some(layout) = &self.layout else { return };
        if self.tile(cell) != Some(Tile::Hidden) {
            return;
        }
        if layout.is_mine(cell) {
            self.exploded.push(cell);
            return;
        }
        self.tiles.set(cell, Tile::Open(layout.number(cell)));
        self.safe_left -= 1;
        if let Some(unit) = layout.unit_of(cell) {
            self.unit_cells_left[unit] -= 1;
            if self.unit_cells_left[unit] == 0 {
                self.solved_bbbv += 1;
            }
        }
    }

    /// Puts a flag on or takes it off, where that can be done. Returns whether anything changed.
    fn put_flag(&mut self, point: Point, on: bool) -> bool {
        let is_mine = self
            .layout
            .as_ref()
            .is_some_and(|layout| layout.is_mine(point));
        match self.tile(point) {
            Some(Tile::Hidden) if on && self.flags_left > 0 => {
                self.tiles.set(point, Tile::Flagged);
                self.flags_left -= 1;
                self.mines_flagged += u32::from(is_mine);
                true
            }
            Some(Tile::Flagged) if !on => {
                self.tiles.set(point, Tile::Hidden);
                self.flags_left += 1;
                self.mines_flagged -= u32::from(is_mine);
                true
            }
            _ => false,
        }
    }

    fn check_for_win(&mut self) {
        let all_flagged = self.wins_by_flags && self.mines_flagged == self.setup.mines();
        self.won = self.exploded.is_empty() && (self.safe_left == 0 || all_flagged);
        self.check_contracts();
    }
}
