//! The rows of a diagram, and where they lie on a board.

use super::{SYMBOLS, USUAL_SIDE};
use crate::Cell;
use crate::phrase::{Phrase, phrase};
use crate::record::problem::quote;
use crate::record::{MAX_SIDE, Mark};

/// What is drawn on one point.
#[derive(Clone, PartialEq)]
pub(super) enum Symbol {
    Plain(Cell, Option<Mark>),
    /// From 1.
    Move(u32),
}

#[derive(Default)]
pub(super) struct Picture {
    pub(super) rows: Vec<Vec<Symbol>>,
    /// Whether the board's edge is drawn on the left and on the right.
    sides: [bool; 2],
    /// Whether it is drawn above and below.
    ends: [bool; 2],
}

const EDGES: [char; 3] = ['|', '+', '-'];

impl Picture {
    /// `line` is what follows the `$$`.
    pub(super) fn add_line(&mut self, line: &str) -> Result<(), Phrase> {
        // An underscore is a space: beyond an edge, or else in the place of a point.
        let is_space = |c: char| c.is_whitespace() || c == '_';
        let mut line = line.trim();
        if line.trim_start_matches(is_space).starts_with(EDGES) {
            line = line.trim_start_matches(is_space);
        }
        if line.trim_end_matches(is_space).ends_with(EDGES) {
            line = line.trim_end_matches(is_space);
        }
        if line.chars().all(is_space) {
            return Ok(());
        }
        // A word processor turns a run of hyphens into dashes.
        let is_rule = |c: char| EDGES.contains(&c) || matches!(c, '–' | '—') || c.is_whitespace();
        if line.chars().all(is_rule) {
            self.ends[usize::from(!self.rows.is_empty())] = true;
            return Ok(());
        }
        self.sides[0] |= line.starts_with(EDGES);
        self.sides[1] |= line.ends_with(EDGES);
        let row = symbols(line.trim_matches(EDGES))?;
        if row.len().max(self.rows.len() + 1) > usize::from(MAX_SIDE) {
            return Err(phrase!(
                "file-senseis-too-large",
                "the diagram has more than {most} lines in one direction",
                most = MAX_SIDE,
            ));
        }
        if !self.rows.is_empty() && row.len() != self.width() {
            return Err(phrase!(
                "file-senseis-row-length",
                "this row of the diagram has {count} points, but its first row has {width}",
                count = row.len(),
                width = self.width(),
            ));
        }
        self.rows.push(row);
        Ok(())
    }

    /// Does so if it has both `x` and `o`, and no stone. Returns whether it did.
    pub(super) fn take_small_letters_as_stones(&mut self) -> bool {
        let label = |letter: &str| Symbol::Plain(Cell::Empty, Some(Mark::Label(letter.into())));
        let has = |symbol: Symbol| self.rows.iter().any(|row| row.contains(&symbol));
        let is_stone =
            |symbol: &Symbol| matches!(symbol, Symbol::Plain(Cell::Black | Cell::White, _));
        if self.rows.iter().flatten().any(is_stone) || !has(label("x")) || !has(label("o")) {
            return false;
        }
        for symbol in self.rows.iter_mut().flatten() {
            if *symbol == label("x") {
                *symbol = Symbol::Plain(Cell::Black, None);
            } else if *symbol == label("o") {
                *symbol = Symbol::Plain(Cell::White, None);
            }
        }
        true
    }

    /// Whether it has anything at all, if only an edge.
    pub(super) fn has_begun(&self) -> bool {
        self.ends[0] || !self.rows.is_empty()
    }

    pub(super) fn is_closed_below(&self) -> bool {
        self.ends[1]
    }

    pub(super) fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// The board's width and height. Two opposite edges show a length. The board is otherwise a
    /// square, of the `stated` side or the usual one.
    pub(super) fn board_sides(&self, stated: Option<u32>) -> (u32, u32) {
        let width = self.width() as u32;
        let height = self.rows.len() as u32;
        match (self.sides == [true; 2], self.ends == [true; 2]) {
            (true, true) => (width, height),
            (true, false) => (width, width.max(height)),
            (false, true) => (width.max(height), height),
            (false, false) => {
                let side = stated.unwrap_or(USUAL_SIDE.into()).max(width).max(height);
                (side, side)
            }
        }
    }

    /// The board's columns to its left, and rows above it.
    pub(super) fn margins(&self, board_width: u8, board_height: u8) -> (u8, u8) {
        let margin = |edges: [bool; 2], spare: u8| match edges {
            [true, _] => 0,
            [false, true] => spare,
            [false, false] => spare / 2,
        };
        (
            margin(self.sides, board_width - self.width() as u8),
            margin(self.ends, board_height - self.rows.len() as u8),
        )
    }
}

fn symbols(row: &str) -> Result<Vec<Symbol>, Phrase> {
    let mut symbols = Vec::new();
    let has_spaces = row.trim().contains(char::is_whitespace);
    for word in row.split_whitespace().take(usize::from(MAX_SIDE) + 1) {
        // Some forums take numbers past ten, in a row with spaces between its points.
        if has_spaces && let Ok(number @ 10..1000) = word.parse() {
            symbols.push(Symbol::Move(number));
            continue;
        }
        for character in word.chars().take(usize::from(MAX_SIDE) + 1) {
            symbols.push(symbol(character)?);
        }
    }
    Ok(symbols)
}

fn symbol(character: char) -> Result<Symbol, Phrase> {
    if let Some((_, cell, mark)) = SYMBOLS.into_iter().find(|&(own, ..)| own == character) {
        return Ok(Symbol::Plain(cell, mark));
    }
    match character {
        '0' => Ok(Symbol::Move(10)),
        '1'..='9' => Ok(Symbol::Move(u32::from(character) - u32::from('0'))),
        'a'..='z' => Ok(Symbol::Plain(
            Cell::Empty,
            Some(Mark::Label(character.into())),
        )),
        // Star points, two kinds of shading, and a space.
        ',' | '+' | '?' | '*' | '_' => Ok(Symbol::Plain(Cell::Empty, None)),
        _ => Err(phrase!(
            "file-senseis-unknown-symbol",
            "{text} is no symbol of a Sensei's Library diagram, where X is Black, O is White and \
             a dot is empty",
            text = quote(&character.to_string()),
        )),
    }
}
