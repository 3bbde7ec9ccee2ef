//! Naming a new room.

use serde::Serialize;

use crate::sys::random;

/// The ids in the two links of a room that is about to be made.
#[derive(Clone, Serialize)]
pub(crate) struct NewIds {
    pub id: String,
    pub watch_id: String,
}

impl NewIds {
    pub(crate) fn random() -> Self {
        Self {
            id: random::token(),
            watch_id: random::token(),
        }
    }

    /// As `RoomRow::club_id` reads them.
    pub(crate) fn in_club(club_id: &str, watch_id: &str) -> Self {
        Self {
            id: format!("{club_id}{watch_id}"),
            watch_id: watch_id.to_owned(),
        }
    }
}
