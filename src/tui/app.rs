//! What the user is doing in a room, and the commands that it sends.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use boardroom_games::{Cell, Point};
use boardroom_room::wire::{Action, MinesCommand, StonesCommand};
use boardroom_room::{Catalogue, Message, message};
use ratatui::layout::Rect;
use serde_json::Value;

use super::placement::Placement;
use super::session::Session;
use crate::client::Link;

pub(super) struct App<'a> {
    pub session: &'a mut Session,
    pub catalogue: &'static Catalogue,
    pub cursor: Point,
    pub mode: Mode,
    /// The key before this one, if it was h, j, k or l.
    pub last_letter: Option<char>,
    /// The [`action_id`] of the action that Enter would take. Without one, Enter is for the board.
    pub focus: Option<String>,
    /// What the bottom line says until the next key.
    pub notice: String,
    /// Where the board was last drawn, for the mouse.
    pub placement: Placement,
    /// Where the actions were last drawn, for the mouse.
    pub buttons: Vec<Button>,
    /// The file that this run has written, and may write again.
    pub saved_as: Option<PathBuf>,
}

pub(super) struct Button {
    pub area: Rect,
    pub action: Action,
    /// When it came to its place, or was last clicked.
    pub since: Instant,
}

impl Button {
    /// As on the page. It covers a double click, and the time that a finger needs to stop.
    const MOMENT: Duration = Duration::from_millis(500);

    /// Until then, a click on it was meant for what stood there before.
    pub(super) fn has_settled(&self) -> bool {
        self.since.elapsed() >= Self::MOMENT
    }
}

/// What the keys are for.
pub(super) enum Mode {
    Board,
    Typing(String),
    /// The command is kept as it was offered, so that `y` sends just what was asked about.
    Confirming {
        question: Message,
        command: Value,
    },
    /// A page covers the board, scrolled down by `top` lines.
    Reading {
        page: Page,
        top: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Keys,
    Invitation,
    /// All that the panel has no room for.
    Notes,
}

/// What the user asks for that only the event loop can do.
pub(super) enum Request {
    Quit,
    /// Save the record, under this name if one was given.
    Save(Option<String>),
    /// Show the links to send.
    Invite,
    /// Go on to another room.
    Follow(Link),
}

/// What makes an action the same one from one view to the next.
pub(super) fn action_id(action: &Action) -> &str {
    // An older server sends no ids, and only one language.
    if action.id.is_empty() {
        &action.label
    } else {
        &action.id
    }
}

impl<'a> App<'a> {
    pub(super) fn new(session: &'a mut Session, catalogue: &'static Catalogue) -> Self {
        let layout = &session.view.layout;
        let centre = Point::new(
            (layout.columns.len() / 2) as u8,
            (layout.rows.len() / 2) as u8,
        );
        let mut app = Self {
            session,
            catalogue,
            cursor: centre,
            mode: Mode::Board,
            last_letter: None,
            focus: None,
            notice: String::new(),
            placement: Placement::default(),
            buttons: Vec::new(),
            saved_as: None,
        };
        let people = &app.session.view.people;
        let is_only_person = people.players.len() + people.watchers == 1;
        if is_only_person && let Some(link) = app.session.link_for_others.public_url() {
            app.notify(message!("terminal-invite-someone", link = link));
        }
        app
    }

    /// A message as a sentence in the user's language.
    pub(super) fn text(&self, message: Message) -> String {
        self.catalogue.text(&message).into()
    }

    pub(super) fn notify(&mut self, message: Message) {
        self.notice = self.text(message);
    }

    pub(super) fn open_page(&mut self, page: Page) {
        self.mode = Mode::Reading { page, top: 0 };
    }

    pub(super) fn place_cursor(&mut self, point: Point) {
        if self.cursor != point {
            self.cursor = point;
            self.session.point_at(point);
        }
    }

    /// The cursor stops at the edges of the board.
    pub(super) fn move_cursor(&mut self, right: isize, down: isize) {
        let layout = &self.session.view.layout;
        let column = step_within(self.cursor.column(), right, layout.columns.len());
        let row = step_within(self.cursor.row(), down, layout.rows.len());
        self.place_cursor(Point::new(column, row));
    }

    /// Brings the cursor back if a new game has made the board smaller.
    pub(super) fn keep_cursor_on_board(&mut self) {
        self.move_cursor(0, 0);
    }

    /// What Enter or a click does at the cursor.
    pub(super) fn primary_click(&mut self) {
        let point = self.cursor;
        let symbol = self.session.forecast_at(point);
        if let Some(table) = self.session.mines() {
            let game = Some(table.field.number);
            if symbol.is_ascii_digit() {
                self.session.send(MinesCommand::Chord { point, game });
            } else {
                self.session.send(MinesCommand::Reveal { point, game });
            }
            return;
        }

        let Some(table) = self.session.stones() else {
            return;
        };
        if let Some(count) = &table.position.count {
            let dead = !count.dead.contains(&point);
            self.edit(StonesCommand::Dead {
                point,
                dead,
                game: None,
            });
        } else if !self.session.is_free_board() {
            let after = table.position.node;
            self.edit(StonesCommand::Play {
                point: Some(point),
                after,
                game: None,
            });
        } else if symbol == '.' {
            self.set_cell(self.session.next_color().into());
        } else if table.captures {
            self.notify(message!("terminal-point-taken"));
        } else {
            self.set_cell(Cell::Empty);
        }
    }

    /// What Delete or a right click does at the cursor: it flags a cell, or removes a stone.
    pub(super) fn secondary_click(&mut self) {
        if let Some(table) = self.session.mines() {
            let point = self.cursor;
            let game = Some(table.field.number);
            let symbol = self.session.forecast_at(point);
            if symbol.is_ascii_digit() {
                self.session.send(MinesCommand::Chord { point, game });
            } else {
                self.session.send(MinesCommand::Flag {
                    point,
                    on: symbol != 'F',
                    game,
                });
            }
        } else if self.session.is_free_board() {
            self.set_cell(Cell::Empty);
        }
    }

    pub(super) fn set_cell(&mut self, cell: Cell) {
        let point = self.cursor;
        let was = Some(self.session.cell_seen_at(point));
        self.edit(StonesCommand::Set { point, cell, was });
    }

    /// Changes the position on the screen, for everyone or for the user alone.
    pub(super) fn edit(&mut self, command: StonesCommand) {
        if let Some(notice) = self.session.edit(command) {
            self.notify(notice);
        }
    }

    pub(super) fn act(&mut self, command: Value) {
        if let Some(notice) = self.session.act(command) {
            self.notify(notice);
        }
    }

    /// Sends the action's command, or first asks if it has to be confirmed.
    pub(super) fn take_action(&mut self, action: Action) {
        self.focus = None;
        self.take_action_by(&action, action.command());
    }

    /// The same, with a command that does more than the action's own.
    pub(super) fn take_action_by(&mut self, action: &Action, command: Value) {
        let ends_own_line = command["wish"] == "rematch"
            && command["type"] != "decline"
            && self.session.has_scratch_line();
        let warning = ends_own_line.then(|| self.text(message!("terminal-rematch-ends-scratch")));
        let consequences: Vec<&str> = action
            .confirm
            .iter()
            .chain(&warning)
            .map(String::as_str)
            .collect();
        if consequences.is_empty() {
            self.act(command);
            return;
        }
        let question = message!(
            "terminal-confirm",
            action = &*action.label,
            consequence = consequences.join(" ")
        );
        self.mode = Mode::Confirming { question, command };
    }

    /// Takes the first action on offer whose command has one of these types on the wire.
    pub(super) fn take_action_of_type(&mut self, types: &[&str]) {
        let is_wanted = |action: &&Action| {
            types
                .iter()
                .any(|&wanted| action.command()["type"] == wanted)
        };
        match self.session.view.actions.iter().find(is_wanted) {
            Some(action) => self.take_action(action.clone()),
            None => self.notify(message!("terminal-not-possible")),
        }
    }

    /// If the action is no longer on offer, the focus just returns to the board.
    pub(super) fn take_focused_action(&mut self) {
        match self
            .session
            .view
            .actions
            .iter()
            .find(|action| self.has_focus(action))
        {
            Some(action) => self.take_action(action.clone()),
            None => self.focus = None,
        }
    }

    pub(super) fn has_focus(&self, action: &Action) -> bool {
        self.focus.as_deref() == Some(action_id(action))
    }

    /// The focus goes round a ring of the actions, in which the board follows the last one.
    pub(super) fn move_focus(&mut self, offset: isize) {
        let actions = &self.session.view.actions;
        let board = actions.len();
        let current = actions
            .iter()
            .position(|action| self.has_focus(action))
            .unwrap_or(board);
        let next = (current as isize + offset).rem_euclid(board as isize + 1) as usize;
        self.focus = actions.get(next).map(|action| action_id(action).to_owned());
    }

    /// The actions whose labels start with what was typed. A whole label means only its own action,
    /// even if a longer one starts the same way.
    pub(super) fn actions_starting_with(&self, typed: &str) -> Vec<&Action> {
        let typed = typed.trim().to_lowercase();
        let actions = &self.session.view.actions;
        let exact: Vec<&Action> = actions
            .iter()
            .filter(|action| action.label.to_lowercase() == typed)
            .collect();
        if !exact.is_empty() {
            return exact;
        }
        actions
            .iter()
            .filter(|action| action.label.to_lowercase().starts_with(&typed))
            .collect()
    }
}

/// Moves along a row or a column of `count` points, and stops at its ends.
fn step_within(index: u8, offset: isize, count: usize) -> u8 {
    let last = count.saturating_sub(1);
    usize::from(index).saturating_add_signed(offset).min(last) as u8
}
