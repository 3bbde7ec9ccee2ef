//! How the rest of the server speaks to a room's task.

use std::sync::{Arc, OnceLock};

use boardroom_room::wire::{Hello, Order, Up};
use boardroom_room::{Code, ConnectionId, Hub, Refusal, Sender};
use tokio::sync::{mpsc, oneshot};

use super::cluster::Notice;
use super::outbox::Outbox;
use super::room_task::{ROUND, Task};
use super::rooms::Rooms;
use crate::store::RoomRow;

/// Boxed, because every room's inbox keeps space for dozens.
pub(crate) enum Request {
    Connect(Box<Arrival>),
    Receive(ConnectionId, Box<Result<Up, Refusal>>),
    Disconnect(ConnectionId),
    Submit(Box<Submission>),
    Ask(Question),
    /// From another node, or with none the warning that some were missed.
    Notice(Option<Box<Notice>>),
}

pub(crate) struct Arrival {
    pub id: ConnectionId,
    pub sender: Sender,
    pub hello: Hello,
    pub outbox: Outbox,
}

/// A command that came by HTTP.
pub(crate) struct Submission {
    pub sender: Sender,
    pub n: u64,
    pub order: Order,
    pub reply: oneshot::Sender<Result<u64, Refusal>>,
}

pub(crate) type Question = Box<dyn FnOnce(&Hub) + Send>;

#[derive(Clone)]
pub(crate) struct RoomHandle {
    inbox: mpsc::Sender<Request>,
    /// Why the task ended. It is set before anyone can notice that it has.
    fate: Arc<OnceLock<Refusal>>,
}

impl RoomHandle {
    pub(crate) fn start(rooms: Arc<Rooms>, row: RoomRow) -> Self {
        let (inbox, requests) = mpsc::channel(ROUND);
        let handle = Self { inbox, fate: Arc::default() };
        tokio::spawn(Task::new(rooms, row, requests).run(Arc::clone(&handle.fate)));
        handle
    }

    /// If the task has ended, the request is dropped, and its outbox or reply closes with it.
    pub(crate) async fn send(&self, request: Request) {
        let _ = self.inbox.send(request).await;
    }

    /// For a hint. A room too busy to take it reads its log anyway.
    pub(crate) fn nudge(&self, request: Request) {
        let _ = self.inbox.try_send(request);
    }

    /// Answers with the `seq` once command `n` is on disk.
    pub(crate) async fn submit(&self, sender: Sender, n: u64, order: Order) -> Result<u64, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send(Request::Submit(Box::new(Submission { sender, n, order, reply }))).await;
        answer.await.map_err(|_| self.fate())?
    }

    /// Runs `question` in the room's turn, when all that it can see is on disk.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Hub) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send(Request::Ask(Box::new(move |hub| drop(reply.send(question(hub)))))).await;
        answer.await.map_err(|_| self.fate())
    }

    /// Why an answer or an outbox was cut off.
    pub(crate) fn fate(&self) -> Refusal {
        self.fate.get().cloned().unwrap_or_else(|| Code::Unavailable.because("The room lost touch with this client."))
    }
}
