//! A position from another program, which people enter cell by cell to ask the solver about it.
//! Nobody knows its mines, so it cannot be played.

use std::sync::OnceLock;

use boardroom_games::mines::{Hint, Odds, Position, SolveError, Tile};
use boardroom_games::{Grid, Point, Size};

use super::{Mines, MinesCommand, MinesOptions, NextGame, new_game};
use crate::log::{CorruptLog, MinesEvent, MinesSettings, Mode};
use crate::message;
use crate::message::{Code, Refusal};

#[derive(Clone)]
pub(crate) struct PosedPosition {
    tiles: Grid<Tile>,
    mines: u32,
    /// A hint stands until a cell is changed.
    pub(super) wants_hint: bool,
    odds: OnceLock<Result<Odds, SolveError>>,
    hint: OnceLock<Result<Hint, SolveError>>,
    contradiction: OnceLock<Vec<Point>>,
}

/// The events of a room for a position, with its odds shown.
pub(crate) fn pose(position: &Position, flags: &[Point]) -> Result<Vec<MinesEvent>, Refusal> {
    let mut tiles = Grid::new(position.size(), Tile::Hidden);
    for &flag in flags {
        tiles.set(flag, Tile::Flagged);
    }
    for point in position.size().points() {
        if let Some(number) = position.number(point) {
            tiles.set(point, Tile::Open(number));
        }
    }
    let size = position.size();
    let request = resized(
        Some(size.width().into()),
        Some(size.height().into()),
        Some(position.mines()),
    );
    Ok(events_of(new_game::first_settings(&request)?, &tiles, true))
}

fn resized(width: Option<u32>, height: Option<u32>, mines: Option<u32>) -> NextGame {
    NextGame {
        width,
        height,
        options: MinesOptions {
            mines,
            mode: Some(Mode::Coop),
            ..MinesOptions::default()
        },
        ..NextGame::default()
    }
}

/// The tiles keep to the top left of a board of another size.
fn events_of(settings: MinesSettings, tiles: &Grid<Tile>, shows_odds: bool) -> Vec<MinesEvent> {
    vec![
        MinesEvent::Began(settings),
        MinesEvent::Posed(rows_of(tiles, settings.size)),
        MinesEvent::OddsShown(shows_odds),
    ]
}

fn rows_of(tiles: &Grid<Tile>, size: Size) -> Vec<String> {
    let symbol = |column, row| {
        tiles
            .get(Point::new(column, row))
            .unwrap_or(Tile::Hidden)
            .symbol()
    };
    let row_text = |row| {
        (0..size.width())
            .map(|column| symbol(column, row))
            .collect()
    };
    (0..size.height()).map(row_text).collect()
}

fn tile_of(symbol: char) -> Option<Tile> {
    match symbol {
        '?' => Some(Tile::Hidden),
        'F' => Some(Tile::Flagged),
        _ => symbol.to_digit(9).map(|number| Tile::Open(number as u8)),
    }
}

impl PosedPosition {
    pub(super) fn new(settings: &MinesSettings, rows: &[String]) -> Result<Self, CorruptLog> {
        let mut posed = Self {
            tiles: Grid::new(settings.size, Tile::Hidden),
            mines: settings.mines,
            wants_hint: false,
            odds: OnceLock::new(),
            hint: OnceLock::new(),
            contradiction: OnceLock::new(),
        };
        let symbols = rows.iter().flat_map(|row| row.chars());
        for (point, symbol) in settings.size.points().zip(symbols) {
            posed.set(point, symbol)?;
        }
        Ok(posed)
    }

    pub(super) fn set(&mut self, point: Point, symbol: char) -> Result<(), CorruptLog> {
        let before = tile_of(symbol).and_then(|tile| self.tiles.set(point, tile));
        before.ok_or_else(|| CorruptLog::new("a position has no such cell or symbol"))?;
        self.wants_hint = false;
        self.odds.take();
        self.hint.take();
        self.contradiction.take();
        Ok(())
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        rows_of(&self.tiles, self.tiles.size())
    }

    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        self.tiles.get(point)
    }

    pub(crate) fn flags(&self) -> Vec<Point> {
        let flagged = self.tiles.iter().filter(|&(_, tile)| tile == Tile::Flagged);
        flagged.map(|(point, _)| point).collect()
    }

    pub(crate) fn position(&self) -> Position {
        Position::from_rows(&self.rows(), self.mines).expect("the rows of a grid are a position")
    }

    /// It is worked out when someone first looks, and kept until a cell is changed.
    pub(crate) fn odds(&self) -> &Result<Odds, SolveError> {
        self.odds.get_or_init(|| self.position().odds())
    }

    /// For a position that has no odds: a few numbers that are to blame, if there are such.
    pub(crate) fn contradiction(&self) -> &[Point] {
        self.contradiction
            .get_or_init(|| self.position().contradiction())
    }

    /// If one has been asked for.
    pub(crate) fn hint(&self) -> Option<&Result<Hint, SolveError>> {
        let work_out = || self.position().hint(&self.flags());
        self.wants_hint.then(|| self.hint.get_or_init(work_out))
    }

    /// Whether a view may have to wait for the solver.
    pub(super) fn owes_advice(&self) -> bool {
        match self.odds.get() {
            None => true,
            Some(Err(SolveError::Impossible)) => self.contradiction.get().is_none(),
            Some(_) => self.wants_hint && self.hint.get().is_none(),
        }
    }
}

impl Mines {
    pub(super) fn decide_in_position(
        &self,
        posed: &PosedPosition,
        command: &MinesCommand,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        match *command {
            MinesCommand::SetCell {
                point,
                symbol,
                game,
            } => {
                if game.is_some_and(|number| number != self.number) {
                    return Err(Code::Conflict.because(message!("position-has-changed")));
                }
                let size = self.settings.size;
                let before = posed
                    .tile(point)
                    .ok_or_else(|| Refusal::off_board(point, size))?;
                match tile_of(symbol) {
                    None => Err(Code::Invalid.because(message!("position-bad-symbol"))),
                    Some(tile) if tile == before => Ok(Vec::new()),
                    Some(_) => Ok(vec![MinesEvent::CellSet(point, symbol)]),
                }
            }
            MinesCommand::SetField {
                width,
                height,
                mines,
            } => {
                let size = self.settings.size;
                let width = width.or(Some(size.width().into()));
                let height = height.or(Some(size.height().into()));
                let settings = new_game::amended(self.settings, &resized(width, height, mines))?;
                Ok(events_of(settings, &posed.tiles, self.help.wants_odds))
            }
            MinesCommand::Hint => Ok(vec![MinesEvent::HintAsked]),
            MinesCommand::Odds { on } => Ok(vec![MinesEvent::OddsShown(on)]),
            _ => Err(Code::Conflict.because(message!("position-is-no-game"))),
        }
    }
}
