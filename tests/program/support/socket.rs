//! A WebSocket client that follows the board through snapshots and patches.

use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{TIMEOUT, hello};

pub(crate) struct Socket {
    pub inner: WebSocket<TcpStream>,
    /// The board, as of the last message read.
    pub rows: Vec<Value>,
    pub seq: u64,
}

impl Socket {
    pub(crate) fn open(port: u16, room: &str) -> Option<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).ok()?;
        stream.set_read_timeout(Some(TIMEOUT)).ok()?;
        stream.set_nodelay(true).ok()?;
        let url = format!("ws://127.0.0.1:{port}/api/v1/rooms/{room}/socket");
        let (inner, _response) = tungstenite::client(url, stream).ok()?;
        Some(Self {
            inner,
            rows: Vec::new(),
            seq: 0,
        })
    }

    /// Opens a socket and says hello. `None` unless the answer is a snapshot.
    pub(crate) fn join(port: u16, person: &str, room: &str) -> Option<Self> {
        let mut socket = Self::open(port, room)?;
        socket.try_send(hello(person))?;
        if socket.next()?["type"] != "snapshot" {
            return None;
        }
        Some(socket)
    }

    pub(crate) fn try_send(&mut self, message: Value) -> Option<()> {
        self.inner.send(Message::text(message.to_string())).ok()
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.try_send(message).unwrap();
    }

    pub(crate) fn command(&mut self, n: u64, command: Value) {
        self.send(json!({ "type": "do", "n": n, "command": command }));
    }

    /// The next message, or `None` once the socket has closed.
    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.inner.read().ok()? {
                return Some(self.follow(&text));
            }
        }
    }

    /// Sends a ping, and returns the messages that the server had sent before it answered.
    pub(crate) fn round_trip(&mut self) -> Vec<Value> {
        self.inner.send(Message::Ping(Vec::new().into())).unwrap();
        let mut messages = Vec::new();
        loop {
            match self.inner.read().unwrap() {
                Message::Pong(_) => return messages,
                Message::Text(text) => messages.push(self.follow(&text)),
                _ => {}
            }
        }
    }

    /// Reads up to the next message of a type.
    #[track_caller]
    pub(crate) fn until(&mut self, kind: &str) -> Value {
        self.find(|message| message["type"] == kind)
    }

    /// Reads up to the next wanted message.
    #[track_caller]
    pub(crate) fn find(&mut self, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        // Heartbeats keep a socket from ever timing out by itself.
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let message = self
                .next()
                .expect("the socket closed before the message came");
            assert!(
                Instant::now() < deadline,
                "the message did not come within {TIMEOUT:?}"
            );
            if is_wanted(&message) {
                return message;
            }
        }
    }

    pub(crate) fn catch_up(&mut self, seq: u64) {
        while self.seq < seq {
            self.until("patch");
        }
    }

    /// Parses a message, and applies it to the board.
    fn follow(&mut self, text: &str) -> Value {
        let message: Value = serde_json::from_str(text).unwrap();
        match message["type"].as_str().unwrap() {
            "snapshot" => {
                self.seq = message["seq"].as_u64().unwrap();
                self.rows = message["view"]["rows"].as_array().unwrap().clone();
            }
            "patch" => {
                self.seq = message["seq"].as_u64().unwrap();
                if let Some(changes) = message["rows"].as_array() {
                    // Each change is `[index, row]`.
                    for change in changes {
                        let index = change[0].as_u64().unwrap() as usize;
                        self.rows[index] = change[1].clone();
                    }
                }
            }
            _ => {}
        }
        message
    }
}
