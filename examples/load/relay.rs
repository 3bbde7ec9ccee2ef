//! The least that a server on this stack could do: pass a message to the other player, and answer
//! its sender.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

type Mailbox = mpsc::UnboundedSender<Message>;
type Room = Arc<Mutex<Vec<Mailbox>>>;
type Rooms = Arc<Mutex<HashMap<String, Room>>>;

#[tokio::main]
pub(crate) async fn run() -> Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let router = Router::new()
        .route("/api/v1/rooms/{id}/socket", get(upgrade))
        .with_state(Rooms::default());
    // Like Boardroom, it sends each message at once.
    let listener = listener.tap_io(|stream| {
        let _ = stream.set_nodelay(true);
    });
    Ok(axum::serve(listener, router).await?)
}

async fn upgrade(
    State(rooms): State<Rooms>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let room = Arc::clone(rooms.lock().unwrap().entry(id).or_default());
    upgrade.read_buffer_size(256).on_upgrade(async |socket| {
        relay(socket, room).await;
    })
}

/// Runs until the socket closes or fails.
async fn relay(mut socket: WebSocket, room: Room) -> Option<()> {
    let (own, mut mail) = mpsc::unbounded_channel();
    room.lock().unwrap().push(own.clone());
    let _hello = socket.recv().await?.ok()?;
    socket
        .send(Message::text(r#"{"type":"snapshot"}"#))
        .await
        .ok()?;
    loop {
        let outgoing = tokio::select! {
            message = mail.recv() => message?,
            message = socket.recv() => {
                let message = message?.ok()?;
                for other in room.lock().unwrap().iter().filter(|other| !other.same_channel(&own)) {
                    let _ = other.send(message.clone());
                }
                Message::text(r#"{"type":"ack"}"#)
            }
        };
        socket.send(outgoing).await.ok()?;
    }
}
