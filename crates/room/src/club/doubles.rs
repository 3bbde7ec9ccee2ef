//! Two members of one name. They may be two people, or one who was on the list and has now joined by
//! phone. Only an organiser can say which, since typing a name claims nobody.

use std::collections::HashSet;

use super::{Club, Member};
use crate::base::{MemberId, RandomFn};
use crate::log::{Attendance, ClubEvent, Details};
use crate::message;
use crate::message::{Code, Refusal, input};

impl Club {
    /// Who this member may really be, while that is an open question.
    pub(crate) fn namesake_of(&self, member: MemberId) -> Option<MemberId> {
        let namesake = self.members.get(member)?.may_be?;
        self.members.named(namesake).ok().map(|it| it.id)
    }

    /// They are two people, so the newcomer now plays like any other.
    pub(super) fn keep_apart(&self, member: &Member) -> Vec<ClubEvent> {
        if member.may_be.is_none() {
            return Vec::new();
        }
        let mut events = vec![ClubEvent::MayBe(member.id, None)];
        events.extend(self.enter_late(member.id));
        events
    }

    fn enter_late(&self, member: MemberId) -> Option<ClubEvent> {
        let has_place = self.places_for_latecomers() > 0 && !self.is_competing(member);
        has_place.then_some(ClubEvent::Attendance(member, Attendance::Playing))
    }

    /// They are one person. The double goes, and its device stays. Nobody wins a game by that.
    pub(super) fn merge(
        &self,
        double: &Member,
        into: &Member,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let Some(device) = double.device else {
            return Err(Code::Conflict.because(message!("member-has-no-device")));
        };
        if double.id == into.id {
            return Ok(Vec::new());
        }
        let mut events = Vec::new();
        for board in self.boards_in_play().filter(|board| board.has(double.id)) {
            if board.has_begun {
                let name = double.details.name.as_str();
                return Err(Code::Conflict.because(message!("double-is-playing", name = name)));
            }
            if board.round.is_none() {
                events.push(ClubEvent::Unpaired(board.number));
            }
        }
        if self.is_competing(double.id) {
            events.extend(self.take_out_of_round(double.id, random)?);
            events.push(ClubEvent::Attendance(double.id, Attendance::Withdrawn));
            events.extend(self.enter_late(into.id));
        }
        events.push(ClubEvent::MemberRemoved(double.id));
        if into.details.rank.is_none() && double.details.rank.is_some() {
            let details = Details {
                rank: double.details.rank,
                ..into.details.clone()
            };
            events.push(ClubEvent::MemberEdited(into.id, details));
        }
        events.push(ClubEvent::DeviceGiven {
            member: into.id,
            device,
        });
        Ok(events)
    }
}

/// A second Ben is `Ben (2)`. `taken` is in small letters.
pub(super) fn unused_name(name: &str, taken: &HashSet<String>) -> String {
    let mut unused = name.to_owned();
    let mut number = 1;
    while taken.contains(&unused.to_lowercase()) {
        number += 1;
        let suffix = format!(" ({number})");
        let stem = name.chars().take(input::LONGEST_NAME - suffix.len());
        unused = stem.chain(suffix.chars()).collect();
    }
    unused
}

/// `Ben (2)` is `Ben`.
pub(super) fn without_number(name: &str) -> &str {
    match name.strip_suffix(')').and_then(|it| it.rsplit_once(" (")) {
        Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}
