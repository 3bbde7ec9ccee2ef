//! How the rest of the server speaks to a room's task.

use std::sync::{Arc, OnceLock};

use boardroom_room::wire::{Hello, Order};
use boardroom_room::{
    Brief, Catalogue, Code, ConnectionId, Hub, Incoming, MemberId, Refusal, Report, Room, Sender,
    Timestamp, message,
};
use smol_str::SmolStr;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::cluster::ClusterEvent;
use super::outbox::Outbox;
use crate::sys::time::now;

/// The large variants are boxed, because every room's inbox keeps space for dozens of requests.
pub(crate) enum Request {
    Connect(Box<Arrival>),
    Input(Box<Input>),
    Disconnect(ConnectionId),
    Query(Query),
    /// A query that does not count as using the room.
    Peek(Query),
    /// By the store, the room's deadline has passed.
    Overdue,
    Cluster(ClusterEvent),
    /// From the room's club, which wants to hear how it stands from now on.
    Follow(Follower),
    /// From the room's club.
    Brief(Box<Brief>),
    /// For a club, from someone who is in one of its rooms.
    Guard(Box<Guard>),
    /// For a club, from the room with this id for watching, whose result nobody has heard.
    Wanted(SmolStr),
}

/// Where a club's task hears of a room, by the room's id for watching. It takes all that has come in
/// each of its rounds, so little ever waits.
pub(crate) type Follower = mpsc::UnboundedSender<(SmolStr, Report)>;

/// A club's task keeps it for as long as its word on someone in one of its rooms holds.
pub(crate) struct Guard {
    pub(super) watch_id: String,
    pub(super) device: MemberId,
    pub(super) member: Option<MemberId>,
    /// Nothing is sent. Dropping it is the signal.
    pub(super) holder: oneshot::Sender<()>,
}

impl Guard {
    pub(super) fn holds(&self, club: &Room) -> bool {
        !self.holder.is_closed() && club.member_in(&self.watch_id, self.device) == self.member
    }
}

/// Something that a client has sent.
pub(crate) struct Input {
    /// When it reached the server.
    pub arrived: Timestamp,
    pub content: Content,
}

pub(crate) enum Content {
    /// A message from a socket, or why it is malformed.
    Message(ConnectionId, Result<Incoming, Refusal>),
    Submission(Submission),
}

/// A socket that has said `hello`.
pub(crate) struct Arrival {
    pub id: ConnectionId,
    pub sender: Sender,
    pub hello: Hello,
    /// In which it reads the room.
    pub catalogue: &'static Catalogue,
    pub outbox: Outbox,
}

/// A command that came by HTTP.
pub(crate) struct Submission {
    pub sender: Sender,
    pub n: u64,
    pub order: Order,
    pub reply: oneshot::Sender<Result<u64, Refusal>>,
}

/// Reads something from a room, and sends it to whoever asked.
pub(crate) type Query = Box<dyn FnOnce(&mut Hub) + Send>;

/// A room stays loaded while anyone holds one of these.
#[derive(Clone)]
pub(crate) struct RoomHandle {
    inbox: mpsc::Sender<Request>,
    /// Why the task ended. It is set before anyone can notice that it has.
    exit_reason: Arc<OnceLock<Refusal>>,
}

impl RoomHandle {
    pub(super) fn new(inbox: mpsc::Sender<Request>, exit_reason: Arc<OnceLock<Refusal>>) -> Self {
        Self { inbox, exit_reason }
    }

    /// If the task has ended, the request is dropped, and its outbox or reply closes with it.
    pub(crate) async fn send(&self, request: Request) {
        let _ = self.inbox.send(request).await;
    }

    /// For one room's task, which must not wait for another's inbox. Two of these may change places.
    pub(super) fn send_soon(&self, request: Request) {
        if let Err(TrySendError::Full(request)) = self.inbox.try_send(request) {
            let handle = self.clone();
            tokio::spawn(async move { handle.send(request).await });
        }
    }

    /// Sends a request that may be lost. A room too busy to take it reads its log anyway.
    pub(super) fn hint(&self, request: Request) {
        let _ = self.inbox.try_send(request);
    }

    /// Answers with the room's `seq` once command `n` is on disk.
    pub(crate) async fn submit(
        &self,
        sender: Sender,
        n: u64,
        order: Order,
    ) -> Result<u64, Refusal> {
        let (reply, answer) = oneshot::channel();
        let submission = Submission {
            sender,
            n,
            order,
            reply,
        };
        let input = Input {
            arrived: now(),
            content: Content::Submission(submission),
        };
        self.send(Request::Input(Box::new(input))).await;
        answer.await.map_err(|_| self.exit_reason())?
    }

    /// Runs `read` on the room's task at the end of a round, when all that it can see is on disk.
    pub(crate) async fn query<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(Request::Query, read).await
    }

    /// The same, but it does not keep the room in memory.
    pub(super) async fn peek<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(Request::Peek, read).await
    }

    async fn ask<T: Send + 'static>(
        &self,
        request: fn(Query) -> Request,
        read: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let query = move |hub: &mut Hub| {
            let _ = reply.send(read(hub));
        };
        self.send(request(Box::new(query))).await;
        answer.await.map_err(|_| self.exit_reason())
    }

    /// Why an answer or an outbox was cut off.
    pub(crate) fn exit_reason(&self) -> Refusal {
        match self.exit_reason.get() {
            Some(reason) => reason.clone(),
            None => Code::Unavailable.because(message!("server-room-lost-client")),
        }
    }
}
