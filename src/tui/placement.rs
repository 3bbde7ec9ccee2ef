//! Which points of the board are in sight, and where each is on the screen.

use std::ops::Range;

use boardroom_games::Point;
use boardroom_room::wire::Layout;
use ratatui::layout::{Position, Rect, Size};

#[derive(Default)]
pub(super) struct Placement {
    /// Where the first point in sight is.
    pub origin: Position,
    /// How far apart two points are.
    pub pitch: Size,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Whether some of the board is out of sight.
    pub scrolls: bool,
}

/// The space that the whole board takes, with its coordinates.
pub(super) fn board_size(layout: &Layout, pitch: Size) -> Size {
    let columns = layout.columns.len() as u16;
    let rows = layout.rows.len() as u16;
    // One more column is for the cursor's closing bracket.
    let width = left_margin(layout) + columns * pitch.width + 1;
    // One more line is for the names of the columns, and the last row has no gap below it.
    let height = 1 + rows * pitch.height - (pitch.height - 1);
    Size::new(width, height)
}

/// The longest number of a row, and a space.
fn left_margin(layout: &Layout) -> u16 {
    layout.rows.iter().map(String::len).max().unwrap_or(1) as u16 + 1
}

impl Placement {
    /// Fits the board into an area, and scrolls no further than it must to keep the cursor in
    /// sight.
    pub(super) fn fit(&mut self, layout: &Layout, area: Rect, pitch: Size, cursor: Point) {
        // These undo the sums of `board_size`.
        let columns_that_fit = area.width.saturating_sub(left_margin(layout) + 1) / pitch.width;
        let rows_that_fit = (area.height + pitch.height).saturating_sub(2) / pitch.height;

        self.columns = visible_range(
            &self.columns,
            columns_that_fit,
            layout.columns.len(),
            cursor.column(),
        );
        self.rows = visible_range(&self.rows, rows_that_fit, layout.rows.len(), cursor.row());
        self.scrolls =
            self.columns.len() < layout.columns.len() || self.rows.len() < layout.rows.len();
        self.origin = Position::new(area.x + left_margin(layout) + pitch.width / 2, area.y + 1);
        self.pitch = pitch;
    }

    /// The point under the mouse. There is none before the first `fit`, while the pitch is zero.
    pub(super) fn point_at(&self, position: Position) -> Option<Point> {
        // A point also owns the nearer half of the gap to its left.
        let x = position.x + self.pitch.width.saturating_sub(1) / 2;
        let across = x
            .checked_sub(self.origin.x)?
            .checked_div(self.pitch.width)?;
        let down = position
            .y
            .checked_sub(self.origin.y)?
            .checked_div(self.pitch.height)?;
        let column = self.columns.start + usize::from(across);
        let row = self.rows.start + usize::from(down);
        if !self.is_in_sight(column, row) {
            return None;
        }
        Some(Point::new(column as u8, row as u8))
    }

    /// Where a point is drawn, if it is in sight.
    pub(super) fn position_of(&self, point: Point) -> Option<Position> {
        let column = usize::from(point.column());
        let row = usize::from(point.row());
        if !self.is_in_sight(column, row) {
            return None;
        }
        Some(Position::new(self.x_of(column), self.y_of(row)))
    }

    /// The column must be in sight.
    pub(super) fn x_of(&self, column: usize) -> u16 {
        self.origin.x + (column - self.columns.start) as u16 * self.pitch.width
    }

    /// The row must be in sight.
    pub(super) fn y_of(&self, row: usize) -> u16 {
        self.origin.y + (row - self.rows.start) as u16 * self.pitch.height
    }

    fn is_in_sight(&self, column: usize, row: usize) -> bool {
        self.columns.contains(&column) && self.rows.contains(&row)
    }
}

/// Which of `count` columns or rows to show, when there is space for so many. The range holds the
/// cursor, and starts as near as it can to where the `previous` one did.
fn visible_range(previous: &Range<usize>, space: u16, count: usize, cursor: u8) -> Range<usize> {
    let length = usize::from(space).clamp(1, count.max(1));
    let cursor = usize::from(cursor);
    // The first frame has the cursor in the middle.
    let preferred = if previous.is_empty() {
        cursor.saturating_sub(length / 2)
    } else {
        previous.start
    };
    let earliest = (cursor + 1).saturating_sub(length);
    let start = preferred
        .clamp(earliest, cursor)
        .min(count.saturating_sub(length));
    start..start + length
}
