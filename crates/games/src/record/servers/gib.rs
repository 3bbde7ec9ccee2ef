//! Tygem's GIB: `\[NAME=value\]` fields between `\HS` and `\HE`, then a line a move between `\GS`
//! and `\GE`.

use super::{Line, iso_date, lines, place_handicap, set_player, unknown_line};
use crate::phrase::phrase;
use crate::record::limits::{Limit, MAX_IDENTIFIERS};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::{GameKind, Move, Properties, ReadError, Record};
use crate::{Color, Point};

/// The format has no field for the size.
const SIDE: u8 = 19;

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
        let record = reading.new_record(start.at, GameKind::Go, SIDE.into(), SIDE.into())?;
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

    fn stone(&self) -> Option<Move> {
        let color = match self.value? {
            1 => Color::Black,
            2 => Color::White,
            _ => return None,
        };
        let on_board = |number: u32| u8::try_from(number).ok().filter(|&line| line < SIDE);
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
                let Some(play) = command.stone() else {
                    let cause = phrase!(
                        "file-gib-bad-move",
                        "{text} is not a move by colour 1 or 2 on a 19x19 board",
                        text = quote(line.text),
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
            "" | "\\HE" | "\\GS" | "\\GE" => {}
            // Two lines of counters precede the moves.
            keyword if keyword.parse::<u32>().is_ok() => {}
            _ => reading.warn(line.at, || unknown_line(line)),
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

#[derive(Default)]
struct Header<'a> {
    /// Each field's name and value.
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Header<'a> {
    /// Puts the header's facts on the root.
    fn describe(&self, root: &mut Properties, reading: &mut Reading<'_>) {
        for (color, field, nickname) in [
            (Color::Black, "GAMEBLACKNAME", "GAMEBLACKNICK"),
            (Color::White, "GAMEWHITENAME", "GAMEWHITENICK"),
        ] {
            let player = self
                .field(field)
                .or(self.field(nickname))
                .unwrap_or_default();
            // A rank follows the name in parentheses.
            let (name, rank) = player
                .strip_suffix(')')
                .and_then(|rest| rest.rsplit_once('('))
                .unwrap_or((player, ""));
            set_player(root, color, name, rank);
        }
        root.put("KM", self.komi().map(tenths));
        root.put_text("RE", &self.result());
        root.put("DT", self.date());
        for (id, field) in [("GN", "GAMENAME"), ("PC", "GAMEPLACE"), ("OT", "GAMETIME")] {
            root.put_text(id, self.field(field).unwrap_or_default());
        }
        let remarks: Vec<_> = ["GAMECONDITION", "GAMECOMMENT"]
            .iter()
            .filter_map(|field| self.field(field))
            .collect();
        root.put_text("GC", &remarks.join("\n"));
        if let Some(points) = self.number("DUM:", "D")
            && points != 0
        {
            reading.warn(None, || {
                phrase!(
                    "file-gib-allowance",
                    "the file gives a further allowance (DUM) of {points}, which is not in the \
                     komi",
                    points = points,
                )
            });
        }
    }

    /// The komi in tenths of a point.
    fn komi(&self) -> Option<i32> {
        self.number("GONGJE:", "G")
            .or_else(|| self.field("GAMEGONGJE")?.parse().ok())
    }

    fn date(&self) -> Option<String> {
        if let Some(date) = self.field("GAMEDATE").and_then(iso_date) {
            return Some(date);
        }
        iso_date(self.item("GAMETAG", "C")?)
    }

    /// The result in SGF's form if its code is known, or else in the file's own words.
    fn result(&self) -> String {
        let margin = match self.number("ZIPSU:", "Z") {
            Some(margin) if margin > 0 => tenths(margin),
            _ => String::new(),
        };
        match self.number("GRLT:", "W") {
            Some(0) => format!("B+{margin}"),
            Some(1) => format!("W+{margin}"),
            Some(3) => "B+R".into(),
            Some(4) => "W+R".into(),
            Some(7) => "B+T".into(),
            Some(8) => "W+T".into(),
            _ => self.field("GAMERESULT").unwrap_or_default().into(),
        }
    }

    /// The main facts are listed twice, under long and short keys, and a file may have either list.
    fn number(&self, long: &str, short: &str) -> Option<i32> {
        self.item("GAMEINFOMAIN", long)
            .or_else(|| self.item("GAMETAG", short))?
            .trim()
            .parse()
            .ok()
    }

    /// What follows a key in a field that is a list with commas.
    fn item(&self, field: &str, key: &str) -> Option<&'a str> {
        self.field(field)?
            .split(',')
            .find_map(|item| item.trim().strip_prefix(key))
    }

    /// The first value of a field that is not blank.
    fn field(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self
            .fields
            .iter()
            .find(|(own, value)| *own == name && !value.trim().is_empty())?;
        Some(value.trim())
    }
}

fn tenths(number: i32) -> String {
    (f64::from(number) / 10.0).to_string()
}
