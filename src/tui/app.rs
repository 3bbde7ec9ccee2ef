//! What the user is doing in a room, and the commands that it sends.

mod controls;
mod hand;
mod playback;
mod solving;

use std::path::PathBuf;

use boardroom_games::{Cell, Point};
use boardroom_room::wire::{ExploredGame, MinesCommand, StonesCommand};
use boardroom_room::{Catalogue, Message, message};
use serde_json::Value;

use super::placement::Placement;
use super::session::Session;
use crate::client::Link;
pub(super) use controls::{Button, Effect};
use hand::Hand;
pub(super) use hand::{HandAction, Tool};
use playback::Playing;
use solving::LinePlace;

pub(super) struct App<'a> {
    pub session: &'a mut Session,
    pub catalogue: &'static Catalogue,
    pub cursor: Point,
    pub mode: Mode,
    /// The key before this one, if it was h, j, k or l.
    pub last_letter: Option<char>,
    pub hand: Hand,
    /// In a set of problems, where the user has stepped to.
    line_place: Option<LinePlace>,
    /// While a finished game of Minesweeper is played back.
    pub playing: Option<Playing>,
    /// The id of the control that Enter would take. Without one, Enter is for the board.
    pub focus: Option<String>,
    /// What the bottom line says until the next key.
    pub notice: String,
    /// Where the board was last drawn, for the mouse.
    pub placement: Placement,
    /// Where the controls were last drawn, for the mouse.
    pub buttons: Vec<Button>,
    /// The file that this run has written, and may write again.
    pub saved_as: Option<PathBuf>,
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
    /// Open one of the explorer's games in a room of its own, and go there.
    OpenGame(Box<ExploredGame>),
}

impl<'a> App<'a> {
    pub(super) fn new(session: &'a mut Session, catalogue: &'static Catalogue) -> Self {
        let layout = &session.view.layout;
        let centre = Point::new(
            (layout.columns.len() / 2) as u8,
            (layout.rows.len() / 2) as u8,
        );
        let hand = Hand::new(session);
        let mut app = Self {
            session,
            catalogue,
            cursor: centre,
            mode: Mode::Board,
            last_letter: None,
            hand,
            line_place: None,
            playing: None,
            focus: None,
            notice: String::new(),
            placement: Placement::default(),
            buttons: Vec::new(),
            saved_as: None,
        };
        let people = &app.session.view.people;
        let is_only_person = people.players.len() + people.watchers == 1;
        if is_only_person
            && !app.session.view.about.in_club
            && let Some(link) = app.session.link_for_others.public_url()
        {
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
        if self.session.problems().is_some() {
            self.solve_at_cursor();
            return;
        }
        let point = self.cursor;
        let symbol = self.session.forecast_at(point);
        if let Some(table) = self.session.mines() {
            let game = Some(table.field.number);
            if table.field.is_position {
                // A click only moves the cursor, for a key to set that cell.
                return;
            }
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
        } else {
            self.use_hand();
        }
    }

    /// `symbol` is as in a view's rows.
    pub(super) fn set_cell_of_position(&mut self, symbol: char) {
        let game = self.session.mines().map(|table| table.field.number);
        let point = self.cursor;
        self.session.send(MinesCommand::SetCell {
            point,
            symbol,
            game,
        });
    }

    /// What Delete or a right click does at the cursor: it flags a cell, or removes stones.
    pub(super) fn secondary_click(&mut self) {
        if let Some(table) = self.session.mines() {
            let point = self.cursor;
            let game = Some(table.field.number);
            let symbol = self.session.forecast_at(point);
            if table.field.is_position {
                self.set_cell_of_position(if symbol == 'F' { '?' } else { 'F' });
            } else if symbol.is_ascii_digit() {
                self.session.send(MinesCommand::Chord { point, game });
            } else {
                self.session.send(MinesCommand::Flag {
                    point,
                    on: symbol != 'F',
                    game,
                });
            }
        } else if self.hand.selection.contains(self.cursor) {
            self.take_off(self.hand.selection.points());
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

    /// Whether another position than the present one can be seen. If not, the user is told why.
    pub(super) fn may_look_elsewhere(&mut self) -> bool {
        if self.session.is_one_color() {
            self.notify(message!("terminal-history-hidden"));
            return false;
        }
        true
    }

    pub(super) fn step(&mut self, steps: isize) {
        if self.session.problems().is_some() {
            self.step_in_line(steps);
        } else if self.may_look_elsewhere() {
            self.session.step(steps);
        }
    }

    pub(super) fn switch(&mut self, offset: isize) {
        if self.session.problems().is_some() {
            self.switch_line(offset);
        } else if self.may_look_elsewhere() {
            self.session.switch(offset);
        }
    }
}

/// Moves along a row or a column of `count` points, and stops at its ends.
fn step_within(index: u8, offset: isize, count: usize) -> u8 {
    let last = count.saturating_sub(1);
    usize::from(index).saturating_add_signed(offset).min(last) as u8
}
