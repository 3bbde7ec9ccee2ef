//! One WebSocket: the greeting, then messages both ways until either end leaves or falls silent.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use boardroom_room::wire::{self, Down, HEARTBEAT, Hello, PROTOCOL, SILENCE, Up};
use boardroom_room::{Catalogue, Code, ConnectionId, Refusal, Secret, Sender};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::App;
use super::connections::Peer;
use super::error::ApiError;
use super::gate::Caller;
use super::limits::{LONGEST_MESSAGE, Pace};
use crate::runtime::outbox::{Mail, Outbox};
use crate::runtime::room_handle::{Arrival, Request, RoomHandle};
use crate::runtime::rooms::RoomAccess;

/// How long a last message may take to leave.
const FAREWELL: Duration = Duration::from_secs(1);

/// Every socket keeps this many bytes, and a command fits.
const READ_BUFFER: usize = 256;

static NEXT_CONNECTION: AtomicU64 = AtomicU64::new(0);

struct Reader {
    stream: SplitStream<WebSocket>,
    pace: Pace,
}

struct Writer<'a> {
    sink: SplitSink<WebSocket, Message>,
    door: &'a RoomAccess,
}

/// The socket is over, with something to tell the client if it may still be listening.
struct End(Option<Refusal>);

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    Extension(Caller(caller)): Extension<Caller>,
    door: RoomAccess,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| Code::Malformed.because("This address is a WebSocket."))?;
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER).max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    let behind_proxy = (caller != peer.address).then(|| app.limits.allow_connection_from(caller)).transpose()?;
    Ok(upgrade.on_upgrade(async move |socket| {
        let _tickets = (peer, behind_proxy);
        // Held to the end: the server waits for its subscribers before it exits.
        let mut stopping = app.stopping.subscribe();
        let (sink, stream) = socket.split();
        let (mut reader, mut writer) =
            (Reader { stream, pace: app.limits.pace_for_socket() }, Writer { sink, door: &door });
        let end = tokio::select! {
            end = converse(&app, &mut reader, &mut writer) => end,
            _ = stopping.wait_for(|&is_stopping| is_stopping) => End(None),
        };
        let _ = timeout(FAREWELL, writer.close(end)).await;
    }))
}

async fn converse(app: &App, reader: &mut Reader, writer: &mut Writer<'_>) -> End {
    let (sender, hello) = match timeout(SILENCE, greet(reader, writer.door)).await {
        Ok(Ok(greeting)) => greeting,
        Ok(Err(end)) => return end,
        Err(_) => return End(None),
    };
    let id = NEXT_CONNECTION.fetch_add(1, Ordering::Relaxed);
    let room = app.rooms.open(writer.door);
    let (outbox, mail) = Outbox::new();
    room.send(Request::Connect(Box::new(Arrival { id, sender, hello, outbox }))).await;
    // Side by side, so that a client that sends a long backlog is answered meanwhile.
    let end = tokio::select! {
        Err(end) = reader.forward(&room, id) => end,
        Err(end) = writer.deliver(mail, &room) => end,
    };
    room.send(Request::Disconnect(id)).await;
    end
}

async fn greet(reader: &mut Reader, door: &RoomAccess) -> Result<(Sender, Hello), End> {
    let Up::Hello(hello) = reader.next().await?? else {
        return Err(Code::Malformed.because("The first message must be `hello`.").into());
    };
    if hello.protocol != PROTOCOL {
        return Err(Code::Invalid.because(format!("This server speaks protocol {PROTOCOL}.")).into());
    }
    Ok((door.sender(&Secret::new(&hello.secret)?, hello.client.clone()), hello))
}

impl Reader {
    async fn forward(&mut self, room: &RoomHandle, id: ConnectionId) -> Result<Infallible, End> {
        loop {
            let message = Box::new(self.next().await?);
            room.send(Request::Receive(id, message)).await;
        }
    }

    /// The next message, or why it is malformed. Pongs only show that the link is alive.
    async fn next(&mut self) -> Result<Result<Up, Refusal>, End> {
        loop {
            let frame = timeout(SILENCE, self.stream.next()).await.ok().flatten().ok_or(End(None))?;
            let too_long =
                |_| Code::Malformed.because(format!("A message is UTF-8 text of at most {LONGEST_MESSAGE} bytes."));
            let (bytes, message) = match frame.map_err(too_long)? {
                Message::Text(text) => (text.len(), Some(Up::from_json(&text))),
                Message::Binary(data) => (data.len(), Some(Err(Code::Malformed.because("Messages are text.")))),
                Message::Ping(_) | Message::Pong(_) => (0, None),
                Message::Close(_) => return Err(End(None)),
            };
            self.pace.wait_for(bytes).await;
            if let Some(message) = message {
                return Ok(message);
            }
        }
    }
}

impl Writer<'_> {
    async fn deliver(&mut self, mail: Mail, room: &RoomHandle) -> Result<Infallible, End> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let (ping, texts) = tokio::select! {
                texts = mail.next() => (None, texts.map_err(|reason| reason.unwrap_or_else(|| room.fate()))?),
                _ = heartbeat.tick() => (Some(Message::Ping(Bytes::new())), vec![Down::Heartbeat.to_json().into()]),
            };
            // A client that sends and never reads is not silent, but must not stay either.
            timeout(SILENCE, self.write(ping, texts)).await.ok().and_then(Result::ok).ok_or(End(None))?;
        }
    }

    async fn close(&mut self, End(reason): End) -> Result<(), axum::Error> {
        let error = reason.map(|refusal| {
            Down::Error {
                fatal: refusal.code != Code::Unavailable,
                refusal: wire::Refusal::new(&refusal, Catalogue::english()),
            }
            .to_json()
        });
        self.write(None, Vec::from_iter(error.map(Into::into))).await?;
        self.sink.close().await
    }

    async fn write(&mut self, ping: Option<Message>, texts: Vec<Utf8Bytes>) -> Result<(), axum::Error> {
        for message in ping.into_iter().chain(texts.into_iter().map(|text| Message::Text(self.door.censor(text)))) {
            self.sink.feed(message).await?;
        }
        self.sink.flush().await
    }
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self(Some(refusal))
    }
}
