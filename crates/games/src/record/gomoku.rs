//! Gomoku and renju in a record: their own formats, and how to tell them from Go.

pub(super) mod list;
pub(super) mod psq;
mod words;

use super::reading::Reading;
use super::{GameKind, Move, ReadError, Record};
use crate::gomoku::{Goal, winning_line};
use crate::phrase::phrase;
use crate::{Cell, Color, Grid, Point};

/// The side of the board that renju and most gomoku are played on.
pub(super) const USUAL_SIDE: u8 = 15;

/// Whether the name of a program, or of rules, is of gomoku or renju.
pub(super) fn is_named_in(name: &str) -> bool {
    let name = name.to_lowercase();
    [
        "renju", "renlib", "gomoku", "gobang", "yixin", "wuzi", "五子", "連珠", "连珠", "오목",
    ]
    .iter()
    .any(|word| name.contains(word))
}

/// Renju's programs may call their records Go. That matters only once a stone is surrounded.
pub(super) fn warn_if_taken_for_go(record: &Record, reading: &mut Reading<'_>) {
    if record.kind() != GameKind::Go || reading.game().is_some() || !may_be_gomoku(record) {
        return;
    }
    let mut board = Grid::new(record.size(), Cell::Empty);
    let mut number = 0;
    // No game of gomoku has more moves than its board has points.
    for node in record.main_line().take(record.size().area()) {
        let changes = record.apply(node, &mut board);
        if record.play(node).is_none() {
            continue;
        }
        number += 1;
        if changes.iter().any(|change| change.after() == Cell::Empty) {
            let cause = phrase!(
                "file-which-game-captures",
                "the file says that it is Go, so move {number} captures; if it is gomoku or renju, \
                 open it as that (--as gomoku on the command line)",
                number = number,
            );
            reading.warn_always(None, cause);
            return;
        }
    }
}

fn may_be_gomoku(record: &Record) -> bool {
    let root = record.properties(0);
    if root.values("AP").chain(root.values("RU")).any(is_named_in) {
        return true;
    }
    let facts = record.facts();
    let has_terms_of_go = facts.komi().is_some_and(|komi| komi != 0.0)
        || facts.handicap().is_some_and(|stones| stones > 0)
        || root.has("RU");
    if has_terms_of_go {
        return false;
    }
    let size = record.size();
    (size.width(), size.height()) == (USUAL_SIDE, USUAL_SIDE) || winner(record).is_some()
}

/// Who has made five in a row, if the main line ends with the first such row.
fn winner(record: &Record) -> Option<Color> {
    let mut board = Grid::new(record.size(), Cell::Empty);
    let mut moves = record.main_line().filter_map(|node| record.play(node));
    for play in moves.by_ref() {
        let point = play.point()?;
        if board.set(point, play.color().into()) != Some(Cell::Empty) {
            return None;
        }
        if winning_line(&board, point, Goal::FiveOrMore).is_some() {
            return moves.next().is_none().then_some(play.color());
        }
    }
    None
}

/// A game from a format that has only points, with Black first.
struct Game {
    record: Record,
    /// For each point, whether it has a stone.
    taken: Grid<bool>,
}

impl Game {
    fn begin(
        at: usize,
        width: u32,
        height: u32,
        reading: &mut Reading<'_>,
    ) -> Result<Self, ReadError> {
        reading.begin_game(at)?;
        let record = reading.new_record(at, GameKind::Gomoku, width, height)?;
        let taken = Grid::new(record.size(), false);
        Ok(Self { record, taken })
    }

    fn moves(&self) -> usize {
        self.record.node_count() - 1
    }

    /// `name` is the point as the file writes it, and `point` is `None` if no board has it.
    fn play(
        &mut self,
        at: usize,
        name: &str,
        point: Option<Point>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let moves = self.moves();
        let cause = match point.and_then(|point| self.taken.set(point, true)) {
            Some(false) => {
                let color = if moves.is_multiple_of(2) {
                    Color::Black
                } else {
                    Color::White
                };
                reading.add_node(at, &mut self.record, moves, Some(Move::new(color, point)))?;
                return Ok(());
            }
            Some(true) => phrase!(
                "file-gomoku-point-taken",
                "move {number} of this gomoku game is at {point}, which already has a stone",
                number = moves + 1,
                point = name,
            ),
            None => phrase!(
                "file-gomoku-off-board",
                "move {number} of this gomoku game is at {point}, which is off its {size} board",
                number = moves + 1,
                point = name,
                size = self.record.size().to_string(),
            ),
        };
        Err(reading.error(at, cause))
    }
}
