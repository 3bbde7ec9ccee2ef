//! Writing the main line as a transcript or as GGF. Neither has variations, comments or marks.

use super::board_string::symbol;
use super::ggf::TEXTS;
use super::result::Stated;
use super::side_key;
use crate::othello::{Board, Flip, Start, square_name};
use crate::phrase::{Phrase, phrase};
use crate::record::{GameKind, Record};
use crate::{Cell, Color, Point};

/// Why a format cannot hold a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(pub(in crate::record) Phrase);

impl WriteError {
    /// The message as an id with arguments. Outside the stability promise.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        self.0.clone()
    }
}

/// A format, as a refusal names it.
#[derive(Clone, Copy)]
struct Format {
    /// The argument of a message, by which a translation chooses its words.
    key: &'static str,
    english: &'static str,
}

const TRANSCRIPT: Format = Format {
    key: "transcript",
    english: "a transcript",
};
const GGF: Format = Format {
    key: "ggf",
    english: "GGF",
};

struct MainLine {
    start: Board,
    /// Who is first, before any pass.
    first: Color,
    /// The moves, with the passes that a record leaves out, a last one included.
    moves: Vec<(Color, Option<Point>)>,
    end: Board,
}

impl Record {
    /// The main line on one line, such as `f5d6c3`, after a board string if the start is not the
    /// standard 8x8 one. Names and the result are left out.
    ///
    /// Fails for another game than Othello, other rules than the standard ones, or set-up after the
    /// start.
    pub fn to_transcript(&self) -> Result<String, WriteError> {
        let line = MainLine::of(self, TRANSCRIPT).map_err(WriteError)?;
        if line.start.rules().fewest_wins() {
            return Err(WriteError(phrase!(
                "file-cannot-hold-fewest-wins",
                "a transcript cannot hold the rule that the fewest discs win; SGF can"
            )));
        }
        let start = line.start.grid();
        let moves: String = line
            .moves
            .iter()
            .filter_map(|&(_, point)| point.map(square_name))
            .collect();
        if line.first == Color::Black
            && !moves.is_empty()
            && Start::STANDARD.grid(8, &[]).as_ref() == Ok(&start)
        {
            return Ok(moves + "\n");
        }
        let squares: String = start.iter().map(|(_, cell)| symbol(cell, 'X')).collect();
        let gap = if moves.is_empty() { "" } else { " " };
        Ok(format!(
            "{squares} {}{gap}{moves}\n",
            symbol(line.first.into(), 'X')
        ))
    }

    /// The main line as one line of GGF, with the names, ratings, place, date, komi and result. GGF
    /// has no escapes, so square brackets in a text become round ones.
    ///
    /// Fails for another game than Othello, holes, another way to flip, or set-up after the start.
    pub fn to_ggf(&self) -> Result<String, WriteError> {
        let line = MainLine::of(self, GGF).map_err(WriteError)?;
        let start = line.start.grid();
        let side = self.size().width();
        if start.iter().any(|(_, cell)| cell == Cell::Hole) {
            return Err(WriteError(phrase!(
                "file-cannot-hold-holes",
                "GGF cannot hold a board with holes; SGF can"
            )));
        }
        let mut out = "(;GM[Othello]".to_owned();
        for (key, id) in TEXTS {
            if let Some(text) = self.properties(0).text(id) {
                out += &format!("{key}[{}]", text.replace('[', "(").replace(']', ")"));
            }
        }
        let komi = self.facts().komi().filter(|&komi| komi != 0.0);
        let anti = if line.start.rules().fewest_wins() {
            "a"
        } else {
            ""
        };
        out += &match komi {
            Some(komi) => format!("TY[{side}k{anti}]KM[{komi}]"),
            None => format!("TY[{side}{anti}]"),
        };
        out += &format!(
            "RE[{}]BO[{side}",
            ggf_result(self, &line.end, komi.unwrap_or(0.0))
        );
        for (point, cell) in start.iter() {
            if point.column() == 0 {
                out.push(' ');
            }
            out.push(symbol(cell, '*'));
        }
        out += &format!(" {}]", symbol(line.first.into(), '*'));
        for (color, point) in line.moves {
            out += &format!(
                "{}[{}]",
                Cell::from(color).symbol(),
                point.map_or("PA".to_owned(), square_name)
            );
        }
        Ok(out + ";)\n")
    }
}

impl MainLine {
    /// Fails for what neither format can hold.
    fn of(record: &Record, format: Format) -> Result<Self, Phrase> {
        let name = format.english;
        let start = match record.kind() {
            GameKind::Othello => Record::othello_start(record.properties(0), record.size().width()),
            GameKind::Go | GameKind::Gomoku | GameKind::Pente => None,
        };
        let Some(start) = start else {
            return Err(phrase!(
                "file-cannot-hold-game",
                "{name} cannot hold a game of {game}; SGF can",
                format = format.key,
                game = record.kind().to_string(),
            ));
        };
        if start.rules().flip() != Flip::Standard {
            return Err(phrase!(
                "file-cannot-hold-flip",
                "{name} cannot hold the {flip} flip rule; SGF can",
                format = format.key,
                flip = start.rules().flip().to_string(),
            ));
        }
        let first = record.properties(0).to_play().unwrap_or(Color::Black);
        let mut board = start.clone();
        let mut due = first;
        let mut moves = Vec::new();
        for node in record.main_line() {
            if node != 0 && record.properties(node).setup().next().is_some() {
                return Err(phrase!(
                    "file-cannot-hold-setup",
                    "{name} cannot hold discs that were set up during the game; SGF can",
                    format = format.key,
                ));
            }
            let Some(play) = record.play(node) else {
                continue;
            };
            let Some(point) = play.point() else { continue };
            let side = play.color();
            if board.next_to_move(due) != Some(side) || board.make_move(point, side).is_err() {
                let player = side.name();
                return Err(phrase!(
                    "file-cannot-hold-illegal-move",
                    "{name} cannot hold {player}'s move at {square}, which breaks the rules; \
                     SGF can",
                    format = format.key,
                    side = side_key(side),
                    square = square_name(point),
                ));
            }
            if side != due {
                moves.push((due, None));
            }
            moves.push((side, Some(point)));
            due = side.opponent();
        }
        if board.next_to_move(due) == Some(due.opponent()) {
            moves.push((due, None));
        }
        Ok(Self {
            start,
            first,
            moves,
            end: board,
        })
    }
}

/// Black's lead with the empty squares awarded, less the komi. A forfeit gives the whole board.
fn ggf_result(record: &Record, end: &Board, komi: f64) -> String {
    let signed = |winner, margin: f64| {
        if winner == Some(Color::White) {
            -margin
        } else {
            margin
        }
    };
    let stated = Stated::of(record);
    if let Some(Stated::Forfeit { winner, on_time }) = stated {
        let squares = f64::from(record.size().width()).powi(2);
        let how = if on_time { 't' } else { 'r' };
        return format!("{:+.3}:{how}", signed(Some(winner), squares));
    }
    if let Some(ending) = end.ending() {
        let counted = (ending.discs(Color::Black), ending.discs(Color::White));
        let (black, white) = ending.tournament_score().unwrap_or(counted);
        return format!(
            "{:+.3}",
            signed(ending.winner(), black.abs_diff(white) as f64) - komi
        );
    }
    match stated {
        Some(Stated::Lead(lead)) => format!("{lead:+.3}"),
        _ => "?".to_owned(),
    }
}
