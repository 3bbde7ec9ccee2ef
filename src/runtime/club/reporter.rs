//! A club's game or race telling the club how it stands.

use std::sync::Weak;

use boardroom_room::{MemberId, Room};
use smol_str::SmolStr;

use crate::runtime::neighbours::Neighbours;
use crate::runtime::room_handle::{Follower, Request};
use crate::store::RoomRow;

pub(crate) struct Reporter {
    rooms: Weak<dyn Neighbours>,
    club_id: String,
    watch_id: SmolStr,
    follower: Option<Follower>,
    /// The entry that was last reported.
    reported_seq: Option<u64>,
    /// How the game had ended by then.
    ending: Option<(u64, Option<MemberId>)>,
}

impl Reporter {
    /// Nothing, unless the room is a club's. `room` is as it was loaded.
    pub(crate) fn new(rooms: Weak<dyn Neighbours>, row: &RoomRow, room: &Room) -> Option<Self> {
        Some(Self {
            rooms,
            club_id: row.club_id()?.to_owned(),
            watch_id: row.watch_id.as_str().into(),
            follower: None,
            reported_seq: None,
            ending: room.report()?.ending(),
        })
    }

    pub(crate) fn add_follower(&mut self, follower: Follower) {
        self.follower = Some(follower);
        self.reported_seq = None;
    }

    /// Call it when all that the room shows is on disk.
    pub(crate) fn report(&mut self, room: &Room) {
        if self.reported_seq.replace(room.seq()) == Some(room.seq()) {
            return;
        }
        let Some(report) = room.report() else {
            return;
        };
        let has_new_ending = report.ending() != self.ending;
        self.ending = report.ending();
        let is_heard = match &self.follower {
            Some(follower) => follower.send((self.watch_id.clone(), report)).is_ok(),
            None => false,
        };
        if has_new_ending && !is_heard {
            self.wake_club();
        }
    }

    /// If a kill comes first, the club asks for the result whenever it is next loaded.
    fn wake_club(&self) {
        let Some(rooms) = self.rooms.upgrade() else {
            return;
        };
        let (club_id, watch_id) = (self.club_id.clone(), self.watch_id.clone());
        tokio::spawn(async move {
            if let Ok(club) = rooms.reach(&club_id).await {
                club.send(Request::Wanted(watch_id)).await;
            }
        });
    }
}
