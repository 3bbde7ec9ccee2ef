//! What a room's task may ask about other rooms. Only a club and its rooms need to.

use boardroom_room::Refusal;
use futures_util::future::BoxFuture;

use super::new_ids::NewIds;
use super::room_handle::RoomHandle;

/// `Rooms` is the only one. It starts the tasks, so they know it by this alone.
pub(crate) trait Neighbours: Send + Sync {
    /// The room's task, which is started if there is none.
    fn reach<'a>(&'a self, id: &'a str) -> BoxFuture<'a, Result<RoomHandle, Refusal>>;

    fn make<'a>(
        &'a self,
        ids: &'a NewIds,
        first_entry: String,
    ) -> BoxFuture<'a, Result<(), Refusal>>;

    /// Deletes a room that its club no longer wants. If that fails, nobody can do more than watch it.
    fn discard<'a>(&'a self, id: &'a str) -> BoxFuture<'a, ()>;
}
