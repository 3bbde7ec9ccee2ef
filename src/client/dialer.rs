//! Opening a stream to a server, for a request or a WebSocket: over TCP, TLS, or in this process.

use std::time::Duration;

use hyper::Uri;
use hyper::http::uri::Scheme;
use hyper::rt::{Read, Write};
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::connect::{Connected, Connection, HttpConnector};
use hyper_util::rt::TokioIo;
use tokio::time::timeout;
use tower::{BoxError, ServiceExt};

use crate::http::Connector;
use crate::sys::tls;

pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// Any of the three kinds of stream.
pub(super) trait Stream: Read + Write + Send + Unpin {}

impl<T: Read + Write + Send + Unpin> Stream for T {}

/// hyper-util's client asks this of a stream, to learn of a proxy or of HTTP/2. There is neither.
impl Connection for Box<dyn Stream> {
    fn connected(&self) -> Connected {
        Connected::new()
    }
}

#[derive(Clone)]
pub(super) enum Dialer {
    Network,
    /// To the server of a local game, whatever the address.
    InMemory(Connector),
}

impl Dialer {
    /// The error is not anyhow's, which hides its type once hyper-util has boxed it. The caller
    /// needs the type to tell a timeout from a refusal.
    pub(super) async fn dial(self, address: Uri) -> Result<Box<dyn Stream>, BoxError> {
        match self {
            Self::Network => timeout(CONNECT_TIMEOUT, dial_network(address)).await?,
            Self::InMemory(connector) => Ok(Box::new(TokioIo::new(connector.connect()?))),
        }
    }
}

async fn dial_network(address: Uri) -> Result<Box<dyn Stream>, BoxError> {
    let mut tcp = HttpConnector::new();
    // Otherwise a move can wait 40 ms for the message before it to be acknowledged.
    tcp.set_nodelay(true);
    // Reading the system's certificates takes time, so plain HTTP does without them.
    if address.scheme() == Some(&Scheme::HTTP) {
        return Ok(Box::new(tcp.oneshot(address).await?));
    }
    tcp.enforce_http(false);
    let https = HttpsConnector::from((tcp, tls::client()?));
    Ok(Box::new(https.oneshot(address).await?))
}
