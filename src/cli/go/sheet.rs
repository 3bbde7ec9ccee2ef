//! A counted game, written for people or for scripts.

use boardroom_games::go::{self, Count, Line};
use boardroom_games::record::Facts;
use boardroom_games::{Cell, Color, Grid, Point};
use serde_json::{Value, json};

use crate::sys::terminal::is_obeyed;

const COLORS: [Color; 2] = [Color::Black, Color::White];
const LEGEND: &str = "X O stones   x o dead stones   b w territory   . neutral";

pub(super) struct Sheet<'a> {
    pub facts: Facts<'a>,
    pub moves: usize,
    pub komi: f64,
    pub line: Line,
    pub dead: Vec<Point>,
    pub is_estimate: bool,
    pub count: Count,
}

pub(super) fn printable(text: &str) -> String {
    text.replace(is_obeyed, "\u{FFFD}")
}

impl Sheet<'_> {
    /// Scripts rely on the names of the fields.
    pub(super) fn to_json(&self, file: &str, number: usize) -> String {
        let [black, white] = COLORS.map(|color| {
            let terms = self.count.terms(color).iter();
            let terms: Value = terms.map(|&(label, value)| (label.to_lowercase().replace(' ', "_"), value)).collect();
            json!({ "total": self.count.total(color), "terms": terms, "territory": self.count.territory(color) })
        });
        let sheet = json!({
            "file": file,
            "number": number,
            "move": self.moves,
            "rules": self.line.rules(),
            "komi": self.komi,
            "result": self.count.result(),
            "dead": self.dead,
            "estimated": self.is_estimate,
            "black": black,
            "white": white,
        });
        sheet.to_string()
    }

    pub(super) fn to_text(&self, place: &str) -> String {
        let source = if self.is_estimate { "estimated" } else { "as the file marks them" };
        let facts = [
            ("File", Some(place.to_owned())),
            ("Black", self.facts.player(Color::Black)),
            ("White", self.facts.player(Color::White)),
            ("Rules", Some(self.line.rules().to_string())),
            ("Move", Some(format!("{} of {}", self.moves, self.facts.moves()))),
            ("Dead", Some(format!("{}, {source}", self.dead.len()))),
            ("Recorded", self.facts.result()),
        ];
        let facts: String =
            facts.into_iter().filter_map(|(name, value)| Some(format!("{name:9}{}\n", printable(&value?)))).collect();
        let verdict = match self.count.winner() {
            Some(winner) => format!("{} wins by {} ({}).", winner.name(), self.count.margin(), self.count.result()),
            None => "The game is a draw.".to_owned(),
        };
        format!("{facts}\n{}\n{LEGEND}\n\n{}\n{verdict}\n", self.board(), self.sum())
    }

    fn symbols(&self) -> Grid<char> {
        let board = self.line.board();
        let mut symbols = Grid::new(board.size(), '.');
        for (color, [stone, dead, territory]) in COLORS.into_iter().zip([['X', 'x', 'b'], ['O', 'o', 'w']]) {
            for &point in self.count.territory(color).iter().filter(|&&point| board.get(point) == Some(Cell::Empty)) {
                symbols.set(point, territory);
            }
            for (point, _) in board.iter().filter(|&(_, cell)| cell == color.into()) {
                symbols.set(point, if self.dead.contains(&point) { dead } else { stone });
            }
        }
        symbols
    }

    fn board(&self) -> String {
        let symbols = self.symbols();
        let (width, height) = (symbols.size().width(), symbols.size().height());
        let (cell, margin) = (go::column_name(width - 1).len(), height.to_string().len());
        let names: String = (0..width).map(|column| format!(" {:>cell$}", go::column_name(column))).collect();
        let rows = (0..height).map(|row| {
            let points = (0..width).filter_map(|column| symbols.get(Point::new(column, row)));
            let points: String = points.map(|symbol| format!(" {symbol:>cell$}")).collect();
            format!("{number:>margin$}{points} {number}\n", number = height - row)
        });
        format!("{0:margin$}{names}\n{1}{0:margin$}{names}\n", "", rows.collect::<String>())
    }

    fn sum(&self) -> String {
        let row = |label: &str, [black, white]: [String; 2]| format!("{label:12} {black:>6} {white:>6}\n");
        // White has every term that Black has.
        let terms = self.count.terms(Color::White).iter().map(|&(label, _)| {
            let term = |color| self.count.terms(color).iter().find(|term| term.0 == label);
            row(label, COLORS.map(|color| term(color).map(|(_, value)| value.to_string()).unwrap_or_default()))
        });
        let total = row("Total", COLORS.map(|color| self.count.total(color).to_string()));
        row("", COLORS.map(|color| color.name().to_owned())) + &terms.collect::<String>() + &total
    }
}
