//! The options of a new game. They only become a request; the server says which make sense
//! together.

use boardroom_games::Point;
use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::record::equipment::Coordinates;
use boardroom_room::wire::Alternation;
use clap::error::ErrorKind;

use super::option_values::{
    BoardSize, alternation, board_size, coordinates, preset, preset_names, text_of_file,
};
use super::time_control;
use crate::cli::values::{komi, square};
use crate::client::new_room::{Difficulty, Game, MinesMode, NewRoom, Seat, TimeControl};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The board, such as 9 or 13x9
    #[arg(long, value_name = "SIZE", value_parser = board_size, help_heading = "Any game")]
    size: Option<BoardSize>,
    /// How the points are named, except in Othello and Minesweeper: go (without I), renju (with i)
    /// or othello (with i, and row 1 at the top)
    #[arg(long, value_name = "STYLE", value_parser = coordinates, help_heading = "Any game")]
    coordinates: Option<Coordinates>,

    #[arg(
        long,
        value_name = "NAME",
        value_parser = preset,
        help = format!("Lay the board out for a game: {}", preset_names().join(", ")),
        help_heading = "Free board"
    )]
    preset: Option<String>,
    /// The stones sit in the squares [default: as the preset has it]
    #[arg(
        long,
        value_name = "BOOL",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "true",
        help_heading = "Free board"
    )]
    squares: Option<bool>,
    /// How many stones make a turn: one, two or one-then-two
    #[arg(long, value_name = "STONES", value_parser = alternation, help_heading = "Free board")]
    alternate: Option<Alternation>,

    /// Where you sit [default: both sides, or a drawn colour on a server, or Black against an
    /// engine or with a handicap]
    #[arg(long, value_enum, help_heading = "Games between two sides")]
    seat: Option<Seat>,
    /// The engine to play, by its name
    #[arg(long, value_name = "NAME", help_heading = "Games between two sides")]
    against: Option<String>,
    /// Play the computer: from 1, which a beginner can beat, to 5 in gomoku and renju, or 6 in
    /// Go and Othello
    #[arg(
        long,
        value_name = "N",
        conflicts_with = "against",
        help_heading = "Games between two sides"
    )]
    level: Option<usize>,
    /// How many play each side, in a fixed order: 2 for pair Go
    #[arg(long, value_name = "N", help_heading = "Games between two sides")]
    team_size: Option<u32>,
    /// Minutes each: 10; with seconds added a move: 5+3; byo-yomi: 10+5x30; or Canadian, stones in
    /// minutes: 10+20/5. Any time can have a unit, d, h, m or s: 3d+1d
    #[arg(
        long,
        value_name = "TIME",
        value_parser = time_control::parse,
        help_heading = "Games between two sides"
    )]
    clock: Option<TimeControl>,
    /// Whether the players may try moves alone during the game [default: true, unless the clock is
    /// for one sitting]
    #[arg(long, value_name = "BOOL", help_heading = "Games between two sides")]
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
    /// All stones look alike until the game is over
    #[arg(long, alias = "one-colour", help_heading = "Go")]
    one_color: bool,

    /// How many stones must be captured to win [default: 1]
    #[arg(long, value_name = "N", help_heading = "Capture Go")]
    captures_to_win: Option<u32>,
    /// Start with two stones of each colour, crossed in the middle
    #[arg(long, help_heading = "Capture Go")]
    crosscut: bool,

    /// In gomoku, six in a row do not win
    #[arg(long, help_heading = "Five in a row")]
    exactly_five: bool,
    /// Gomoku or renju opens by Swap2: one places three stones, and the other chooses a colour
    #[arg(long, help_heading = "Five in a row")]
    swap2: bool,
    /// Pente opens by the tournament rule: Black's second stone keeps away from the centre
    #[arg(long, help_heading = "Five in a row")]
    tournament: bool,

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
    /// Begin after eight random moves that leave the game even, as in XOT
    #[arg(long, help_heading = "Othello")]
    balanced_start: bool,
    /// Begin after the moves of one of this file's lines, drawn at random
    #[arg(
        long,
        value_name = "FILE",
        value_parser = text_of_file,
        conflicts_with = "balanced_start",
        help_heading = "Othello"
    )]
    start_list: Option<String>,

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

impl Options {
    pub(super) fn has_preset(&self) -> bool {
        self.preset.is_some()
    }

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
        only_for(&Game::all(), "--size", self.size.is_some())?;
        let on_wood = games_where(|game| game != Game::OTHELLO && game != Game::MINES);
        only_for(&on_wood, "--coordinates", self.coordinates.is_some())?;

        only_for(&[Game::BOARD], "--preset", self.preset.is_some())?;
        only_for(&[Game::BOARD], "--squares", self.squares.is_some())?;
        only_for(&[Game::BOARD], "--alternate", self.alternate.is_some())?;

        let refereed = games_where(Game::is_refereed);
        only_for(&refereed, "--seat", self.seat.is_some())?;
        only_for(&refereed, "--against", self.against.is_some())?;
        only_for(&refereed, "--clock", self.clock.is_some())?;
        only_for(&refereed, "--scratch", self.scratch.is_some())?;
        only_for(&refereed, "--team-size", self.team_size.is_some())?;
        let with_levels = games_where(|game| !game.levels().is_empty());
        only_for(&with_levels, "--level", self.level.is_some())?;

        only_for(&[Game::GO], "--rules", self.rules.is_some())?;
        only_for(&[Game::GO], "--komi", self.komi.is_some())?;
        only_for(&[Game::GO], "--handicap", self.handicap.is_some())?;
        only_for(&[Game::GO], "--free-handicap", self.free_handicap)?;
        only_for(&[Game::GO], "--one-color", self.one_color)?;

        only_for(
            &[Game::CAPTURE_GO],
            "--captures-to-win",
            self.captures_to_win.is_some(),
        )?;
        only_for(&[Game::CAPTURE_GO], "--crosscut", self.crosscut)?;

        only_for(&[Game::GOMOKU], "--exactly-five", self.exactly_five)?;
        only_for(&[Game::GOMOKU, Game::RENJU], "--swap2", self.swap2)?;
        only_for(&[Game::PENTE], "--tournament", self.tournament)?;

        only_for(&[Game::OTHELLO], "--holes", !self.holes.is_empty())?;
        only_for(&[Game::OTHELLO], "--start", self.start.is_some())?;
        only_for(&[Game::OTHELLO], "--flip", self.flip.is_some())?;
        only_for(&[Game::OTHELLO], "--fewest-wins", self.fewest_wins)?;
        only_for(&[Game::OTHELLO], "--balanced-start", self.balanced_start)?;
        only_for(&[Game::OTHELLO], "--start-list", self.start_list.is_some())?;

        only_for(&[Game::MINES], "--difficulty", self.difficulty.is_some())?;
        only_for(&[Game::MINES], "--mines", self.mines.is_some())?;
        only_for(&[Game::MINES], "--mode", self.mode.is_some())?;
        only_for(&[Game::MINES], "--no-guess", self.no_guess.is_some())?;
        only_for(&[Game::MINES], "--no-opening", self.no_opening)?;
        only_for(&[Game::MINES], "--seed", self.seed.is_some())?;

        if let Some(game) = game
            && self.level.is_some()
            && self.engine(game).is_none()
        {
            let strongest = game.levels().len();
            let text = format!("--level is from 1 to {strongest} in {}\n", game.name());
            return Err(clap::Error::raw(ErrorKind::ValueValidation, text));
        }
        Ok(())
    }

    /// The id of the engine to play. A level that the game lacks has none.
    fn engine(&self, game: Game) -> Option<String> {
        let Some(level) = self.level else {
            return self.against.clone();
        };
        let engine = game.levels().into_iter().nth(level.checked_sub(1)?)?;
        Some(engine.id)
    }

    /// `usual_seat` is where the user sits in a game between people, unless `--seat` says.
    pub(super) fn new_room(&self, game: Game, usual_seat: Seat) -> NewRoom {
        let engine = self.engine(game);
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
            team_size: self.team_size,
            clock: self.clock,
            scratch: self.scratch,
            rules: self.rules,
            komi: self.komi,
            handicap: self.handicap,
            free_handicap: self.free_handicap,
            one_color: self.one_color,
            captures_to_win: self.captures_to_win,
            crosscut: self.crosscut,
            goal: if self.exactly_five {
                Some(Goal::ExactlyFive)
            } else {
                None
            },
            swap2: self.swap2,
            tournament: self.tournament,
            coordinates: self.coordinates,
            preset: self.preset.clone(),
            squares: self.squares,
            alternate: self.alternate,
            holes: self.holes.clone(),
            start: self.start,
            flip: self.flip,
            fewest_wins: self.fewest_wins,
            balanced_start: self.balanced_start,
            start_list: self.start_list.clone(),
            difficulty: self.difficulty,
            mines: self.mines,
            mode: self.mode,
            no_guess: self.no_guess,
            opening: if self.no_opening { Some(false) } else { None },
            seed: self.seed,
        }
    }
}

fn games_where(is_wanted: impl Fn(Game) -> bool) -> Vec<Game> {
    let mut games = Game::all();
    games.retain(|&game| is_wanted(game));
    games
}

pub(super) fn list_of_games(games: &[Game]) -> String {
    let names: Vec<&str> = games.iter().map(|game| game.name()).collect();
    names.join(", ")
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
            request(Game::BOARD, ""),
            json!({ "game": "board", "seat": "both" })
        );
        assert_eq!(
            request(
                Game::GO,
                "--size 13x9 --against Sage --rules aga --komi -0.5 --handicap 2 --free-handicap"
            ),
            json!({
                "game": "go", "width": 13, "height": 9, "engine": "Sage", "rules": "aga",
                "komi": -0.5, "handicap": 2, "free_handicap": true,
            })
        );
        assert_eq!(
            request(Game::GOMOKU, "--exactly-five --seat white --clock 10+20/5"),
            json!({
                "game": "gomoku", "goal": "exactly_five", "seat": "white",
                "clock": { "system": "canadian", "main": 600, "stones": 20, "period": 300 },
            })
        );
        assert_eq!(
            request(
                Game::OTHELLO,
                "--holes a1,h2 --start 2 --flip cascade --fewest-wins"
            ),
            json!({
                "game": "othello", "seat": "both", "holes": [[0, 0], [7, 1]], "start": 2,
                "flip": "cascade", "fewest_wins": true,
            })
        );
        assert_eq!(
            request(
                Game::MINES,
                "--difficulty hard --mines 9 --mode coop --no-guess=false --no-opening --seed 7"
            ),
            json!({
                "game": "mines", "seat": "both", "difficulty": "hard", "mines": 9, "mode": "coop",
                "no_guess": false, "opening": false, "seed": 7,
            })
        );
    }
}
