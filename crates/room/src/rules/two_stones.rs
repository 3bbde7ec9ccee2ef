//! A game for the tests alone: gomoku in which every turn but the first has two stones.
//!
//! It holds the seams to what no released game needs: whole turns of several stones, and two
//! variants that share one of SGF's game numbers.

use boardroom_games::gomoku::Goal;
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Cell, Color, Grid, Point};

use super::gomoku::Gomoku;
use super::sgf::Fact;
use super::{Appearance, Phase, Referee, Registration, Settings, Turn, TurnStage};
use crate::message::Message;
use crate::tree::Line;

pub(super) const REGISTRATION: Registration = Registration {
    name: "test_two_stones",
    title: || Message::verbatim(RULES),
    kind: GameKind::Gomoku,
    claims: |header| header.rules == RULES,
    is_always_refereed: false,
    own_facts: &[],
    new_game: |options| {
        Ok(TwoStones
            .start_record(&options.position(15)?, Color::Black)
            .unwrap())
    },
    settings: |_| Settings::TwoStones(TwoStones),
};

const RULES: &str = "Two stones";
const GOMOKU: Gomoku = Gomoku {
    goal: Goal::FiveOrMore,
};

#[derive(Clone, Copy)]
pub(crate) struct TwoStones;

impl Referee for TwoStones {
    fn appearance(&self) -> Appearance {
        GOMOKU.appearance()
    }

    fn phase(&self, line: &Line) -> Phase {
        if let over @ Phase::Over(_) = GOMOKU.phase(line) {
            return over;
        }
        match line.moves() % 4 {
            0 if line.moves() == 0 => Phase::turn(Color::Black),
            0 => Phase::Turn(Turn {
                color: Color::Black,
                stage: TurnStage::UnderWay,
            }),
            1 => Phase::turn(Color::White),
            2 => Phase::Turn(Turn {
                color: Color::White,
                stage: TurnStage::UnderWay,
            }),
            _ => Phase::turn(Color::Black),
        }
    }

    fn legal_moves(&self, line: &Line, color: Color) -> Vec<Point> {
        GOMOKU.legal_moves(line, color)
    }

    fn judge(&self, line: &Line, color: Color, point: Point) -> Result<Grid<Cell>, Message> {
        GOMOKU.judge(line, color, point)
    }

    fn start_record(&self, start: &Grid<Cell>, first: Color) -> Option<Record> {
        let mut record = GOMOKU.start_record(start, first)?;
        Fact::Rules.put_in(&mut record, RULES);
        Some(record)
    }
}
