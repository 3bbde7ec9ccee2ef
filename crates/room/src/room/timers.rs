//! What happens in a room with nobody's command: a flag falls, or a countdown ends.

use super::{Room, Table};
use crate::base::{Env, MemberId, Timestamp, Timing};
use crate::log::{Entry, into_events};

impl Room {
    /// When the room is next to be woken.
    pub fn alarm(&self) -> Option<Timestamp> {
        if self.is_deleted {
            return None;
        }
        match &self.table {
            Table::Board(table) => table.running_contest()?.flag_fall().map(|(_, at)| at),
            Table::Mines(mines) => mines.alarm(),
            Table::Problems(_) | Table::Club(_) => None,
        }
    }

    /// When the flag falls, if a game's clock is running.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.table.as_board()?;
        self.alarm()
    }

    /// Lets happen what the alarm is for, if it was due by `until`.
    pub(crate) fn wake(&mut self, until: Timestamp, env: Env) -> Option<Entry> {
        if until < self.alarm()? {
            return None;
        }
        let events = match &self.table {
            Table::Board(table) => {
                table
                    .running_contest()?
                    .call_flag(&table.stones, &self.roster, env.now)
            }
            Table::Mines(mines) => into_events(mines.on_timer(env)),
            Table::Problems(_) | Table::Club(_) => return None,
        };
        Some(self.enter(Timing::at(env.now), MemberId::ROOM, None, events))
    }

    /// Gives a running clock back the time from `last_up` until now.
    pub(crate) fn credit_downtime(&mut self, last_up: Timestamp, now: Timestamp) -> Option<Entry> {
        let event = self
            .table
            .as_board()?
            .running_contest()?
            .credit_downtime(last_up)?;
        Some(self.enter(Timing::at(now), MemberId::ROOM, None, vec![event]))
    }
}
