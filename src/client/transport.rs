//! One WebSocket to a room, which fails if the server falls silent.

use boardroom_room::ClientId;
use boardroom_room::wire::{At, Down, Hello, PROTOCOL, Refusal, SILENCE, Up};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::host::{CONNECT_TIMEOUT, Stream};
use super::{Link, secret};

pub(super) struct Greeting {
    pub client: String,
    pub outline: bool,
    /// Where this client is looking alone.
    pub at: Option<At>,
}

pub(super) struct Failure {
    pub reason: String,
    /// Connecting again will not help.
    pub is_fatal: bool,
}

pub(super) struct Transport {
    socket: WebSocketStream<Box<dyn Stream>>,
    last_heard: Instant,
}

impl Transport {
    pub(super) async fn connect(link: &Link, greeting: &Greeting) -> Result<Self, Failure> {
        let unreachable =
            |cause: &dyn ToString| passing(format!("cannot reach {}: {}", link.host.name(), cause.to_string()));
        let connecting = async { client_async(link.socket(), link.host.dial().await?).await };
        let socket = match timeout(CONNECT_TIMEOUT, connecting).await {
            Ok(Ok((socket, _))) => socket,
            Ok(Err(Error::Http(response))) => {
                // Only our own server can say that the room is gone. A proxy's 404 may pass.
                let refusal = response.body().as_ref().and_then(|body| serde_json::from_slice::<Refusal>(body).ok());
                return Err(match refusal {
                    Some(refusal) => Failure { reason: refusal.message, is_fatal: response.status() == 404 },
                    None => unreachable(&format!("it answered {}", response.status())),
                });
            }
            Ok(Err(Error::Io(error))) => return Err(unreachable(&error)),
            Ok(Err(error)) => return Err(unreachable(&error)),
            Err(_) => return Err(unreachable(&"it does not answer")),
        };
        let client = ClientId::try_from(greeting.client.clone()).map_err(passing)?;
        let hello = Hello {
            protocol: PROTOCOL,
            secret: secret::get().into(),
            client,
            outline: greeting.outline,
            at: greeting.at,
        };
        let mut transport = Self { socket, last_heard: Instant::now() };
        transport.send(&Up::Hello(hello)).await?;
        Ok(transport)
    }

    pub(super) async fn send_command(&mut self, n: u64, command: &Value) -> Result<(), Failure> {
        self.send(&Up::Do { n, command: command.clone() }).await
    }

    /// The next message. Nothing is lost if the future is dropped.
    pub(super) async fn receive(&mut self) -> Result<Down, Failure> {
        loop {
            let frame = timeout_at(self.last_heard + SILENCE, self.socket.next()).await.map_err(|_| silence())?;
            self.last_heard = Instant::now();
            match frame {
                Some(Ok(Message::Text(text))) => {
                    return match serde_json::from_str(&text) {
                        Ok(Down::Error { refusal, fatal }) => Err(Failure { reason: refusal.message, is_fatal: fatal }),
                        Ok(message) => Ok(message),
                        Err(error) => Err(passing(format!("the server's message cannot be read: {error}"))),
                    };
                }
                Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(closed()),
                Some(Ok(_)) => {}
            }
        }
    }

    pub(super) async fn send(&mut self, message: &Up) -> Result<(), Failure> {
        let text = serde_json::to_string(message).map_err(passing)?;
        timeout(SILENCE, self.socket.send(Message::text(text))).await.map_err(|_| silence())?.map_err(|_| closed())
    }
}

fn passing(reason: impl ToString) -> Failure {
    Failure { reason: reason.to_string(), is_fatal: false }
}

fn silence() -> Failure {
    passing("The server has stopped answering.")
}

fn closed() -> Failure {
    passing("The connection was lost.")
}
