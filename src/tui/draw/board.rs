//! The board on the screen: its lines, what stands on it, the last move and the cursor.

mod glyph;
mod pen;
mod stones;
mod tiles;

use boardroom_games::Point;
use boardroom_room::wire::{Surface, TableView};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use crate::tui::app::App;
use crate::tui::palette::Palette;
use glyph::{BLUE, RED, YELLOW};
use pen::Pen;

/// The background of a point that someone else is pointing at.
const POINTER: Color = Color::Indexed(117);

pub(super) fn draw(app: &App, buffer: &mut Buffer, palette: Palette) {
    let session = &*app.session;
    let layout = &session.view.layout;
    let mut glyphs = match &session.view.table {
        TableView::Stones(table) => stones::glyphs(table, app, palette),
        TableView::Mines(table) => tiles::glyphs(table, &session.forecast().symbols, palette),
        TableView::Problems(table) => stones::glyphs_of_problem(table, app, palette),
        TableView::Club(_) => return,
    };
    for (&member, &point) in &session.pointers {
        if session.view.you.id != Some(member)
            && let Some(glyph) = glyphs.get_mut(point)
        {
            glyph.style = glyph.style.bg(POINTER).underlined();
        }
    }

    let mut pen = Pen {
        buffer,
        layout,
        placement: &app.placement,
        palette,
    };
    pen.draw_empty_board();
    pen.draw_coordinates(app.cursor);
    for (point, glyph) in glyphs.iter() {
        pen.draw_glyph(point, glyph);
    }
    if let Some(point) = last_move(app) {
        pen.draw_brackets(point, "(", ")", RED);
    }
    if app.focus.is_none() {
        let color = if layout.surface == Surface::Baize {
            YELLOW
        } else {
            BLUE
        };
        pen.draw_brackets(app.cursor, "[", "]", color);
    }
}

/// The last stone, or while stepping through a Minesweeper replay the last click.
fn last_move(app: &App) -> Option<Point> {
    let session = &*app.session;
    match &session.view.table {
        TableView::Stones(table) => table.position.last,
        TableView::Mines(table) if session.is_alone => {
            table.advice.played.or(table.field.replay.as_ref()?.clicked)
        }
        TableView::Mines(_) | TableView::Club(_) => None,
        TableView::Problems(table) => app.step_shown(table).point,
    }
}
