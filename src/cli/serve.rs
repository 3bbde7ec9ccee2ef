//! `boardroom serve`.

mod banner;
mod options;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Result, anyhow};
use axum::serve::ListenerExt;
use clap::builder::BoolishValueParser;
use tokio::net::TcpListener;

use super::database::Database;
use super::engine_options::EngineOptions;
use crate::http::{self, Addresses, Settings, Site};
use crate::sys::signals;
use options::{Hosting, Limits, address};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    boardroom serve          For this computer alone\n  \
    boardroom serve --lan    For everyone on your network\n  \
    boardroom serve --listen 8080 --data ./club")]
pub(super) struct Serve {
    /// Also serve the local network, and print its link with a QR code
    #[arg(long, env = "BOARDROOM_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,

    /// The address and port to listen on, or a port alone
    #[arg(
        long,
        env = "BOARDROOM_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:1919",
        value_parser = address
    )]
    listen: SocketAddr,

    #[command(flatten)]
    database: Database,

    /// Do not open a browser
    #[arg(long, env = "BOARDROOM_NO_OPEN", value_parser = BoolishValueParser::new())]
    no_open: bool,

    #[command(flatten)]
    engines: EngineOptions,

    #[command(flatten)]
    hosting: Hosting,

    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let hosting = &self.hosting;
        start_log(hosting.log_json);
        // Before the link is printed, so that a signal sent in answer to it is already caught.
        let stop = signals::stop()?;
        let listener = bind(self.address(), "--listen").await?;
        let metrics = match hosting.metrics {
            Some(address) => Some(bind(address, "--metrics").await?),
            None => None,
        };
        let store = self.database.open().await?;
        let addresses = Addresses::find(listener.local_addr()?, hosting.public_url.as_ref());
        let settings = Settings {
            engines: self.engines.engines(),
            shared_address: addresses.shared().cloned(),
            site: Site::new(hosting.public_url.clone(), hosting.trusted_proxy.clone()),
            create_key: hosting.create_key.clone(),
            rate_limit: !self.limits.no_rate_limit,
            most_connections: self.limits.connections(),
            capacity: self.limits.capacity(),
            runs_every_clock: true,
            idle_days: hosting.remove_idle_after,
            metrics,
        };

        // A person at a terminal has the banner.
        if !io::stderr().is_terminal() {
            log_start(&listener, &settings, &store.place())?;
        }
        // A server is still of use when nobody reads its output.
        let _ =
            io::stdout().write_all(banner::text(&addresses, self.lan, &store.place()).as_bytes());
        if !self.no_open && is_desktop_terminal() && open::that_detached(&addresses.own).is_err() {
            tracing::warn!("no browser could be started; open the link yourself");
        }

        // Otherwise a small message can wait 40 ms for the one before it to be acknowledged.
        let listener = listener.tap_io(|stream| {
            let _ = stream.set_nodelay(true);
        });
        http::run(listener, store.clone(), settings, stop).await?;
        store.close().await;
        Ok(())
    }

    /// `--lan` widens the default address, but not one that the operator chose on a network.
    fn address(&self) -> SocketAddr {
        if self.lan && self.listen.ip().is_loopback() {
            return SocketAddr::from((Ipv4Addr::UNSPECIFIED, self.listen.port()));
        }
        self.listen
    }
}

fn start_log(as_json: bool) {
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false);
    if as_json {
        log.json().flatten_event(true).init();
    } else {
        log.init();
    }
}

fn log_start(listener: &TcpListener, settings: &Settings, data: &str) -> io::Result<()> {
    let listen = listener.local_addr()?;
    let metrics = match &settings.metrics {
        Some(listener) => Some(listener.local_addr()?),
        None => None,
    };
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        %listen,
        metrics = metrics.map(display),
        connections = settings.most_connections,
        data,
        "serving"
    );
    Ok(())
}

/// `flag` is the option that named the address, for the error to point to.
async fn bind(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let port = address.port();
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If Boardroom is already running, open http://localhost:{port}. \
             Otherwise choose another port with {flag} {}",
            port.checked_add(1).unwrap_or(1919)
        ),
        ErrorKind::PermissionDenied => {
            anyhow!("port {port} needs special rights. Choose one above 1023 with {flag}")
        }
        ErrorKind::AddrNotAvailable => {
            let ip = address.ip();
            anyhow!("{ip} is not an address of this computer. Use --lan, or correct {flag}")
        }
        _ => anyhow!("cannot listen on {address}: {error}. Choose another address with {flag}"),
    })
}

/// Whether a browser would open in front of the person who typed the command.
fn is_desktop_terminal() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    io::stdout().is_terminal() && has_screen && !is_set("SSH_CONNECTION")
}
