//! What the server's tests share: a server, its store, and clients for it.

mod cluster;
mod data;
mod katago;
mod load;
mod postgres;
mod process;
mod server;
mod socket;

use std::net::TcpListener;
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub(crate) use data::Data;
pub(crate) use katago::{katago_network, katago_program};
pub(crate) use load::Load;
pub(crate) use postgres::Postgres;
pub(crate) use process::{Running, boardroom};
pub(crate) use server::{Answer, Server, launch};
pub(crate) use socket::Socket;

/// How long a test waits for something before it fails. It is generous, for a busy computer.
const TIMEOUT: Duration = Duration::from_secs(60);

const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// A person's secret: their name, padded to the least length that the server takes.
pub(crate) fn secret(person: &str) -> String {
    format!("{person:-<32}")
}

pub(crate) fn set(column: usize, row: usize, cell: &str) -> Value {
    json!({ "type": "set", "point": [column, row], "cell": cell })
}

pub(crate) fn hello(person: &str) -> Value {
    json!({ "type": "hello", "protocol": 1, "secret": secret(person), "client": "c1" })
}

pub(crate) fn say(text: &str) -> Value {
    json!({ "type": "say", "text": text })
}

/// A port below those that the system hands out, so that nothing takes it while its server
/// restarts. The process's id picks one of 50 ranges, to keep simultaneous test runs apart.
pub(crate) fn free_port() -> u16 {
    static TRIED: AtomicU16 = AtomicU16::new(0);
    let first = 10_000 + (std::process::id() % 50) as u16 * 400;
    loop {
        let port = first + TRIED.fetch_add(1, Ordering::Relaxed);
        if TcpListener::bind(("127.0.0.1", port)).is_ok() {
            return port;
        }
    }
}

/// Waits until a condition holds, and fails if it never does.
#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !holds() {
        assert!(
            Instant::now() < deadline,
            "the condition did not hold within {TIMEOUT:?}"
        );
        std::thread::sleep(POLL_INTERVAL);
    }
}
