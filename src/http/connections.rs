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

use super::App;
use super::limits::{HEAD_TIMEOUT, Ticket};

/// How long a connection past a limit gets to ask, and so to be told.
const REFUSAL_TIMEOUT: Duration = Duration::from_secs(2);

const LONGEST_HEAD: usize = 64 << 10;

/// The other end of a connection. Every request on it carries this.
pub(super) struct Peer {
    pub address: IpAddr,
    /// Its place among all connections, and unless it is a proxy, among those from its address.
    pub tickets: Result<(Ticket, Option<Ticket>), Refusal>,
}

pub(super) async fn accept(mut listener: impl Listener<Addr = SocketAddr>, app: Arc<App>, router: Router) {
    loop {
        let (stream, address) = listener.accept().await;
        let (address, limits) = (address.ip(), &app.limits);
        let own_ticket = || (!app.site.is_proxy(address)).then(|| limits.allow_connection_from(address)).transpose();
        let tickets = limits.allow_connection().and_then(|ticket| Ok((ticket, own_ticket()?)));
        tokio::spawn(serve(stream, Arc::new(Peer { address, tickets }), Arc::clone(&app), router.clone()));
    }
}

async fn serve(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: Arc<Peer>,
    app: Arc<App>,
    router: Router,
) {
    let (is_admitted, router) = (peer.tickets.is_ok(), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Arc::clone(&peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(if is_admitted { HEAD_TIMEOUT } else { REFUSAL_TIMEOUT })
        .keep_alive(is_admitted)
        .max_buf_size(LONGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // Held to the end: the server waits for its subscribers before it exits.
    let (mut stopping, mut connection) = (app.stopping.subscribe(), std::pin::pin!(connection));
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.wait_for(|&is_stopping| is_stopping) => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
