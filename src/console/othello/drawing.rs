//! A game as lines of text.

use boardroom_games::Color;
use boardroom_games::othello::{Board, Flip, Game};

use crate::sys::terminal::printable;

pub(super) fn board(board: &Board) -> String {
    let rows = board.grid().rows();
    let margin = rows.len().to_string().len();
    let mut text = " ".repeat(margin);
    text.extend(('a'..='z').take(rows.len()).flat_map(|column| [' ', column]));
    for (number, row) in (1..).zip(rows) {
        text += &format!("\n{number:margin$}");
        text.extend(row.chars().flat_map(|cell| [' ', cell]));
    }
    text
}

/// `Ann (Black)`, or only the colour in a game without names.
pub(super) fn player(game: &Game, color: Color) -> String {
    match game.player(color).name() {
        Some(name) => format!("{} ({})", printable(name), color.name()),
        None => color.name().to_owned(),
    }
}

pub(super) fn position(game: &Game) -> String {
    let [black, white] =
        [Color::Black, Color::White].map(|color| format!("{} {}", player(game, color), game.board().count(color)));
    format!("\n{}\n\nScore: {black}, {white}", board(game.board()))
}

/// Who plays, and any rule that is not the usual one.
pub(super) fn introduction(game: &Game) -> String {
    let rules = game.board().rules();
    let mut text = format!("{} against {}.", player(game, Color::Black), player(game, Color::White));
    text += match rules.flip() {
        Flip::Straight => " Discs flip along rows and columns only.",
        Flip::Cascade => " Each flipped disc flips others as if it had just been played.",
        _ => "",
    };
    text + if rules.fewest_wins() { " The fewest discs win." } else { "" }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
