//! Gomoku: five in a row.

use boardroom_games::gomoku::{Goal, winning_line};
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Cell, Color, Grid, Point};
use serde_json::{Map, Value, json};

use super::sgf::{self, Fact, Header};
use super::{Appearance, GameOptions, Phase, Referee, Registration, Settings, Verdict};
use crate::log::{Outcome, Reason};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::tree::Line;

pub(super) const REGISTRATION: Registration = Registration {
    name: "gomoku",
    title: || message!("game-gomoku"),
    kind: GameKind::Gomoku,
    claims: |_| true,
    is_always_refereed: false,
    own_facts: &[],
    new_game,
    settings,
};

/// What records call the rule that only exactly five win, and the rule that longer rows do too.
const STANDARD: &str = "Standard";
const FREESTYLE: &str = "Freestyle";

#[derive(Clone, Copy)]
pub(crate) struct Gomoku {
    pub goal: Goal,
}

fn new_game(options: &GameOptions) -> Result<Record, Refusal> {
    let game = Gomoku {
        goal: options.goal.unwrap_or_default(),
    };
    let record = game.start_record(
        &options.position(15)?,
        options.first.unwrap_or(Color::Black),
    );
    record.ok_or_else(|| Code::Invalid.because(message!("gomoku-impossible-start")))
}

fn settings(header: &Header) -> Settings {
    let goal = if header.rules == STANDARD {
        Goal::ExactlyFive
    } else {
        Goal::FiveOrMore
    };
    Settings::Gomoku(Gomoku { goal })
}

impl Referee for Gomoku {
    fn appearance(&self) -> Appearance {
        let goal = match self.goal {
            Goal::ExactlyFive => message!("gomoku-exactly-five"),
            _ => message!("gomoku-five-or-more"),
        };
        Appearance::wooden(vec![goal])
    }

    fn phase(&self, line: &Line) -> Phase {
        if let Some((color, point)) = line.last_stone()
            && let Some(winning_line) = winning_line(line.board, point, self.goal)
        {
            return Phase::Over(Verdict {
                outcome: Outcome::win(color, Reason::Row),
                winning_line,
            });
        }
        if is_full(line.board) {
            return Phase::Over(Outcome::draw(Reason::FullBoard).into());
        }
        Phase::turn(line.due)
    }

    fn legal_moves(&self, line: &Line, _: Color) -> Vec<Point> {
        line.board
            .iter()
            .filter(|&(_, cell)| cell == Cell::Empty)
            .map(|(point, _)| point)
            .collect()
    }

    fn judge(&self, line: &Line, color: Color, point: Point) -> Result<Grid<Cell>, Message> {
        if line.board.get(point) != Some(Cell::Empty) {
            return Err(message!("illegal-point-taken"));
        }
        let mut board = line.board.clone();
        board.set(point, color.into());
        Ok(board)
    }

    fn start_record(&self, start: &Grid<Cell>, first: Color) -> Option<Record> {
        let is_won = start
            .iter()
            .any(|(point, _)| winning_line(start, point, self.goal).is_some());
        let longer_side = start.size().width().max(start.size().height());
        if is_won || is_full(start) || longer_side < 5 {
            return None;
        }
        let rules = if self.goal == Goal::ExactlyFive {
            STANDARD
        } else {
            FREESTYLE
        };
        sgf::start_record(
            GameKind::Gomoku,
            start,
            first,
            &[(Fact::Rules, rules.into())],
        )
    }

    fn request_options(&self) -> Map<String, Value> {
        let mut options = Map::new();
        options.insert("goal".into(), json!(self.goal));
        options
    }
}

fn is_full(board: &Grid<Cell>) -> bool {
    !board.values().contains(&Cell::Empty)
}
