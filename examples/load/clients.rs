//! Plain blocking clients, for loads that run on threads beside the timed players.

use std::io;
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::players::secret;

/// A server, by its port.
#[derive(Clone, Copy)]
pub(crate) struct Api(pub u16);

impl Api {
    /// Returns the status, and throws the body away.
    pub(crate) fn get(self, path: &str) -> Result<u16> {
        let answer = agent()
            .get(self.url(path))
            .header("Accept-Encoding", "gzip")
            .call()?;
        let status = answer.status().as_u16();
        io::copy(&mut answer.into_body().into_reader(), &mut io::sink())?;
        Ok(status)
    }

    pub(crate) fn post(self, path: &str, body: &str) -> Result<(u16, Value)> {
        let bearer = format!("Bearer {}", secret("host"));
        let answer = agent()
            .post(self.url(path))
            .header("Authorization", bearer)
            .send(body)?;
        let status = answer.status().as_u16();
        Ok((
            status,
            serde_json::from_reader(answer.into_body().into_reader())?,
        ))
    }

    pub(crate) fn create(self, request: &Value) -> Result<String> {
        self.make_room("rooms", &request.to_string())
    }

    pub(crate) fn open(self, record: &str) -> Result<String> {
        self.make_room("records/open", record)
    }

    /// Joins as the page does.
    pub(crate) fn join(self, room: &str, name: &str) -> Result<Client> {
        let stream = TcpStream::connect(("127.0.0.1", self.0))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        let url = format!("ws://127.0.0.1:{}/api/v1/rooms/{room}/socket", self.0);
        let config = WebSocketConfig::default()
            .read_buffer_size(16 << 10)
            .max_frame_size(None);
        let (socket, _) = tungstenite::client::client_with_config(url, stream, Some(config))?;
        let mut client = Client { socket, sent: 0 };
        client.send(&json!({
            "type": "hello",
            "protocol": 1,
            "secret": secret(name),
            "client": fastrand::u64(..).to_string(),
            "outline": true,
            "people_changes": true,
        }))?;
        client.until("snapshot")?;
        Ok(client)
    }

    fn make_room(self, path: &str, body: &str) -> Result<String> {
        let (status, answer) = self.post(path, body)?;
        ensure!(status == 201, "{answer}");
        Ok(answer["id"].as_str().context("no id")?.to_owned())
    }

    fn url(self, path: &str) -> String {
        format!("http://127.0.0.1:{}/api/v1/{path}", self.0)
    }
}

fn agent() -> ureq::Agent {
    let config = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false);
    config.build().new_agent()
}

pub(crate) struct Client {
    socket: WebSocket<TcpStream>,
    sent: u64,
}

impl Client {
    pub(crate) fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.socket.send(Message::text(message.to_string()))?)
    }

    /// Sends a command, and does not wait for its answer.
    pub(crate) fn start(&mut self, command: &Value) -> Result<()> {
        self.sent += 1;
        self.send(&json!({ "type": "do", "n": self.sent, "command": command }))
    }

    pub(crate) fn carry_out(&mut self, command: &Value) -> Result<()> {
        self.start(command)?;
        self.until("ack")
    }

    /// Reads up to the next message of a type. Any other refusal or error is a failure.
    pub(crate) fn until(&mut self, kind: &str) -> Result<()> {
        loop {
            let Message::Text(text) = self.socket.read()? else {
                continue;
            };
            let is = |kind: &str| text.starts_with(&format!(r#"{{"type":"{kind}""#));
            if is(kind) {
                return Ok(());
            }
            if is("refused") || is("error") {
                bail!("{text}");
            }
        }
    }
}
