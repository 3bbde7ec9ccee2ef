//! How a point of the board looks: one character, and perhaps a mark beside it.

use boardroom_games::Point;
use ratatui::style::{Color, Style};

// From the fixed part of the 256 colours, because themes change the first sixteen.
pub(super) const BLACK: Color = Color::Indexed(16);
pub(super) const WHITE: Color = Color::Indexed(231);
pub(super) const RED: Color = Color::Indexed(160);
pub(super) const BLUE: Color = Color::Indexed(20);
pub(super) const YELLOW: Color = Color::Indexed(227);

#[derive(Clone, Default)]
pub(super) struct Glyph {
    /// Empty for a bare point, where the board shows through.
    pub text: String,
    pub style: Style,
    pub mark_beside: Option<Mark>,
}

#[derive(Clone)]
pub(super) struct Mark {
    pub text: String,
    pub color: Color,
}

impl Glyph {
    pub(super) fn new(text: impl Into<String>, style: Style) -> Self {
        Self {
            text: text.into(),
            style,
            mark_beside: None,
        }
    }

    pub(super) fn is_bare(&self) -> bool {
        self.text.is_empty()
    }
}

/// A glyph for each point. The points come from the server, so one off the board is ignored.
pub(super) struct Glyphs {
    rows: Vec<Vec<Glyph>>,
}

impl Glyphs {
    /// Makes a glyph of each symbol in a view's rows.
    pub(super) fn from_symbols(
        symbols: &[Vec<char>],
        glyph_of: impl Fn(Point, char) -> Glyph,
    ) -> Self {
        let mut rows = Vec::new();
        for (row, symbols) in (0..=u8::MAX).zip(symbols) {
            let columns = (0..=u8::MAX).zip(symbols);
            rows.push(
                columns
                    .map(|(column, &symbol)| glyph_of(Point::new(column, row), symbol))
                    .collect(),
            );
        }
        Self { rows }
    }

    pub(super) fn get_mut(&mut self, point: Point) -> Option<&mut Glyph> {
        self.rows
            .get_mut(usize::from(point.row()))?
            .get_mut(usize::from(point.column()))
    }

    pub(super) fn set(&mut self, point: Point, new: Glyph) {
        if let Some(glyph) = self.get_mut(point) {
            *glyph = new;
        }
    }

    /// Puts a mark on the point if that is bare, and else beside it.
    pub(super) fn mark(&mut self, point: Point, text: &str, color: Color) {
        let Some(glyph) = self.get_mut(point) else {
            return;
        };
        if glyph.is_bare() {
            *glyph = Glyph::new(text, glyph.style.fg(color).bold());
        } else {
            glyph.mark_beside = Some(Mark {
                text: text.to_owned(),
                color,
            });
        }
    }

    /// Row by row, from the left.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Point, &Glyph)> {
        (0..=u8::MAX).zip(&self.rows).flat_map(|(row, glyphs)| {
            (0..=u8::MAX)
                .zip(glyphs)
                .map(move |(column, glyph)| (Point::new(column, row), glyph))
        })
    }
}
