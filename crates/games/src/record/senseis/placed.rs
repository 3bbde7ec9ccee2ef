//! A diagram on its board: its stones, moves and marks as those of a record.

use std::collections::BTreeMap;

use super::picture::Symbol;
use super::read::Diagram;
use super::title::Note;
use crate::phrase::phrase;
use crate::record::reading::Reading;
use crate::record::sgf::points;
use crate::record::{Mark, Move, Properties, ReadError, Record};
use crate::{Cell, Color, Point, Size, go};

/// A picture has no room for more moves.
const MOST_MOVES: u32 = 999;

/// More arrows than this would only blacken the board.
const MOST_STROKES: usize = 1000;

pub(super) struct Placed<'a> {
    diagram: &'a Diagram<'a>,
    size: Size,
    /// Row by row.
    symbols: Vec<(Point, &'a Symbol)>,
}

impl<'a> Placed<'a> {
    pub(super) fn new(diagram: &'a Diagram<'a>, record: &Record) -> Self {
        let size = record.size();
        let (left, top) = diagram.picture.margins(size.width(), size.height());
        let mut symbols = Vec::new();
        for (row, line) in (top..).zip(&diagram.picture.rows) {
            for (column, symbol) in (left..).zip(line) {
                symbols.push((Point::new(column, row), symbol));
            }
        }
        Self {
            diagram,
            size,
            symbols,
        }
    }

    pub(super) fn describe(&self, root: &mut Properties) {
        let title = &self.diagram.title;
        root.put_text("GN", title.text);
        root.set_comment(
            [&[title.text], &*self.diagram.remarks]
                .concat()
                .join("\n")
                .trim(),
        );
        root.set_setup(
            self.symbols
                .iter()
                .filter_map(|&(point, symbol)| match symbol {
                    Symbol::Plain(cell, _) if *cell != Cell::Empty => Some((point, *cell)),
                    _ => None,
                }),
        );
        root.set_to_play(title.first);
        if self.symbols.len() < self.size.area() {
            let corner = |symbol: Option<&(Point, &Symbol)>| points::name(symbol?.0);
            let corners = corner(self.symbols.first()).zip(corner(self.symbols.last()));
            root.put("VW", corners.map(|(first, last)| format!("{first}:{last}")));
        }
    }

    /// Returns the last node.
    pub(super) fn add_moves(
        &self,
        record: &mut Record,
        reading: &mut Reading<'_>,
    ) -> Result<usize, ReadError> {
        let Diagram { at, ref title, .. } = *self.diagram;
        let moves = self.moves(reading)?;
        let mut color = title.first.unwrap_or(Color::Black);
        let mut node = 0;
        for number in 1..=moves.keys().last().copied().unwrap_or(0) {
            if !moves.contains_key(&number) {
                reading.warn(at, || {
                    phrase!(
                        "file-senseis-missing-move",
                        "the diagram does not show its move {number}, which was read as a pass",
                        number = number.saturating_add(title.first_number.unwrap_or(1)) - 1,
                    )
                });
            }
            let point = moves.get(&number).copied().flatten();
            node = reading.add_node(at, record, node, Some(Move::new(color, point)))?;
            color = color.opponent();
        }
        if let Some(number @ 2..) = title.first_number
            && node != 0
        {
            record.properties_mut(1).put_text("MN", &number.to_string());
        }
        Ok(node)
    }

    /// The point of each move by its symbol, from the picture or the title. A pass has none.
    fn moves(&self, reading: &Reading<'_>) -> Result<BTreeMap<u32, Option<Point>>, ReadError> {
        let mut moves = BTreeMap::new();
        for &(point, symbol) in &self.symbols {
            if let &Symbol::Move(number) = symbol
                && moves.insert(number, Some(point)).is_some()
            {
                let cause = phrase!(
                    "file-senseis-repeated-move",
                    "the diagram shows move {number} twice; a white stone is the letter O, and 0 \
                     is move 10",
                    number = number,
                );
                return Err(reading.error(self.diagram.at, cause));
            }
        }
        for (number, note) in self.diagram.title.notes() {
            let place = match note {
                Note::AtMove(earlier) => moves.get(&earlier).copied(),
                Note::AtLetter(letter) => self.lettered(letter).map(Some),
                Note::Elsewhere => Some(None),
            };
            // A title that names a much later move speaks of something else.
            let last = moves.keys().last().copied().unwrap_or(0);
            if let Some(place) = place
                && number <= last + 1
                && number <= MOST_MOVES
            {
                moves.entry(number).or_insert(place);
            }
        }
        Ok(moves)
    }

    fn lettered(&self, letter: char) -> Option<Point> {
        let wanted = Symbol::Plain(Cell::Empty, Some(Mark::Label(letter.into())));
        let (point, _) = self.symbols.iter().find(|(_, symbol)| **symbol == wanted)?;
        Some(*point)
    }

    pub(super) fn draw(&self, node: &mut Properties) {
        let marks = self
            .symbols
            .iter()
            .filter_map(|&(point, symbol)| match symbol {
                Symbol::Plain(_, mark) => Some((point, mark.as_ref()?)),
                Symbol::Move(_) => None,
            });
        node.put_marks(marks);
        for id in ["AR", "LN"] {
            let strokes = self.diagram.strokes.iter().take(MOST_STROKES);
            node.put(
                id,
                strokes.filter_map(|stroke| self.stroke(stroke.trim().strip_prefix(id)?)),
            );
        }
    }

    /// SGF's value for two ends such as `A1 B2`.
    fn stroke(&self, ends: &str) -> Option<String> {
        let mut names = ends
            .split_whitespace()
            .map(|end| points::name(self.point_named(end)?));
        Some(format!("{}:{}", names.next()??, names.next()??))
    }

    /// A point is named as on the board, or as `column:row` from the picture's top left.
    fn point_named(&self, name: &str) -> Option<Point> {
        if let Some((column, row)) = name.split_once(':') {
            let index = |number: &str| usize::from(number.parse::<u8>().ok()?).checked_sub(1);
            let width = self.diagram.picture.width();
            let column = index(column).filter(|&column| column < width)?;
            return Some(self.symbols.get(index(row)? * width + column)?.0);
        }
        let (letter, row) = name.split_at_checked(1)?;
        let is_named = |&column: &u8| go::column_name(column).eq_ignore_ascii_case(letter);
        let column = (0..self.size.width()).find(is_named)?;
        let point = Point::new(column, self.size.height().checked_sub(row.parse().ok()?)?);
        self.size.contains(point).then_some(point)
    }
}
