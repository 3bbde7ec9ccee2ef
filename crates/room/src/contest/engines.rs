//! An engine in a seat.

use std::time::Duration;

use boardroom_games::Color;

use super::seats::seated;
use super::{Contest, Context, side};
use crate::engine::Finding;
use crate::log::{ContestEvent, Event};
use crate::stones::Stones;
use crate::{Code, MemberId, Refusal, Timestamp};

impl Contest {
    pub(super) fn seat_engine(&self, context: &Context, color: Color, name: &str) -> Result<Vec<Event>, Refusal> {
        context.roster.check_engine(name, context.stones)?;
        let engine = MemberId::of_engine(name);
        match self.holder(color) {
            Some(holder) if holder == engine => Ok(Vec::new()),
            Some(holder) if holder != context.member && !holder.is_engine() => {
                Err(Code::Conflict.because(format!("{} is taken.", color.name())))
            }
            _ if !self.may_choose_opponent(context, color) => {
                Err(Code::Forbidden.because("Only the other player, or the host, can seat an engine."))
            }
            _ => Ok(vec![Event::EngineNamed(engine, name.into()), seated((color, Some(engine)))]),
        }
    }

    /// Whether a member has the say over an engine on this side.
    pub(super) fn may_choose_opponent(&self, context: &Context, color: Color) -> bool {
        context.is_host() || self.holder(color.opponent()).is_none_or(|other| other == context.member)
    }

    pub(super) fn retry(&self) -> Vec<Event> {
        Vec::from_iter(self.stall.is_some().then_some(Event::Contest(ContestEvent::Stalled(None))))
    }

    pub(crate) fn is_between_two_people(&self) -> bool {
        !matches!(self.seats, [Some(black), Some(white)] if black == white || black.is_engine() || white.is_engine())
    }

    /// The engine that is to move now.
    pub(crate) fn thinker(&self, stones: &Stones) -> Option<MemberId> {
        let is_wanted = self.is_on() && !self.is_paused && self.stall.is_none();
        let has_engine = self.seats.iter().flatten().any(|holder| holder.is_engine());
        (is_wanted && has_engine).then(|| self.holder(stones.turn()?)).flatten().filter(|holder| holder.is_engine())
    }

    pub(crate) fn time_for_move(&self, stones: &Stones) -> Option<Duration> {
        self.clocks.as_ref().zip(stones.turn()).map(|(clocks, color)| clocks.control.share(clocks.left[side(color)]))
    }

    /// `context` is the thinker's.
    pub(crate) fn take_finding(&self, context: &Context, finding: Finding, now: Timestamp) -> Vec<Event> {
        let events = match finding {
            Finding::Move(point) => self.play(context, point, context.stones.shared()).map_err(|refusal| {
                format!("The engine chose {}, which is not allowed. {refusal}", context.stones.name_of(point))
            }),
            Finding::Resign => self.resign(context, now).map_err(|refusal| refusal.to_string()),
            Finding::Failure(reason) => Err(reason.to_string()),
            Finding::Values(_) | Finding::Review(_) => Err("The engine chose no move.".into()),
        };
        events.unwrap_or_else(|reason| vec![Event::Contest(ContestEvent::Stalled(Some(reason)))])
    }
}
