//! Styled text, and wrapping it into lines.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::sys::terminal::printable;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dim();
pub(super) const HIGHLIGHT: Style = Style::new().fg(Color::Indexed(172));

/// Text with no line break in it.
pub(super) struct Paragraph {
    pub text: String,
    pub style: Style,
}

pub(super) fn wrap(paragraphs: &[Paragraph], width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        let text = printable(&paragraph.text);
        for line in textwrap::wrap(&text, usize::from(width.max(1))) {
            lines.push(Line::styled(line.into_owned(), paragraph.style));
        }
    }
    lines
}

/// Lines that do not fit in the area are left out.
pub(super) fn draw_lines(frame: &mut Frame, area: Rect, lines: &[Line]) {
    for (line, row) in lines.iter().zip(area.rows()) {
        frame.render_widget(line, row);
    }
}
