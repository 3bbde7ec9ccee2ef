//! A listener with no port, so that a local game runs on the same server as any other.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::serve::Listener;
use tokio::io::{DuplexStream, duplex};
use tokio::sync::mpsc;

const ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// In bytes, each way.
const BUFFER: usize = 64 << 10;

pub(crate) struct InMemory(mpsc::UnboundedReceiver<DuplexStream>);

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
        let (ours, theirs) = duplex(BUFFER);
        self.0.send(theirs).map(|()| ours).map_err(|_| io::ErrorKind::ConnectionRefused.into())
    }
}

impl Listener for InMemory {
    type Io = DuplexStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (DuplexStream, SocketAddr) {
        match self.0.recv().await {
            Some(stream) => (stream, ADDRESS),
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(ADDRESS)
    }
}
