//! A club's game: what its players may not do, and what its organisers can.

use boardroom_games::Color;

use super::ending::write_facts;
use super::{Contest, ContestCommand, Context};
use crate::base::{NodeId, Roster, Timestamp};
use crate::log::{ContestEvent, Event, Outcome, Wish, into_events};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::stones::{Stones, refereed};

const MOST_SECONDS_ADDED: u32 = 7 * 24 * 3600;

impl Contest {
    pub(crate) fn is_arbiter(&self, context: Context) -> bool {
        self.is_reserved && context.is_host()
    }

    /// The pattern is spelled out, so that a new command must be given a side.
    pub(super) fn check_club_allows(
        &self,
        context: Context,
        command: &ContestCommand,
    ) -> Result<(), Refusal> {
        use ContestCommand as C;
        let refusal = match command {
            C::Pause { .. } | C::TakeBack { .. } | C::AddTime { .. } | C::Declare { .. } => {
                if self.is_arbiter(context) {
                    return Ok(());
                }
                message!("only-organiser-rules")
            }
            _ if !self.is_reserved => return Ok(()),
            C::Ask { wish } => match wish {
                Wish::TakeBack => return Ok(()),
                Wish::Pause | Wish::Unpause => message!("only-organiser-pauses"),
                Wish::Rematch => message!("club-game-has-no-rematch"),
            },
            C::Accept { .. }
            | C::Decline { .. }
            | C::Resign
            | C::Retry
            | C::Agree { .. }
            | C::Resume => return Ok(()),
            C::Sit { .. }
            | C::Stand { .. }
            | C::KeepSeat { .. }
            | C::OfferSeat { .. }
            | C::ClaimSeat { .. }
            | C::SeatEngine { .. }
            | C::Study => message!("seats-are-reserved"),
        };
        Err(Code::Forbidden.because(refusal))
    }

    pub(super) fn pause(&self, is_paused: bool) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        Ok(vec![ContestEvent::Paused(is_paused).into()])
    }

    /// The event that holds the game for a lesson or lets it go, unless that is so already.
    pub(crate) fn hold(&self, is_held: bool) -> Option<Event> {
        if !self.is_on() || self.paused_before_lesson.is_some() == is_held {
            return None;
        }
        Some(ContestEvent::Held(is_held).into())
    }

    /// Pauses a game whose player has been called to another. The end of a lesson must not undo that.
    pub(crate) fn interrupt(&self, is_held: bool) -> Vec<Event> {
        if !self.is_on() {
            return Vec::new();
        }
        let mut events = Vec::from_iter(self.hold(false));
        events.push(ContestEvent::Paused(true).into());
        if is_held {
            events.push(ContestEvent::Held(true).into());
        }
        events
    }

    pub(crate) fn note_intervention(&mut self, news: Message, stones: &Stones) {
        self.intervention = Some((news, stones.tree.next_id()));
    }

    /// What an organiser has done since the last move.
    pub(crate) fn intervention(&self, stones: &Stones) -> Option<&Message> {
        let (news, next) = self.intervention.as_ref()?;
        (*next == stones.tree.next_id()).then_some(news)
    }

    /// It also leaves a count, since that stands on the last pass.
    pub(crate) fn take_back_turn(
        &self,
        stones: &Stones,
        seen: Option<NodeId>,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        if let Some(seen) = seen {
            refereed::check_is_fresh(stones.tree.shared(), seen)?;
        }
        // With no move at all, either side has nothing to take back.
        let mover = stones.last_mover().unwrap_or(Color::Black);
        let mut events = into_events(self.lapse_request());
        events.extend(self.stop_counting(stones));
        events.extend(self.withdraw_agreement());
        events.extend(into_events(refereed::take_back(stones, mover)?));
        Ok(events)
    }

    pub(super) fn add_time(&self, color: Color, seconds: u32) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        if self.clocks.is_none() {
            return Err(Code::Conflict.because(message!("game-has-no-clock")));
        }
        if !(1..=MOST_SECONDS_ADDED).contains(&seconds) {
            return Err(Code::Invalid.because(message!("added-time-out-of-range")));
        }
        let time = 1000 * u64::from(seconds);
        Ok(vec![ContestEvent::TimeAdded(color, time).into()])
    }

    /// Ends the game with an outcome or with none, or corrects the outcome that it has.
    pub(crate) fn impose(
        &self,
        stones: &Stones,
        roster: &Roster,
        outcome: Option<Outcome>,
        now: Timestamp,
    ) -> Vec<Event> {
        let mut events = match outcome {
            Some(outcome) => self.end(stones, roster, outcome, now),
            None if self.is_on() => {
                let mut events = write_facts(stones, self.unrecorded_facts(stones, roster));
                events.push(ContestEvent::Stopped.into());
                events
            }
            None => Vec::new(),
        };
        if self.is_on() {
            events.extend(self.stop_counting(stones));
        }
        events
    }
}
