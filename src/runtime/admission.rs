//! Who someone is in a room. A club's room knows nobody by their secret, so the club is asked.

use boardroom_room::{Access, Code, Hub, MemberId, Refusal};
use tokio::sync::oneshot;

use super::access::RoomAccess;
use super::identity::Identity;
use super::room_handle::{Guard, Request, RoomHandle};
use super::rooms::Rooms;

/// A club's word on one person in one of its rooms.
pub(crate) struct Pass {
    club: RoomHandle,
    watch_id: String,
    device: MemberId,
    /// Absent if they may only watch.
    member: Option<MemberId>,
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

impl Rooms {
    /// Who someone is in a room. In a club's room, their link may then be one to watch.
    pub(crate) async fn member(
        &self,
        room: &mut RoomAccess,
        identity: &Identity,
    ) -> Result<MemberId, Refusal> {
        let (member, _) = self.admit(room, identity).await?;
        Ok(member)
    }

    /// The same for someone who stays, with the club's word on them if the room has a club.
    pub(crate) async fn admit(
        &self,
        room: &mut RoomAccess,
        identity: &Identity,
    ) -> Result<(MemberId, Option<Pass>), Refusal> {
        if let Some(club_id) = room.row().club_id() {
            let pass = Box::pin(self.pass(room, club_id, identity)).await?;
            let member = pass.as_ref().and_then(Pass::member);
            if member.is_none() {
                room.only_watch();
            }
            let stranger = || identity.newcomer_in(&room.row().id);
            return Ok((member.unwrap_or_else(stranger), pass));
        }
        let candidates = identity.candidates_in(room);
        if let Some(member) = candidates.only() {
            return Ok((member, None));
        }
        let choose = move |hub: &mut Hub| candidates.choose(&hub.room().stakeholders());
        Ok((self.open(room).query(choose).await?, None))
    }

    /// Nothing, for a room whose club is gone. The room is brought up to date with the club first,
    /// so that it knows the name of whoever comes.
    async fn pass(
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
