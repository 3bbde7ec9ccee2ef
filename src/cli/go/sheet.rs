//! A counted game, written for people or for scripts.

use boardroom_games::go::{self, Count, Line};
use boardroom_games::record::Facts;
use boardroom_games::{Cell, Color, Grid, Point};
use serde_json::{Map, Value, json};

use crate::cli::output::{self, FactTable};

const LEGEND: &str = "X O stones   x o dead stones   b w territory   . neutral";

/// How much of a count is known, and how much is estimated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Basis {
    /// The file marks the dead stones.
    Marked,
    /// The game is over, and its dead stones are estimated.
    EstimatedDead,
    /// The game is not over, so its territories are estimated too.
    Unfinished,
}

pub(super) struct Sheet<'a> {
    pub facts: Facts<'a>,
    /// How many moves lead to the position that is counted.
    pub moves: usize,
    pub komi: f64,
    pub line: Line,
    pub dead: Vec<Point>,
    pub basis: Basis,
    pub count: Count,
}

impl Sheet<'_> {
    /// Scripts rely on the names of the fields.
    pub(super) fn to_json(&self, file: &str, number: usize) -> String {
        let sheet = json!({
            "file": file,
            "number": number,
            "move": self.moves,
            "rules": self.line.rules(),
            "komi": self.komi,
            "result": self.count.result(),
            "dead": self.dead,
            "estimated": self.basis != Basis::Marked,
            "unfinished": self.basis == Basis::Unfinished,
            "black": self.side_to_json(Color::Black),
            "white": self.side_to_json(Color::White),
        });
        sheet.to_string()
    }

    fn side_to_json(&self, color: Color) -> Value {
        let mut terms = Map::new();
        for &(label, points) in self.count.terms(color) {
            // The library's labels are fixed, and "Dead stones" gives the key `dead_stones`.
            terms.insert(label.to_lowercase().replace(' ', "_"), points.into());
        }
        json!({
            "total": self.count.total(color),
            "terms": terms,
            "territory": self.count.territory(color),
        })
    }

    pub(super) fn to_text(&self, place: &str) -> String {
        let source = match self.basis {
            Basis::Marked => "as the file marks them",
            Basis::EstimatedDead | Basis::Unfinished => "estimated",
        };
        let mut facts = FactTable::default();
        facts.add("File", place);
        facts.add_if_known("Black", self.facts.player(Color::Black));
        facts.add_if_known("White", self.facts.player(Color::White));
        facts.add("Rules", self.rules());
        facts.add("Move", format!("{} of {}", self.moves, self.facts.moves()));
        facts.add("Dead", format!("{}, {source}", self.dead.len()));
        facts.add_if_known("Recorded", self.facts.result());
        let verdict = self.verdict();
        format!(
            "{}\n{}\n{LEGEND}\n\n{}\n{verdict}\n",
            facts.into_text(),
            self.board(),
            self.sum()
        )
    }

    /// What to tell someone if the file's result is a count, and is not this one.
    pub(super) fn disagreement(&self) -> Option<String> {
        let lead = self.count.total(Color::Black) - self.count.total(Color::White);
        // An earlier position has no result to agree with.
        if self.moves < self.facts.moves() || !self.facts.disagrees_with(lead) {
            return None;
        }
        let doubtful = match self.basis {
            Basis::Marked => "the rules (--rules), the komi (--komi) and the marked territory",
            Basis::EstimatedDead => "the rules (--rules), the komi (--komi) and the dead stones",
            Basis::Unfinished => "whether the record has all the moves",
        };
        Some(format!(
            "this count gives {}, but the file's result is {}; check {doubtful}",
            self.count.result(),
            output::safe_line(&self.facts.result()?),
        ))
    }

    /// With the file's own name for them, if they only stand in for those.
    fn rules(&self) -> String {
        let rules = self.line.rules();
        let is_other_name = |name: &String| {
            let is_own = [rules.name(), rules.sgf_name()]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(name));
            name.parse() == Ok(rules) && !is_own
        };
        match self.facts.rules().filter(is_other_name) {
            Some(name) => format!("{name}, counted as {rules}"),
            None => rules.to_string(),
        }
    }

    fn verdict(&self) -> String {
        let margin = self.count.margin();
        let result = self.count.result();
        if self.basis == Basis::Unfinished {
            let standing = match self.count.winner() {
                Some(leader) => format!("{} leads by about {margin} ({result})", leader.name()),
                None => "the sides are about level".to_owned(),
            };
            return format!("The game is not finished, so this is an estimate: {standing}.");
        }
        match self.count.winner() {
            Some(winner) => format!("{} wins by {margin} ({result}).", winner.name()),
            None => "The game is a draw.".to_owned(),
        }
    }

    /// The symbols that the legend explains.
    fn symbols(&self) -> Grid<char> {
        let board = self.line.board();
        let mut symbols = Grid::new(board.size(), '.');
        for &point in self.count.territory(Color::Black) {
            symbols.set(point, 'b');
        }
        for &point in self.count.territory(Color::White) {
            symbols.set(point, 'w');
        }
        // After the territory, so that a dead stone inside it still shows.
        for (point, cell) in board.iter() {
            let stone = match cell {
                Cell::Black => 'X',
                Cell::White => 'O',
                _ => continue,
            };
            symbols.set(
                point,
                if self.dead.contains(&point) {
                    stone.to_ascii_lowercase()
                } else {
                    stone
                },
            );
        }
        symbols
    }

    /// The board, with coordinates on all four sides.
    fn board(&self) -> String {
        let symbols = self.symbols();
        let size = symbols.size();
        let width = go::column_name(size.width() - 1).len();
        let margin = size.height().to_string().len();

        let mut column_names = " ".repeat(margin);
        for column in 0..size.width() {
            column_names += &format!(" {:>width$}", go::column_name(column));
        }
        let mut text = format!("{column_names}\n");
        for row in 0..size.height() {
            let number = size.height() - row;
            text += &format!("{number:>margin$}");
            for column in 0..size.width() {
                text += &format!(
                    " {:>width$}",
                    symbols.get(Point::new(column, row)).unwrap_or('.')
                );
            }
            text += &format!(" {number}\n");
        }
        text + &column_names + "\n"
    }

    /// Each side's terms and total, in two columns.
    fn sum(&self) -> String {
        let mut text = sum_row("", Color::Black.name(), Color::White.name());
        // White has every term that Black has.
        for &(label, white) in self.count.terms(Color::White) {
            let black = match self
                .count
                .terms(Color::Black)
                .iter()
                .find(|(other, _)| *other == label)
            {
                Some((_, points)) => points.to_string(),
                None => String::new(),
            };
            text += &sum_row(label, &black, &white.to_string());
        }
        let black = self.count.total(Color::Black).to_string();
        let white = self.count.total(Color::White).to_string();
        text + &sum_row("Total", &black, &white)
    }
}

fn sum_row(label: &str, black: &str, white: &str) -> String {
    format!("{label:12} {black:>6} {white:>6}\n")
}
