//! A list of points such as `h8i9j7`, as gomoku and renju players paste a game. The columns are
//! `a` to `o` with `i`, and the rows count from the bottom.

use super::words::{Name, Words};
use super::{Game, USUAL_SIDE};
use crate::phrase::phrase;

use crate::record::equipment::{COORDINATES, Coordinates};
use crate::record::lines::lines;
use crate::record::othello::transcript;
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::servers::unknown_line;
use crate::record::tags::Tags;
use crate::record::{Properties, ReadAs, ReadError};

/// How far into a file its first moves may be.
const LINES_SEARCHED: usize = 40;

/// The middle of the usual board and of a Go board, where a game starts.
const CENTRE: &str = "h8";
const CENTRE_OF_19: &str = "j10";

/// The squares that Othello can start on, with 8 lines and with 10.
const OTHELLO_STARTS: [&str; 4] = ["d3", "c4", "f5", "e6"];
const OTHELLO_STARTS_OF_10: [&str; 4] = ["e4", "d5", "g6", "f7"];

/// Where its first discs are, so that nobody plays there.
const OTHELLO_DISCS: [&str; 4] = ["d4", "e4", "d5", "e5"];

/// The points on the first lines of a text.
fn first_names(text: &str) -> Vec<Name<'_>> {
    let mut names = Vec::new();
    for line in lines(text)
        .filter(|line| !line.text.is_empty())
        .take(LINES_SEARCHED)
    {
        let words = Words::of(line);
        // One point before other words may be chance.
        if !Tags::is_tag(line.text) && (words.stray.is_none() || words.names.len() > 1) {
            names.extend(words.names);
        }
    }
    names
}

/// Whether the text has a list of points at all.
pub(in crate::record) fn is_in(text: &str) -> bool {
    !first_names(text).is_empty()
}

/// Whether it has a list that looks more like gomoku than like Othello, which is written alike.
pub(in crate::record) fn may_be_gomoku(text: &str) -> bool {
    let mut tags = Tags::default();
    for line in lines(text).take(LINES_SEARCHED) {
        tags.take(line.text);
    }
    if tags.gomoku_side().is_some() {
        return true;
    }
    let names = first_names(text);
    let Some(first) = names.first() else {
        return false;
    };
    if transcript::has_board(text) {
        return false;
    }
    let is_among =
        |name: &Name<'_>, squares: [&str; 4]| squares.iter().any(|square| name.is(square));
    let count_beyond = |side| names.iter().filter(|name| name.is_beyond(side)).count();
    let has_centre = names.iter().take(3).any(|name| name.is(CENTRE));
    if is_among(first, OTHELLO_STARTS) {
        // A few are slips of the pen.
        return count_beyond(8) >= 2 && 4 * count_beyond(8) > names.len();
    }
    if is_among(first, OTHELLO_STARTS_OF_10) {
        return count_beyond(10) > 0 || has_centre;
    }
    let is_on_a_disc = names[1..].iter().any(|name| is_among(name, OTHELLO_DISCS));
    count_beyond(8) > 0 || has_centre || is_on_a_disc
}

/// A game while its lines are read.
struct Listed {
    game: Game,
    /// Whether its tags name seats, of which the first need not end up with Black.
    has_seats: bool,
    /// How many turns its lines so far have had.
    turns: usize,
    /// Whether the last stone's colour is not the one that the tags give its seat.
    is_swapped: bool,
    /// How many points its last line has.
    last_line_points: usize,
}

/// A file may have a game on each line, or one game over many.
pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut current: Option<Listed> = None;
    let mut tags = Tags::default();
    let mut after_gap = false;
    for line in lines(reading.text()) {
        if tags.take(line.text) {
            end_game(current.take(), reading)?;
            continue;
        }
        let words = Words::of(line);
        let Some(first) = words.names.first() else {
            if words.stray.is_some() {
                reading.warn(line.at, || unknown_line(line));
            } else if let Some(listed) = &mut current {
                listed.turns += words.turns;
            }
            after_gap = true;
            continue;
        };
        let mut listed = match current.take() {
            Some(listed) if !listed.ends_before(line.text, first, after_gap) => listed,
            earlier => {
                end_game(earlier, reading)?;
                begin_game(&words.names, &mut tags, reading)?
            }
        };
        listed.play(&words, reading)?;
        current = Some(listed);
        after_gap = false;
    }
    end_game(current, reading)
}

impl Listed {
    /// Whether a line that starts with this point is another game.
    fn ends_before(&self, line: &str, first: &Name<'_>, after_gap: bool) -> bool {
        let record = &self.game.record;
        let opening = record.play(1).and_then(|play| play.point());
        if first.on_board(record.size().width()) == opening || super::winner(record).is_some() {
            return true;
        }
        if line.starts_with(|c: char| c.is_ascii_digit()) {
            return line.starts_with("1.");
        }
        // A game with a move or a pair on each line may have empty lines between them all.
        after_gap && self.last_line_points > 2
    }

    fn play(&mut self, words: &Words<'_>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        let side = self.game.record.size().width();
        for name in &words.names {
            self.is_swapped = (self.turns + name.turn) % 2 != self.game.moves() % 2;
            self.game
                .play(name.at, name.text, name.on_board(side), reading)?;
        }
        self.turns += words.turns;
        self.last_line_points = words.names.len();
        let Some(at) = words.stray else {
            return Ok(());
        };
        let word = reading.text()[at..].split_whitespace().next();
        let cause = phrase!(
            "file-gomoku-bad-point",
            "{text} is not a point of this gomoku game: one is a letter and a number, such as h8",
            text = quote(word.unwrap_or_default()),
        );
        Err(reading.error(at, cause))
    }
}

/// `names` are the points of its first line.
fn begin_game(
    names: &[Name<'_>],
    tags: &mut Tags<'_>,
    reading: &mut Reading<'_>,
) -> Result<Listed, ReadError> {
    let first = names[0];
    let stated_side = tags.gomoku_side();
    let has_usual_start = first.is(CENTRE) || first.is(CENTRE_OF_19);
    let is_in_doubt = stated_side.is_none() && !has_usual_start && reading.game().is_none();
    let needs_go_board = names
        .iter()
        .any(|name| name.is_beyond(USUAL_SIDE) && !name.is_beyond(20));
    if reading.game() == Some(ReadAs::Go) || (is_in_doubt && needs_go_board) {
        let cause = phrase!(
            "file-list-of-go",
            "this looks like a list of moves of Go, which is not read; save the game as SGF"
        );
        return Err(reading.error(first.at, cause));
    }
    let usual_side = if first.is(CENTRE_OF_19) {
        19
    } else {
        USUAL_SIDE
    };
    let side = stated_side.unwrap_or(usual_side.into());
    let mut game = Game::begin(first.at, side, side, reading)?;
    let root = game.record.properties_mut(0);
    tags.put_into(root);
    // The points keep the names that the list gave them.
    root.put_text(COORDINATES, Coordinates::Renju.name());
    if stated_side.is_none() && !first.is(CENTRE) && reading.game().is_none() {
        let size = game.record.size();
        reading.warn(first.at, || {
            phrase!(
                "file-gomoku-list-assumed",
                "these moves do not start at h8, but are no Othello either, so they were read as \
                 gomoku on {size}",
                size = size.to_string(),
            )
        });
    }
    Ok(Listed {
        game,
        has_seats: stated_side.is_some(),
        turns: 0,
        is_swapped: false,
        last_line_points: 0,
    })
}

fn end_game(listed: Option<Listed>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let Some(mut listed) = listed else {
        return Ok(());
    };
    if listed.has_seats && listed.is_swapped {
        swap_players(listed.game.record.properties_mut(0));
    }
    reading.end_game(listed.game.record)
}

fn swap_players(root: &mut Properties) {
    let [black, white, result] = ["PB", "PW", "RE"].map(|id| root.text(id).unwrap_or_default());
    root.put_text("PB", &white);
    root.put_text("PW", &black);
    match result.split_once('+') {
        Some(("B", how)) => root.put_text("RE", &format!("W+{how}")),
        Some(("W", how)) => root.put_text("RE", &format!("B+{how}")),
        _ => {}
    }
}
