//! Which names, pages and proxies are this server's own.

use std::net::{IpAddr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use boardroom_room::{Code, Refusal};
use ipnet::IpNet;
use url::Url;

/// What home networks put after a computer's name. Nobody can register these.
const LOCAL_DOMAINS: [&str; 7] = ["", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

/// The first parts of our own paths, which cannot be told from a prefix.
const OWN_PATHS: [&str; 4] = ["/r", "/api", "/assets", "/healthz"];

#[derive(Default)]
pub(crate) struct Site {
    public_url: Option<Url>,
    names: Vec<String>,
    proxies: Vec<IpNet>,
}

impl Site {
    pub(crate) fn new(public_url: Option<Url>, proxies: Vec<IpNet>) -> Self {
        let computer = gethostname::gethostname().to_string_lossy().to_lowercase();
        let short = computer.split('.').next().unwrap_or_default();
        let local = LOCAL_DOMAINS.map(|domain| format!("{short}{domain}"));
        let public = public_url.as_ref().and_then(Url::host_str).map(str::to_owned);
        Self { names: local.into_iter().chain([computer]).chain(public).collect(), public_url, proxies }
    }

    /// The public URL's path, without a final slash, for proxies that pass it on.
    pub(super) fn prefix(&self) -> Option<&str> {
        let prefix = self.public_url.as_ref()?.path().trim_end_matches('/');
        (!prefix.is_empty() && !OWN_PATHS.contains(&prefix)).then_some(prefix)
    }

    /// Anyone can point a name of theirs at this address, and any page can open a socket to it.
    pub(super) fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let text = |name: &str| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
        let host = text(header::HOST.as_str()).unwrap_or("localhost".into());
        let authority = host.parse::<Authority>().ok().filter(|it| self.is_own(it.host()) || is_address(it.host()));
        let authority = authority.ok_or_else(|| foreign(format!("This server does not go by the name {host}.")))?;
        match text(header::ORIGIN.as_str()) {
            None => Ok(()),
            // Some browsers hide a page's origin even from its own site, when it asks for no referrer.
            Some(origin) if origin == "null" && text("sec-fetch-site").is_some_and(|it| it == "same-origin") => Ok(()),
            Some(origin) if Url::parse(&origin).is_ok_and(|page| self.is_own_page(&page, &authority)) => Ok(()),
            Some(origin) => Err(foreign(format!("This server takes no requests from a page at {origin}."))),
        }
    }

    pub(super) fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxies| proxies.contains(&address.to_canonical()))
    }

    /// Each proxy appends the address that it heard from. What stands before the first stranger is their own claim.
    pub(super) fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(',')).map(str::trim);
        let mut caller = peer;
        while self.is_proxy(caller)
            && let Some(hop) =
                hops.next().and_then(|hop| hop.parse().or(hop.parse().map(|it: SocketAddr| it.ip())).ok())
        {
            caller = hop;
        }
        caller
    }

    fn is_own(&self, name: &str) -> bool {
        let name = name.trim_end_matches('.').to_lowercase();
        ["localhost", "127.0.0.1", "[::1]"].contains(&name.as_str())
            || name.ends_with(".localhost")
            || self.names.contains(&name)
    }

    fn is_own_page(&self, page: &Url, host: &Authority) -> bool {
        let name = page.host_str().unwrap_or_default();
        let is_same_port =
            host.port_u16().map_or(page.port().is_none(), |port| page.port_or_known_default() == Some(port));
        self.public_url.as_ref().is_some_and(|public| public.origin() == page.origin())
            || (is_same_port && (name.eq_ignore_ascii_case(host.host()) || self.is_own(name)))
    }
}

fn is_address(name: &str) -> bool {
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

fn foreign(fact: String) -> Refusal {
    Code::Forbidden.because(format!("{fact} If that address is its own, start it with --public-url and that address."))
}
