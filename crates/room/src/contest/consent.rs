//! What one side may have only if the other agrees: a take-back, a pause and its end, and a
//! rematch.

use boardroom_games::Color;

use super::{Contest, Context, Request, not_seated, side_to_move};
use crate::base::{COLORS, MemberId};
use crate::log::{ContestEvent, Event, Wish, into_events};
use crate::message;
use crate::message::{Code, Refusal};
use crate::stones::{Stones, refereed};

impl Contest {
    pub(super) fn ask(&self, context: Context, wish: Wish) -> Result<Vec<Event>, Refusal> {
        let by = self.asking_color(context).ok_or_else(not_seated)?;
        // Worked out first, so that nobody is asked for what cannot be had.
        let granted = self.grant(context.stones, by, wish)?;
        let needs_consent = self.sides[by.opponent()].has_other_person(context.member);
        // Two who ask for the same in the same instant have agreed. Two take-backs are not the
        // same.
        let is_mutual = wish != Wish::TakeBack
            && self
                .open_request(wish)
                .is_some_and(|request| request.by != by);
        if needs_consent && !is_mutual {
            return Ok(vec![ContestEvent::Asked(by, wish).into()]);
        }
        Ok(granted)
    }

    pub(super) fn accept(&self, context: Context, wish: Wish) -> Result<Vec<Event>, Refusal> {
        match self.open_request(wish) {
            Some(request) if self.sides[request.by.opponent()].has(context.member) => {
                self.grant(context.stones, request.by, wish)
            }
            _ => Err(Code::Conflict.because(message!("not-being-asked"))),
        }
    }

    /// From the side that asked, this withdraws the request.
    pub(super) fn decline(&self, member: MemberId, wish: Wish) -> Result<Vec<Event>, Refusal> {
        match self.open_request(wish) {
            None => Ok(Vec::new()),
            Some(request) if self.sides[request.by].has(member) => {
                Ok(vec![ContestEvent::Lapsed.into()])
            }
            Some(_) if self.is_seated(member) => Ok(vec![ContestEvent::Declined.into()]),
            Some(_) => Err(not_seated()),
        }
    }

    /// Someone with both seats takes back one turn at a time, so they ask for whoever moved last.
    pub(crate) fn asking_color(&self, context: Context) -> Option<Color> {
        match context.stones.last_mover() {
            Some(color) if self.sides[color].has(context.member) => Some(color),
            _ => self.own_color(context),
        }
    }

    /// What happens if a side gets its wish, or why it cannot.
    pub(crate) fn grant(
        &self,
        stones: &Stones,
        by: Color,
        wish: Wish,
    ) -> Result<Vec<Event>, Refusal> {
        match wish {
            Wish::TakeBack => self.take_back(stones, by),
            Wish::Pause if self.flag_fall().is_none() => {
                Err(Code::Conflict.because(message!("no-clock-running")))
            }
            Wish::Unpause if !self.is_paused || !self.is_on() => {
                Err(Code::Conflict.because(message!("game-is-not-paused")))
            }
            Wish::Pause | Wish::Unpause => {
                let mut events = into_events(self.lapse_request());
                events.push(ContestEvent::Paused(wish == Wish::Pause).into());
                Ok(events)
            }
            Wish::Rematch => self.rematch(stones),
        }
    }

    fn take_back(&self, stones: &Stones, by: Color) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        side_to_move(stones)?;
        let mut events = into_events(self.lapse_request());
        events.extend(self.retry());
        events.extend(into_events(refereed::take_back(stones, by)?));
        Ok(events)
    }

    fn rematch(&self, stones: &Stones) -> Result<Vec<Event>, Refusal> {
        if self.is_on() {
            return Err(Code::Conflict.because(message!("game-is-not-over")));
        }
        let mut events = vec![Event::Shelved];
        let mut record = refereed::rematch(stones)?;
        if let Some(starts) = &self.starts {
            starts.play_in(&mut record, self.games_begun)?;
        }
        events.extend(into_events(refereed::new_game(stones.variant, &record)?));
        events.push(ContestEvent::Began.into());
        // The sides change colours, except that the weaker keeps a handicap. If they changed them
        // in the opening, the side that did not open this game has Black already.
        if !stones.settings.referee().has_handicap() && !self.has_exchanged {
            for color in COLORS {
                events.push(self.sides[color.opponent()].seated_as(color));
            }
        }
        Ok(events)
    }

    fn open_request(&self, wish: Wish) -> Option<Request> {
        self.request
            .filter(|request| request.wish == wish && !request.is_declined)
    }
}
