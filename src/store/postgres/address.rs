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
    /// Unlike libpq, this never uses TLS without checking the certificate, and by default requires it of any other
    /// computer.
    pub(super) fn parse(url: &str) -> Result<Self> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!(
                "--database takes a URL such as postgres://USER:PASSWORD@HOST/NAME. For SQLite, name a folder with --data"
            );
        }
        let (start, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut trusted, mut others) = (None, None, Vec::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            match option.split_once('=') {
                Some(("sslmode", "disable")) => mode = Some(SslMode::Disable),
                Some(("sslmode", "allow" | "prefer")) => mode = Some(SslMode::Prefer),
                Some(("sslmode", "require" | "verify-ca" | "verify-full")) => mode = Some(SslMode::Require),
                Some(("sslrootcert", "system")) => trusted = None,
                Some(("sslrootcert", path)) => trusted = Some(PathBuf::from(&*percent_decode_str(path).decode_utf8()?)),
                _ => others.push(option),
            }
        }
        let mut config: Config =
            format!("{start}?{}", others.join("&")).parse().context("--database cannot be read")?;
        let is_private = trusted.is_none() && config.get_hosts().iter().all(is_this_computer);
        config.ssl_mode(mode.unwrap_or(if is_private { SslMode::Disable } else { SslMode::Require }));
        config.connect_timeout(config.get_connect_timeout().copied().unwrap_or(Duration::from_secs(5)));
        config.application_name(config.get_application_name().unwrap_or("boardroom").to_owned());
        Ok(Self { config, tls: MakeRustlsConnect::new(tls::client(trusted.as_deref())?) })
    }

    pub(super) fn place(&self) -> String {
        let host = match self.config.get_hosts().first() {
            Some(Host::Tcp(name)) => name,
            _ => "this computer",
        };
        format!("PostgreSQL database {} on {host}", self.config.get_dbname().or(self.config.get_user()).unwrap_or("?"))
    }
}

fn is_this_computer(host: &Host) -> bool {
    match host {
        Host::Tcp(name) => name == "localhost" || name.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback()),
        #[cfg(unix)]
        Host::Unix(_) => true,
    }
}

#[test]
fn another_computer_is_reached_only_by_tls_unless_the_url_says_otherwise() {
    for (url, mode) in [
        ("postgres://ann@db.example/club", SslMode::Require),
        ("postgres://ann@db.example/club?connect_timeout=3&sslmode=disable", SslMode::Disable),
        ("postgres://ann@localhost,db.example/club", SslMode::Require),
        ("postgres://ann@localhost/club?sslmode=verify-full", SslMode::Require),
        ("postgresql://ann@[::1]:5433/club", SslMode::Disable),
    ] {
        assert_eq!(Address::parse(url).unwrap().config.get_ssl_mode(), mode, "{url}");
    }
}
