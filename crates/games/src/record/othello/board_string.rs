//! A position as its squares, row by row, and then the side to move.

use crate::phrase::{Phrase, phrase};
use crate::record::lines::is_blank;
use crate::{Cell, Color, Grid, Size};

/// A few more than the largest board has squares.
const MOST_SYMBOLS: usize = 16 * 16 + 4;

pub(super) struct BoardString {
    pub(super) grid: Grid<Cell>,
    pub(super) to_move: Color,
    /// The offset after the side to move.
    pub(super) end: usize,
}

/// One character of a board string.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub(super) cell: Cell,
    /// The offset after it.
    pub(super) end: usize,
}

pub(super) fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        'X' | 'x' | '*' | 'B' | 'b' => Some(Cell::Black),
        'O' | 'o' | 'W' | 'w' => Some(Cell::White),
        '-' | '.' => Some(Cell::Empty),
        '#' => Some(Cell::Hole),
        _ => None,
    }
}

/// The symbols at the start of a text. The `b` of a move such as `b3` is none.
pub(super) fn leading_symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for (at, character) in text.char_indices() {
        if is_blank(character) || character == '"' {
            continue;
        }
        let Some(cell) = cell(character) else { break };
        let end = at + 1;
        let starts_move = character.is_ascii_alphabetic()
            && text[end..].starts_with(|c: char| c.is_ascii_digit());
        if starts_move || symbols.len() == MOST_SYMBOLS {
            break;
        }
        symbols.push(Symbol { cell, end });
    }
    symbols
}

/// The length of what GGS and NBoard put before the squares: `8`, `[8` or `BO[8`.
pub(super) fn size_prefix_length(text: &str) -> usize {
    let rest = text.trim_start_matches(is_blank);
    let rest = rest.strip_prefix("BO").unwrap_or(rest);
    let number = rest.strip_prefix('[').unwrap_or(rest).trim_start();
    let squares = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_side = number[..number.len() - squares.len()]
        .parse::<u8>()
        .is_ok_and(|side| side_of(usize::from(side).pow(2)).is_some());
    if is_side && squares.starts_with(is_blank) {
        text.len() - squares.len()
    } else {
        0
    }
}

/// Reads the board string at the start of a text.
pub(super) fn parse(text: &str) -> Result<BoardString, Phrase> {
    let mut symbols = leading_symbols(text);
    // The two dashes of a pass may follow the side to move.
    if let [squares @ .., side, first, second] = symbols.as_slice()
        && side_of(squares.len()).is_some()
        && side.cell.color().is_some()
        && first.cell == Cell::Empty
        && second.cell == Cell::Empty
    {
        symbols.truncate(symbols.len() - 2);
    }
    if side_of(symbols.len()).is_some() {
        return Err(phrase!(
            "file-othello-no-side",
            "the board has no side to move after it: add X for Black or O for White"
        ));
    }
    if let Some((last, squares)) = symbols.split_last()
        && let Some(side) = side_of(squares.len())
        && let Some(grid) = grid(side, squares.iter().map(|square| square.cell))
    {
        return match last.cell.color() {
            Some(to_move) => Ok(BoardString {
                grid,
                to_move,
                end: last.end,
            }),
            None => Err(phrase!(
                "file-othello-bad-side",
                "the side to move must be X for Black or O for White"
            )),
        };
    }
    Err(phrase!(
        "file-othello-symbol-count",
        "the board has {count} symbols, but 8x8 needs 65: one of X, O, - or # for each square, \
         then the side to move",
        count = symbols.len(),
    ))
}

/// The side of the board that has so many squares.
pub(super) fn side_of(squares: usize) -> Option<u8> {
    (4..=16)
        .step_by(2)
        .find(|&side| usize::from(side).pow(2) == squares)
}

/// A square board with these cells, row by row. Squares after the last of them are empty.
pub(super) fn grid(side: u8, cells: impl IntoIterator<Item = Cell>) -> Option<Grid<Cell>> {
    let mut grid = Grid::new(Size::new(side.into(), side.into()).ok()?, Cell::Empty);
    for (point, cell) in grid.size().points().zip(cells) {
        grid.set(point, cell);
    }
    Some(grid)
}

/// The character for a square or a side. Formats differ only in Black's, which is `black`.
pub(super) fn symbol(cell: Cell, black: char) -> char {
    match cell {
        Cell::Black => black,
        Cell::White => 'O',
        Cell::Empty => '-',
        Cell::Hole => '#',
    }
}
