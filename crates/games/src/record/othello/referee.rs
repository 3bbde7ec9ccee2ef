//! Checking a record's moves as they are read. A wrong Othello move would spoil every position
//! after it.

use super::move_list::MoveList;
use super::side_key;
use crate::othello::{Board, MoveError, Rules, Start, square_name};
use crate::phrase::{Phrase, phrase};
use crate::record::problem::{at_move, quote};
use crate::record::reading::Reading;
use crate::record::{Move, ReadError, Record, reason};
use crate::{Cell, Color, Grid, Point};

#[derive(Clone)]
pub(super) struct Referee {
    pub(super) board: Board,
    /// Who is next, before any pass. `None` after set-up that does not say.
    pub(super) due: Option<Color>,
    /// The moves so far, without passes.
    pub(super) moves: usize,
}

/// A move or a pass that was legal.
pub(super) struct Played {
    pub(super) side: Color,
    pub(super) flipped: Vec<Point>,
}

/// A move or a pass that was not legal. It is no message yet, because the transcript reader tries
/// moves only to see whether they fit.
enum Foul {
    OutOfTurn {
        side: Color,
        point: Point,
    },
    Illegal {
        side: Color,
        point: Point,
        error: MoveError,
    },
    FalsePass {
        side: Color,
        legal: Point,
    },
}

impl Foul {
    fn phrase(self) -> Phrase {
        match self {
            Self::OutOfTurn { side, point } => {
                let name = side.name();
                let opponent = side.opponent().name();
                phrase!(
                    "file-othello-out-of-turn",
                    "{name} cannot play {square}: it is {opponent}'s turn",
                    side = side_key(side),
                    square = square_name(point),
                )
            }
            Self::Illegal { side, point, error } => {
                let name = side.name();
                phrase!(
                    "file-othello-illegal-move",
                    "{name} cannot play {square}: {reason}",
                    side = side_key(side),
                    square = square_name(point),
                    reason = reason::of_move(error),
                )
            }
            Self::FalsePass { side, legal } => {
                let name = side.name();
                phrase!(
                    "file-othello-false-pass",
                    "{name} cannot pass with a legal move, such as {square}",
                    side = side_key(side),
                    square = square_name(legal),
                )
            }
        }
    }
}

impl Referee {
    /// Makes a move, or a pass if there is no point, for a side or else for whoever is next. The
    /// error has the move's number.
    pub(super) fn play(
        &mut self,
        side: Option<Color>,
        point: Option<Point>,
    ) -> Result<Played, Phrase> {
        self.try_play(side, point)
            .map_err(|foul| at_move(self.moves + 1, foul.phrase()))
    }

    /// How many moves of a list can be played from here before one is illegal.
    pub(super) fn count_legal(mut self, list: &MoveList) -> usize {
        list.moves
            .iter()
            .take_while(|&&(_, point)| self.try_play(None, point).is_ok())
            .count()
    }

    /// The error for a word that stands where the next move should.
    pub(super) fn unreadable_move(&self, word: &str) -> Phrase {
        let cause = phrase!(
            "file-othello-bad-move",
            "{text} is neither a square nor a pass",
            text = quote(word)
        );
        at_move(self.moves + 1, cause)
    }

    fn try_play(&mut self, side: Option<Color>, point: Option<Point>) -> Result<Played, Foul> {
        let due = self.due.or(side).unwrap_or(Color::Black);
        let Some(point) = point else {
            return self.try_pass(side.unwrap_or(due));
        };
        let next = self.board.next_to_move(due);
        let side = side.or(next).unwrap_or(due);
        if next == Some(side.opponent()) {
            return Err(Foul::OutOfTurn { side, point });
        }
        let flipped = self
            .board
            .make_move(point, side)
            .map_err(|error| Foul::Illegal { side, point, error })?;
        self.due = Some(side.opponent());
        self.moves += 1;
        Ok(Played { side, flipped })
    }

    fn try_pass(&mut self, side: Color) -> Result<Played, Foul> {
        if let Some(&legal) = self.board.valid_moves(side).first() {
            return Err(Foul::FalsePass { side, legal });
        }
        self.due = Some(side.opponent());
        Ok(Played {
            side,
            flipped: Vec::new(),
        })
    }
}

/// A game without variations, while it is being read.
pub(super) struct Sequence {
    pub(super) record: Record,
    pub(super) referee: Referee,
}

impl Sequence {
    /// The reading must have begun the game.
    pub(super) fn new(
        at: Option<usize>,
        start: &Grid<Cell>,
        first: Color,
        rules: Rules,
        reading: &Reading<'_>,
    ) -> Result<Self, ReadError> {
        let board = Board::from_grid(start, rules)
            .map_err(|error| reading.error(at, reason::of_setup(error)))?;
        let referee = Referee {
            board,
            due: Some(first),
            moves: 0,
        };
        Ok(Self {
            record: Record::othello_from(start, rules, first),
            referee,
        })
    }

    /// A game of ordinary Othello on 8x8.
    pub(super) fn standard(at: Option<usize>, reading: &Reading<'_>) -> Result<Self, ReadError> {
        let start = Start::STANDARD
            .grid(8, &[])
            .map_err(|error| reading.error(at, reason::of_setup(error)))?;
        Self::new(at, &start, Color::Black, Rules::default(), reading)
    }

    pub(super) fn play(
        &mut self,
        at: Option<usize>,
        side: Option<Color>,
        point: Option<Point>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let played = self
            .referee
            .play(side, point)
            .map_err(|cause| reading.illegal_move(at, cause))?;
        if point.is_none() {
            // A pass gets no node, so the replay will not count the work of checking it.
            return reading.charge_examined(self.record.size().area());
        }
        let last = self.record.node_count() - 1;
        reading.add_node(
            at,
            &mut self.record,
            last,
            Some(Move::new(played.side, point)),
        )?;
        Ok(())
    }
}
