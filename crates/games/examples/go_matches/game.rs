//! One refereed game.

use std::time::Duration;

use boardroom_games::go::engine::{self, Decision, Game, Level, Position};
use boardroom_games::go::{self, Line, Rules};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Size};

use crate::timer::Timer;

pub(crate) const KOMI: f64 = 7.5;

pub(crate) const GO: Game = Game::Go {
    rules: Rules::Chinese,
    komi: KOMI,
    handicap: 0,
};

pub(crate) const CAPTURE_GO: Game = Game::Capture {
    black_needs: 1,
    white_needs: 1,
};

pub(crate) struct Played {
    pub(crate) moves: Vec<Move>,
    /// The side that resigned, or that lost at capture Go.
    pub(crate) resigned: Option<Color>,
    line: Line,
}

impl Played {
    /// As SGF writes it, with the dead stones of our estimate.
    pub(crate) fn result(&self) -> String {
        if let Some(loser) = self.resigned {
            return format!("{}+R", Cell::from(loser.opponent()).symbol());
        }
        let dead = go::estimate_dead_under(self.line.board(), self.line.rules());
        self.line.count(&dead, KOMI, 0).result()
    }
}

/// The engine's move after at most a second on one thread.
pub(crate) fn choose(position: &Position, level: Level, seed: u64) -> Decision {
    let timer = Timer::start(Duration::from_secs(1));
    engine::choose(position, level, 1, seed, &|| timer.is_up())
}

/// `decide` plays both sides.
pub(crate) fn play(
    game: Game,
    size: Size,
    mut decide: impl FnMut(&Position) -> Decision,
) -> Played {
    let start = Grid::new(size, Cell::Empty);
    let mut line = Line::new(Rules::Chinese, start.clone(), Color::Black);
    let mut moves = Vec::new();
    let mut resigned = None;
    while !line.is_stopped() && resigned.is_none() {
        let color = line.turn();
        let position = Position {
            game,
            start: &start,
            moves: &moves,
            to_move: color,
        };
        match decide(&position) {
            Decision::Play(point) => {
                line.play(color, point)
                    .expect("both sides play legal moves");
                moves.push(Move::new(color, Some(point)));
            }
            Decision::Pass => {
                line.pass(color);
                moves.push(Move::new(color, None));
            }
            Decision::Resign => resigned = Some(color),
        }
        if game == CAPTURE_GO && line.captures(color) > 0 {
            resigned = Some(color.opponent());
        }
    }
    Played {
        moves,
        resigned,
        line,
    }
}
