//! The HTTP and WebSocket server.

mod addresses;
mod api;
mod connections;
mod downloads;
mod error;
mod extract;
mod gate;
mod in_memory;
mod limits;
mod monitoring;
mod pages;
mod records;
mod site;
mod socket;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::http::{HeaderValue, header};
use axum::routing::{get, post};
use axum::serve::Listener;
use axum::{Router, middleware};
use boardroom_room::Capacity;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::engines::Engines;
use crate::runtime::chores;
use crate::runtime::rooms::Rooms;
use crate::store::Store;
use crate::sys::workers::Workers;
pub(crate) use addresses::Addresses;
pub(crate) use extract::CREATE_KEY;
pub(crate) use in_memory::{Connector, InMemory};
use limits::Limits;
pub(crate) use site::Site;

/// Nothing comes from another host and nothing runs inline, so text that slipped into the page could do no harm.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

/// How long open requests get to finish when the server stops. Whatever was acknowledged is on disk already.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Settings {
    pub engines: Arc<Engines>,
    /// Where other computers reach this server, if they can.
    pub shared_address: Option<String>,
    pub site: Site,
    pub create_key: Option<String>,
    pub rate_limit: bool,
    pub most_connections: usize,
    pub capacity: Capacity,
    /// Otherwise a clock stands until its room is opened.
    pub runs_every_clock: bool,
    /// After so many days, a room that nobody has opened is removed.
    pub idle_days: Option<NonZeroU32>,
    pub metrics: Option<TcpListener>,
}

/// What every request can reach.
struct App {
    rooms: Arc<Rooms>,
    site: Site,
    create_key: Option<String>,
    limits: Limits,
    uploads: Semaphore,
    /// For reading and writing files.
    files: Workers,
    shared_address: Option<String>,
    /// Each connection subscribes, so this also tells when the last has closed.
    stopping: watch::Sender<bool>,
}

impl Settings {
    /// For a server that only its own process can reach.
    pub(crate) fn private(engines: Arc<Engines>) -> Self {
        Self {
            engines,
            shared_address: None,
            site: Site::default(),
            create_key: None,
            rate_limit: false,
            most_connections: usize::MAX,
            capacity: Capacity::USUAL,
            runs_every_clock: false,
            idle_days: None,
            metrics: None,
        }
    }
}

pub(crate) async fn run(
    listener: impl Listener<Addr = SocketAddr>,
    store: Store,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    let rooms = Rooms::new(store, settings.engines, settings.capacity);
    let app = Arc::new(App {
        rooms: Arc::clone(&rooms),
        site: settings.site,
        create_key: settings.create_key,
        limits: Limits::new(settings.rate_limit, settings.most_connections),
        uploads: Semaphore::new(limits::UPLOADS_AT_ONCE),
        files: Workers::new(limits::FILES_AT_ONCE),
        shared_address: settings.shared_address,
        stopping: watch::Sender::new(false),
    });
    let mut tasks = JoinSet::new();
    if let Some(listener) = settings.metrics {
        tasks.spawn(monitoring::serve_metrics(listener, Arc::clone(&app))?);
    }
    if settings.runs_every_clock {
        tasks.spawn(chores::attend_to_clocks(Arc::clone(&rooms)));
    }
    if let Some(days) = settings.idle_days {
        tasks.spawn(chores::remove_idle_rooms(Arc::clone(&rooms), days));
    }
    if let Some(nodes) = rooms.nodes.clone() {
        tasks.spawn(async move { nodes.listen(&rooms).await });
    }
    tasks.spawn(connections::accept(listener, Arc::clone(&app), router(&app)));

    stop.await;
    tasks.shutdown().await;
    app.stopping.send_replace(true);
    let _ = tokio::time::timeout(GRACE, app.stopping.closed()).await;
    Ok(())
}

fn router(app: &Arc<App>) -> Router {
    let default_header = |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let routes = Router::new()
        .route("/", get(pages::home))
        .route("/r/{id}", get(pages::room))
        .route("/assets/{*path}", get(pages::asset))
        .route("/healthz", get(monitoring::health))
        .route("/api/v1/server", get(api::server))
        .route("/api/v1/qr", get(api::qr_code))
        .route("/api/v1/records/list", post(records::list))
        .route("/api/v1/records/open", post(records::open))
        .route("/api/v1/preview", post(api::preview))
        .route("/api/v1/rooms", post(api::create_room))
        .route("/api/v1/rooms/{id}", get(api::view))
        .route("/api/v1/rooms/{id}/commands", post(api::command))
        .route("/api/v1/rooms/{id}/record", get(downloads::record))
        .route("/api/v1/rooms/{id}/diagram", get(downloads::diagram))
        .route("/api/v1/rooms/{id}/socket", get(socket::upgrade))
        .fallback(pages::not_found)
        .method_not_allowed_fallback(error::wrong_method)
        .with_state(Arc::clone(app));
    // Around the routes and not within them, since the gate may change the path.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(Arc::clone(app), gate::admit))
        .layer(CompressionLayer::new())
        .layer(default_header(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .layer(default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // The link is the key to a room.
        .layer(default_header(header::REFERRER_POLICY, "no-referrer"))
        .layer(default_header(header::CACHE_CONTROL, "no-store"))
}
