//! The board as it will be once this client's unanswered commands have applied, so that a stone or
//! a flag shows at once.

use boardroom_games::{Color, Point};
use boardroom_room::wire::{MinesCommand, StonesCommand};
use serde::Deserialize;

use super::Session;

impl Session {
    /// The symbols of the view's rows, with the unanswered stones and flags on them.
    pub(in crate::tui) fn forecast(&self) -> Vec<Vec<char>> {
        let mut rows: Vec<Vec<char>> = self
            .view
            .rows
            .iter()
            .map(|row| row.chars().collect())
            .collect();
        for command in self.pending.values() {
            if let Ok(StonesCommand::Set { point, cell }) = StonesCommand::deserialize(command)
                && let Some(symbol) = symbol_at(&mut rows, point)
            {
                *symbol = cell.symbol();
            }
            if let Ok(MinesCommand::Flag { point, on, .. }) = MinesCommand::deserialize(command)
                && let Some(symbol @ ('?' | 'F')) = symbol_at(&mut rows, point)
            {
                *symbol = if on { 'F' } else { '?' };
            }
        }
        rows
    }

    /// A point off the board is like a hole.
    pub(in crate::tui) fn forecast_at(&self, point: Point) -> char {
        symbol_at(&mut self.forecast(), point)
            .copied()
            .unwrap_or('#')
    }

    /// The colour of the next stone on the free board, where the colours alternate.
    pub(in crate::tui) fn next_color(&self) -> Color {
        for command in self.pending.values().rev() {
            if let Ok(StonesCommand::Set { cell, .. }) = StonesCommand::deserialize(command)
                && let Some(color) = cell.color()
            {
                return color.opponent();
            }
        }
        self.stones()
            .map_or(Color::Black, |table| table.position.next)
    }
}

fn symbol_at(rows: &mut [Vec<char>], point: Point) -> Option<&mut char> {
    rows.get_mut(usize::from(point.row()))?
        .get_mut(usize::from(point.column()))
}
