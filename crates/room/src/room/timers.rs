//! What happens in a room with nobody's command: a flag falls, or a countdown ends.

use super::{Room, Table};
use crate::base::{Env, MemberId, Timestamp};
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
        }
    }

    /// While one does, the server keeps note of being up.
    pub fn has_running_clock(&self) -> bool {
        self.table.as_board().is_some() && self.alarm().is_some()
    }

    /// Lets happen what the alarm is for, if its time has come.
    pub(crate) fn wake(&mut self, env: Env) -> Option<Entry> {
        if env.now < self.alarm()? {
            return None;
        }
        let events = match &self.table {
            Table::Board(table) => {
                table
                    .running_contest()?
                    .call_flag(&table.stones, &self.roster, env.now)
            }
            Table::Mines(mines) => into_events(mines.on_timer(env)),
        };
        Some(self.enter(env.now, MemberId::ROOM, None, events))
    }

    /// Gives a running clock back the time from `last_up` until now.
    pub(crate) fn credit_downtime(&mut self, last_up: Timestamp, now: Timestamp) -> Option<Entry> {
        let event = self
            .table
            .as_board()?
            .running_contest()?
            .credit_downtime(last_up)?;
        Some(self.enter(now, MemberId::ROOM, None, vec![event]))
    }
}
