//! The mouse.

use std::time::Instant;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::app::{App, Mode};

/// How many rows of a large board one notch of the wheel scrolls.
const WHEEL_ROWS: isize = 3;

pub(super) fn handle(app: &mut App, event: MouseEvent) {
    let position = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::ScrollUp => turn_wheel(app, -1),
        MouseEventKind::ScrollDown => turn_wheel(app, 1),
        _ if !matches!(app.mode, Mode::Board) => {}
        MouseEventKind::Down(button) => click(app, position, button),
        _ => {
            if let Some(point) = app.placement.point_at(position) {
                app.place_cursor(point);
            }
        }
    }
}

/// The wheel scrolls a page, or a board that does not fit. Otherwise it steps through the game.
fn turn_wheel(app: &mut App, notches: isize) {
    match &mut app.mode {
        Mode::Reading { top, .. } => *top = top.saturating_add_signed(notches),
        Mode::Board if app.placement.scrolls => app.move_cursor(0, WHEEL_ROWS * notches),
        Mode::Board => app.session.step(notches),
        Mode::Typing(_) | Mode::Confirming { .. } => {}
    }
}

fn click(app: &mut App, position: Position, button: MouseButton) {
    app.notice.clear();
    if let Some(point) = app.placement.point_at(position) {
        app.place_cursor(point);
        if button == MouseButton::Left {
            app.primary_click();
        } else {
            app.secondary_click();
        }
    } else if button == MouseButton::Left
        && let Some(clicked) = app
            .buttons
            .iter_mut()
            .find(|button| button.area.contains(position) && button.has_settled())
    {
        clicked.since = Instant::now();
        let action = clicked.action.clone();
        app.take_action(action);
    }
}
