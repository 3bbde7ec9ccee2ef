//! A club's boards for teaching and its sets of problems, and calling everyone to one room.

use smol_str::SmolStr;

use super::{Club, RoomKind};
use crate::base::MemberId;
use crate::log::ClubEvent;
use crate::message;
use crate::message::{Code, Refusal};

const MOST_LESSONS: usize = 500;

#[derive(Clone)]
pub(crate) struct Lesson {
    pub watch_id: SmolStr,
    pub title: String,
    pub is_set: bool,
}

impl Club {
    pub(crate) fn check_has_space_for_lesson(&self) -> Result<(), Refusal> {
        if self.lessons.len() >= MOST_LESSONS {
            return Err(Code::TooLarge.because(message!("too-many-lessons", most = MOST_LESSONS)));
        }
        Ok(())
    }

    pub(super) fn remove_room(&self, watch_id: &str) -> Result<Vec<ClubEvent>, Refusal> {
        match self.rooms.get(watch_id) {
            Some(RoomKind::Lesson) => Ok(vec![ClubEvent::RoomRemoved(watch_id.into())]),
            _ => Err(Code::Conflict.because(message!("no-such-lesson"))),
        }
    }

    pub(super) fn gather(&self, watch_id: &str) -> Result<Vec<ClubEvent>, Refusal> {
        if !self.rooms.contains_key(watch_id) {
            return Err(Code::Conflict.because(message!("no-such-lesson")));
        }
        // Games are paused meanwhile, and a race cannot be.
        if self.running_race().is_some() {
            return Err(Code::Conflict.because(message!("race-going-on")));
        }
        Ok(vec![ClubEvent::Gathered(watch_id.into())])
    }

    pub(super) fn release(&self) -> Option<ClubEvent> {
        self.gathering.as_ref().map(|_| ClubEvent::Released)
    }

    /// The room that someone's screen should show, if any, and the entry that last made it so.
    pub(crate) fn call_for(&self, member: Option<MemberId>) -> (Option<&SmolStr>, u64) {
        let (Some(member), None) = (member, &self.gathering) else {
            return (self.gathering.as_ref(), self.gathering_seq);
        };
        let mut call = (None, 0);
        if let Some(race) = self.running_race()
            && race.racers.contains(&member)
        {
            call = (Some(&race.watch_id), race.began.seq);
        }
        for board in self.boards_in_play() {
            // For a real board that is the club's own page, which says where to sit.
            if board.has(member) && board.paired.seq >= call.1 {
                call = (board.watch_id.as_ref(), board.paired.seq);
            }
        }
        (call.0, call.1.max(self.gathering_seq))
    }

    pub(super) fn add_lesson(&mut self, watch_id: &SmolStr, title: &str, is_set: bool) {
        self.rooms.insert(watch_id.clone(), RoomKind::Lesson);
        self.lessons.push(Lesson {
            watch_id: watch_id.clone(),
            title: title.to_owned(),
            is_set,
        });
    }

    pub(super) fn set_gathering(&mut self, room: Option<SmolStr>, seq: u64) {
        self.gathering = room;
        self.gathering_seq = seq;
    }
}
