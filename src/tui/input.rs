//! What the user's keys, clicks and typed lines do.

mod keys;
mod mouse;
mod typed_line;

use crossterm::event::{Event, KeyEventKind};

use super::app::{App, Request};

pub(super) fn handle(app: &mut App, event: Event) -> Option<Request> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            app.notice.clear();
            keys::handle(app, key)
        }
        Event::Mouse(event) => {
            mouse::handle(app, event);
            None
        }
        _ => None,
    }
}
