//! The whole screen: a title, the board, a panel beside or below it, and a line for keys and messages.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::app::{App, Mode, Page};
use super::panel::{Panel, Paragraph};
use super::screen::Palette;
use super::{board, help};

const NARROWEST_PANEL: u16 = 32;
const WIDEST_PANEL: u16 = 64;
const LOWEST_PANEL: u16 = 4;

pub(super) fn everything(app: &mut App, frame: &mut Frame, palette: Palette) {
    let whole = frame.area();
    if whole.width < 20 || whole.height < 6 {
        return frame.render_widget("Too small", whole);
    }
    let body = Rect::new(0, 1, whole.width, whole.height - 2);
    title(app, frame, Rect { height: 1, ..whole });
    if let Mode::Reading(page, top) = app.mode {
        let lines = page_lines(app, page, body.width, palette);
        let top = top.min(lines.len().saturating_sub(body.height.into()));
        app.mode = Mode::Reading(page, top);
        write(frame, body, lines.into_iter().skip(top));
    } else {
        app.move_cursor(app.cursor.column().into(), app.cursor.row().into());
        let (pitch, for_board, for_panel) = divide(app, body);
        app.placement.fit(&app.session.view.layout, for_board, pitch, app.cursor);
        board::draw(app, frame.buffer_mut(), palette);
        panel(app, frame, for_panel, for_panel.x == 0);
    }
    bottom(app, frame);
}

/// The size of a point, the board's area, and the panel's.
fn divide(app: &App, body: Rect) -> (Size, Rect, Rect) {
    let beside = |width: u16| {
        let panel = Rect::new(width + 2, body.y, body.width.saturating_sub(width + 2).min(WIDEST_PANEL), body.height);
        (Rect { width, ..body }, panel)
    };
    let below =
        |height: u16| (Rect { height, ..body }, Rect::new(0, body.y + height, body.width, body.height - height));
    let sizes = Vec::from_iter(board::pitches(app).iter().map(|&it| (it, board::extent(&app.session.view.layout, it))));
    let fits_beside = |size: Size| size.width + 2 + NARROWEST_PANEL <= body.width;
    let fits_above = |size: Size| size.height + LOWEST_PANEL <= body.height;
    let whole = sizes.iter().find(|(_, size)| fits_beside(*size) && size.height <= body.height);
    let &(pitch, size) = whole.unwrap_or(&sizes[sizes.len() - 1]);
    let (board, panel) = match (fits_beside(size), fits_above(size)) {
        (true, _) => beside(size.width),
        (false, true) => below(size.height),
        _ if body.width >= 2 * NARROWEST_PANEL => beside(body.width - 2 - NARROWEST_PANEL),
        _ => below(body.height.saturating_sub(LOWEST_PANEL).max(2)),
    };
    (pitch, board, panel)
}

fn title(app: &App, frame: &mut Frame, area: Rect) {
    let (session, people) = (&app.session, &app.session.view.people);
    let watchers = (people.watchers > 0).then(|| format!("{} watching", people.watchers));
    let company =
        Vec::from_iter(people.players.iter().map(|person| person.name.to_string()).chain(watchers)).join(", ");
    let state = match session.unanswered() {
        _ if session.is_online => {
            Span::raw(if session.link.host.is_local() { String::new() } else { company }).style(Style::new().dim())
        }
        0 => Span::styled(" Reconnecting… ", Style::new().reversed()),
        kept => Span::styled(format!(" Reconnecting… {kept} kept to be sent "), Style::new().reversed()),
    };
    let name: String = session.view.about.title.chars().take(usize::from(area.width / 2)).collect();
    frame.render_widget(Line::from(vec![Span::styled(name, Style::new().bold()), Span::raw("  "), state]), area);
}

fn panel(app: &mut App, frame: &mut Frame, area: Rect, is_wide: bool) {
    let Panel { state, notes, talk } = Panel::of(app.session, is_wide);
    let (gap, height) = (Vec::from_iter((!is_wide).then(Line::default)), usize::from(area.height));
    let mut lines = [wrapped(&state, area.width), gap.clone()].concat();
    let first_row = area.y + lines.len() as u16;
    lines.extend(buttons(app, Rect { y: first_row, ..area }));
    lines.extend(gap.clone());

    let (notes, talk) = (wrapped(&notes, area.width), wrapped(&talk[talk.len().saturating_sub(height)..], area.width));
    let room = height.saturating_sub(lines.len());
    let for_notes = room - talk.len().min(room / 3);
    let is_cut = notes.len() > for_notes && for_notes > 0;
    lines.extend(notes.into_iter().take(for_notes));
    if let Some(last) = lines.last_mut().filter(|_| is_cut && !is_wide) {
        *last = Line::styled("… Ctrl-R shows the rest", Style::new().dim());
    }
    let for_talk = height.saturating_sub(lines.len()).min(talk.len());
    lines.resize(height - for_talk, Line::default());
    lines.extend_from_slice(&talk[talk.len() - for_talk..]);
    write(frame, area, lines);
}

/// The actions as rows of buttons. It notes where each is, for the mouse.
fn buttons(app: &mut App, area: Rect) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    app.buttons.clear();
    for action in &app.session.view.actions {
        let style = if action.suggested { Style::new().bold().fg(Color::Indexed(35)) } else { Style::new() };
        let is_focused = app.focus.as_deref() == Some(&action.label);
        let button = Span::styled(format!("[{}]", action.label), if is_focused { style.reversed() } else { style });
        if rows.last().is_none_or(|row| row.width() + button.width() > area.width.into()) {
            rows.push(Line::default());
        }
        let last = rows.len() - 1;
        let place = Rect::new(area.x + rows[last].width() as u16, area.y + last as u16, button.width() as u16, 1);
        app.buttons.push((place, action.clone()));
        rows[last].extend([button, Span::raw(" ")]);
    }
    rows
}

fn page_lines(app: &App, page: Page, width: u16, palette: Palette) -> Vec<Line<'static>> {
    let plain =
        |text: String| Vec::from_iter(text.lines().map(|line| Paragraph { text: line.into(), style: Style::new() }));
    let paragraphs = match page {
        Page::Keys => plain(help::keys(app.session)),
        Page::Invitation => plain(help::invitation(app.session, palette)),
        Page::Notes => {
            let Panel { state, notes, talk } = Panel::of(app.session, false);
            [state, plain(" ".into()), notes, plain(" ".into()), talk].into_iter().flatten().collect()
        }
    };
    wrapped(&paragraphs, width)
}

/// A long message covers as many lines as it needs.
fn bottom(app: &App, frame: &mut Frame) {
    let (whole, note) = (frame.area(), Style::new().bold());
    let (text, style) = match &app.mode {
        Mode::Typing(line) => (format!("> {line}"), Style::new()),
        Mode::Confirming(it) => {
            (format!("{}? {} Press y to go ahead.", it.label, it.confirm.as_deref().unwrap_or_default()), note)
        }
        Mode::Reading(..) => ("Arrows scroll. Any other key returns to the board.".into(), Style::new().dim()),
        Mode::Board if !app.message.is_empty() => (app.message.clone(), note),
        Mode::Board => (key_hints(app).into(), Style::new().dim()),
    };
    let spaces = (text.len() - text.trim_end_matches(' ').len()) as u16;
    let mut lines = wrapped(&[Paragraph { text, style }], whole.width);
    lines.drain(..lines.len().saturating_sub(whole.height.into()));
    let area = Rect { y: whole.height - lines.len() as u16, height: lines.len() as u16, ..whole };
    if let (Mode::Typing(typed), Some(last)) = (&app.mode, lines.last_mut()) {
        frame.set_cursor_position(((last.width() as u16 + spaces).min(whole.width - 1), whole.height - 1));
        let labels = Vec::from_iter(app.actions_like(typed).into_iter().map(|action| &*action.label));
        last.push_span(Span::styled(format!("   {}", labels.join(" · ")), Style::new().dim()));
    }
    frame.render_widget(ratatui::widgets::Clear, area);
    write(frame, area, lines);
}

fn key_hints(app: &App) -> &'static str {
    match app.session.mines() {
        _ if app.focus.is_some() => "Enter takes this action · Tab next · Esc back to the board",
        Some(_) => "Enter open · f flag · n new · t tip · Tab actions · / chat · ? keys · ^C quit",
        None => "Enter play · or type D4 · Tab actions · , . step · / chat · ? keys · ^C quit",
    }
}

fn wrapped(paragraphs: &[Paragraph], width: u16) -> Vec<Line<'static>> {
    let lines = |Paragraph { text, style }: &Paragraph| {
        let text = crate::sys::terminal::printable(text);
        Vec::from_iter(
            textwrap::wrap(&text, usize::from(width.max(1)))
                .into_iter()
                .map(|it| Line::styled(it.into_owned(), *style)),
        )
    };
    paragraphs.iter().flat_map(lines).collect()
}

fn write<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    lines.into_iter().zip(area.rows()).for_each(|(line, row)| frame.render_widget(line, row));
}
