//! Two players on a 19x19 board, who clear it after each game.
//!
//! They share the processor with the server, so they write and recognise messages as plain text
//! and parse no JSON.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const MOVES_IN_A_GAME: u64 = 250;

pub(crate) struct Player {
    socket: WebSocketStream<TcpStream>,
}

pub(crate) struct Pair {
    pub room: String,
    /// The one who moved last is first.
    players: [Player; 2],
    moves: u64,
}

/// A player's secret: their name, padded to the least length that the server takes.
pub(crate) fn secret(name: &str) -> String {
    format!("{name:-<32}")
}

fn hello(name: &str) -> Value {
    json!({ "type": "hello", "protocol": 1, "secret": secret(name), "client": "c1" })
}

impl Player {
    /// Joins as the page does, asking for the outline of the whole tree.
    pub(crate) async fn join_as_page(port: u16, room: &str, name: &str) -> Result<Self> {
        let mut hello = hello(name);
        hello["outline"] = json!(true);
        Self::join(port, room, hello).await
    }

    async fn join(port: u16, room: &str, hello: Value) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://127.0.0.1:{port}/api/v1/rooms/{room}/socket");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _response) = client_async_with_config(url, stream, Some(config)).await?;
        let mut player = Self { socket };
        player.send(hello.to_string()).await?;
        player
            .read_until(|text| text.starts_with(r#"{"type":"snapshot""#))
            .await?;
        Ok(player)
    }

    async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.socket.send(Message::text(text)).await?)
    }

    async fn read_until(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        loop {
            let message = self.socket.next().await.context("the socket closed")??;
            let Message::Text(text) = message else {
                continue;
            };
            if is_wanted(&text) {
                return Ok(());
            }
            // Only errors and refusals have a code.
            if text.contains(r#""code":"#) {
                bail!("{text}");
            }
        }
    }
}

impl Pair {
    pub(crate) async fn join(ports: [u16; 2], room: String) -> Result<Self> {
        let black = Player::join(ports[0], &room, hello("black")).await?;
        let white = Player::join(ports[1], &room, hello("white")).await?;
        Ok(Self {
            room,
            players: [black, white],
            moves: 0,
        })
    }

    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    /// Plays one move, and waits for its acknowledgement. Returns how long the move took to reach
    /// the other player.
    pub(crate) async fn play(&mut self) -> Result<Duration> {
        self.moves += 1;
        self.players.swap(0, 1);
        let n = self.moves;
        let [mover, other] = &mut self.players;
        // Boardroom sends the other player a patch, and the relay sends the message itself.
        let patch = format!(r#"{{"type":"patch","seq":{n},"#);
        let relayed = format!(r#"{{"type":"do","n":{n},"#);

        let sent = Instant::now();
        mover
            .send(format!(
                r#"{{"type":"do","n":{n},"command":{}}}"#,
                command(n)
            ))
            .await?;
        other
            .read_until(|text| text.starts_with(&patch) || text.starts_with(&relayed))
            .await?;
        let delay = sent.elapsed();
        mover
            .read_until(|text| text.starts_with(r#"{"type":"ack""#))
            .await?;
        Ok(delay)
    }

    /// Keeps reading, so that pings are answered. It ends only if a connection is lost.
    pub(crate) async fn stay_idle(mut self) -> Result<()> {
        let [one, other] = &mut self.players;
        tokio::try_join!(one.read_until(|_| false), other.read_until(|_| false))?;
        Ok(())
    }
}

/// The command for a room's move `n`, as JSON.
fn command(n: u64) -> String {
    if n.is_multiple_of(MOVES_IN_A_GAME + 1) {
        return r#"{"type":"clear"}"#.to_owned();
    }
    // Steps of 37 points visit all 361 before any comes again, so every move changes the board.
    let point = n * 37 % 361;
    let cell = if n.is_multiple_of(2) {
        "white"
    } else {
        "black"
    };
    format!(
        r#"{{"type":"set","point":[{},{}],"cell":"{cell}"}}"#,
        point % 19,
        point / 19
    )
}
