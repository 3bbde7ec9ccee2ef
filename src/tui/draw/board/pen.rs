//! Writing the board into the terminal's cells.

use boardroom_games::Point;
use boardroom_room::wire::{Layout, Surface};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::glyph::Glyph;
use crate::tui::draw::text::{BOLD, DIM, PLAIN};
use crate::tui::palette::Palette;
use crate::tui::placement::Placement;

/// The crossings of a Go board: at its top, in its middle and at its bottom, each from the left.
const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];

const DARK_SQUARE: Style = Style::new().bg(Color::Indexed(137));

/// The longest name of a row or a column.
const NAME_WIDTH: u16 = 3;

pub(super) struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub layout: &'a Layout,
    pub placement: &'a Placement,
    pub palette: Palette,
}

impl Pen<'_> {
    /// Writes at most `width` columns of the text. What falls off the screen is dropped.
    fn write(&mut self, x: u16, y: u16, text: &str, width: u16, style: Style) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_stringn(x, y, text, width.into(), style);
        }
    }

    pub(super) fn draw_empty_board(&mut self) {
        let Placement {
            origin,
            pitch,
            columns,
            rows,
            ..
        } = self.placement;
        // The colour reaches equally far past the first and the last column.
        let width = columns.len() as u16 * pitch.width + 1 - pitch.width % 2;
        let height = (rows.len() as u16 - 1) * pitch.height + 1;
        let area = Rect::new(origin.x - pitch.width / 2, origin.y, width, height);
        self.buffer
            .set_style(area, surface_style(self.layout.surface));

        for row in rows.clone() {
            for column in columns.clone() {
                match self.layout.surface {
                    Surface::Wood if self.layout.squares && pitch.height > 1 => {
                        self.draw_square(column, row)
                    }
                    Surface::Wood if self.layout.squares => self.draw_compact_square(column, row),
                    Surface::Wood if self.palette.has_color_and_unicode() => {
                        self.draw_crossing(column, row)
                    }
                    Surface::Baize if self.palette.has_unicode && pitch.height > 1 => {
                        self.draw_square(column, row)
                    }
                    _ => self.draw_dot(column, row),
                }
            }
        }
    }

    fn is_star(&self, column: usize, row: usize) -> bool {
        self.layout
            .stars
            .contains(&Point::new(column as u8, row as u8))
    }

    /// A crossing, with its lines to the right and down.
    fn draw_crossing(&mut self, column: usize, row: usize) {
        let Placement {
            pitch,
            columns,
            rows,
            ..
        } = self.placement;
        let x = self.placement.x_of(column);
        let y = self.placement.y_of(row);
        let [top, right, bottom, left] = self.layout.cut.unwrap_or_default();
        let crossing = if self.is_star(column, row) {
            "╋"
        } else {
            CROSSINGS[edge_index(row, self.layout.rows.len(), [top, bottom])]
                [edge_index(column, self.layout.columns.len(), [left, right])]
        };
        self.write(x, y, crossing, 1, PLAIN);
        if column + 1 < self.layout.columns.len() {
            // Where the next column is out of sight, a stub shows that the board goes on.
            let length = if column + 1 < columns.end {
                pitch.width - 1
            } else {
                1
            };
            self.write(x + 1, y, "───", length, PLAIN);
        }
        if pitch.height > 1 && row + 1 < rows.end {
            self.write(x, y + 1, "│", 1, PLAIN);
        }
    }

    /// The borders that a square shares with its neighbours to the right and below.
    fn draw_square(&mut self, column: usize, row: usize) {
        let x = self.placement.x_of(column);
        let y = self.placement.y_of(row);
        let has_right = column + 1 < self.placement.columns.end;
        let has_below = row + 1 < self.placement.rows.end;
        if has_right {
            self.write(x + 2, y, "│", 1, PLAIN);
        }
        if has_below {
            self.write(
                x - 1,
                y + 1,
                if has_right {
                    "───┼"
                } else {
                    "───"
                },
                4,
                PLAIN,
            );
        }
    }

    /// There is no line to spare between the rows, so the squares are chequered, or without colour
    /// drawn as `|_|_|`.
    fn draw_compact_square(&mut self, column: usize, row: usize) {
        let x = self.placement.x_of(column);
        let y = self.placement.y_of(row);
        if !self.palette.has_color {
            self.write(x - 1, y, "|_|", 3, PLAIN);
        } else if (column + row) % 2 == 1 {
            self.write(x, y, "  ", 2, DARK_SQUARE);
        }
    }

    fn draw_dot(&mut self, column: usize, row: usize) {
        let dot = if self.is_star(column, row) {
            "+"
        } else {
            self.palette.glyph("·", ".")
        };
        self.write(
            self.placement.x_of(column),
            self.placement.y_of(row),
            dot,
            1,
            PLAIN,
        );
    }

    pub(super) fn draw_coordinates(&mut self, cursor: Point) {
        let Placement {
            origin,
            pitch,
            columns,
            rows,
            ..
        } = self.placement;
        let cursor_column = usize::from(cursor.column());
        let cursor_row = usize::from(cursor.row());
        for column in columns.clone() {
            let name = &self.layout.columns[column];
            let width = name.len() as u16;
            // Where names would touch, every other one is written, and the cursor's is among them.
            if width >= pitch.width && column % 2 != cursor_column % 2 {
                continue;
            }
            let mut x = self.placement.x_of(column);
            if width > 2 {
                x -= 1;
            }
            self.write(
                x,
                origin.y - 1,
                name,
                NAME_WIDTH,
                if column == cursor_column { BOLD } else { DIM },
            );
        }
        let board_left = origin.x - pitch.width / 2;
        for row in rows.clone() {
            let name = &self.layout.rows[row];
            let x = board_left.saturating_sub(name.len() as u16 + 1);
            self.write(
                x,
                self.placement.y_of(row),
                name,
                NAME_WIDTH,
                if row == cursor_row { BOLD } else { DIM },
            );
        }
    }

    pub(super) fn draw_glyph(&mut self, point: Point, glyph: &Glyph) {
        let Some(Position { x, y }) = self.placement.position_of(point) else {
            return;
        };
        let pitch = self.placement.pitch.width;
        // A background fills the point's whole square.
        if let Some(background) = glyph.style.bg {
            let mut square = Rect::new(x - (pitch - 1) / 2, y, pitch.min(3), 1);
            // A compact square has no left side, so the first one also fills the board's border.
            if pitch == 2 && usize::from(point.column()) == self.placement.columns.start {
                square.x -= 1;
                square.width += 1;
            }
            self.buffer.set_style(square, Style::new().bg(background));
        }
        // A bare point has no text to carry its style.
        self.buffer.set_style(Rect::new(x, y, 1, 1), glyph.style);
        self.write(x, y, &glyph.text, 2, glyph.style);
        if let Some(mark) = &glyph.mark_beside {
            self.write(
                x + 1,
                y,
                &mark.text,
                pitch - 1,
                Style::new().fg(mark.color).bold(),
            );
        }
    }

    pub(super) fn draw_brackets(&mut self, point: Point, open: &str, close: &str, color: Color) {
        let Some(Position { x, y }) = self.placement.position_of(point) else {
            return;
        };
        let style = Style::new().fg(color).not_underlined();
        self.write(x - 1, y, open, 1, style);
        if self.buffer.cell((x + 1, y)).is_some_and(may_be_covered) {
            self.write(x + 1, y, close, 1, style);
        }
    }
}

/// A mark beside a stone, which is bold, and the second digit of the odds matter more than a
/// bracket.
fn may_be_covered(cell: &Cell) -> bool {
    !cell.modifier.contains(Modifier::BOLD) && !cell.symbol().contains(char::is_numeric)
}

/// 0 for the first of `count` lines, 2 for the last, and 1 for those between. A line that is alone
/// has no corners, and so counts as between. So does an end where the board is cut.
fn edge_index(index: usize, count: usize, [is_start_cut, is_end_cut]: [bool; 2]) -> usize {
    if count == 1 {
        1
    } else if index == 0 && !is_start_cut {
        0
    } else if index + 1 == count && !is_end_cut {
        2
    } else {
        1
    }
}

/// The colours of the lines and of the board under them.
fn surface_style(surface: Surface) -> Style {
    match surface {
        Surface::Wood => Style::new().fg(Color::Indexed(94)).bg(Color::Indexed(179)),
        Surface::Baize => Style::new().fg(Color::Indexed(22)).bg(Color::Indexed(29)),
        Surface::Tiles => Style::new().fg(Color::Indexed(244)).bg(Color::Indexed(255)),
    }
}
