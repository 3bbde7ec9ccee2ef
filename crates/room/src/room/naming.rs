//! Choosing a name. A game may end before its player has chosen one, so the first choice also
//! replaces the given name in the room's records.

use std::sync::Arc;

use super::{Room, Table};
use crate::base::{COLORS, MemberId};
use crate::log::{Event, into_events};
use crate::message;
use crate::message::{Refusal, input};
use crate::rules::sgf::Fact;

impl Room {
    pub(super) fn decide_name(&self, member: MemberId, name: &str) -> Result<Vec<Event>, Refusal> {
        let name = input::line(message!("field-name"), name, input::LONGEST_NAME)?;
        let mut events = vec![Event::Named(name.clone())];
        if let Table::Board(table) = &self.table
            && let Some(contest) = &table.contest
            && self.roster.chosen_name(member).is_none()
        {
            let tree = &table.stones.tree;
            for color in COLORS {
                let player = Fact::Player(color);
                if contest.sides[color].has(member) && player.read(tree) == self.roster.name(member)
                {
                    events.extend(into_events(player.write(tree, name.clone())));
                }
            }
        }
        Ok(events)
    }

    /// Earlier games are not in the log as such, so no event speaks of them.
    pub(super) fn apply_name(&mut self, member: MemberId, name: &str) {
        if let Table::Board(table) = &mut self.table
            && self.roster.chosen_name(member).is_none()
        {
            let given = self.roster.name(member);
            for game in &mut table.earlier_games {
                for color in COLORS {
                    if game.facts().player(color).as_deref() == Some(&given) {
                        Fact::Player(color).put_in(Arc::make_mut(game), name);
                    }
                }
            }
        }
        if let Table::Problems(set) = &mut self.table {
            set.enrol(member);
        }
        self.roster.set_name(member, name);
    }
}
