//! The links under which the server can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use url::Url;

/// Interfaces of containers, virtual machines and tunnels, which a phone in the same room cannot reach.
const VIRTUAL_INTERFACES: [&str; 13] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "tun", "utun", "tailscale", "wg"];

/// Links without a final slash.
pub(crate) struct Addresses {
    pub own: String,
    /// The likeliest first.
    pub network: Vec<String>,
    pub public: Option<String>,
}

impl Addresses {
    pub(crate) fn find(bound: SocketAddr, public: Option<&Url>) -> Self {
        let link = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, bound.port()));
        let (own, network) = match bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST.into(), network_addresses()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST.into(), network_addresses()),
            ip if ip.is_loopback() => (ip, Vec::new()),
            ip => (ip, vec![ip]),
        };
        Self {
            own: link(own),
            network: network.into_iter().map(link).collect(),
            public: public.map(|url| url.as_str().trim_end_matches('/').to_owned()),
        }
    }

    /// The link to give to other people.
    pub(crate) fn shared(&self) -> Option<&String> {
        self.public.as_ref().or(self.network.first())
    }
}

fn network_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    likeliest(interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some(Candidate { is_up: interface.is_oper_up(), name: interface.name, ip }),
        IpAddr::V6(_) => None,
    }))
}

struct Candidate {
    name: String,
    ip: Ipv4Addr,
    is_up: bool,
}

/// The addresses of real networks, private ones first, or failing that whatever there is.
fn likeliest(candidates: impl Iterator<Item = Candidate>) -> Vec<IpAddr> {
    let doubt = |candidate: &Candidate| {
        let name = candidate.name.to_lowercase();
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix));
        (!candidate.is_up, is_virtual, candidate.ip.is_link_local())
    };
    let mut candidates: Vec<Candidate> = candidates.filter(|candidate| !candidate.ip.is_loopback()).collect();
    let least_doubt = candidates.iter().map(doubt).min();
    candidates.retain(|candidate| Some(doubt(candidate)) == least_doubt);
    candidates.sort_by_key(|candidate| !candidate.ip.is_private());
    candidates.into_iter().map(|candidate| candidate.ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(interfaces: &[(&str, &str, bool)]) -> Vec<String> {
        let candidates =
            interfaces.iter().map(|&(name, ip, is_up)| Candidate { name: name.into(), ip: ip.parse().unwrap(), is_up });
        likeliest(candidates).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn the_wifi_is_preferred_to_containers_tunnels_and_unplugged_cables() {
        let laptop = [
            ("lo", "127.0.0.1", true),
            ("docker0", "172.17.0.1", true),
            ("eth0", "10.0.0.7", false),
            ("tailscale0", "100.64.0.3", true),
            ("wlp3s0", "192.168.1.20", true),
        ];
        assert_eq!(choose(&laptop), ["192.168.1.20"]);
    }

    #[test]
    fn a_virtual_interface_serves_when_there_is_no_other() {
        assert_eq!(choose(&[("lo", "127.0.0.1", true), ("veth0", "10.9.0.1", true)]), ["10.9.0.1"]);
        assert!(choose(&[("lo", "127.0.0.1", true)]).is_empty());
    }
}
