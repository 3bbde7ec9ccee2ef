//! A list to choose from.

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::sys::terminal::printable;

pub(crate) struct Choice {
    /// The heading that it stands under.
    pub group: &'static str,
    pub label: String,
    pub detail: String,
}

/// The place of the one that was chosen, or nothing if the user left.
pub(crate) async fn choose(screen: &mut Screen, choices: &[Choice]) -> Result<Option<usize>> {
    let mut rows: Vec<Result<usize, &str>> = Vec::new();
    for (place, choice) in choices.iter().enumerate() {
        if place == 0 || choices[place - 1].group != choice.group {
            rows.extend([Err(""), Err(choice.group)]);
        }
        rows.push(Ok(place));
    }
    let (mut chosen, mut top, last) = (0, 0, choices.len().saturating_sub(1));
    loop {
        screen.draw(|frame, _| {
            let whole = frame.area();
            let list = Rect { y: 1, height: whole.height.saturating_sub(2), ..whole };
            let row = rows.iter().position(|&row| row == Ok(chosen)).unwrap_or(0);
            top = top.min(row.saturating_sub(2)).max((row + 1).saturating_sub(list.height.into()));
            frame.render_widget(Line::styled("Boardroom", Style::new().bold()), whole);
            for (row, area) in rows.iter().skip(top).zip(list.rows()) {
                let line = row.map(|place| line(&choices[place], place == chosen));
                frame.render_widget(line.unwrap_or_else(|heading| Line::styled(heading, Style::new().dim())), area);
            }
            let hints = Line::styled(
                "Arrows choose · Enter starts · q quits · more options: boardroom play --help",
                Style::new().dim(),
            );
            frame.render_widget(hints, whole.rows().next_back().unwrap_or_default());
        })?;
        match screen.event().await {
            None => return Ok(None),
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Enter | KeyCode::Char(' ') => return Ok(Some(chosen)),
                KeyCode::Esc | KeyCode::Char('q') => return Ok(None),
                KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => return Ok(None),
                KeyCode::Up | KeyCode::Char('k') => chosen = chosen.checked_sub(1).unwrap_or(last),
                KeyCode::Down | KeyCode::Char('j') => chosen = if chosen == last { 0 } else { chosen + 1 },
                _ => {}
            },
            Some(Event::Mouse(mouse)) => match (mouse.kind, rows.get((top + usize::from(mouse.row)).wrapping_sub(1))) {
                (MouseEventKind::Down(MouseButton::Left), Some(&Ok(place))) => return Ok(Some(place)),
                (MouseEventKind::ScrollUp, _) => chosen = chosen.saturating_sub(1),
                (MouseEventKind::ScrollDown, _) => chosen = last.min(chosen + 1),
                _ => {}
            },
            Some(_) => {}
        }
    }
}

fn line(Choice { label, detail, .. }: &Choice, is_chosen: bool) -> Line<'static> {
    let (arrow, style) = if is_chosen { ("▸", Style::new().bold()) } else { (" ", Style::new()) };
    let label = Span::styled(format!("{arrow} {}", printable(label)), style);
    let gap = " ".repeat(30_usize.saturating_sub(label.width()).max(2));
    Line::from(vec![label, Span::raw(gap), Span::styled(printable(detail), Style::new().dim())])
}
