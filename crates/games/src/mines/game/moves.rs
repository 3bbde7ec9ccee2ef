//! The rules: what a click would do.

use super::Game;
use crate::mines::Tile;
use crate::mines::geometry::neighbours;
use crate::{Grid, Point};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such cell.
    #[error("that cell is off the board")]
    OffBoard,
    /// The game is won or lost.
    #[error("the game is over")]
    Over,
    /// The move would open a cell, so it is time to [lay](Game::lay) the mines.
    #[error("the mines are not laid yet")]
    NotLaid,
    /// There are only as many flags as mines.
    #[error("there are no flags left")]
    NoFlagsLeft,
}

impl Game {
    /// The cells that revealing this one would open, nearest first: itself, even if it is a mine,
    /// and all around each blank except flagged cells. An open or flagged cell opens nothing.
    pub fn would_reveal(&self, point: Point) -> Result<Vec<Point>, MoveError> {
        match self.playable(point)? {
            Tile::Hidden => self.flood(vec![point]),
            Tile::Flagged | Tile::Open(_) => Ok(Vec::new()),
        }
    }

    /// The cells that a chord would open: it reveals the hidden neighbours of a number with that
    /// many flags around it. Around a blank it does so whatever the flags, since they are all
    /// wrong.
    pub fn would_chord(&self, point: Point) -> Result<Vec<Point>, MoveError> {
        let Tile::Open(number) = self.playable(point)? else {
            return Ok(Vec::new());
        };
        let flags = self.neighbours_showing(point, Tile::Flagged).count();
        if number != 0 && flags != usize::from(number) {
            return Ok(Vec::new());
        }
        self.flood(self.neighbours_showing(point, Tile::Hidden).collect())
    }

    /// Whether putting a flag on this cell, or taking it off, would change anything. An open cell
    /// takes no flag.
    pub fn can_flag(&self, point: Point, on: bool) -> Result<bool, MoveError> {
        match self.playable(point)? {
            Tile::Hidden if on && self.flags_left == 0 => Err(MoveError::NoFlagsLeft),
            Tile::Hidden => Ok(on),
            Tile::Flagged => Ok(!on),
            Tile::Open(_) => Ok(false),
        }
    }

    /// Opens and returns the cells that [`would_reveal`](Self::would_reveal) names.
    pub fn reveal(&mut self, point: Point) -> Result<Vec<Point>, MoveError> {
        let cells = self.would_reveal(point)?;
        self.open_if_any(&cells);
        Ok(cells)
    }

    /// Opens and returns the cells that [`would_chord`](Self::would_chord) names.
    pub fn chord(&mut self, point: Point) -> Result<Vec<Point>, MoveError> {
        let cells = self.would_chord(point)?;
        self.open_if_any(&cells);
        Ok(cells)
    }

    /// Puts a flag on or takes it off as [`can_flag`](Self::can_flag) allows, and tells whether
    /// anything changed.
    pub fn set_flag(&mut self, point: Point, on: bool) -> Result<bool, MoveError> {
        let changes = self.can_flag(point, on)?;
        self.mark(point, on);
        Ok(changes)
    }

    /// A click that opens nothing is no move, so it must not win by flags that were there already.
    fn open_if_any(&mut self, cells: &[Point]) {
        if !cells.is_empty() {
            self.open(cells);
        }
    }

    fn neighbours_showing(&self, point: Point, tile: Tile) -> impl Iterator<Item = Point> {
        neighbours(self.tiles.size(), point).filter(move |&next| self.tile(next) == Some(tile))
    }

    /// The tile on a cell, if it is on the board and the game is not over.
    fn playable(&self, point: Point) -> Result<Tile, MoveError> {
        let tile = self.tile(point).ok_or(MoveError::OffBoard)?;
        if self.outcome().is_some() {
            Err(MoveError::Over)
        } else {
            Ok(tile)
        }
    }

    /// These cells, and all that opens with the blanks among them. The list is its own queue, so a
    /// large board cannot overflow the stack.
    fn flood(&self, mut cells: Vec<Point>) -> Result<Vec<Point>, MoveError> {
        let layout = self.layout.as_ref().ok_or(MoveError::NotLaid)?;
        // Most clicks open no blank, and are spared a grid the size of the board.
        if !cells.iter().any(|&cell| layout.is_blank(cell)) {
            return Ok(cells);
        }
        let mut listed = Grid::new(self.tiles.size(), false);
        for &cell in &cells {
            listed.set(cell, true);
        }
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            if !layout.is_blank(cell) {
                continue;
            }
            for next in self.neighbours_showing(cell, Tile::Hidden) {
                if listed.get(next) == Some(false) {
                    listed.set(next, true);
                    cells.push(next);
                }
            }
        }
        Ok(cells)
    }
}
