//! Piskvork's `.psq`, in which Gomocup keeps its games: `Piskvorky 20x20, 11:11, 0`, then a line
//! `column,row,milliseconds` for each move, and then the players.

use super::{Game, winner};
use crate::gomoku::{Goal, winning_line};
use crate::phrase::phrase;
use crate::record::equipment::RENJU;
use crate::record::lines::{Line, lines};
use crate::record::problem::{cut_short, quote};
use crate::record::reading::Reading;
use crate::record::servers::set_player;
use crate::record::{ReadError, Record};
use crate::{Cell, Color, Point};

const SIGNATURE: &str = "Piskvorky";

/// Two names, the reason why the game ended, and Gomocup's name for its rules.
const LINES_AFTER_MOVES: usize = 4;

pub(in crate::record) fn is_in(text: &str) -> bool {
    lines(text).any(|line| starts_game(&line))
}

fn starts_game(line: &Line<'_>) -> bool {
    line.text.starts_with(SIGNATURE)
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut lines = lines(reading.text())
        .filter(|line| !line.text.is_empty())
        .peekable();
    while let Some(header) = lines.find(starts_game) {
        let Some((width, height)) = size(header.text) else {
            let cause = phrase!(
                "file-psq-bad-header",
                "{text} does not give a board's size, as in \"Piskvorky 20x20, 11:11, 0\"",
                text = quote(header.text),
            );
            return Err(reading.error(header.at, cause));
        };
        let mut game = Game::begin(header.at, width, height, reading)?;
        let mut after_moves = Vec::new();
        while let Some(line) = lines.next_if(|line| !starts_game(line)) {
            let Some((column, row)) = coordinates(line.text) else {
                if after_moves.len() < LINES_AFTER_MOVES {
                    after_moves.push(line);
                }
                continue;
            };
            if let Some(stray) = after_moves.first() {
                let cause = phrase!(
                    "file-psq-bad-move",
                    "{text} is not a gomoku move such as 10,11,500",
                    text = quote(stray.text),
                );
                return Err(reading.error(stray.at, cause));
            }
            // The row of a last line without its time may have lost a digit.
            let has_time = line.text.matches(',').count() > 1;
            if !has_time && line.at + line.raw.len() == reading.text().len() {
                reading.warn_always(None, cut_short());
                break;
            }
            game.play(
                line.at,
                &format!("{column},{row}"),
                point(column, row),
                reading,
            )?;
        }
        describe(&mut game.record, header.text, &after_moves);
        reading.end_game(game.record)?;
    }
    Ok(())
}

fn size(header: &str) -> Option<(u32, u32)> {
    let size = header.strip_prefix(SIGNATURE)?.split(',').next()?;
    let (width, height) = size.split_once(['x', 'X'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn coordinates(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line.split(',').map(|number| number.trim().parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

/// The column and the row count from 1, at the top left.
fn point(column: u32, row: u32) -> Option<Point> {
    let line = |number: u32| u8::try_from(number.checked_sub(1)?).ok();
    Some(Point::new(line(column)?, line(row)?))
}

fn describe(record: &mut Record, header: &str, after_moves: &[Line<'_>]) {
    // Six in a row win under some of Gomocup's rules and lose under others.
    let board = record.position(record.last_node());
    let last = record
        .play(record.last_node())
        .and_then(|play| play.point());
    let has_five = last.is_some_and(|last| winning_line(&board, last, Goal::ExactlyFive).is_some());
    let winner = if has_five { winner(record) } else { None };

    let root = record.properties_mut(0);
    root.put(
        "RE",
        winner.map(|color| format!("{}+", Cell::from(color).symbol())),
    );
    let is_name = |line: &Line<'_>| line.text.parse::<i32>().is_err() && !line.text.contains(',');
    if let [first, second, ..] = after_moves
        && is_name(first)
        && is_name(second)
    {
        // The header's last number says which of the two began.
        let first_color = if header.ends_with('1') {
            Color::White
        } else {
            Color::Black
        };
        for (color, line) in [(first_color, first), (first_color.opponent(), second)] {
            set_player(root, color, line.text.trim_end_matches(".zip"), "");
        }
    }
    if after_moves
        .last()
        .is_some_and(|line| line.text.contains(",Renju"))
    {
        root.put_text("RU", RENJU);
    }
}
