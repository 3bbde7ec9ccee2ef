//! The keyboard.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::typed_line;
use crate::tui::app::{App, HandAction, Mode, Page, Request};

/// How many lines Page Up and Page Down scroll, and how many moves they step.
const PAGE: isize = 10;

pub(super) fn handle(app: &mut App, key: KeyEvent) -> Option<Request> {
    let last_letter = app.last_letter.take();
    if key.modifiers == KeyModifiers::CONTROL
        && let KeyCode::Char(letter) = key.code
    {
        return with_control(app, letter);
    }
    // A key returns to the board, unless its mode puts itself back.
    match std::mem::replace(&mut app.mode, Mode::Board) {
        Mode::Board => on_board(app, key.code, last_letter),
        Mode::Typing(line) if key.code == KeyCode::Enter => return typed_line::run(app, &line),
        Mode::Typing(line) => app.mode = edit_line(line, key.code),
        Mode::Confirming { command, .. } => {
            if matches!(key.code, KeyCode::Char('y' | 'Y')) {
                app.act(command);
            }
        }
        Mode::Reading { page, top } => app.mode = scroll_page(page, top, key.code),
    }
    None
}

fn with_control(app: &mut App, letter: char) -> Option<Request> {
    match letter {
        'c' | 'd' => return Some(Request::Quit),
        's' => return Some(Request::Save(None)),
        'z' if app.session.is_on_scratch_line() => app.session.step(-1),
        'y' if app.session.is_on_scratch_line() => app.session.step(1),
        'z' => app.take_action_of_type(&["undo"]),
        'y' => app.take_action_of_type(&["redo"]),
        'r' => app.open_page(Page::Notes),
        'u' => app.mode = Mode::Board,
        _ => {}
    }
    None
}

fn edit_line(mut line: String, key: KeyCode) -> Mode {
    match key {
        KeyCode::Esc => return Mode::Board,
        KeyCode::Backspace if line.is_empty() => return Mode::Board,
        KeyCode::Backspace => {
            line.pop();
        }
        KeyCode::Char(letter) => line.push(letter),
        _ => {}
    }
    Mode::Typing(line)
}

/// A key that does not scroll closes the page.
fn scroll_page(page: Page, top: usize, key: KeyCode) -> Mode {
    let lines = match key {
        KeyCode::Up | KeyCode::Char('k') => -1,
        KeyCode::Down | KeyCode::Char('j') => 1,
        KeyCode::PageUp => -PAGE,
        KeyCode::PageDown | KeyCode::Char(' ') => PAGE,
        _ => return Mode::Board,
    };
    Mode::Reading {
        page,
        top: top.saturating_add_signed(lines),
    }
}

fn on_board(app: &mut App, key: KeyCode, last_letter: Option<char>) {
    let is_minefield = app.session.mines().is_some();
    // Any key stops a playback.
    let was_playing = app.playing.take().is_some();
    let is_over = app
        .session
        .mines()
        .is_some_and(|table| table.field.replay.is_some());
    if key == KeyCode::Char(' ') && is_over {
        if !was_playing {
            app.start_playback();
        }
        return;
    }
    if let Some((right, down)) = direction(key) {
        app.move_cursor(right, down);
        app.focus = None;
        // A minefield's columns are numbers, so there a letter never starts the name of a point.
        if !is_minefield {
            app.last_letter = key.as_char();
        }
        return;
    }
    if let Some(symbol) = symbol_for_position(app, key) {
        app.set_cell_of_position(symbol);
        return;
    }
    match key {
        KeyCode::Enter if app.focus.is_some() => app.use_focused_control(),
        KeyCode::Char(' ' | 'f') if is_minefield => app.secondary_click(),
        KeyCode::Enter | KeyCode::Char(' ') if app.has_no_move_in_problem() => {
            app.go_on_from_problem();
        }
        KeyCode::Enter | KeyCode::Char(' ') => app.primary_click(),
        KeyCode::Delete | KeyCode::Backspace if !app.hand.selection.is_empty() => {
            app.take_hand_action(HandAction::TakeOff)
        }
        KeyCode::Delete | KeyCode::Backspace => app.secondary_click(),
        KeyCode::Tab => app.move_focus(1),
        KeyCode::BackTab => app.move_focus(-1),
        KeyCode::Esc if app.focus.is_some() => app.focus = None,
        KeyCode::Esc if app.hand.is_busy() => app.hand.let_go(),
        KeyCode::Esc if app.session.is_alone => app.session.rejoin(),
        KeyCode::Char(',') => app.step(-1),
        KeyCode::Char('.') => app.step(1),
        KeyCode::PageUp | KeyCode::Char('<') => app.step(-PAGE),
        KeyCode::PageDown | KeyCode::Char('>') => app.step(PAGE),
        KeyCode::Home => app.step(isize::MIN),
        KeyCode::End => app.step(isize::MAX),
        KeyCode::Char('[') => app.switch(-1),
        KeyCode::Char(']') => app.switch(1),
        KeyCode::Char('+') if app.has_hand() => app.toggle_selected(app.cursor),
        KeyCode::Char('*') if app.has_hand() => {
            let corner = app.hand.selection.last().unwrap_or(app.cursor);
            app.select_box(corner, app.cursor);
        }
        KeyCode::Char('~') if app.has_hand() => app.take_hand_action(HandAction::TurnOver),
        KeyCode::Char('?') => app.open_page(Page::Keys),
        KeyCode::Char('/') => app.mode = Mode::Typing("say ".to_owned()),
        KeyCode::Char(':') => app.mode = Mode::Typing(String::new()),
        KeyCode::Char('n') | KeyCode::F(2) if is_minefield => {
            app.take_action_of_type(&["start_race", "next_game"])
        }
        // During a race, g starts the typing of "give up".
        KeyCode::Char('g') if is_over => app.session.step_through_recap(true),
        KeyCode::Char('G') if is_over => app.session.step_through_recap(false),
        KeyCode::Char('t') if is_minefield => app.take_action_of_type(&["hint"]),
        KeyCode::Char('o') if is_minefield => app.take_action_of_type(&["odds"]),
        KeyCode::Char(digit @ '0'..='9') => {
            // In "k10" the k has moved the cursor, and the digit shows that it meant a column.
            let mut line = last_letter.map(String::from).unwrap_or_default();
            line.push(digit);
            app.mode = Mode::Typing(line);
        }
        KeyCode::Char(letter) if letter.is_alphabetic() => {
            // Likewise in "hint" and "hand in" the h has moved the cursor.
            let both: String = last_letter.into_iter().chain([letter]).collect();
            let is_name = app.session.problems().is_some() && app.has_control_starting(&both);
            app.mode = Mode::Typing(if is_name { both } else { letter.to_string() });
        }
        _ => {}
    }
}

/// What a key puts into the cell under the cursor, in a position of Minesweeper.
fn symbol_for_position(app: &App, key: KeyCode) -> Option<char> {
    if !app.session.mines()?.field.is_position {
        return None;
    }
    match key {
        KeyCode::Char(digit @ '0'..='8') => Some(digit),
        KeyCode::Char('f') => Some('F'),
        KeyCode::Char(' ') | KeyCode::Delete | KeyCode::Backspace => Some('?'),
        _ => None,
    }
}

/// How far right and how far down a key moves the cursor.
fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Left | KeyCode::Char('h') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j') => Some((0, 1)),
        KeyCode::Up | KeyCode::Char('k') => Some((0, -1)),
        KeyCode::Right | KeyCode::Char('l') => Some((1, 0)),
        _ => None,
    }
}
