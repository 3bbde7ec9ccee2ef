//! Builds records from SGF's nodes.

use super::syntax::{Event, Parser, Value};
use super::{HEADER, OF_LAST_MOVE, check, header, points, repairs, value};
use crate::phrase::phrase;
use crate::record::limits::{Limit, MAX_IDENTIFIERS};
use crate::record::othello::sgf as othello;
use crate::record::problem::{at_move, quote};
use crate::record::properties::Packer;
use crate::record::reading::Reading;
use crate::record::{GameKind, Move, Properties, ReadError, Record, gomoku};
use crate::{Color, Point, Size};

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut parser = Parser::new(reading.text());
    let mut values = Vec::new();
    while let Some(start) = parser.next_game(reading) {
        reading.begin_game(start)?;
        // A game starts with a node, unless the file ends there.
        values.clear();
        parser.next_event(&mut values, reading)?;
        let mut game = Game::new(start, &values, reading)?;
        while let Some(event) = parser.next_event(&mut values, reading)? {
            match event {
                Event::Open => game.open_variation(),
                Event::Close => game.close_variation(),
                Event::Node(at) => game.add_node(at, &values, reading)?,
            }
        }
        game.end(reading)?;
    }
    Ok(())
}

/// One game while its nodes are being read.
struct Game<'a> {
    record: Record,
    /// The node that the next one follows.
    current: usize,
    /// The node that each open variation branches from.
    forks: Vec<usize>,
    /// Whether a variation with nodes in it has closed, and nothing has come since.
    just_closed: bool,
    /// The root's `GM` and `SZ`.
    header: Vec<Value<'a>>,
    /// In Othello, each node's offset, to say where an illegal move is.
    places: Vec<usize>,
    /// The offset of the root's `KM`, or else of the game.
    komi_at: usize,
}

impl<'a> Game<'a> {
    fn new(at: usize, root: &[Value<'a>], reading: &mut Reading<'_>) -> Result<Self, ReadError> {
        let record = header::new_record(at, root, reading)?;
        let header = root
            .iter()
            .filter(|value| is_game_or_size(value))
            .cloned()
            .collect();
        let komi = root.iter().find(|value| value.id == "KM");
        let mut game = Self {
            record,
            current: 0,
            forks: Vec::new(),
            just_closed: false,
            header,
            places: vec![at],
            komi_at: komi.map_or(at, |value| value.at),
        };
        game.fill_node(root, reading)?;
        let has_header = root.iter().any(|value| HEADER.contains(&&*value.id));
        if reading.games_read() > 0 && !has_header && game.record.play(0).is_some() {
            reading.warn(at, || {
                phrase!(
                    "file-sgf-starts-with-move",
                    "this game starts with a move: it may be a variation cut off by a stray \")\""
                )
            });
        }
        Ok(game)
    }

    fn end(mut self, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        repairs::repair(&mut self.record, self.komi_at, reading);
        if self.is_othello() {
            return othello::end_game(self.record, &self.places, reading);
        }
        gomoku::warn_if_taken_for_go(&self.record, reading);
        reading.end_game(self.record)
    }

    fn open_variation(&mut self) {
        self.forks.push(self.current);
        self.just_closed = false;
    }

    fn close_variation(&mut self) {
        let fork = self.forks.pop().unwrap_or(0);
        if fork != self.current {
            self.just_closed = true;
        }
        self.current = fork;
    }

    fn add_node(
        &mut self,
        at: usize,
        values: &[Value<'_>],
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        if self.just_closed {
            self.just_closed = false;
            reading.warn(at, || {
                phrase!(
                    "file-sgf-nodes-after-variation",
                    "nodes follow a closed variation without a \"(\"; they are read as the next one"
                )
            });
        }
        if values.iter().any(is_game_or_size) {
            self.take_late_header(at, values, reading)?;
        }
        if let [turn, marker] = values
            && (turn.id == "PL" && marker.id == OF_LAST_MOVE)
            && self.record.play(self.current).is_some()
        {
            let properties = self.record.properties_mut(self.current);
            properties.put("PL", [value::from_raw(turn.raw)]);
            return Ok(());
        }
        self.current = reading.add_node(at, &mut self.record, self.current, None)?;
        self.fill_node(values, reading)
    }

    /// Some programs write the header in the second node. Anywhere else it is a sign of a missing
    /// ")".
    fn take_late_header(
        &mut self,
        at: usize,
        values: &[Value<'_>],
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let supplies = |id| {
            values.iter().any(|value| value.id == id)
                && self.header.iter().all(|value| value.id != id)
        };
        let is_second_node = self.record.node_count() == 1 && self.record.play(0).is_none();
        if is_second_node && (supplies("GM") || supplies("SZ")) {
            let root = std::mem::take(self.record.properties_mut(0));
            let mut header = self.header.clone();
            header.extend(
                values
                    .iter()
                    .filter(|value| is_game_or_size(value))
                    .cloned(),
            );
            self.record = header::new_record(at, &header, reading)?;
            *self.record.properties_mut(0) = root;
            reading.warn(at, || {
                phrase!(
                    "file-sgf-late-header",
                    "GM or SZ is missing from the root, and is taken from the second node"
                )
            });
        } else {
            reading.warn(at, || {
                phrase!(
                    "file-sgf-misplaced-header",
                    "GM and SZ have no effect outside the root; a \")\" may be missing here"
                )
            });
        }
        Ok(())
    }

    fn fill_node(
        &mut self,
        values: &[Value<'_>],
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        // A second move changes `self.current`, but the other properties stay on this node.
        let node = self.current;
        let mut packer = Packer::default();
        for value in values {
            match &*value.id {
                "B" => self.add_move(Color::Black, value, reading)?,
                "W" => self.add_move(Color::White, value, reading)?,
                id if node == 0 && HEADER.contains(&id) => {}
                _ => self.add_property(&mut packer, value, reading)?,
            }
        }
        if packer.len() > 0 {
            *self.record.properties_mut(node) = Properties::from_packer(packer);
            repairs::put_turn_last(&mut self.record, node);
        }
        Ok(())
    }

    fn add_property(
        &self,
        packer: &mut Packer,
        value: &Value<'_>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let id = &*value.id;
        let respelled = if self.is_othello() {
            othello::with_letter_pairs(id, value.raw)
        } else {
            None
        };
        let value = Value {
            id: id.into(),
            raw: respelled.as_deref().unwrap_or(value.raw),
            at: value.at,
        };
        check::points(&value, self.record.size(), reading);
        packer.push(id, &value::from_raw(value.raw));
        if packer.len() > MAX_IDENTIFIERS {
            return Err(reading.error(value.at, Limit::Identifiers.refusal()));
        }
        Ok(())
    }

    fn add_move(
        &mut self,
        color: Color,
        value: &Value<'_>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let point = if self.is_othello() {
            self.othello_square(value, reading)?
        } else {
            move_point(value, self.record.size(), reading)?
        };
        let play = Some(Move::new(color, point));
        if self.record.play(self.current).is_none() {
            self.record
                .set_play(self.current, play)
                .map_err(|error| reading.error(value.at, error.phrase()))?;
        } else {
            reading.warn(value.at, || {
                phrase!(
                    "file-sgf-second-move",
                    "a node has a second move, which is read as the next node"
                )
            });
            self.current = reading.add_node(value.at, &mut self.record, self.current, play)?;
        }
        Ok(())
    }

    fn is_othello(&self) -> bool {
        self.record.kind() == GameKind::Othello
    }

    fn othello_square(
        &mut self,
        value: &Value<'_>,
        reading: &Reading<'_>,
    ) -> Result<Option<Point>, ReadError> {
        // A second move on a node becomes the next node.
        let nodes =
            self.record.node_count() + usize::from(self.record.play(self.current).is_some());
        self.places.resize(nodes, value.at);
        othello::move_point(value::from_raw(value.raw).trim(), self.record.size()).map_err(
            |cause| {
                let line = self.record.line_to(self.current);
                let played = line
                    .into_iter()
                    .filter_map(|node| self.record.play(node)?.point())
                    .count();
                reading.illegal_move(value.at, at_move(played + 1, cause))
            },
        )
    }
}

fn is_game_or_size(value: &Value<'_>) -> bool {
    matches!(&*value.id, "GM" | "SZ")
}

/// The point of a Go or gomoku move, or `None` for a pass.
fn move_point(
    value: &Value<'_>,
    size: Size,
    reading: &mut Reading<'_>,
) -> Result<Option<Point>, ReadError> {
    let on_board = |text: &str| points::parse(text).filter(|&point| size.contains(point));
    // Nearly every move ends here, before anything is allocated.
    if let Some(point) = on_board(value.raw) {
        return Ok(Some(point));
    }
    let text = value::from_raw(value.raw);
    let text = text.trim();
    // Where the board has no point tt, that is the old way to write a pass.
    if matches!(text, "" | "tt") {
        return Ok(None);
    }
    if let Some(point) = on_board(text) {
        return Ok(Some(point));
    }
    // On a larger board, capitals name the lines after the 26th.
    if size.width().max(size.height()) <= 26
        && let Some(point) = on_board(&text.to_ascii_lowercase())
    {
        reading.warn(value.at, || {
            phrase!(
                "file-sgf-move-in-capitals",
                "the move {text} is in capitals and was read as small letters",
                text = quote(text),
            )
        });
        return Ok(Some(point));
    }
    if points::parse(text).is_some() || text.eq_ignore_ascii_case("pass") {
        reading.warn(value.at, || {
            phrase!(
                "file-sgf-move-off-board",
                "the move {text} is not on the {size} board and was read as a pass",
                text = quote(text),
                size = size.to_string(),
            )
        });
        return Ok(None);
    }
    let cause = phrase!(
        "file-sgf-move-no-point",
        "the move {text} names no point: it must be two letters, or nothing for a pass",
        text = quote(text),
    );
    Err(reading.error(value.at, cause))
}
