//! What the readers of all formats share: the games so far, their warnings, and what is left of
//! the limits.

use super::limits::{
    Limit, MAX_CHANGES, MAX_EXAMINED, MAX_GAMES, MAX_NODES, MAX_SIDE, MAX_WARNINGS,
};
use super::problem::{Place, Problem};
use super::sgf::repairs;
use super::{
    Collection, GameKind, Move, Properties, ReadAs, ReadError, Record, RecordError, Warning,
};
use crate::phrase::{Phrase, phrase};
use crate::{Point, Size, go};

/// One file while it is being read. Its methods take a place as `at`: a byte offset into the text,
/// or `None` where no one place is at fault.
#[derive(Default)]
pub(super) struct Reading<'a> {
    text: &'a str,
    records: Vec<Record>,
    warnings: Vec<PendingWarning>,
    /// Whether a game has been begun and not yet kept. A problem then belongs to that game.
    in_game: bool,
    /// The warnings about the file itself, kept or not.
    file_warnings: usize,
    /// The warnings about the current game, kept or not.
    game_warnings: usize,
    /// The game that a person has said the file is of.
    game: Option<ReadAs>,
    spent: Spent,
}

/// How much of each limit has been used, by this file and by those before it in a zip.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    games: usize,
    nodes: usize,
    changes: usize,
    examined: usize,
}

/// A warning whose line and column are worked out at the end, in one pass for all.
struct PendingWarning {
    at: Option<usize>,
    problem: Problem,
}

impl<'a> Reading<'a> {
    pub(super) fn new(text: &'a str, game: Option<ReadAs>, spent: Spent) -> Self {
        Self {
            text,
            game,
            spent,
            ..Self::default()
        }
    }

    pub(super) const fn game(&self) -> Option<ReadAs> {
        self.game
    }

    pub(super) const fn spent(&self) -> Spent {
        self.spent
    }

    pub(super) const fn text(&self) -> &'a str {
        self.text
    }

    pub(super) const fn games_read(&self) -> usize {
        self.records.len()
    }

    /// The message is only built if it is kept, since a damaged file can have millions.
    pub(super) fn warn(&mut self, at: impl Into<Option<usize>>, cause: impl FnOnce() -> Phrase) {
        let count = if self.in_game {
            &mut self.game_warnings
        } else {
            &mut self.file_warnings
        };
        *count += 1;
        if *count <= MAX_WARNINGS {
            self.warn_always(at, cause());
        }
    }

    /// Warns of a loss so large that it must not be hidden behind lesser warnings.
    pub(super) fn warn_always(&mut self, at: impl Into<Option<usize>>, cause: Phrase) {
        self.warnings.push(PendingWarning {
            at: at.into(),
            problem: self.problem(cause),
        });
    }

    pub(super) fn error(&self, at: impl Into<Option<usize>>, cause: Phrase) -> ReadError {
        let mut problem = self.problem(cause);
        problem.place = at
            .into()
            .map(|offset| Place::START.advance(self.text, offset));
        problem.names_game = !self.records.is_empty();
        ReadError(Box::new(problem))
    }

    /// An error that names the game even if it is the first, since the reader stops before it knows
    /// whether others follow.
    pub(super) fn illegal_move(&self, at: impl Into<Option<usize>>, cause: Phrase) -> ReadError {
        let mut error = self.error(at, cause);
        error.0.names_game = true;
        error
    }

    /// Counts a game and its root against the limits.
    pub(super) fn begin_game(
        &mut self,
        at: impl Into<Option<usize>> + Copy,
    ) -> Result<(), ReadError> {
        self.in_game = true;
        self.spent.games += 1;
        if self.spent.games > MAX_GAMES {
            return Err(self.error(at, Limit::Games.refusal()));
        }
        self.count_node(at)
    }

    pub(super) fn new_record(
        &self,
        at: usize,
        kind: GameKind,
        width: u32,
        height: u32,
    ) -> Result<Record, ReadError> {
        if let Ok(size) = Size::new(width, height) {
            match Record::new(kind, size) {
                Ok(record) => return Ok(record),
                Err(RecordError::BoardTooLarge(_)) => {}
                Err(error) => return Err(self.error(at, error.phrase())),
            }
        }
        let cause = phrase!(
            "file-board-size",
            "the board is {width}x{height}, but each side must be from 1 to {most}",
            width = width,
            height = height,
            most = MAX_SIDE,
        );
        Err(self.error(at, cause))
    }

    pub(super) fn add_node(
        &mut self,
        at: impl Into<Option<usize>> + Copy,
        record: &mut Record,
        parent: usize,
        play: Option<Move>,
    ) -> Result<usize, ReadError> {
        self.count_node(at)?;
        record
            .add_node(parent, play, Properties::default())
            .map_err(|error| self.error(at, error.phrase()))
    }

    /// Replays a game against the limits, and keeps it.
    pub(super) fn end_game(&mut self, mut record: Record) -> Result<(), ReadError> {
        if let Some(game) = self.game {
            if game.kind() != record.kind() {
                let cause = phrase!(
                    "file-of-other-game",
                    "this is a record of {game}, and its format cannot hold {wanted}",
                    game = record.kind().to_string(),
                    wanted = game.to_string(),
                );
                return Err(self.error(None, cause));
            }
            game.name_rules(record.properties_mut(0));
        }
        repairs::prevent_more(&mut record);
        self.charge_replay(&record, |reading, node, point| {
            reading.warn(None, || replaced_stone(&record, node, point));
        })?;
        self.keep_game(record);
        Ok(())
    }

    /// Replays the whole tree once, so that nothing that is later done with it can be too costly.
    /// `on_occupied` is called for each node whose move is on a point that is not empty.
    pub(super) fn charge_replay(
        &mut self,
        record: &Record,
        mut on_occupied: impl FnMut(&mut Self, usize, Point),
    ) -> Result<(), ReadError> {
        record.try_walk(|node, step| {
            self.spent.changes += step.writes.len();
            if self.spent.changes > MAX_CHANGES {
                return Err(self.error(None, Limit::Changes.refusal()));
            }
            self.charge_examined(step.examined)?;
            if let Some(point) = step.occupied {
                on_occupied(self, node, point);
            }
            Ok(())
        })
    }

    pub(super) fn charge_examined(&mut self, points: usize) -> Result<(), ReadError> {
        self.spent.examined += points;
        if self.spent.examined > MAX_EXAMINED {
            return Err(self.error(None, Limit::Examined.refusal()));
        }
        Ok(())
    }

    /// Ends a game whose replay has been charged.
    pub(super) fn keep_game(&mut self, mut record: Record) {
        self.warn_of_hidden_warnings(self.game_warnings);
        self.game_warnings = 0;
        self.in_game = false;
        record.shrink_to_fit();
        self.records.push(record);
    }

    pub(super) fn finish(mut self) -> Collection {
        self.warn_of_hidden_warnings(self.file_warnings);
        self.place_warnings();
        let names_game = self.records.len() > 1;
        let warnings = self.warnings.into_iter().map(|mut warning| {
            warning.problem.names_game = names_game;
            Warning(warning.problem)
        });
        Collection::new(self.records, warnings.collect())
    }

    /// Gives the warnings their lines and columns, and leaves them in the order of their finding.
    fn place_warnings(&mut self) {
        let mut by_offset: Vec<_> = self.warnings.iter_mut().collect();
        by_offset.sort_by_key(|warning| warning.at);
        let mut place = Place::START;
        for warning in by_offset {
            if let Some(offset) = warning.at {
                place = place.advance(self.text, offset);
                warning.problem.place = Some(place);
            }
        }
    }

    fn count_node(&mut self, at: impl Into<Option<usize>>) -> Result<(), ReadError> {
        self.spent.nodes += 1;
        if self.spent.nodes > MAX_NODES {
            return Err(self.error(at, Limit::Nodes.refusal()));
        }
        Ok(())
    }

    fn warn_of_hidden_warnings(&mut self, total: usize) {
        if total > MAX_WARNINGS {
            let count = total - MAX_WARNINGS;
            self.warn_always(
                None,
                phrase!(
                    "file-more-warnings",
                    "further warnings not shown: {count}",
                    count = count
                ),
            );
        }
    }

    fn problem(&self, cause: Phrase) -> Problem {
        let mut problem = Problem::of_file(cause);
        if self.in_game {
            problem.game = Some(self.records.len());
        }
        problem
    }
}

fn replaced_stone(record: &Record, node: usize, point: Point) -> Phrase {
    let number = record
        .line_to(node)
        .into_iter()
        .filter_map(|node| record.play(node))
        .count();
    phrase!(
        "file-move-on-stone",
        "move {number} at {point} replaces a stone that is already there",
        number = number,
        point = go::point_name(record.size(), point),
    )
}
