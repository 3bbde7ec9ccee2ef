//! A room on the screen: a title, the board, a panel beside or below it, and a line for keys and
//! notices.

mod areas;
mod bars;
mod board;
mod pages;
mod panel;
mod panel_text;
mod text;

use boardroom_room::message;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::app::{App, Mode};
use super::palette::Palette;

const SMALLEST_SCREEN: Size = Size::new(20, 6);

pub(super) fn room(app: &mut App, frame: &mut Frame, palette: Palette) {
    let whole = frame.area();
    if whole.width < SMALLEST_SCREEN.width || whole.height < SMALLEST_SCREEN.height {
        frame.render_widget(app.text(message!("terminal-too-small")), whole);
        return;
    }
    bars::draw_title(app, frame, Rect { height: 1, ..whole });

    let body = Rect::new(0, 1, whole.width, whole.height - 2);
    if let Mode::Reading { page, top } = app.mode {
        let lines = text::wrap(&pages::paragraphs(app, page, palette), body.width);
        // Only here is it known how long the page is, so here scrolling stops at its end.
        let top = top.min(lines.len().saturating_sub(body.height.into()));
        app.mode = Mode::Reading { page, top };
        text::draw_lines(frame, body, &lines[top..]);
    } else {
        app.keep_cursor_on_board();
        let areas = areas::divide(app.session, body);
        app.placement.fit(
            &app.session.view.layout,
            areas.board,
            areas.pitch,
            app.cursor,
        );
        board::draw(app, frame.buffer_mut(), palette);
        panel::draw(app, frame, areas.panel);
    }

    // Last, because a long notice covers the bottom of the body.
    bars::draw_bottom(app, frame);
}
