//! Agreeing on the score once play has stopped, or playing on.

use std::collections::BTreeSet;

use boardroom_games::{Color, Point};

use super::{Contest, Context};
use crate::base::{COLORS, Roster, Sides, Timestamp};
use crate::log::{ContestEvent, Event, StonesEvent, into_events};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::sgf;
use crate::stones::{Stones, counting};

impl Contest {
    pub(crate) fn set_dead(
        &self,
        context: Context,
        point: Point,
        is_dead: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.seated_color(context)?;
        let stones = context.stones;
        let mut events = into_events(counting::set_dead(
            stones,
            stones.tree.shared(),
            point,
            is_dead,
        )?);
        if !events.is_empty() {
            events.extend(self.withdraw_agreement());
        }
        Ok(events)
    }

    /// It names the dead stones, so that nobody accepts a change that they have not seen.
    pub(super) fn agree(&self, context: Context, seen: &[Point]) -> Result<Vec<Event>, Refusal> {
        self.seated_color(context)?;
        let dead: BTreeSet<&Point> = self.dead_stones(context.stones)?.iter().collect();
        if dead != seen.iter().collect() {
            return Err(Code::Conflict.because(message!("dead-stones-changed")));
        }
        let agreed =
            Sides::from_fn(|color| self.agreed[color] || self.sides[color].has(context.member));
        Ok(vec![ContestEvent::Agreed(agreed).into()])
    }

    pub(super) fn resume(&self, context: Context) -> Result<Vec<Event>, Refusal> {
        let asker = self.seated_color(context)?;
        self.dead_stones(context.stones)?;
        let mut events = into_events(counting::resume(context.stones, asker)?);
        events.push(ContestEvent::Resumed(asker).into());
        events.extend(self.withdraw_agreement());
        Ok(events)
    }

    /// Proposes the dead stones, or ends the game once both sides accept them.
    pub(super) fn go_on_counting(
        &self,
        stones: &Stones,
        roster: &Roster,
        now: Timestamp,
    ) -> Vec<Event> {
        let node = stones.tree.shared();
        if stones.dead_at(node).is_none() {
            return into_events(counting::proposal(stones, node, false).unwrap_or_default());
        }
        if !COLORS.into_iter().all(|color| self.accepts_count(color)) {
            return Vec::new();
        }
        let Some(count) = counting::count(stones, node) else {
            return Vec::new();
        };
        let mut events = vec![StonesEvent::Noted(node, sgf::territory(&count.territory)).into()];
        events.extend(self.end(stones, roster, count.outcome, now));
        events
    }

    /// An engine takes its opponent's word.
    pub(crate) fn accepts_count(&self, color: Color) -> bool {
        self.agreed[color] || self.sides[color].is_engine()
    }

    /// A count that was never agreed must not stand as the game's.
    pub(super) fn stop_counting(&self, stones: &Stones) -> Option<Event> {
        let node = stones.tree.shared();
        stones.dead_at(node)?;
        Some(StonesEvent::Counted(node, None).into())
    }

    fn dead_stones<'a>(&self, stones: &'a Stones) -> Result<&'a [Point], Refusal> {
        match stones.dead_at(stones.tree.shared()) {
            Some(dead) if self.is_on() => Ok(dead),
            _ => Err(Code::Conflict.because(message!("game-is-not-being-counted"))),
        }
    }

    pub(super) fn withdraw_agreement(&self) -> Option<Event> {
        if self.agreed == Sides::default() {
            return None;
        }
        Some(ContestEvent::Agreed(Sides::default()).into())
    }
}
