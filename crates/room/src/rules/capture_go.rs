//! Capture Go: Go's moves with no passing, until one side has captured enough stones.

use boardroom_games::go::Rules;
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Cell, Color, Grid, Point};
use serde_json::{Map, Value, json};

use super::sgf::{self, Fact, Header};
use super::{Appearance, GameOptions, Phase, Referee, Registration, Settings, go};
use crate::base::{COLORS, Sides};
use crate::log::{Outcome, Reason};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::tree::Line;

pub(super) const REGISTRATION: Registration = Registration {
    name: "capture_go",
    title: || message!("game-capture-go"),
    kind: GameKind::Go,
    rules_name: Some(RULES),
    is_always_refereed: false,
    own_facts: &[],
    new_game,
    settings,
};

const RULES: &str = "Capture Go";

const MOST_CAPTURES_TO_WIN: u32 = 100;

/// They forbid suicide and retaking a ko at once. A longer cycle captures, and so ends the game.
const MOVE_RULES: Rules = Rules::Japanese;

#[derive(Clone, Copy)]
pub(crate) struct CaptureGo {
    pub captures_to_win: u32,
}

fn new_game(options: &GameOptions) -> Result<Record, Refusal> {
    let captures_to_win = options.captures_to_win.unwrap_or(1);
    if !(1..=MOST_CAPTURES_TO_WIN).contains(&captures_to_win) {
        let reason = message!("captures-out-of-range", most = MOST_CAPTURES_TO_WIN);
        return Err(Code::Invalid.because(reason));
    }
    let mut start = options.position(9)?;
    if options.crosscut == Some(true) {
        if options.rows.is_some() {
            return Err(Code::Invalid.because(message!("crosscut-with-position")));
        }
        if start.size().width().min(start.size().height()) < 4 {
            return Err(Code::Invalid.because(message!("crosscut-needs-space")));
        }
        place_crosscut(&mut start);
    }
    let mut record = CaptureGo { captures_to_win }
        .start_record(&start, options.first())
        .ok_or_else(|| Code::Invalid.because(message!("capture-go-impossible-start")))?;
    sgf::set_prisoners(&mut record, options.prisoners_below(captures_to_win)?);
    Ok(record)
}

fn settings(header: &Header) -> Settings {
    Settings::CaptureGo(CaptureGo {
        captures_to_win: header.captures_to_win.unwrap_or(1).max(1),
    })
}

/// On an odd side, Black has the centre point.
fn place_crosscut(board: &mut Grid<Cell>) {
    let left = (board.size().width() - 1) / 2;
    let top = (board.size().height() - 1) / 2;
    board.set(Point::new(left, top), Cell::Black);
    board.set(Point::new(left + 1, top), Cell::White);
    board.set(Point::new(left, top + 1), Cell::White);
    board.set(Point::new(left + 1, top + 1), Cell::Black);
}

/// The last move is all that a ko depends on.
fn game(line: &Line) -> boardroom_games::go::Line {
    go::replay(MOVE_RULES, line, 1)
}

impl Referee for CaptureGo {
    fn appearance(&self) -> Appearance {
        Appearance::wooden(vec![message!(
            "capture-go-rules",
            count = self.captures_to_win
        )])
    }

    fn phase(&self, line: &Line) -> Phase {
        for color in COLORS {
            if line.captured()[color] >= self.captures_to_win {
                return Phase::Over(Outcome::win(color, Reason::Captures).into());
            }
        }
        if self.legal_moves(line, line.due).is_empty() {
            return Phase::Over(Outcome::win(line.due.opponent(), Reason::NoMove).into());
        }
        Phase::turn(line.due)
    }

    fn legal_moves(&self, line: &Line, color: Color) -> Vec<Point> {
        game(line).legal_moves(color)
    }

    fn judge(&self, line: &Line, color: Color, point: Point) -> Result<Grid<Cell>, Message> {
        game(line)
            .judge(color, point)
            .map_err(|reason| Message::from(&reason))
    }

    fn start_record(&self, start: &Grid<Cell>, first: Color) -> Option<Record> {
        let game = boardroom_games::go::Line::new(MOVE_RULES, start.clone(), first);
        if !go::is_position(start) || game.legal_moves(first).is_empty() {
            return None;
        }
        let facts = [
            (Fact::Rules, RULES.into()),
            (Fact::CapturesToWin, self.captures_to_win.to_string()),
        ];
        sgf::start_record(GameKind::Go, start, first, &facts)
    }

    fn score(&self, line: &Line) -> Option<Sides<u32>> {
        Some(line.captured())
    }

    fn request_options(&self) -> Map<String, Value> {
        let mut options = Map::new();
        options.insert("captures_to_win".into(), json!(self.captures_to_win));
        options
    }
}
