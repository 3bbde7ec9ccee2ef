//! Who someone is in a club's room. The room knows nobody by their secret, so the club is asked.

use boardroom_room::{Access, Code, Hub, MemberId, Refusal, Room};
use tokio::sync::oneshot;

use crate::runtime::access::RoomAccess;
use crate::runtime::identity::Identity;
use crate::runtime::room_handle::{Request, RoomHandle};
use crate::runtime::rooms::Rooms;

/// A club's word on one person in one of its rooms.
pub(crate) struct Pass {
    club: RoomHandle,
    watch_id: String,
    device: MemberId,
    /// Absent if they may only watch.
    member: Option<MemberId>,
}

/// The club's task keeps it for as long as a pass holds, and its holder is there.
pub(crate) struct Guard {
    watch_id: String,
    device: MemberId,
    member: Option<MemberId>,
    /// Nothing is sent. Dropping it is the signal.
    holder: oneshot::Sender<()>,
}

impl Pass {
    pub(crate) fn member(&self) -> Option<MemberId> {
        self.member
    }

    /// Finishes once the club would say otherwise, as when a pupil is moved to another tablet.
    pub(crate) async fn expiry(self) {
        let (holder, expired) = oneshot::channel();
        let guard = Guard {
            watch_id: self.watch_id,
            device: self.device,
            member: self.member,
            holder,
        };
        self.club.send(Request::Guard(Box::new(guard))).await;
        let _ = expired.await;
    }
}

impl Guard {
    pub(super) fn holds(&self, club: &Room) -> bool {
        !self.holder.is_closed() && club.member_in(&self.watch_id, self.device) == self.member
    }
}

impl Rooms {
    /// Nothing, for a room whose club is gone. The room is brought up to date with the club first,
    /// so that it knows the name of whoever comes.
    pub(in crate::runtime) async fn pass(
        &self,
        room: &RoomAccess,
        club_id: &str,
        identity: &Identity,
    ) -> Result<Option<Pass>, Refusal> {
        let club = match self.find(club_id).await {
            Ok(club) => club,
            Err(refusal) if refusal.code == Code::NotFound => return Ok(None),
            Err(refusal) => return Err(refusal),
        };
        let candidates = identity.candidates_in(&club);
        let handle = self.open(&club);
        let watch_id = room.row().watch_id.clone();
        let for_pass = handle.clone();
        let ask = move |hub: &mut Hub| {
            let club = hub.room();
            let device = candidates.choose(&club.stakeholders());
            let brief = club.brief_for(&watch_id);
            let pass = Pass {
                club: for_pass,
                member: club.member_in(&watch_id, device),
                device,
                watch_id,
            };
            (pass, brief)
        };
        let (pass, brief) = handle.query(ask).await?;
        if let (Some(brief), Access::Play) = (brief, room.access()) {
            self.open(room).send(Request::Brief(Box::new(brief))).await;
        }
        Ok(Some(pass))
    }
}
