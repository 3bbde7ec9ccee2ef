//! The board, the odds and a hint as text.

use std::fmt::Display;

use boardroom_games::mines::{Game, Hint, Odds, Outcome, Tile};
use boardroom_games::{Point, Size};

/// The board, then the flags left or the result.
pub(super) fn board(game: &Game) -> String {
    let size = game.setup().size();
    let Some(outcome) = game.outcome() else {
        let board = grid(size, 1, |cell| symbol_in_play(game, cell));
        return format!("{board}Flags Remaining: {}\n", game.flags_left());
    };
    let board = grid(size, 1, |cell| symbol_at_the_end(game, cell));
    match outcome {
        Outcome::Won => format!("{board}YOU WIN!\n"),
        Outcome::Lost => format!("{board}GAME OVER\n"),
    }
}

/// Each hidden cell's chance of a mine, among the numbers.
pub(super) fn odds(game: &Game, odds: &Odds) -> String {
    grid(game.setup().size(), "100%".len(), |cell| {
        match odds.percent(cell) {
            Some(percent) => format!("{percent}%"),
            None => symbol_in_play(game, cell).to_string(),
        }
    })
}

/// The hint's sentence, and then a line for each kind of cell that it speaks of.
pub(super) fn hint(game: &Game, hint: &Hint) -> String {
    let clue_name = |clue: Point| {
        format!(
            "{} at {}",
            game.tile(clue).map_or('?', Tile::symbol),
            cell_name(clue)
        )
    };
    let mut text = format!("{hint}\n");
    text += &list("Clues", hint.clues(), clue_name);
    text += &list("Mines", hint.mines(), cell_name);
    text += &list("Safe", hint.safe(), cell_name);
    text += &list("Guess", hint.guess().as_slice(), cell_name);
    text
}

/// An empty list takes no line.
fn list(label: &str, cells: &[Point], name: impl Fn(Point) -> String) -> String {
    if cells.is_empty() {
        return String::new();
    }
    let names: Vec<String> = cells.iter().map(|&cell| name(cell)).collect();
    format!("{label}: {}\n", names.join(", "))
}

/// Row first, as it is typed.
pub(super) fn cell_name(cell: Point) -> String {
    format!("({} {})", cell.row(), cell.column())
}

fn symbol_in_play(game: &Game, cell: Point) -> char {
    match game.tile(cell) {
        None | Some(Tile::Open(0)) => ' ',
        Some(tile) => tile.symbol(),
    }
}

/// The last board shows only the mines, and which of them were flagged.
fn symbol_at_the_end(game: &Game, cell: Point) -> char {
    let is_mine = game.layout().is_some_and(|layout| layout.is_mine(cell));
    if !is_mine {
        ' '
    } else if game.tile(cell) == Some(Tile::Flagged) {
        'X'
    } else {
        'M'
    }
}

/// Columns are at least `min_width` wide, and as wide as the last column's number.
fn grid<T: Display>(size: Size, min_width: usize, content: impl Fn(Point) -> T) -> String {
    let width = (size.width() - 1).to_string().len().max(min_width);
    let margin = (size.height() - 1).to_string().len();
    let mut text = " ".repeat(margin);
    for column in 0..size.width() {
        text += &format!(" {column:width$}");
    }
    text.push('\n');
    for row in 0..size.height() {
        text += &format!("{row:margin$}|");
        for column in 0..size.width() {
            text += &format!("{:>width$}|", content(Point::new(column, row)));
        }
        text.push('\n');
    }
    text
}
