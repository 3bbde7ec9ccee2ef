//! An engine in a seat.

use boardroom_games::Color;

use super::seats::{color_is_taken, engine_seated};
use super::{Contest, Context};
use crate::base::{COLORS, MemberId};
use crate::log::{ContestEvent, Event};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::stones::{Stones, refereed};
use crate::tree::Act;

impl Contest {
    pub(super) fn seat_engine(
        &self,
        context: Context,
        color: Color,
        engine_id: &str,
    ) -> Result<Vec<Event>, Refusal> {
        let side = &self.sides[color];
        if side.has(MemberId::of_engine(engine_id)) && side.free_place().is_none() {
            return Ok(Vec::new());
        }
        // It takes the places that no person has, or else the sender's own.
        let is_open = |holder: Option<MemberId>| holder.is_none_or(MemberId::is_engine);
        let has_open_place = side.places().iter().copied().any(is_open);
        if !has_open_place && side.has_other_person(context.member) {
            return Err(color_is_taken(color));
        }
        if !self.may_choose_opponent(context, color) {
            return Err(Code::Forbidden.because(message!("only-opponent-seats-engine")));
        }
        let is_replaced = |holder| !has_open_place || is_open(holder);
        Ok(engine_seated(color, side, is_replaced, engine_id).into())
    }

    /// Whether a member has the say over an engine on this side.
    pub(super) fn may_choose_opponent(&self, context: Context, color: Color) -> bool {
        let other_side = &self.sides[color.opponent()];
        context.is_host() || other_side.is_empty() || other_side.has(context.member)
    }

    /// Has an engine that made no move asked again.
    pub(super) fn retry(&self) -> Vec<Event> {
        if self.stall.is_none() {
            return Vec::new();
        }
        vec![ContestEvent::Stalled(None).into()]
    }

    /// An empty seat counts as a person's, since anyone may take it with their next move. And a
    /// player cannot seat an engine for a moment, take its advice, and sit down again.
    pub(crate) fn is_between_two_people(&self) -> bool {
        if !self.has_both_sides() || self.was_between_two_people {
            return true;
        }
        let black = &self.sides[Color::Black];
        let white = &self.sides[Color::White];
        let mut places = black.places().iter().chain(white.places());
        let is_one_person = places.all(|place| *place == black.places()[0]);
        !is_one_person && !black.is_engine() && !white.is_engine()
    }

    /// Whether the sides are different people's, who have each made a move.
    pub(super) fn have_two_people_moved(&self, stones: &Stones) -> bool {
        let last_mover = |color| {
            let author = stones.tree[refereed::last_move_of(stones, color)?].author?;
            (self.sides[color].has(author) && !author.is_engine()).then_some(author)
        };
        match (last_mover(Color::Black), last_mover(Color::White)) {
            (Some(black), Some(white)) => black != white,
            _ => false,
        }
    }

    pub(crate) fn is_engine_starting(&self, stones: &Stones) -> bool {
        self.starting_at == Some(stones.tree.shared())
    }

    /// The events that stop an engine's clock while its program starts, or let it run again.
    pub(crate) fn set_engine_starting(&self, stones: &Stones, is_starting: bool) -> Vec<Event> {
        if is_starting == self.is_engine_starting(stones) {
            return Vec::new();
        }
        let node = is_starting.then_some(stones.tree.shared());
        vec![ContestEvent::EngineStarting(node).into()]
    }

    /// Gives the places of an engine that cannot play this game to one that can. `context` is that
    /// of the engine that leaves.
    pub(crate) fn stand_in(&self, context: Context, engine_id: &str, why: Message) -> Vec<Event> {
        let mut events = Vec::new();
        for color in COLORS {
            let side = &self.sides[color];
            if side.has(context.member) {
                let is_replaced = |holder| holder == Some(context.member);
                events.extend(engine_seated(color, side, is_replaced, engine_id));
            }
        }
        events.push(ContestEvent::StoodIn(why).into());
        events
    }

    /// Why an engine has taken another's place. It is told until its first move has been answered.
    pub(crate) fn reason_for_stand_in(&self, stones: &Stones) -> Option<&Message> {
        let (reason, moves) = self.stand_in.as_ref()?;
        (stones.tree[stones.tree.shared()].moves <= moves + 1).then_some(reason)
    }

    /// The engine that is to move now.
    pub(crate) fn thinker(&self, stones: &Stones) -> Option<MemberId> {
        if !self.is_on() || self.is_paused || self.stall.is_some() {
            return None;
        }
        self.member_due(stones.turn()?.color, stones)
            .filter(|member| member.is_engine())
    }

    /// An engine's move goes before the referee like anyone's. `context` is the engine's.
    pub(crate) fn play_for_engine(&self, context: Context, act: Act) -> Vec<Event> {
        let refusal = match self.play(context, act, context.stones.tree.shared()) {
            Ok(events) => return events,
            Err(refusal) => refusal.message,
        };
        stalled(match act {
            Act::Move(Some(point)) => {
                message!(
                    "engine-chose-illegal-move",
                    point = context.stones.point_name(point),
                    reason = refusal
                )
            }
            Act::Move(None) => message!("engine-chose-illegal-pass", reason = refusal),
            Act::Choose(_) => message!("engine-answer-makes-no-sense"),
        })
    }
}

/// The game, and its clock, wait until someone has the engine asked again.
pub(crate) fn stalled(reason: Message) -> Vec<Event> {
    vec![ContestEvent::Stalled(Some(reason)).into()]
}
