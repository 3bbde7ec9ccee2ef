//! A connection to a room that survives the network: it reconnects, and resends what was not answered.

mod host;
mod link;
mod secret;
mod transport;

use std::collections::BTreeMap;
use std::time::Duration;

use boardroom_games::Point;
use boardroom_room::wire::{At, Down, OutlineNode, Refusal, TableView, Up, View};
use boardroom_room::{MemberId, Timestamp};
use serde_json::Value;
use tokio::sync::mpsc;

pub(crate) use host::Host;
pub(crate) use link::Link;
use transport::{Failure, Greeting, Transport};

const FIRST_RETRY: Duration = Duration::from_millis(200);
const SLOWEST_RETRY: Duration = Duration::from_secs(3);

pub(crate) enum News {
    /// The link is up, and the first view since then follows.
    Connected,
    View(Box<Update>),
    Pointer(MemberId, Option<Point>),
    /// Command `n` is on disk, or was refused. The last view already shows its effect.
    Answered(u64, Result<(), Refusal>),
    /// The link went down for this reason. Commands are kept meanwhile.
    Lost(String),
    /// The last news: the room is gone, or could not be reached in the first place.
    Ended(String),
}

pub(crate) struct Update {
    pub view: View,
    /// The server's clock.
    pub now: Timestamp,
    /// The nodes of the tree that changed. It is empty unless the outline was asked for.
    pub outline: Vec<OutlineNode>,
    pub is_snapshot: bool,
}

pub(crate) struct Client {
    commands: mpsc::UnboundedSender<Up>,
    news: mpsc::UnboundedReceiver<News>,
    sent: u64,
}

impl Client {
    /// Starts connecting in a task of its own, which ends when the client is dropped.
    pub(crate) fn start(link: &Link, outline: bool) -> Self {
        let (commands, queue) = mpsc::unbounded_channel();
        let (reporter, news) = mpsc::unbounded_channel();
        let greeting = Greeting { client: crate::sys::random::token(), outline, at: None };
        let worker = Worker { link: link.clone(), greeting, queue, reporter, unanswered: BTreeMap::new(), view: None };
        tokio::spawn(worker.run());
        Self { commands, news, sent: 0 }
    }

    /// Queues a command, which will apply exactly once, and returns its number.
    pub(crate) fn send(&mut self, command: impl Into<Value>) -> u64 {
        self.sent += 1;
        let _ = self.commands.send(Up::Do { n: self.sent, command: command.into() });
        self.sent
    }

    /// Sends something that is not stored, such as where this client looks or points.
    pub(crate) fn tell(&self, message: Up) {
        let _ = self.commands.send(message);
    }

    pub(crate) async fn news(&mut self) -> News {
        self.news.recv().await.unwrap_or_else(|| News::Ended("the connection has ended".into()))
    }
}

struct Worker {
    link: Link,
    greeting: Greeting,
    queue: mpsc::UnboundedReceiver<Up>,
    reporter: mpsc::UnboundedSender<News>,
    unanswered: BTreeMap<u64, Value>,
    /// Present while the link is up.
    view: Option<View>,
}

impl Worker {
    async fn run(mut self) {
        let (mut has_connected, mut pause) = (false, FIRST_RETRY);
        while let Err(failure) = self.converse().await {
            let was_up = self.view.take().is_some();
            has_connected |= was_up;
            if failure.is_fatal || !has_connected {
                return self.report(News::Ended(failure.reason));
            }
            if was_up {
                self.report(News::Lost(failure.reason));
            }
            // Only a link that left nothing unanswered was healthy. A server with a full disk greets, then fails.
            pause = if was_up && self.unanswered.is_empty() { FIRST_RETRY } else { SLOWEST_RETRY.min(pause * 2) };
            tokio::select! {
                () = tokio::time::sleep(pause) => {}
                () = self.reporter.closed() => return,
            }
        }
    }

    /// One connection, from start to end. Returns `Ok` when the client has been dropped.
    async fn converse(&mut self) -> Result<(), Failure> {
        let mut transport = Transport::connect(&self.link, &self.greeting).await?;
        for (&n, command) in &self.unanswered {
            transport.send_command(n, command).await?;
        }
        loop {
            tokio::select! {
                message = transport.receive() => self.take(message?),
                message = self.queue.recv() => {
                    let Some(message) = message else { return Ok(()) };
                    match &message {
                        Up::Do { n, command } => drop(self.unanswered.insert(*n, command.clone())),
                        Up::Look { at, .. } => self.greeting.at = *at,
                        _ => {}
                    }
                    transport.send(&message).await?;
                }
            }
        }
    }

    fn take(&mut self, message: Down) {
        match message {
            Down::Snapshot { view, now, outline, .. } => {
                self.report(News::Connected);
                self.show(Update { view: *view, now, outline, is_snapshot: true });
            }
            Down::Patch { patch, now, outline, .. } => {
                if let Some(mut view) = self.view.take() {
                    patch.apply(&mut view);
                    self.show(Update { view, now, outline, is_snapshot: false });
                }
            }
            Down::Pointer { member, point } => self.report(News::Pointer(member, point)),
            Down::Ack { n, .. } => self.settle(n, Ok(())),
            Down::Refused { n, refusal } => self.settle(n, Err(refusal)),
            _ => {}
        }
    }

    fn show(&mut self, update: Update) {
        // An edit made alone moves the view, and a new connection should find it there.
        if let (Some(at), TableView::Stones(table)) = (&mut self.greeting.at, &update.view.table) {
            *at = At::Node(table.position.node);
        }
        self.view = Some(update.view.clone());
        self.report(News::View(Box::new(update)));
    }

    fn settle(&mut self, n: u64, answer: Result<(), Refusal>) {
        if self.unanswered.remove(&n).is_some() {
            self.report(News::Answered(n, answer));
        }
    }

    fn report(&self, news: News) {
        let _ = self.reporter.send(news);
    }
}
