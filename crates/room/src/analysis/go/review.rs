//! Judging the moves of a game of Go, from what KataGo thinks of its positions.

use boardroom_games::record::{Move, Record};
use boardroom_games::{Cell, Color, Grid, Point};

use super::evaluation::lead_of;
use super::position::History;
use super::{Evaluation, GoPosition, GoTerms, in_tenths};
use crate::base::COLORS;
use crate::message;
use crate::message::Message;
use crate::rules::sgf;

/// How many of each side's moves are singled out.
const MISTAKES_A_SIDE: usize = 5;

/// In points. A smaller loss is within a quick search's own error.
const LEAST_MISTAKE: f64 = 1.5;

/// The end of a longer line is mostly guesswork.
const LONGEST_BETTER_LINE: usize = 8;

/// The main line of a record, as the positions that must be evaluated to judge it.
pub struct GoGame {
    positions: Vec<GoPosition>,
    moves: Vec<GameMove>,
}

struct GameMove {
    node: usize,
    number: u32,
    play: Move,
    /// The index of the position before it. The next one is the position after it.
    before: usize,
}

/// One move of a game, beside the best that the engine found in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Its node in the record.
    pub node: usize,
    /// Its place in the game, from 1.
    pub number: u32,
    pub play: Move,
    /// Absent for a pass.
    pub best: Option<Point>,
    /// By how many points Black should win after it.
    pub for_black: f64,
    /// Black's chance of winning after it, from 0 to 1.
    pub black_wins: f64,
    /// In points.
    pub loss: f64,
    /// Whether it is one of its side's few worst.
    pub is_mistake: bool,
    /// For a mistake, the best move and how play should go on from it.
    pub better_line: Vec<Move>,
}

impl GoGame {
    /// A review takes the first so many moves. It is twice the longest real game.
    pub const LONGEST: usize = 1000;

    pub fn new(record: &Record, terms: GoTerms) -> Self {
        let mut game = Self {
            positions: Vec::new(),
            moves: Vec::new(),
        };
        let mut board = Grid::new(record.size(), Cell::Empty);
        let mut start = board.clone();
        let mut moves = Vec::new();
        let mut captured = sgf::prisoners(record.properties(0));
        let mut number = 0;
        for node in record.main_line() {
            if sgf::has_set_up(record.properties(node)) {
                for (point, cell) in record.properties(node).setup() {
                    board.set(point, cell);
                }
                start = board.clone();
                moves.clear();
            }
            let Some(play) = record.play(node) else {
                continue;
            };
            if number as usize == Self::LONGEST {
                break;
            }
            number += 1;

            let history = History {
                start: &start,
                moves: &moves,
                board: &board,
                captured,
            };
            let before = GoPosition::new(terms, &history, play.color());
            for change in record.apply(node, &mut board) {
                if let (Some(color), Cell::Empty) = (change.before().color(), change.after()) {
                    captured[color.opponent()] += 1;
                }
            }
            moves.push(play);
            let history = History {
                start: &start,
                moves: &moves,
                board: &board,
                captured,
            };
            let after = GoPosition::new(terms, &history, play.color().opponent());
            if !is_handicap_stone(terms, &start, &moves) {
                game.add(node, number, play, [before, after]);
            }
        }
        game
    }

    /// A move between positions that no engine can take is left out.
    fn add(&mut self, node: usize, number: u32, play: Move, [before, after]: [GoPosition; 2]) {
        if !before.is_possible() || !after.is_possible() {
            return;
        }
        if self.positions.last() != Some(&before) {
            self.positions.push(before);
        }
        self.moves.push(GameMove {
            node,
            number,
            play,
            before: self.positions.len() - 1,
        });
        self.positions.push(after);
    }

    pub fn positions(&self) -> &[GoPosition] {
        &self.positions
    }

    /// How many moves are judged.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The indices of the positions before and after a move.
    pub fn positions_around(&self, reviewed: &ReviewedMove) -> Vec<usize> {
        match self.moves.iter().find(|known| known.node == reviewed.node) {
            Some(known) => vec![known.before, known.before + 1],
            None => Vec::new(),
        }
    }

    /// `evaluations` has a place for each position. The moves end where the first is still missing.
    pub fn judge(&self, evaluations: &[Option<Evaluation>]) -> Vec<ReviewedMove> {
        let mut reviewed = Vec::new();
        for game_move in &self.moves {
            let Some([Some(before), Some(after), ..]) = evaluations.get(game_move.before..) else {
                break;
            };
            reviewed.push(game_move.judge(before, after));
        }
        for color in COLORS {
            keep_worst(&mut reviewed, color);
        }
        reviewed
    }
}

/// Whether the last of these moves only placed a stone of a free handicap.
fn is_handicap_stone(terms: GoTerms, start: &Grid<Cell>, moves: &[Move]) -> bool {
    terms.handicap >= 2
        && moves.len() <= terms.handicap as usize
        && moves.iter().all(|play| play.color() == Color::Black)
        && start.values().iter().all(|&cell| cell == Cell::Empty)
}

impl GameMove {
    /// It is called a mistake if it loses enough, however many others lose more.
    fn judge(&self, before: &Evaluation, after: &Evaluation) -> ReviewedMove {
        let mover = self.play.color();
        let best = before.candidates.first();
        let best_point = best.map_or(self.play.point(), |best| best.point);
        // Two searches never quite agree, and that is not the fault of the engine's own choice.
        let mut loss = 0.0;
        if best_point != self.play.point() {
            loss = in_tenths(lead_of(mover, before.for_black - after.for_black).max(0.0));
        }
        let mut better_line = Vec::new();
        let mut color = mover;
        for &point in best.iter().flat_map(|best| &best.line) {
            better_line.push(Move::new(color, Some(point)));
            color = color.opponent();
        }
        better_line.truncate(LONGEST_BETTER_LINE);
        ReviewedMove {
            node: self.node,
            number: self.number,
            play: self.play,
            best: best_point,
            for_black: in_tenths(after.for_black),
            black_wins: (after.black_wins * 1000.0).round() / 1000.0,
            loss,
            is_mistake: loss >= LEAST_MISTAKE,
            better_line,
        }
    }
}

/// Leaves only the worst few of a side's moves as mistakes.
fn keep_worst(reviewed: &mut [ReviewedMove], color: Color) {
    let mut own: Vec<&mut ReviewedMove> = reviewed
        .iter_mut()
        .filter(|reviewed| reviewed.play.color() == color)
        .collect();
    own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    for (rank, reviewed) in own.into_iter().enumerate() {
        reviewed.is_mistake &= rank < MISTAKES_A_SIDE;
        if !reviewed.is_mistake {
            reviewed.better_line.clear();
        }
    }
}

impl ReviewedMove {
    /// `name` gives a point's name.
    pub fn describe(&self, name: impl Fn(Point) -> String) -> Message {
        describe(self.play.point(), self.best, self.loss, name)
    }
}

pub(super) fn describe(
    played: Option<Point>,
    best: Option<Point>,
    loss: f64,
    name: impl Fn(Point) -> String,
) -> Message {
    match (played.map(&name), best.map(&name)) {
        (Some(played), Some(best)) if loss >= 0.5 => {
            message!(
                "go-review-loses",
                played = played,
                points = loss,
                best = best
            )
        }
        (Some(played), None) if loss >= 0.5 => {
            message!("go-review-loses-to-pass", played = played, points = loss)
        }
        (None, Some(best)) if loss >= 0.5 => {
            message!("go-review-pass-loses", points = loss, best = best)
        }
        (Some(played), _) => message!("review-as-good-as-any", played = played),
        (None, _) => message!("go-review-pass-is-good"),
    }
}
