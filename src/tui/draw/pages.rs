//! The pages that cover the board: the keys, the invitation, and all of the panel's text.

use boardroom_room::message;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::panel_text::{self, PanelShape};
use super::text::{PLAIN, Paragraph};
use crate::tui::app::{App, Page};
use crate::tui::palette::Palette;

pub(super) fn paragraphs(app: &App, page: Page, palette: Palette) -> Vec<Paragraph> {
    match page {
        Page::Keys => plain(&keys(app)),
        Page::Invitation => plain(&invitation(app, palette)),
        Page::Notes => notes(app),
    }
}

fn plain(text: &str) -> Vec<Paragraph> {
    text.lines()
        .map(|line| Paragraph {
            text: line.to_owned(),
            style: PLAIN,
        })
        .collect()
}

fn keys(app: &App) -> String {
    let for_this_table = if app.session.mines().is_some() {
        message!("terminal-help-mines")
    } else if app.session.problems().is_some() {
        message!("terminal-help-problems")
    } else {
        message!("terminal-help-stones")
    };
    let mut sections = vec![
        app.text(for_this_table),
        app.text(message!("terminal-help-anywhere")),
    ];
    if app.session.is_free_board() {
        sections.insert(1, app.text(message!("terminal-help-free-board")));
    }
    sections.join("\n\n")
}

fn invitation(app: &App, palette: Palette) -> String {
    let own_link = &app.session.link_for_others;
    let watch_link = own_link.with_id(&app.session.view.about.watch_id);
    let (Some(own_url), Some(watch_url)) = (own_link.public_url(), watch_link.public_url()) else {
        return app.text(message!("terminal-invitation-local"));
    };
    let mut lines = Vec::new();
    // A watcher's own link is the one to watch.
    if own_url != watch_url {
        lines.push(app.text(message!(
            "terminal-invitation-play",
            link = own_url.as_str()
        )));
    }
    lines.push(app.text(message!("terminal-invitation-watch", link = watch_url)));
    if own_link.host.is_loopback() {
        lines.push(app.text(message!("terminal-invitation-loopback")));
    } else if palette.has_unicode
        && let Ok(code) = QrCode::new(&own_url)
    {
        // The blocks draw the light modules, which is right on a dark terminal.
        lines.push(
            code.render()
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark)
                .build(),
        );
    }
    lines.join("\n")
}

fn notes(app: &App) -> Vec<Paragraph> {
    let panel = panel_text::of(app, PanelShape::Tall);
    let mut paragraphs = panel.state;
    for section in [panel.notes, panel.chat] {
        paragraphs.push(Paragraph {
            text: String::new(),
            style: PLAIN,
        });
        paragraphs.extend(section);
    }
    paragraphs
}
