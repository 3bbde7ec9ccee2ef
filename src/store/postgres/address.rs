//! A `postgres://` URL. No error here quotes it, since it may hold a password.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{self, NameCheck};

/// The options that the driver does not know as libpq does, each with the variable that stands in
/// for it.
const TLS_OPTIONS: [(&str, &str); 4] = [
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];

#[derive(Clone)]
pub(super) struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    /// Unlike libpq, this never uses TLS without checking the certificate, and by default requires
    /// it of any other computer. `variable` reads the environment.
    pub(super) fn parse(
        url: &str,
        is_for_writing: bool,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!(
                "--database takes a URL such as postgres://USER:PASSWORD@HOST/NAME. For SQLite, \
                 name a folder with --data"
            );
        }
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let mut tls_values = TLS_OPTIONS.map(|(_, name)| variable(name));
        let (start, query) = url.split_once('?').unwrap_or((url, ""));
        let mut other_options = Vec::new();
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            if let Some(place) = TLS_OPTIONS.iter().position(|&(known, _)| known == name) {
                tls_values[place] = Some(percent_decode_str(value).decode_utf8()?.into_owned());
            } else if option == "target_session_attrs=primary" {
                other_options.push("target_session_attrs=read-write");
            } else {
                other_options.push(option);
            }
        }
        let url = format!("{start}?{}", other_options.join("&"));
        let mut config: Config = url.parse().context("--database cannot be read")?;

        if config.get_password().is_none()
            && let Some(password) = variable("PGPASSWORD")
        {
            config.password(password);
        }
        if is_for_writing {
            // Of several hosts, a standby is then passed over.
            config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(Duration::from_secs(5));
        }
        if config.get_application_name().is_none() {
            config.application_name("boardroom");
        }
        let tls = set_up_tls(&mut config, tls_values)?;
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

/// `values` are those of [`TLS_OPTIONS`].
fn set_up_tls(config: &mut Config, values: [Option<String>; 4]) -> Result<MakeRustlsConnect> {
    let [mode, root, certificate, key] = values;
    let is_private =
        root.is_none() && certificate.is_none() && config.get_hosts().iter().all(is_this_computer);
    let (ssl_mode, name_check) = match mode.as_deref() {
        None if is_private => (SslMode::Disable, NameCheck::UnlessPinned),
        Some("disable") => (SslMode::Disable, NameCheck::UnlessPinned),
        Some("allow" | "prefer") => (SslMode::Prefer, NameCheck::UnlessPinned),
        None | Some("require") => (SslMode::Require, NameCheck::UnlessPinned),
        Some("verify-ca") => (SslMode::Require, NameCheck::Never),
        Some("verify-full") => (SslMode::Require, NameCheck::Always),
        Some(_) => bail!("sslmode is disable, allow, prefer, require, verify-ca or verify-full"),
    };
    config.ssl_mode(ssl_mode);

    let mut files = tls::Files::default();
    if ssl_mode != SslMode::Disable {
        files.trusted = match root {
            Some(root) if root == "system" => None,
            Some(root) => Some(root.into()),
            None if name_check == NameCheck::UnlessPinned => None,
            None => usual_file("root.crt"),
        };
        files.certificate = certificate
            .map(PathBuf::from)
            .or_else(|| usual_file("postgresql.crt"));
        files.key = key
            .map(PathBuf::from)
            .or_else(|| usual_file("postgresql.key"));
    }
    Ok(MakeRustlsConnect::new(tls::client(&files, name_check)?))
}

/// A file in the folder where libpq looks for it, if it is there.
fn usual_file(name: &str) -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    let folder = if cfg!(windows) {
        folders.config_dir().join("postgresql")
    } else {
        folders.home_dir().join(".postgresql")
    };
    Some(folder.join(name)).filter(|file| file.exists())
}

/// Adds what to do about a failure to connect, where that is known. The driver keeps the causes only
/// as text.
pub(super) fn with_advice(error: anyhow::Error) -> anyhow::Error {
    let text = format!("{error:#}");
    let advice = if text.contains("UnknownIssuer") || text.contains("CaUsedAsEndEntity") {
        "Its certificate is from nobody that is trusted. sslrootcert=FILE in the URL must name that \
         certificate, or its authority's"
    } else if text.contains("not valid for name") || text.contains("NotValidForName") {
        "Use the name that is in its certificate, or sslmode=verify-ca with sslrootcert=FILE to take \
         any name"
    } else if text.contains("server does not support TLS") {
        "On a private network, add ?sslmode=disable to the URL"
    } else if text.contains("password missing") {
        "Put the password in the URL, or in PGPASSWORD"
    } else if text.contains("does not allow writes") {
        "It is a standby, or read-only. Name the primary too, as in postgres://ONE,OTHER/NAME"
    } else {
        return error;
    };
    anyhow!("{text}. {advice}")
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
            Address::parse(url, true, |_| None)
                .unwrap()
                .config
                .get_ssl_mode(),
            mode,
            "{url}"
        );
    }
}
