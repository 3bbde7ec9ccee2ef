//! A Boardroom server as its clients reach it: over TCP, TLS, or in this process.

use std::io;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use axum::body::Bytes;
use axum::http::request::Builder;
use axum::http::{Request, StatusCode, header};
use boardroom_room::wire::Refusal;
use http_body_util::{BodyExt, Full};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use url::{Position, Url};

use super::secret;
use crate::http::{CREATE_KEY, Connector};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

#[derive(Clone)]
pub(crate) struct Host {
    /// With its path prefix, and a slash at the end.
    root: Url,
    in_memory: Option<Connector>,
}

impl Host {
    pub(crate) fn local(connector: Connector) -> Self {
        Self { root: Url::parse("http://localhost/").expect("it is a URL"), in_memory: Some(connector) }
    }

    pub(crate) fn is_local(&self) -> bool {
        self.in_memory.is_some()
    }

    /// The host and port, for messages. The rest of a link is a key, and stays out of them.
    pub(super) fn name(&self) -> &str {
        &self.root[Position::BeforeHost..Position::AfterPort]
    }

    pub(super) fn root(&self) -> &Url {
        &self.root
    }

    pub(super) async fn dial(&self) -> io::Result<Box<dyn Stream>> {
        if let Some(connector) = &self.in_memory {
            return Ok(Box::new(connector.connect()?));
        }
        let name = self.root.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let stream = TcpStream::connect((name.as_str(), self.root.port_or_known_default().unwrap_or(80))).await?;
        stream.set_nodelay(true)?;
        if self.root.scheme() == "http" {
            return Ok(Box::new(stream));
        }
        let tls = TlsConnector::from(Arc::new(crate::sys::tls::client(None).map_err(io::Error::other)?));
        Ok(Box::new(tls.connect(name.try_into().map_err(io::Error::other)?, stream).await?))
    }

    /// Gets a path of the API.
    pub(crate) async fn get(&self, path: &str) -> Result<Bytes> {
        self.request(Request::builder(), path, Vec::new()).await
    }

    /// Posts to a path that makes a room.
    pub(crate) async fn create(&self, path: &str, body: Vec<u8>, key: Option<&str>) -> Result<Bytes> {
        let request = key.into_iter().fold(Request::builder(), |request, key| request.header(CREATE_KEY, key));
        self.request(request.method("POST"), path, body).await
    }

    /// The error is the server's own sentence if it gave one.
    async fn request(&self, request: Builder, path: &str, body: Vec<u8>) -> Result<Bytes> {
        let (status, body) =
            self.exchange(request, path, body).await.with_context(|| format!("cannot reach {}", self.name()))?;
        match serde_json::from_slice::<Refusal>(&body) {
            _ if status.is_success() => Ok(body),
            Ok(refusal) => Err(refusal.into()),
            Err(_) => Err(anyhow!("{} answered {status}. Is that the address of a Boardroom?", self.name())),
        }
    }

    async fn exchange(&self, request: Builder, path: &str, body: Vec<u8>) -> Result<(StatusCode, Bytes)> {
        let request = request
            .uri(format!("{}api/v1/{path}", self.root.path()))
            .header(header::HOST, self.name())
            .header(header::AUTHORIZATION, format!("Bearer {}", secret::get()))
            .body(Full::new(Bytes::from(body)))?;
        let silence = |_| anyhow!("it does not answer");
        let stream = timeout(CONNECT_TIMEOUT, self.dial()).await.map_err(silence)??;
        let answer = async {
            let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
            tokio::spawn(connection);
            let (head, body) = sender.send_request(request).await?.into_parts();
            Ok((head.status, body.collect().await?.to_bytes()))
        };
        timeout(REQUEST_TIMEOUT, answer).await.map_err(silence)?
    }
}

impl FromStr for Host {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Browsers hide the scheme, so an address copied by eye has none.
        let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("http://{text}") }).ok();
        let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context("expected an address such as http://192.168.1.20:1919")?;
        let root = Url::parse(&format!("{}/", url[..Position::AfterPath].trim_end_matches('/')))?;
        Ok(Self { root, in_memory: None })
    }
}
