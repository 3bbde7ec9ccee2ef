//! The options of a new game. They only become a request; the server says which make sense
//! together.

use boardroom_games::Point;
use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::{Flip, Level, parse_square};
use clap::error::ErrorKind;

use super::time_control;
use crate::cli::values::komi;
use crate::client::new_room::{
    Difficulty, Game, MinesMode, NewRoom, Seat, TimeControl, othello_engine_id,
};

const REFEREED: [Game; 3] = [Game::Go, Game::Gomoku, Game::Othello];

#[derive(clap::Args)]
pub(super) struct Options {
    /// The board, such as 9 or 13x9
    #[arg(long, value_name = "SIZE", value_parser = board_size, help_heading = "Any game")]
    size: Option<BoardSize>,

    /// Where you sit [default: both sides, or a drawn colour on a server, or Black against an
    /// engine or with a handicap]
    #[arg(long, value_enum, help_heading = "Go, gomoku and Othello")]
    seat: Option<Seat>,
    /// The engine to play, by its name
    #[arg(long, value_name = "NAME", help_heading = "Go, gomoku and Othello")]
    against: Option<String>,
    /// Minutes each: 10; with seconds added a move: 5+3; byo-yomi: 10+5x30; or Canadian, stones in
    /// minutes: 10+20/5. Any time can have a unit, d, h, m or s: 3d+1d
    #[arg(
        long,
        value_name = "TIME",
        value_parser = time_control::parse,
        help_heading = "Go, gomoku and Othello"
    )]
    clock: Option<TimeControl>,
    /// Whether the players may try moves alone during the game [default: true, unless the clock is
    /// for one sitting]
    #[arg(long, value_name = "BOOL", help_heading = "Go, gomoku and Othello")]
    scratch: Option<bool>,

    /// japanese, chinese, aga or new-zealand
    #[arg(long, value_name = "NAME", help_heading = "Go")]
    rules: Option<Rules>,
    /// Points for White [default: the usual for the rules and the handicap]
    #[arg(
        long,
        value_name = "POINTS",
        allow_negative_numbers = true,
        value_parser = komi,
        help_heading = "Go"
    )]
    komi: Option<f64>,
    /// Stones for Black
    #[arg(long, value_name = "N", help_heading = "Go")]
    handicap: Option<u32>,
    /// Black chooses where they go
    #[arg(long, requires = "handicap", help_heading = "Go")]
    free_handicap: bool,

    /// Six in a row do not win
    #[arg(long, help_heading = "Gomoku")]
    exactly_five: bool,

    /// Play the computer: from 1, which a beginner can beat, to 6
    #[arg(
        long,
        value_name = "N",
        conflicts_with = "against",
        help_heading = "Othello"
    )]
    level: Option<Level>,
    /// The unplayable squares, such as a1,h1,a8,h8
    #[arg(
        long,
        value_name = "SQUARES",
        value_delimiter = ',',
        value_parser = square,
        help_heading = "Othello"
    )]
    holes: Vec<Point>,
    /// Move the first four discs up left, up right, down left or down right: 1 to 4
    #[arg(long, value_name = "N", help_heading = "Othello")]
    start: Option<u8>,
    /// standard, straight or cascade
    #[arg(long, value_name = "RULE", help_heading = "Othello")]
    flip: Option<Flip>,
    /// The player with fewer discs wins
    #[arg(long, help_heading = "Othello")]
    fewest_wins: bool,

    /// A classic board, or the console's number of mines for a square
    #[arg(long, value_enum, help_heading = "Minesweeper")]
    difficulty: Option<Difficulty>,
    /// The mines of a custom board
    #[arg(long, value_name = "N", help_heading = "Minesweeper")]
    mines: Option<u32>,
    /// Alone, on one board together, or on a board each
    #[arg(long, value_enum, help_heading = "Minesweeper")]
    mode: Option<MinesMode>,
    /// A board that logic alone can clear [default: in a race]
    #[arg(
        long,
        value_name = "BOOL",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "true",
        help_heading = "Minesweeper"
    )]
    no_guess: Option<bool>,
    /// The first click is safe, but need not open an area
    #[arg(long, help_heading = "Minesweeper")]
    no_opening: bool,
    /// Makes the board repeatable
    #[arg(long, value_name = "N", help_heading = "Minesweeper")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
struct BoardSize {
    width: u32,
    height: u32,
}

impl Options {
    /// An option that is not for this game is bad usage. A file or the menu, `None`, takes none.
    pub(super) fn check_apply_to(&self, game: Option<Game>) -> Result<(), clap::Error> {
        let only_for = |games: &[Game], flag: &str, is_given: bool| {
            let applies = game.is_some_and(|game| games.contains(&game));
            if is_given && !applies {
                let text = format!("{flag} is for a new game of: {}\n", list_of_games(games));
                return Err(clap::Error::raw(ErrorKind::ArgumentConflict, text));
            }
            Ok(())
        };
        only_for(&Game::ALL, "--size", self.size.is_some())?;

        only_for(&REFEREED, "--seat", self.seat.is_some())?;
        only_for(&REFEREED, "--against", self.against.is_some())?;
        only_for(&REFEREED, "--clock", self.clock.is_some())?;
        only_for(&REFEREED, "--scratch", self.scratch.is_some())?;

        only_for(&[Game::Go], "--rules", self.rules.is_some())?;
        only_for(&[Game::Go], "--komi", self.komi.is_some())?;
        only_for(&[Game::Go], "--handicap", self.handicap.is_some())?;
        only_for(&[Game::Go], "--free-handicap", self.free_handicap)?;

        only_for(&[Game::Gomoku], "--exactly-five", self.exactly_five)?;

        only_for(&[Game::Othello], "--level", self.level.is_some())?;
        only_for(&[Game::Othello], "--holes", !self.holes.is_empty())?;
        only_for(&[Game::Othello], "--start", self.start.is_some())?;
        only_for(&[Game::Othello], "--flip", self.flip.is_some())?;
        only_for(&[Game::Othello], "--fewest-wins", self.fewest_wins)?;

        only_for(&[Game::Mines], "--difficulty", self.difficulty.is_some())?;
        only_for(&[Game::Mines], "--mines", self.mines.is_some())?;
        only_for(&[Game::Mines], "--mode", self.mode.is_some())?;
        only_for(&[Game::Mines], "--no-guess", self.no_guess.is_some())?;
        only_for(&[Game::Mines], "--no-opening", self.no_opening)?;
        only_for(&[Game::Mines], "--seed", self.seed.is_some())
    }

    /// `usual_seat` is where the user sits in a game between people, unless `--seat` says.
    pub(super) fn new_room(&self, game: Game, usual_seat: Seat) -> NewRoom {
        let engine = match self.level {
            Some(level) => othello_engine_id(level),
            None => self.against.clone(),
        };
        // Against an engine, the server's own default seat is the right one.
        let seat = if engine.is_some() {
            self.seat
        } else if matches!(usual_seat, Seat::Draw) && self.handicap.is_some_and(|stones| stones > 0)
        {
            // A handicap is for the weaker player, and not for the luckier.
            Some(self.seat.unwrap_or(Seat::Black))
        } else {
            Some(self.seat.unwrap_or(usual_seat))
        };
        NewRoom {
            game,
            width: self.size.map(|size| size.width),
            height: self.size.map(|size| size.height),
            seat,
            engine,
            clock: self.clock,
            scratch: self.scratch,
            rules: self.rules,
            komi: self.komi,
            handicap: self.handicap,
            free_handicap: self.free_handicap,
            goal: if self.exactly_five {
                Some(Goal::ExactlyFive)
            } else {
                None
            },
            holes: self.holes.clone(),
            start: self.start,
            flip: self.flip,
            fewest_wins: self.fewest_wins,
            difficulty: self.difficulty,
            mines: self.mines,
            mode: self.mode,
            no_guess: self.no_guess,
            opening: if self.no_opening { Some(false) } else { None },
            seed: self.seed,
        }
    }
}

pub(super) fn list_of_games(games: &[Game]) -> String {
    let names: Vec<&str> = games.iter().map(|game| game.name()).collect();
    names.join(", ")
}

fn board_size(text: &str) -> Result<BoardSize, &'static str> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok(BoardSize { width, height }),
        _ => Err("give a side, such as 9, or a width and a height, such as 13x9"),
    }
}

fn square(name: &str) -> Result<Point, &'static str> {
    parse_square(name).ok_or("give squares such as d8,e8")
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use serde_json::{Value, json};

    use super::*;

    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        options: Options,
    }

    fn request(game: Game, flags: &str) -> Value {
        let options = Arguments::parse_from(format!("play {flags}").split_whitespace()).options;
        options.check_apply_to(Some(game)).unwrap();
        json!(options.new_room(game, Seat::Both))
    }

    #[test]
    fn each_option_becomes_its_field_of_the_request() {
        assert_eq!(
            request(Game::Board, ""),
            json!({ "game": "board", "seat": "both" })
        );
        assert_eq!(
            request(
                Game::Go,
                "--size 13x9 --against Sage --rules aga --komi -0.5 --handicap 2 --free-handicap"
            ),
            json!({
                "game": "go", "width": 13, "height": 9, "engine": "Sage", "rules": "aga",
                "komi": -0.5, "handicap": 2, "free_handicap": true,
            })
        );
        assert_eq!(
            request(Game::Gomoku, "--exactly-five --seat white --clock 10+20/5"),
            json!({
                "game": "gomoku", "goal": "exactly_five", "seat": "white",
                "clock": { "system": "canadian", "main": 600, "stones": 20, "period": 300 },
            })
        );
        assert_eq!(
            request(
                Game::Othello,
                "--holes a1,h2 --start 2 --flip cascade --fewest-wins"
            ),
            json!({
                "game": "othello", "seat": "both", "holes": [[0, 0], [7, 1]], "start": 2,
                "flip": "cascade", "fewest_wins": true,
            })
        );
        assert_eq!(
            request(
                Game::Mines,
                "--difficulty hard --mines 9 --mode coop --no-guess=false --no-opening --seed 7"
            ),
            json!({
                "game": "mines", "seat": "both", "difficulty": "hard", "mines": 9, "mode": "coop",
                "no_guess": false, "opening": false, "seed": 7,
            })
        );
    }
}
