//! A `postgres://` URL. No error here quotes it, since it may hold a password.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::sys::tls;

#[derive(Clone)]
pub(super) struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    /// Unlike libpq, this never uses TLS without checking the certificate, and by default requires
    /// it of any other computer.
    pub(super) fn parse(url: &str) -> Result<Self> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!(
                "--database takes a URL such as postgres://USER:PASSWORD@HOST/NAME. For SQLite, \
                 name a folder with --data"
            );
        }
        // The driver knows neither `sslrootcert` nor all of libpq's modes, so those are taken out.
        let (start, query) = url.split_once('?').unwrap_or((url, ""));
        let mut mode = None;
        let mut root_certificates = None;
        let mut other_options = Vec::new();
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", "disable")) => mode = Some(SslMode::Disable),
                Some(("sslmode", "allow" | "prefer")) => mode = Some(SslMode::Prefer),
                Some(("sslmode", "require" | "verify-ca" | "verify-full")) => {
                    mode = Some(SslMode::Require)
                }
                Some(("sslrootcert", "system")) => root_certificates = None,
                Some(("sslrootcert", path)) => {
                    let path = percent_decode_str(path).decode_utf8()?;
                    root_certificates = Some(PathBuf::from(path.as_ref()));
                }
                _ => other_options.push(option),
            }
        }
        let url = format!("{start}?{}", other_options.join("&"));
        let mut config: Config = url.parse().context("--database cannot be read")?;

        let is_private =
            root_certificates.is_none() && config.get_hosts().iter().all(is_this_computer);
        let default_mode = if is_private {
            SslMode::Disable
        } else {
            SslMode::Require
        };
        config.ssl_mode(mode.unwrap_or(default_mode));
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(Duration::from_secs(5));
        }
        if config.get_application_name().is_none() {
            config.application_name("boardroom");
        }
        let tls = MakeRustlsConnect::new(tls::client(root_certificates.as_deref())?);
        Ok(Self { config, tls })
    }

    /// Names the database for the operator, without its password.
    pub(super) fn place(&self) -> String {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) => name,
            _ => "this computer",
        };
        // A database that is not named is the one with the user's name.
        let name = self
            .config
            .get_dbname()
            .or(self.config.get_user())
            .unwrap_or("?");
        format!("PostgreSQL database {name} on {host}")
    }
}

fn is_this_computer(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => {
            name == "localhost"
                || name
                    .parse()
                    .is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    }
}

#[test]
fn another_computer_is_reached_only_by_tls_unless_the_url_says_otherwise() {
    for (url, mode) in [
        ("postgres://ann@db.example/club", SslMode::Require),
        (
            "postgres://ann@db.example/club?connect_timeout=3&sslmode=disable",
            SslMode::Disable,
        ),
        ("postgres://ann@localhost,db.example/club", SslMode::Require),
        (
            "postgres://ann@localhost/club?sslmode=verify-full",
            SslMode::Require,
        ),
        ("postgresql://ann@[::1]:5433/club", SslMode::Disable),
    ] {
        assert_eq!(
            Address::parse(url).unwrap().config.get_ssl_mode(),
            mode,
            "{url}"
        );
    }
}
