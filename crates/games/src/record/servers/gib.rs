//! Tygem's GIB: `\[NAME=value\]` fields between `\HS` and `\HE`, then a line a move between `\GS`
//! and `\GE`.

mod header;

use self::header::Header;
use super::{Line, lines, place_handicap, unknown_line};
use crate::phrase::phrase;
use crate::record::limits::{Limit, MAX_IDENTIFIERS};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::{GameKind, Move, ReadError, Record};
use crate::{Color, Point};

/// For a header that does not give the size.
const USUAL_SIDE: u32 = 19;

fn starts_game(line: &Line<'_>) -> bool {
    matches!(line.text, "\\HS" | "\\GS")
}

pub(in crate::record) fn is_in(text: &str) -> bool {
    lines(text).any(|line| starts_game(&line))
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut lines = lines(reading.text()).peekable();
    while let Some(start) = lines.find(starts_game) {
        reading.begin_game(start.at)?;
        let record = reading.new_record(start.at, GameKind::Go, USUAL_SIDE, USUAL_SIDE)?;
        let mut game = Game {
            record,
            header: Header::default(),
            next_color: Color::Black,
            last_number: None,
        };
        let mut is_closed = false;
        while !is_closed && let Some(line) = lines.next_if(|line| line.text != "\\HS") {
            is_closed = line.text == "\\GE";
            let result = game.read_line(line, reading);
            // The last line of a broken download may be half a move, which is no error.
            if lines.peek().is_some() {
                result?;
            }
        }
        if !is_closed {
            let cause = phrase!(
                "file-gib-not-closed",
                "the game has no closing \\GE, so it may be cut short"
            );
            reading.warn_always(None, cause);
        }
        game.header.describe(game.record.properties_mut(0), reading);
        reading.end_game(game.record)?;
    }
    Ok(())
}

struct Game<'a> {
    record: Record,
    header: Header<'a>,
    /// A pass does not say whose it is.
    next_color: Color,
    last_number: Option<u32>,
}

/// A line of the game, such as `STO 0 2 1 15 3`. Each number is `None` if it is missing or is no
/// number.
struct Command<'a> {
    keyword: &'a str,
    /// Counts the lines of the game.
    number: Option<u32>,
    /// A stone's colour, or the number of handicap stones.
    value: Option<u32>,
    column: Option<u32>,
    row: Option<u32>,
}

impl<'a> Command<'a> {
    fn parse(line: &'a str) -> Self {
        let mut words = line.split_whitespace();
        let keyword = words.next().unwrap_or_default();
        // The word after the keyword says nothing about the move.
        words.next();
        let mut next_number = || words.next()?.parse().ok();
        Self {
            keyword,
            number: next_number(),
            value: next_number(),
            column: next_number(),
            row: next_number(),
        }
    }

    fn stone(&self, side: u8) -> Option<Move> {
        let color = match self.value? {
            1 => Color::Black,
            2 => Color::White,
            _ => return None,
        };
        let on_board = |number: u32| u8::try_from(number).ok().filter(|&line| line < side);
        let point = Point::new(on_board(self.column?)?, on_board(self.row?)?);
        Some(Move::new(color, Some(point)))
    }
}

impl<'a> Game<'a> {
    fn read_line(&mut self, line: Line<'a>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        if let Some(field) = line.text.strip_prefix("\\[") {
            if self.header.fields.len() == MAX_IDENTIFIERS {
                return Err(reading.error(line.at, Limit::Identifiers.refusal()));
            }
            if let Some(name_and_value) = field.strip_suffix("\\]").unwrap_or(field).split_once('=')
            {
                self.header.fields.push(name_and_value);
            }
            return Ok(());
        }
        let command = Command::parse(line.text);
        match command.keyword {
            "STO" => {
                let size = self.record.size();
                let Some(play) = command.stone(size.width()) else {
                    let cause = phrase!(
                        "file-gib-bad-move",
                        "{text} is not a move by colour 1 or 2 on a {size} board",
                        text = quote(line.text),
                        size = size.to_string(),
                    );
                    return Err(reading.error(line.at, cause));
                };
                self.add_move(line.at, command.number, play, reading)?;
            }
            "SKI" => self.add_move(
                line.at,
                command.number,
                Move::new(self.next_color, None),
                reading,
            )?,
            "INI" => self.set_handicap(line, &command, reading)?,
            "\\HE" => self.set_size(line, reading)?,
            "" | "\\GS" | "\\GE" => {}
            // Two lines of counters precede the moves.
            keyword if keyword.parse::<u32>().is_ok() => {}
            _ => reading.warn(line.at, || unknown_line(line)),
        }
        Ok(())
    }

    fn set_size(&mut self, line: Line<'_>, reading: &Reading<'_>) -> Result<(), ReadError> {
        let stated = self.header.item("GAMEINFOMAIN", "LINE:");
        if let Some(side @ 2..) = stated.and_then(|side| side.trim().parse().ok())
            && self.record.node_count() == 1
            && self.record.properties(0).is_empty()
        {
            self.record = reading.new_record(line.at, GameKind::Go, side, side)?;
        }
        Ok(())
    }

    fn set_handicap(
        &mut self,
        line: Line<'_>,
        command: &Command<'_>,
        reading: &Reading<'_>,
    ) -> Result<(), ReadError> {
        if let Some(stones) = command.value
            && self.record.node_count() == 1
        {
            self.next_color = if stones > 1 {
                Color::White
            } else {
                Color::Black
            };
            self.last_number = command.number;
            return place_handicap(line.at, &mut self.record, stones, reading);
        }
        let cause = phrase!(
            "file-gib-bad-handicap",
            "{text} is not a handicap before the first move",
            text = quote(line.text)
        );
        Err(reading.error(line.at, cause))
    }

    fn add_move(
        &mut self,
        at: usize,
        number: Option<u32>,
        play: Move,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        if let Some(last) = self.last_number
            && let Some(number) = number
            && last.checked_add(1) != Some(number)
        {
            reading.warn(at, || {
                phrase!(
                    "file-gib-out-of-order",
                    "the moves are not numbered in order here, so some may be missing or taken back"
                )
            });
        }
        self.next_color = play.color().opponent();
        self.last_number = number;
        let last = self.record.node_count() - 1;
        reading.add_node(at, &mut self.record, last, Some(play))?;
        Ok(())
    }
}
