//! A diagram as Sensei's Library and Go forums take it. One holds ten moves, so more become a
//! series.

use super::markup::Markup;
use super::span::Span;
use super::{Diagram, DiagramOptions};
use crate::phrase::phrase;
use crate::record::equipment::move_of;
use crate::record::senseis::{PREFIX, SYMBOLS, USUAL_SIDE};
use crate::record::{GameKind, Mark, Move, Record, WriteError};
use crate::{Cell, Color, Grid, Point};

/// The symbols are `1` to `9` and `0`.
const MOVES_EACH: usize = 10;

/// More than twice the longest real game.
const MOST_MOVES: usize = 1000;

/// One diagram of the series.
struct Part {
    /// The position before its moves.
    board: Grid<Cell>,
    /// The number of its first move.
    first: usize,
    moves: Vec<Move>,
}

impl Part {
    /// Whether the next move can be drawn in it too.
    fn has_place_for(&self, play: Move) -> bool {
        let is_free = |point| {
            self.board.get(point) == Some(Cell::Empty)
                && self
                    .moves
                    .iter()
                    .all(|earlier| earlier.point() != Some(point))
        };
        let alternates = self
            .moves
            .last()
            .is_none_or(|last| last.color() != play.color());
        self.moves.len() < MOVES_EACH && alternates && play.point().is_none_or(is_free)
    }
}

impl Diagram {
    /// A record's diagram as text for a forum. Outside the stability promise.
    #[doc(hidden)]
    pub fn for_senseis(record: &Record, options: DiagramOptions) -> Result<String, WriteError> {
        if record.kind() == GameKind::Othello {
            return Err(WriteError(phrase!(
                "file-senseis-not-for-othello",
                "a Sensei's Library diagram shows stones on a Go board, and cannot show Othello"
            )));
        }
        let span = Span::new(record, options.end, options.numbered.clone());
        if span
            .first
            .is_some_and(|first| span.last - first >= MOST_MOVES)
        {
            return Err(WriteError(phrase!(
                "file-senseis-too-many-moves",
                "Sensei's Library diagrams are made for at most {most} moves at a time",
                most = MOST_MOVES,
            )));
        }
        let whole = Self::new(record, options);
        let parts = whole.parts(record, &span);
        let mut texts = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let mut text = whole.first_line(part, index == 0, next_color(record, &span));
            if index + 1 == parts.len() {
                text += &whole.rows(part, &whole.markup);
                text += &whole.strokes();
            } else {
                text += &whole.rows(part, &Markup::default());
            }
            texts.push(text);
        }
        Ok(texts.join("\n"))
    }

    fn parts(&self, record: &Record, span: &Span) -> Vec<Part> {
        let (before, numbered) = span.line.split_at(span.start);
        let mut board = match before.last() {
            Some(&node) => record.position(node),
            None => Grid::new(record.size(), Cell::Empty),
        };
        let mut parts = Vec::new();
        let mut part = Part {
            board: board.clone(),
            first: if self.is_renumbered {
                1
            } else {
                span.first.unwrap_or(1)
            },
            moves: Vec::new(),
        };
        // Whether stones have been set up since the part's picture was taken.
        let mut is_stale = false;
        for &node in numbered {
            let play = move_of(record, node);
            if let Some(play) = play {
                if is_stale || !part.has_place_for(play) {
                    part = next_part(part, &board, &mut parts);
                    is_stale = false;
                }
                part.moves.push(play);
            }
            let changes = record.apply(node, &mut board);
            is_stale |= play.is_none() && !changes.is_empty();
        }
        if is_stale {
            part = next_part(part, &board, &mut parts);
        }
        parts.push(part);
        parts
    }

    fn first_line(&self, part: &Part, has_caption: bool, next: Color) -> String {
        let first = part.moves.first().map_or(next, |play| play.color());
        let mut line = format!("{PREFIX}{}", Cell::from(first).symbol());
        if self.coordinates && self.window.is_upright() {
            line.push('c');
        }
        let side = self.size().width().max(self.size().height());
        if side != USUAL_SIDE {
            line += &side.to_string();
        }
        if part.first > 1 && !part.moves.is_empty() {
            line += &format!("m{}", part.first);
        }
        if has_caption && !self.caption.is_empty() {
            line += &format!(" {}", self.caption);
        }
        // These words are part of the format, which the reader knows too.
        for (number, play) in (part.first..).zip(&part.moves) {
            match play.point() {
                None => line += &format!(" ({number} pass)"),
                Some(point) if !self.window.contains(point) => {
                    line += &format!(" ({number} elsewhere)");
                }
                Some(_) => {}
            }
        }
        line + "\n"
    }

    fn rows(&self, part: &Part, markup: &Markup) -> String {
        let axes = self.axes();
        let mut rows = vec![vec![String::new(); axes.across.len()]; axes.down.len()];
        for point in self.window.points() {
            let (x, y) = self.window.show(point);
            rows[y][x] = self.symbol(part, markup, point).to_string();
        }
        let cuts = self.window.cuts();
        let unless = |is_cut, edge| if is_cut { "" } else { edge };
        let rule = format!(
            "{PREFIX} {}{}{}\n",
            unless(cuts.left, "+-"),
            "-".repeat(2 * axes.across.len() - 1),
            unless(cuts.right, "-+"),
        );
        let mut text = unless(cuts.top, &rule).to_owned();
        for row in rows {
            let (left, right) = (unless(cuts.left, "| "), unless(cuts.right, " |"));
            text += &format!("{PREFIX} {left}{}{right}\n", row.join(" "));
        }
        text + unless(cuts.bottom, &rule)
    }

    /// A number hides a mark, and only an empty point can have a letter.
    fn symbol(&self, part: &Part, markup: &Markup, point: Point) -> char {
        if let Some(index) = part
            .moves
            .iter()
            .position(|play| play.point() == Some(point))
        {
            return char::from(b"1234567890"[index]);
        }
        let cell = part.board.get(point).unwrap_or(Cell::Empty);
        let marks = markup.marks.iter().filter(|&&(marked, _)| marked == point);
        for (_, mark) in marks {
            if let Mark::Label(text) = mark
                && let Ok(letter @ 'a'..='z') = text.to_ascii_lowercase().parse()
                && cell == Cell::Empty
            {
                return letter;
            }
            if let Some(symbol) = symbol_of(cell, Some(mark)) {
                return symbol;
            }
        }
        if cell == Cell::Empty && self.stars.contains(&point) {
            return ',';
        }
        symbol_of(cell, None).unwrap_or('.')
    }

    fn strokes(&self) -> String {
        let name = |point| {
            let (x, y) = self.window.show(point);
            format!("{}:{}", x + 1, y + 1)
        };
        let mut text = String::new();
        for (kind, strokes) in [("AR", &self.markup.arrows), ("LN", &self.markup.lines)] {
            for &(from, to) in strokes {
                text += &format!("{PREFIX} {{{kind} {} {}}}\n", name(from), name(to));
            }
        }
        text
    }
}

/// Ends a part, unless it has no moves yet, and starts the next from this position.
fn next_part(part: Part, board: &Grid<Cell>, parts: &mut Vec<Part>) -> Part {
    let next = Part {
        board: board.clone(),
        first: part.first + part.moves.len(),
        moves: Vec::new(),
    };
    if !part.moves.is_empty() {
        parts.push(part);
    }
    next
}

/// Who is to play at the end of the line.
fn next_color(record: &Record, span: &Span) -> Color {
    for &node in span.line.iter().rev() {
        if let Some(color) = record.properties(node).to_play() {
            return color;
        }
        if let Some(play) = move_of(record, node) {
            return play.color().opponent();
        }
    }
    Color::Black
}

fn symbol_of(cell: Cell, mark: Option<&Mark>) -> Option<char> {
    let is_this = |(_, own_cell, own_mark): &(char, Cell, Option<Mark>)| {
        *own_cell == cell && own_mark.as_ref() == mark
    };
    SYMBOLS.into_iter().find(is_this).map(|(symbol, ..)| symbol)
}
