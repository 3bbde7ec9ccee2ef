//! Othello, with its holes, starts and ways of flipping.

use boardroom_games::othello::{Board, Ending, Flip, Rules, Start};
use boardroom_games::record::equipment::Coordinates;
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Cell, Color, Grid, Point};
use serde_json::{Map, Value, json};

use super::{
    Appearance, GameOptions, Phase, Referee, Registration, Settings, Surface, describe, sgf,
};
use crate::base::Sides;
use crate::log::{Outcome, Reason};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::tree::Line;

pub(super) const REGISTRATION: Registration = Registration {
    name: "othello",
    title: || message!("game-othello"),
    kind: GameKind::Othello,
    rules_name: None,
    is_always_refereed: true,
    own_facts: &[],
    new_game,
    settings: |header| {
        Settings::Othello(Othello {
            rules: header.othello,
        })
    },
};

const USUAL_SIDE: u32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Othello {
    pub rules: Rules,
}

fn new_game(options: &GameOptions) -> Result<Record, Refusal> {
    let rules = Rules::new(
        options.flip.unwrap_or_default(),
        options.fewest_wins.unwrap_or(false),
    );
    if options.rows.is_some() {
        let first = options.first.unwrap_or(Color::Black);
        let record = Othello { rules }.start_record(&options.position(USUAL_SIDE)?, first);
        return record.ok_or_else(|| Code::Invalid.because(message!("othello-impossible-start")));
    }
    let width = options.width.or(options.height).unwrap_or(USUAL_SIDE);
    let side = match u8::try_from(width) {
        Ok(side) if options.height.unwrap_or(width) == width => side,
        _ => return Err(Code::Invalid.because(message!("othello-not-square"))),
    };
    let start = match options.start.unwrap_or(0) {
        0 => Start::STANDARD,
        offset => Start::offset(offset)
            .ok_or_else(|| Code::Invalid.because(message!("othello-unknown-start")))?,
    };
    let holes = options.holes.as_deref().unwrap_or_default();
    let board =
        Board::new(side, holes, start, rules).map_err(|error| Code::Invalid.because(&error))?;
    Ok(Record::othello(&board))
}

impl Othello {
    /// Nothing, for a grid that no Othello board has the size of.
    fn board(&self, grid: &Grid<Cell>) -> Option<Board> {
        Board::from_grid(grid, self.rules).ok()
    }

    /// Scores are said with the winner's first, and in a draw Black's.
    fn describe_ending(&self, ending: Ending) -> Message {
        let leader = ending.winner().unwrap_or(Color::Black);
        let own = ending.discs(leader);
        let other = ending.discs(leader.opponent());
        let result = if ending.winner().is_none() {
            message!("othello-draw", own = own, other = other)
        } else if ending.is_forfeit() {
            message!("othello-forfeit", winner = leader, own = own, other = other)
        } else if self.rules.fewest_wins() {
            message!(
                "othello-win-with-fewer",
                winner = leader,
                own = own,
                other = other
            )
        } else {
            message!("othello-win", winner = leader, own = own, other = other)
        };
        let Some((black, white)) = ending.tournament_score() else {
            return result;
        };
        let [own, other] = if leader == Color::Black {
            [black, white]
        } else {
            [white, black]
        };
        message!(
            "othello-with-tournament-score",
            result = result,
            own = own,
            other = other
        )
    }
}

impl Referee for Othello {
    fn appearance(&self) -> Appearance {
        let mut rules = Vec::new();
        match self.rules.flip() {
            Flip::Standard => {}
            Flip::Straight => rules.push(message!("othello-flips-straight")),
            _ => rules.push(message!("othello-flips-cascade")),
        }
        if self.rules.fewest_wins() {
            rules.push(message!("othello-fewest-wins"));
        }
        Appearance {
            surface: Surface::Baize,
            rules,
        }
    }

    fn coordinates(&self) -> Coordinates {
        Coordinates::Othello
    }

    fn phase(&self, line: &Line) -> Phase {
        let Some(board) = self.board(line.board) else {
            return Phase::turn(line.due);
        };
        match board.ending() {
            Some(ending) => {
                let margin = ending
                    .discs(Color::Black)
                    .abs_diff(ending.discs(Color::White));
                Phase::Over(Outcome::by_score(ending.winner(), margin as f64).into())
            }
            None => Phase::turn(board.next_to_move(line.due).unwrap_or(line.due)),
        }
    }

    fn legal_moves(&self, line: &Line, color: Color) -> Vec<Point> {
        self.board(line.board)
            .map(|board| board.valid_moves(color))
            .unwrap_or_default()
    }

    fn judge(&self, line: &Line, color: Color, point: Point) -> Result<Grid<Cell>, Message> {
        let mut board =
            Board::from_grid(line.board, self.rules).map_err(|error| Message::from(&error))?;
        board
            .make_move(point, color)
            .map_err(|error| Message::from(&error))?;
        Ok(board.grid())
    }

    fn start_record(&self, start: &Grid<Cell>, first: Color) -> Option<Record> {
        let board = self.board(start)?;
        if board.ending().is_some() {
            return None;
        }
        let mut record = Record::othello(&board);
        sgf::set_first_mover(&mut record, first);
        Some(record)
    }

    fn announcement(&self, line: &Line) -> Option<Message> {
        let mover = self.board(line.board)?.next_to_move(line.due)?;
        if mover == line.due {
            return None;
        }
        Some(message!("othello-forced-pass", color = line.due))
    }

    fn score(&self, line: &Line) -> Option<Sides<u32>> {
        let board = self.board(line.board)?;
        Some(Sides::from_fn(|color| board.count(color) as u32))
    }

    fn describe(&self, outcome: &Outcome, grid: &Grid<Cell>) -> Message {
        let Some(mut board) = self.board(grid) else {
            return describe(outcome);
        };
        if let (Some(winner), Reason::Resignation) = (outcome.winner, outcome.reason) {
            board.concede(winner.opponent());
        }
        match board.ending() {
            Some(ending) => self.describe_ending(ending),
            None => describe(outcome),
        }
    }

    fn tournament_margin(&self, grid: &Grid<Cell>) -> Option<f64> {
        let (black, white) = self.board(grid)?.ending()?.tournament_score()?;
        Some(black.abs_diff(white) as f64)
    }

    fn request_options(&self) -> Map<String, Value> {
        let mut options = Map::new();
        options.insert("flip".into(), json!(self.rules.flip()));
        options.insert("fewest_wins".into(), json!(self.rules.fewest_wins()));
        options
    }
}
