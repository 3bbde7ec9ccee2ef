//! Clients that chat without a pause, and remember what was acknowledged.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::json;

use super::{Data, Server, Socket, eventually, say};

const ROOMS: usize = 4;
const CLIENTS_PER_ROOM: usize = 2;

/// How many commands each client sends ahead of its acknowledgements.
const IN_FLIGHT: usize = 3;

/// The pause between attempts to reach a server that is down.
const RETRY_INTERVAL: Duration = Duration::from_millis(5);

pub(crate) struct Load {
    shared: Arc<Shared>,
    rooms: Vec<String>,
    threads: Vec<JoinHandle<Client>>,
}

#[derive(Default)]
struct Shared {
    is_ending: AtomicBool,
    acknowledged: AtomicUsize,
}

struct Client {
    id: usize,
    room: String,
    shared: Arc<Shared>,
    /// Its commands are numbered from 0 up to this, and each is sent until it is acknowledged.
    commands: usize,
    /// The `seq` that each command was acknowledged at, by the command's number.
    acknowledged_at: Vec<u64>,
}

impl Load {
    /// The clients of a room start on different ports, and try the next when theirs fails.
    pub(crate) fn start(server: &Server, ports: &[u16]) -> Self {
        let shared = Arc::new(Shared::default());
        let rooms: Vec<String> = (0..ROOMS).map(|_| server.new_room(2, 2)).collect();
        let mut threads = Vec::new();
        for id in 0..ROOMS * CLIENTS_PER_ROOM {
            let client = Client {
                id,
                room: rooms[id / CLIENTS_PER_ROOM].clone(),
                shared: Arc::clone(&shared),
                commands: 0,
                acknowledged_at: Vec::new(),
            };
            let ports = ports.to_vec();
            threads.push(thread::spawn(move || client.run(&ports)));
        }
        Self {
            shared,
            rooms,
            threads,
        }
    }

    /// Waits until more has been acknowledged than can have been on its way.
    pub(crate) fn let_run(&self) {
        let count = || self.shared.acknowledged.load(Ordering::Relaxed);
        let goal = count() + 2 * ROOMS * CLIENTS_PER_ROOM * IN_FLIGHT;
        eventually(|| count() >= goal);
    }

    /// Ends the load. The logs must hold each acknowledged command where it was said to be, in
    /// order, and nothing else.
    pub(crate) fn check(self, data: &Data) {
        self.let_run();
        self.shared.is_ending.store(true, Ordering::Relaxed);
        eventually(|| self.threads.iter().all(JoinHandle::is_finished));

        let mut stored = self.stored_entries(data);
        println!("{} commands were acknowledged", stored.len());
        for thread in self.threads {
            let client = thread.join().unwrap();
            assert!(client.acknowledged_at.is_sorted());
            for (n, seq) in client.acknowledged_at.iter().enumerate() {
                let text = client.text(n);
                let Some(entry) = stored.remove(&format!("{}:{seq}", client.room)) else {
                    panic!("{text} was acknowledged at {seq}, and is not stored");
                };
                assert!(
                    entry.contains(&format!(r#""{text}""#)),
                    "{text} is not in {entry}"
                );
            }
        }
        assert_eq!(stored, HashMap::new());
    }

    /// The entries that follow each room's creation, by `ROOM:SEQ`.
    fn stored_entries(&self, data: &Data) -> HashMap<String, String> {
        let ids = self.rooms.join("', '");
        let rows = data.query(&format!(
            "SELECT id || ':' || seq || ' ' || entry FROM entries JOIN rooms ON room = key \
             WHERE seq > 0 AND id IN ('{ids}')"
        ));
        let mut entries = HashMap::new();
        for row in rows.lines() {
            let (place, entry) = row.split_once(' ').unwrap();
            let earlier = entries.insert(place.to_owned(), entry.to_owned());
            assert_eq!(earlier, None, "{place} is stored twice");
        }
        entries
    }
}

impl Client {
    fn run(mut self, ports: &[u16]) -> Self {
        let mut attempt = self.id;
        while self.chat(ports[attempt % ports.len()]).is_none() {
            attempt += 1;
            thread::sleep(RETRY_INTERVAL);
        }
        self
    }

    /// Chats until the load is ending and all is acknowledged. `None` if the connection fails.
    fn chat(&mut self, port: u16) -> Option<()> {
        let mut socket = Socket::join(port, &self.id.to_string(), &self.room)?;
        // A new connection sends again all that is not acknowledged.
        let mut sent = self.acknowledged_at.len();
        loop {
            let acknowledged = self.acknowledged_at.len();
            if !self.shared.is_ending.load(Ordering::Relaxed) {
                self.commands = acknowledged + IN_FLIGHT;
            }
            if acknowledged == self.commands {
                return Some(());
            }
            while sent < self.commands {
                socket.try_send(
                    json!({ "type": "do", "n": sent, "command": say(&self.text(sent)) }),
                )?;
                sent += 1;
            }
            let message = socket.next()?;
            let is_answer = message["n"].is_u64();
            if is_answer {
                assert_eq!(message["type"], "ack");
                assert_eq!(message["n"], acknowledged);
                self.acknowledged_at.push(message["seq"].as_u64().unwrap());
                self.shared.acknowledged.fetch_add(1, Ordering::Relaxed);
            }
        }
    }

    /// What command `n` says, which no other command does.
    fn text(&self, n: usize) -> String {
        format!("{}/{n}", self.id)
    }
}
