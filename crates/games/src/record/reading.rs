//! What the readers of all formats share: the games so far, their warnings, and what is left of the limits.

use super::limits::{Limit, MAX_CHANGES, MAX_EXAMINED, MAX_GAMES, MAX_NODES, MAX_WARNINGS};
use super::problem::{Place, Problem};
use super::{Collection, GameKind, Move, Properties, ReadError, Record, RecordError, Warning};
use crate::{Point, Size, go};

/// A place is given as a byte offset into the text, or as `None` where no one place is at fault.
#[derive(Default)]
pub(super) struct Reading<'a> {
    text: &'a str,
    records: Vec<Record>,
    warnings: Vec<(Option<usize>, Problem)>,
    in_game: bool,
    file_warnings: usize,
    game_warnings: usize,
    nodes: usize,
    changes: usize,
    examined: usize,
}

impl<'a> Reading<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) const fn text(&self) -> &'a str {
        self.text
    }

    pub(super) const fn games_read(&self) -> usize {
        self.records.len()
    }

    /// The message is only built if it is kept, since a damaged file can have millions.
    pub(super) fn warn(&mut self, at: impl Into<Option<usize>>, message: impl FnOnce() -> String) {
        let count = if self.in_game { &mut self.game_warnings } else { &mut self.file_warnings };
        *count += 1;
        if *count <= MAX_WARNINGS {
            self.warn_always(at.into(), message());
        }
    }

    pub(super) fn warn_of_decoding(&mut self, warning: &crate::phrase::Phrase) {
        let about_encoding = warning.id.starts_with("file-encoding-");
        self.file_warnings += 1;
        self.warnings.push((None, Problem { about_encoding, ..Problem::of_file(warning.to_string()) }));
    }

    /// For a loss so large that it must not be hidden behind lesser warnings.
    pub(super) fn warn_always(&mut self, at: Option<usize>, message: String) {
        self.warnings.push((at, self.problem(message)));
    }

    pub(super) fn error(&self, at: impl Into<Option<usize>>, message: String) -> ReadError {
        let place = at.into().map(|offset| Place::START.advance(self.text, offset));
        ReadError(Box::new(Problem { place, names_game: !self.records.is_empty(), ..self.problem(message) }))
    }

    /// Names the game even if it is the first, since the reader stops before it knows whether others follow.
    pub(super) fn illegal_move(&self, at: Option<usize>, message: String) -> ReadError {
        let mut error = self.error(at, message);
        error.0.names_game = true;
        error
    }

    pub(super) fn begin_game(&mut self, at: impl Into<Option<usize>> + Copy) -> Result<(), ReadError> {
        self.in_game = true;
        if self.records.len() == MAX_GAMES {
            return Err(self.error(at, Limit::Games.refusal()));
        }
        self.count_node(at)
    }

    pub(super) fn new_record(&self, at: usize, kind: GameKind, sides: (u32, u32)) -> Result<Record, ReadError> {
        let (width, height) = sides;
        let message = match Size::try_from(sides).map(|size| Record::new(kind, size)) {
            Ok(Ok(record)) => return Ok(record),
            Ok(Err(error @ RecordError::NoOthelloBoard(_))) => error.to_string(),
            _ => format!("the board is {width}x{height}, but each side must be from 1 to {}", super::MAX_SIDE),
        };
        Err(self.error(at, message))
    }

    pub(super) fn add_node(
        &mut self,
        at: impl Into<Option<usize>> + Copy,
        record: &mut Record,
        parent: usize,
        play: Option<Move>,
    ) -> Result<usize, ReadError> {
        self.count_node(at)?;
        record.add_node(parent, play, Properties::default()).map_err(|error| self.error(at, error.to_string()))
    }

    pub(super) fn end_game(&mut self, record: Record) -> Result<(), ReadError> {
        self.charge_replay(&record, |reading, node, point| {
            reading.warn(None, || {
                let number = record.line_to(node).into_iter().filter_map(|node| record.play(node)).count();
                let point = go::point_name(record.size(), point);
                format!("move {number} at {point} replaces a stone that is already there")
            });
        })?;
        self.keep_game(record);
        Ok(())
    }

    /// Replays the whole tree once, so that nothing that is later done with it can be too costly. `covered` hears
    /// of each node whose move is on a point that is not empty.
    pub(super) fn charge_replay(
        &mut self,
        record: &Record,
        mut covered: impl FnMut(&mut Self, usize, Point),
    ) -> Result<(), ReadError> {
        record.try_walk(|node, step| {
            self.changes += step.writes.len();
            if self.changes > MAX_CHANGES {
                return Err(self.error(None, Limit::Changes.refusal()));
            }
            self.charge_examined(step.examined)?;
            if let Some(point) = step.covered {
                covered(self, node, point);
            }
            Ok(())
        })
    }

    pub(super) fn charge_examined(&mut self, points: usize) -> Result<(), ReadError> {
        self.examined += points;
        if self.examined > MAX_EXAMINED { Err(self.error(None, Limit::Examined.refusal())) } else { Ok(()) }
    }

    /// Ends a game whose replay has been charged.
    pub(super) fn keep_game(&mut self, mut record: Record) {
        let count = std::mem::take(&mut self.game_warnings);
        self.admit_left_out(count);
        self.in_game = false;
        record.shrink_to_fit();
        self.records.push(record);
    }

    pub(super) fn finish(mut self) -> Collection {
        self.admit_left_out(self.file_warnings);
        let mut placed: Vec<_> = self.warnings.iter_mut().filter_map(|(at, problem)| Some(((*at)?, problem))).collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let mut place = Place::START;
        for (offset, problem) in placed {
            place = place.advance(self.text, offset);
            problem.place = Some(place);
        }
        let names_game = self.records.len() > 1;
        let warnings = self.warnings.into_iter().map(|(_, problem)| Warning(Problem { names_game, ..problem }));
        Collection::new(self.records, warnings.collect())
    }

    fn count_node(&mut self, at: impl Into<Option<usize>>) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(self.error(at, Limit::Nodes.refusal())) } else { Ok(()) }
    }

    fn admit_left_out(&mut self, count: usize) {
        if count > MAX_WARNINGS {
            self.warn_always(None, format!("further warnings not shown: {}", count - MAX_WARNINGS));
        }
    }

    fn problem(&self, message: String) -> Problem {
        Problem { game: self.in_game.then_some(self.records.len()), ..Problem::of_file(message) }
    }
}
