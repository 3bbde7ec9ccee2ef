//! Accepts connections, counts them, and speaks HTTP on each.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use boardroom_room::Refusal;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};

use super::app::App;
use super::limits::{ConnectionPermit, HEAD_TIMEOUT};

/// How long a connection past a limit gets to ask, and so to be told.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(2);

const MAX_HEAD_BYTES: usize = 64 << 10;

/// One connection. Every request on it carries this.
pub(super) struct Connection {
    /// The address of the other end, which may be a proxy.
    pub address: IpAddr,
    /// A connection past a limit is still accepted, so that its request can be told why it fails.
    pub admission: Result<Permits, Refusal>,
}

/// They are held for as long as the connection is open.
pub(super) struct Permits {
    _server: ConnectionPermit,
    /// A proxy has none, since it speaks for many addresses.
    _address: Option<ConnectionPermit>,
}

pub(super) async fn accept(
    mut listener: impl Listener<Addr = SocketAddr>,
    app: Arc<App>,
    router: Router,
) {
    loop {
        let (stream, address) = listener.accept().await;
        let connection = Connection {
            address: address.ip(),
            admission: admit(&app, address.ip()),
        };
        tokio::spawn(serve(
            stream,
            Arc::new(connection),
            Arc::clone(&app),
            router.clone(),
        ));
    }
}

fn admit(app: &App, address: IpAddr) -> Result<Permits, Refusal> {
    let for_server = app.limits.allow_connection()?;
    let for_address = if app.site.is_proxy(address) {
        None
    } else {
        Some(app.limits.allow_connection_from(address)?)
    };
    Ok(Permits {
        _server: for_server,
        _address: for_address,
    })
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    connection: Arc<Connection>,
    app: Arc<App>,
    router: Router,
) {
    let is_admitted = connection.admission.is_ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Arc::clone(&connection));
        router.call(request)
    });
    let serving = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_admitted {
            HEAD_TIMEOUT
        } else {
            REFUSAL_TIMEOUT
        })
        .keep_alive(is_admitted)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut serving = std::pin::pin!(serving);
    // Held to the end: the server waits for its subscribers before it exits.
    let mut stopping = app.stopping.subscribe();
    tokio::select! {
        _ = serving.as_mut() => return,
        _ = stopping.wait_for(|&is_stopping| is_stopping) => serving.as_mut().graceful_shutdown(),
    }
    let _ = serving.await;
}
