//! What the panel says, as paragraphs, the most urgent first.

mod evaluation;
mod explorer;
mod free_board;
mod mines;
mod problems;
mod seats;
mod stones;
mod writer;

use boardroom_room::message;
use boardroom_room::wire::TableView;

use super::text::{DIM, HIGHLIGHT, PLAIN};
use crate::tui::app::App;
use writer::{PanelText, Writer};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PanelShape {
    /// Beside the board.
    Tall,
    /// Below the board, where lines are scarce and a list goes on one.
    Wide,
}

pub(super) fn of(app: &App, shape: PanelShape) -> PanelText {
    let session = &*app.session;
    let view = &session.view;
    let mut panel = Writer::new(app.catalogue);
    match &view.table {
        TableView::Stones(table) => stones::write(&mut panel, table, app),
        TableView::Problems(table) => problems::write(&mut panel, table, app),
        TableView::Club(_) => {}
        TableView::Mines(table) => {
            let separator = if shape == PanelShape::Wide {
                " · "
            } else {
                "\n"
            };
            mines::write(&mut panel, table, session, separator);
        }
    }
    if let Some(sequel) = &view.about.sequel {
        panel.add_state(
            &panel.text(message!(
                "terminal-continued-in",
                title = sequel.title.as_str()
            )),
            HIGHLIGHT,
        );
    }
    if view.about.locked && !view.you.may_edit {
        let locked = if session.may_try() && !session.is_alone {
            message!("terminal-locked-try-alone")
        } else {
            message!("terminal-locked")
        };
        panel.add_state(&panel.text(locked), DIM);
    }
    if session.lacks_name() {
        panel.add_note(&panel.text(message!("terminal-ask-name")), HIGHLIGHT);
    }
    for line in view.chat.iter() {
        let said = message!(
            "terminal-chat-line",
            name = line.name.as_str(),
            text = line.text.as_str()
        );
        panel.add_chat(&panel.text(said), PLAIN);
    }
    panel.finish()
}
