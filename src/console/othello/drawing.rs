//! A game as lines of text.

use boardroom_games::Color;
use boardroom_games::othello::{Board, Flip, Game};

use crate::sys::terminal::printable;

pub(super) fn board(board: &Board) -> String {
    let rows = board.grid().rows();
    let margin = rows.len().to_string().len();
    let mut text = " ".repeat(margin);
    // The board is square.
    for letter in ('a'..='z').take(rows.len()) {
        text.push(' ');
        text.push(letter);
    }
    for (number, row) in (1..).zip(rows) {
        text += &format!("\n{number:margin$}");
        for symbol in row.chars() {
            text.push(' ');
            text.push(symbol);
        }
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

/// The board and the score.
pub(super) fn position(game: &Game) -> String {
    let score = |color| format!("{} {}", player(game, color), game.board().count(color));
    format!(
        "\n{}\n\nScore: {}, {}",
        board(game.board()),
        score(Color::Black),
        score(Color::White)
    )
}

/// Who plays, and any rule that is not the usual one.
pub(super) fn introduction(game: &Game) -> String {
    let rules = game.board().rules();
    let mut text = format!(
        "{} against {}.",
        player(game, Color::Black),
        player(game, Color::White)
    );
    match rules.flip() {
        Flip::Straight => text += " Discs flip along rows and columns only.",
        Flip::Cascade => text += " Each flipped disc flips others as if it had just been played.",
        _ => {}
    }
    if rules.fewest_wins() {
        text += " The fewest discs win.";
    }
    text
}

/// `1 disc`, or `2 discs`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}
