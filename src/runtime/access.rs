//! What a link lets its holder do in a room.

use std::ops::Deref;

use boardroom_room::{Access, ClientId, MemberId, Secret, Sender};

use crate::store::RoomRow;

/// A room, as reached by one of its two links.
pub(crate) struct RoomAccess {
    row: RoomRow,
    access: Access,
}

impl RoomAccess {
    /// `link_id` is the room's playing id or its watching id.
    pub(super) fn new(row: RoomRow, link_id: &str) -> Self {
        let access = if row.id == link_id {
            Access::Play
        } else {
            Access::Watch
        };
        Self { row, access }
    }

    pub(super) fn row(&self) -> &RoomRow {
        &self.row
    }

    pub(crate) fn access(&self) -> Access {
        self.access
    }

    pub(crate) fn member(&self, secret: &Secret) -> MemberId {
        secret.member_of(&self.row.id)
    }

    pub(crate) fn sender(&self, secret: &Secret, client: ClientId) -> Sender {
        Sender {
            member: self.member(secret),
            client,
            access: self.access,
        }
    }

    /// Hides the playing id from a watcher. Everything sent to one must pass through here.
    ///
    /// Views never hold that id, but a player may paste the link into the chat or any other text.
    /// An id is letters and digits, so it is spelled the same in JSON and in SGF.
    pub(crate) fn censor<T: Deref<Target = str> + From<String>>(&self, text: T) -> T {
        match self.access {
            Access::Play => text,
            Access::Watch => text.replace(&self.row.id, &self.row.watch_id).into(),
        }
    }
}
