//! Accepts connections, counts them, and speaks HTTP on each.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::{Listener, ListenerExt};
use boardroom_room::Refusal;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::app::App;
use super::limits::{ConnectionPermit, HEAD_TIMEOUT};

/// How long a connection past a limit gets to ask, and so to be told.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(2);

const MAX_HEAD_BYTES: usize = 64 << 10;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);

/// A listener at work. Dropping it closes the listener, and leaves its connections open.
pub(super) struct Door {
    accepting: JoinSet<()>,
    is_shut: watch::Sender<bool>,
}

/// How connections come to a door.
#[derive(Clone)]
pub(super) enum Entrance {
    Direct,
    /// Directly too, but with our own certificate.
    Tls(TlsAcceptor),
    /// From a tunnel program on this computer, which names each visitor in this header.
    Tunnel {
        visitor_header: &'static str,
    },
}

/// One connection. Every request on it carries this.
pub(super) struct Connection {
    /// The address of the other end, which may be a proxy.
    pub address: IpAddr,
    pub entrance: Entrance,
    /// A connection past a limit is still accepted, so that its request can be told why it fails.
    pub admission: Result<Permits, Refusal>,
    is_door_shut: watch::Receiver<bool>,
}

/// They are held for as long as the connection is open.
pub(super) struct Permits {
    _server: ConnectionPermit,
    /// A proxy has none, since it speaks for many addresses.
    _address: Option<ConnectionPermit>,
}

impl Door {
    pub(super) fn open(
        mut listener: impl Listener<Addr = SocketAddr>,
        entrance: Entrance,
        app: &Arc<App>,
        router: &Router,
    ) -> Self {
        let (is_shut, is_door_shut) = watch::channel(false);
        let (app, router) = (Arc::clone(app), router.clone());
        let mut accepting = JoinSet::new();
        accepting.spawn(async move {
            loop {
                let (stream, address) = listener.accept().await;
                let connection = Arc::new(Connection {
                    address: address.ip(),
                    entrance: entrance.clone(),
                    admission: admit(&app, address.ip(), &entrance),
                    is_door_shut: is_door_shut.clone(),
                });
                tokio::spawn(greet(stream, connection, Arc::clone(&app), router.clone()));
            }
        });
        Self { accepting, is_shut }
    }

    /// For a door that only closes when this future is dropped.
    pub(super) async fn stay_open(self) {
        self.accepting.join_all().await;
    }

    /// Once this returns, the port is free.
    pub(super) async fn stop_listening(&mut self) {
        self.accepting.shutdown().await;
    }

    /// Closes the connections of everyone who is not at this computer.
    pub(super) fn shut_out_visitors(&self) {
        self.is_shut.send_replace(true);
    }
}

impl Entrance {
    pub(super) fn is_tunnel(&self) -> bool {
        matches!(self, Self::Tunnel { .. })
    }
}

impl Connection {
    /// Finishes if the owner shuts this connection out.
    pub(super) async fn shut_out(&self) {
        let is_visitor = self.entrance.is_tunnel() || !self.address.to_canonical().is_loopback();
        let mut is_door_shut = self.is_door_shut.clone();
        if !is_visitor || is_door_shut.wait_for(|&is_shut| is_shut).await.is_err() {
            std::future::pending().await
        }
    }
}

/// Sets the options of each socket that it accepts.
pub(super) fn tuned(listener: TcpListener) -> impl Listener<Addr = SocketAddr> {
    listener.tap_io(|stream| {
        // Otherwise a small message can wait 40 ms for the one before it to be acknowledged.
        let _ = stream.set_nodelay(true);
        // Otherwise the kernel keeps its own copy of up to 4 MB for each who is slow to read.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&*stream).set_tcp_notsent_lowat(128 << 10);
    })
}

fn admit(app: &App, address: IpAddr, entrance: &Entrance) -> Result<Permits, Refusal> {
    let for_server = app.limits.allow_connection()?;
    let for_address = if entrance.is_tunnel() || app.site.is_proxy(address) {
        None
    } else {
        Some(app.limits.allow_connection_from(address)?)
    };
    Ok(Permits {
        _server: for_server,
        _address: for_address,
    })
}

/// Shakes hands first, where the entrance calls for it.
async fn greet(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    connection: Arc<Connection>,
    app: Arc<App>,
    router: Router,
) {
    let Entrance::Tls(tls) = &connection.entrance else {
        return serve(stream, connection, app, router).await;
    };
    let patience = match connection.admission {
        Ok(_) => HANDSHAKE_TIMEOUT,
        Err(_) => REFUSAL_TIMEOUT,
    };
    // Boxed, so that a plain connection's task keeps no space for TLS.
    if let Ok(Ok(stream)) = Box::pin(timeout(patience, tls.accept(stream))).await {
        Box::pin(serve(stream, connection, app, router)).await;
    }
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    connection: Arc<Connection>,
    app: Arc<App>,
    router: Router,
) {
    let is_admitted = connection.admission.is_ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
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
        () = connection.shut_out() => return,
        _ = stopping.wait_for(|&is_stopping| is_stopping) => serving.as_mut().graceful_shutdown(),
    }
    let _ = serving.await;
}
