//! The board as it will be once this client's unanswered commands have applied, so that a stone or
//! a flag shows at once.

use boardroom_games::{Cell, Color, Point};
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
        for (point, cell) in self.stones_on_their_way() {
            if let Some(symbol) = symbol_at(&mut rows, point) {
                *symbol = cell.symbol();
            }
        }
        for command in self.pending.values() {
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
        for (_, cell) in self.stones_on_their_way().into_iter().rev() {
            if let Some(color) = cell.color() {
                return color.opponent();
            }
        }
        self.stones()
            .map_or(Color::Black, |table| table.position.next)
    }

    /// What stands on a point, for a command to say what its sender saw.
    pub(in crate::tui) fn cell_seen_at(&self, point: Point) -> Cell {
        match self.forecast_at(point) {
            'B' => Cell::Black,
            'W' => Cell::White,
            _ => Cell::Empty,
        }
    }

    /// What has been set on the position on the screen and is not in the view yet, oldest first.
    fn stones_on_their_way(&self) -> Vec<(Point, Cell)> {
        let commands: Vec<StonesCommand> = if self.is_alone {
            self.untried_commands().to_vec()
        } else {
            let sent = self.pending.values();
            sent.filter_map(|command| StonesCommand::deserialize(command).ok())
                .collect()
        };
        let mut stones = Vec::new();
        for command in commands {
            if let StonesCommand::Set { point, cell, .. } = command {
                stones.push((point, cell));
            }
        }
        stones
    }
}

fn symbol_at(rows: &mut [Vec<char>], point: Point) -> Option<&mut char> {
    rows.get_mut(usize::from(point.row()))?
        .get_mut(usize::from(point.column()))
}
