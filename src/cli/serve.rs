//! `boardroom serve`.

mod announcer;
mod banner;
mod internet;
mod listen;
mod options;

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::BoolishValueParser;
use tokio::net::TcpListener;

use super::database::Database;
use super::engine_options::EngineOptions;
use super::output;
use super::running::{self, Claim, Outcome};
use crate::http::{self, Listener, Network, OwnerKey, Settings, Site};
use crate::internet::Consents;
use crate::runtime::Uptime;
use crate::sys::signals;
use crate::sys::terminal::{end_quietly, print};
use announcer::Announcer;
use internet::Internet;
use listen::bind;
use options::{Hosting, Limits, address};

/// What is left then is tidied while the server runs.
const TIDYING_AT_START: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    boardroom serve            For this computer alone\n  \
    boardroom serve --lan      For everyone on your network\n  \
    boardroom serve --share    For a friend anywhere\n  \
    boardroom serve --domain go.example.org\n  \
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
    internet: Internet,

    #[command(flatten)]
    hosting: Hosting,

    #[command(flatten)]
    limits: Limits,
}

impl Serve {
    /// Refuses a database that another server has.
    pub(super) fn run(self) -> Result<()> {
        match self.claim()? {
            Some(Outcome::Taken(server)) => bail!(
                "Boardroom is already serving {}, at {} (process {}). Use that one, or stop it, \
                 or name another folder with --data DIR",
                self.database.folder()?.display(),
                server.own,
                server.process
            ),
            Some(Outcome::Claimed(claim)) => self.serve(Some(claim)),
            None => self.serve(None),
        }
    }

    /// Shows the server that is running already, if there is one.
    pub(super) fn run_or_open(self) -> Result<()> {
        match self.claim()? {
            Some(Outcome::Taken(server)) => {
                let link = OwnerKey::of_folder(&self.database.folder()?)?.link(&server.own);
                end_quietly(print(&banner::already_running(&server, &link)))?;
                self.open_browser(&link);
                Ok(())
            }
            Some(Outcome::Claimed(claim)) => self.serve(Some(claim)),
            None => self.serve(None),
        }
    }

    /// `None` for PostgreSQL, which is made for several servers.
    fn claim(&self) -> Result<Option<Outcome>> {
        if !self.database.is_sqlite() {
            return Ok(None);
        }
        Ok(Some(running::claim(&self.database.folder()?)?))
    }

    #[tokio::main]
    async fn serve(self, claim: Option<Claim>) -> Result<()> {
        start_log(self.hosting.log_json);
        let folder = self.database.folder().ok();
        let consents = Consents::load(folder.as_deref());
        // This may wait for an answer, so it comes while Ctrl-C still ends the program.
        let tunnel = self.internet.tunnel(&consents)?;
        // Before the link is printed, so that a signal sent in answer to it is already caught.
        let stop = signals::stop()?;

        let listener = bind(self.address(), "--listen").await?;
        let settings = self.settings(folder.as_deref()).await?;
        let store = self.database.open().await?;
        let uptime = Uptime::of_server(&store).await?;
        // This sets disk space aside before anything can use it up. A chore reports any failure.
        let _ = tokio::time::timeout(TIDYING_AT_START, store.tidy()).await;
        // A person at a terminal has the banner.
        if !io::stderr().is_terminal() {
            log_start(&listener, &settings, &store.place())?;
        }
        let public_url = match &settings.domain {
            Some(domain) => Some(domain.address.clone()),
            None => self.hosting.public_url.clone(),
        };
        let network = Network::new(listener, public_url, consents, tunnel)?;

        let announcer = Announcer::new(network.watch(), claim.as_ref());
        let reach = network.watch().borrow().clone();
        let owner_key = &settings.owner_key;
        // A server is still of use when nobody reads its output.
        let _ = print(&banner::text(
            &reach,
            owner_key,
            self.lan,
            &store.place(),
            &settings.engines,
        ));
        self.open_browser(&owner_key.link(&reach.addresses.own));

        let listener = Listener::Network(Box::new(network));
        http::run(
            listener,
            store.clone(),
            uptime,
            settings,
            announcer.until(stop),
        )
        .await?;
        store.close().await;
        Ok(())
    }

    async fn settings(&self, folder: Option<&Path>) -> Result<Settings> {
        let hosting = &self.hosting;
        let metrics = match hosting.metrics {
            Some(address) => Some(bind(address, "--metrics").await?),
            None => None,
        };
        let public_url = hosting.public_url.as_ref();
        let site = Site::new(public_url.cloned(), hosting.trusted_proxy.clone());
        Ok(Settings {
            engines: self.engines.engines(folder)?,
            domain: self.internet.domain(folder, public_url).await?,
            owner_key: owner_key(folder),
            site: site.with_domain(self.internet.domain.as_deref()),
            create_key: hosting.create_key.clone(),
            rate_limit: !self.limits.no_rate_limit,
            most_connections: self.limits.connections(),
            capacity: self.limits.capacity(),
            idle_days: hosting.remove_idle_after,
            metrics,
        })
    }

    fn open_browser(&self, link: &str) {
        if !self.no_open && is_desktop_terminal() && open::that_detached(link).is_err() {
            output::warning("no browser could be started; open the link yourself");
        }
    }

    /// `--lan` widens the default address, but not one that the operator chose on a network.
    fn address(&self) -> SocketAddr {
        if self.lan && self.listen.ip().is_loopback() {
            return SocketAddr::from((Ipv4Addr::UNSPECIFIED, self.listen.port()));
        }
        self.listen
    }
}

/// A server on PostgreSQL may well have no folder that it can write to.
fn owner_key(folder: Option<&Path>) -> OwnerKey {
    match folder.map(OwnerKey::of_folder) {
        Some(Ok(key)) => key,
        _ => {
            tracing::info!("the data folder takes no owner's key, so it lasts only for this run");
            OwnerKey::passing()
        }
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

/// Whether a browser would open in front of the person who typed the command.
fn is_desktop_terminal() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    io::stdout().is_terminal() && has_screen && !is_set("SSH_CONNECTION")
}
