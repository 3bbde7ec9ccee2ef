//! A listener with no port, so that a local game runs on the same server as any other.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::serve::Listener;
use tokio::io::{DuplexStream, duplex};
use tokio::sync::mpsc;

const ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// For each direction.
const BUFFER_BYTES: usize = 64 << 10;

pub(crate) struct InMemory(mpsc::UnboundedReceiver<DuplexStream>);

/// Opens connections to an [`InMemory`] listener.
#[derive(Clone)]
pub(crate) struct Connector(mpsc::UnboundedSender<DuplexStream>);

impl InMemory {
    pub(crate) fn new() -> (Self, Connector) {
        let (connector, listener) = mpsc::unbounded_channel();
        (Self(listener), Connector(connector))
    }
}

impl Connector {
    pub(crate) fn connect(&self) -> io::Result<DuplexStream> {
        let (ours, theirs) = duplex(BUFFER_BYTES);
        if self.0.send(theirs).is_err() {
            return Err(io::ErrorKind::ConnectionRefused.into());
        }
        Ok(ours)
    }
}

impl Listener for InMemory {
    type Io = DuplexStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (DuplexStream, SocketAddr) {
        match self.0.recv().await {
            Some(stream) => (stream, ADDRESS),
            // Every connector is gone, so nobody else can come.
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(ADDRESS)
    }
}
