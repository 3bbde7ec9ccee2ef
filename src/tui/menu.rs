//! A list to choose from, with the keys or the mouse.

use anyhow::Result;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::screen::Screen;
use crate::sys::terminal::printable;

/// Where the details start, unless a label is too long for that.
const DETAIL_COLUMN: usize = 32;

/// How many rows stay in sight above the selected one: enough for its heading and the gap.
const ROWS_ABOVE: usize = 2;

#[derive(Clone)]
pub(super) struct Item<T> {
    pub label: String,
    pub detail: String,
    /// What choosing it returns.
    pub value: T,
}

enum Row {
    Gap,
    Heading(String),
    /// With its index among the items.
    Item(usize),
}

pub(super) enum Outcome<T> {
    Chosen(T),
    /// The user wants what came before this list.
    Back,
    Quit,
}

pub(super) struct Menu<T> {
    title: String,
    /// The bottom line.
    key_hints: String,
    items: Vec<Item<T>>,
    rows: Vec<Row>,
    /// The index of an item.
    selected: usize,
    /// The index of the first row in sight.
    top: usize,
}

impl<T: Clone> Menu<T> {
    pub(super) fn new(title: String, key_hints: String) -> Self {
        Self {
            title,
            key_hints,
            items: Vec::new(),
            rows: Vec::new(),
            selected: 0,
            top: 0,
        }
    }

    /// A section with no items is left out.
    pub(super) fn add_section(&mut self, heading: String, items: Vec<Item<T>>) {
        if items.is_empty() {
            return;
        }
        self.rows.push(Row::Gap);
        self.rows.push(Row::Heading(heading));
        for item in items {
            self.rows.push(Row::Item(self.items.len()));
            self.items.push(item);
        }
    }

    /// The list keeps its place, so it can be shown again.
    pub(super) async fn choose(&mut self, screen: &mut Screen) -> Result<Outcome<T>> {
        loop {
            screen.draw(|frame, _| self.draw(frame))?;
            if let Some(outcome) = self.handle(screen.next_event().await) {
                return Ok(outcome);
            }
        }
    }

    /// No event means that the program must stop.
    pub(super) fn handle(&mut self, event: Option<Event>) -> Option<Outcome<T>> {
        match event {
            None => Some(Outcome::Quit),
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => self.handle_key(key),
            Some(Event::Mouse(event)) => self.handle_mouse(event),
            Some(_) => None,
        }
    }

    /// For a list that is made anew while it is shown. It stays on the same choice, if it still has it.
    pub(super) fn keep_place_of(&mut self, earlier: &Self)
    where
        T: PartialEq,
    {
        let chosen = earlier.items.get(earlier.selected).map(|item| &item.value);
        let place = self
            .items
            .iter()
            .position(|item| Some(&item.value) == chosen);
        self.selected = place.unwrap_or(0);
        self.top = earlier.top;
    }

    fn selected_value(&self) -> Option<Outcome<T>> {
        let item = self.items.get(self.selected)?;
        Some(Outcome::Chosen(item.value.clone()))
    }

    fn last_item(&self) -> usize {
        self.items.len().saturating_sub(1)
    }

    /// The arrows go round from one end of the list to the other.
    fn handle_key(&mut self, key: KeyEvent) -> Option<Outcome<T>> {
        match key.code {
            KeyCode::Enter | KeyCode::Char(' ') => return self.selected_value(),
            KeyCode::Esc => return Some(Outcome::Back),
            KeyCode::Char('q') => return Some(Outcome::Quit),
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => {
                return Some(Outcome::Quit);
            }
            KeyCode::Up | KeyCode::Char('k') => {
                self.selected = if self.selected == 0 {
                    self.last_item()
                } else {
                    self.selected - 1
                };
            }
            KeyCode::Down | KeyCode::Char('j') => {
                self.selected = if self.selected == self.last_item() {
                    0
                } else {
                    self.selected + 1
                };
            }
            _ => {}
        }
        None
    }

    /// The wheel stops at the ends of the list.
    fn handle_mouse(&mut self, event: MouseEvent) -> Option<Outcome<T>> {
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                // The title takes the first line of the screen.
                let row = (self.top + usize::from(event.row)).checked_sub(1)?;
                if let Some(&Row::Item(index)) = self.rows.get(row) {
                    self.selected = index;
                    return self.selected_value();
                }
            }
            MouseEventKind::ScrollUp => self.selected = self.selected.saturating_sub(1),
            MouseEventKind::ScrollDown => self.selected = self.last_item().min(self.selected + 1),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let whole = frame.area();
        let list = Rect {
            y: 1,
            height: whole.height.saturating_sub(2),
            ..whole
        };
        self.scroll_to_selected(list.height.into());

        frame.render_widget(
            Line::styled(printable(&self.title), Style::new().bold()),
            whole,
        );
        for (row, area) in self.rows.iter().skip(self.top).zip(list.rows()) {
            let line = match row {
                Row::Gap => Line::styled("", Style::new().dim()),
                Row::Heading(heading) => Line::styled(printable(heading), Style::new().dim()),
                Row::Item(index) => item_line(&self.items[*index], *index == self.selected),
            };
            frame.render_widget(line, area);
        }
        let bottom = whole.rows().next_back().unwrap_or_default();
        frame.render_widget(
            Line::styled(printable(&self.key_hints), Style::new().dim()),
            bottom,
        );
    }

    fn scroll_to_selected(&mut self, height: usize) {
        let is_selected = |row: &Row| matches!(row, Row::Item(index) if *index == self.selected);
        let row = self.rows.iter().position(is_selected).unwrap_or(0);
        self.top = self.top.min(row.saturating_sub(ROWS_ABOVE));
        self.top = self.top.max((row + 1).saturating_sub(height));
    }
}

fn item_line<T>(item: &Item<T>, is_selected: bool) -> Line<'static> {
    let arrow = if is_selected { "▸" } else { " " };
    let style = if is_selected {
        Style::new().bold()
    } else {
        Style::new()
    };
    let label = Span::styled(format!("{arrow} {}", printable(&item.label)), style);
    let gap = " ".repeat(DETAIL_COLUMN.saturating_sub(label.width()).max(2));
    let detail = Span::styled(printable(&item.detail), Style::new().dim());
    Line::from(vec![label, Span::raw(gap), detail])
}
