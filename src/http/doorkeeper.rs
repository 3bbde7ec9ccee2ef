//! Opens and shuts the server's listeners as its owner asks, while it goes on serving.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use boardroom_room::{Code, Refusal, message};
use tokio::net::TcpListener;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use url::Url;

use super::addresses::Addresses;
use super::app::App;
use super::connections::{Door, Entrance, tuned};
use super::sharing::{Reach, Sharing, Switch, SwitchRequest};
use crate::internet::tunnel::{State, Tunnel};
use crate::internet::{Consents, Service};

/// How a server on a network starts.
pub(crate) struct Network {
    listener: TcpListener,
    bound: SocketAddr,
    public_url: Option<Url>,
    reach: watch::Sender<Reach>,
    consents: Arc<Consents>,
    /// The tunnel to open at once. Its notice has been agreed to.
    first_tunnel: Option<Service>,
}

pub(super) struct Doorkeeper {
    app: Arc<App>,
    router: Router,
    reach: watch::Sender<Reach>,
    public_url: Option<Url>,
    /// Where the main door is now.
    bound: SocketAddr,
    /// Where it is while the network is shut out.
    loopback: IpAddr,
    main_door: Door,
    tunnel: Option<OpenTunnel>,
}

struct OpenTunnel {
    door: Door,
    program: JoinSet<()>,
}

impl Network {
    pub(crate) fn new(
        listener: TcpListener,
        public_url: Option<Url>,
        consents: Consents,
        first_tunnel: Option<Service>,
    ) -> std::io::Result<Self> {
        let bound = listener.local_addr()?;
        let reach = Reach {
            addresses: Addresses::find(bound, public_url.as_ref()),
            is_network_on: is_network_on(bound.ip()),
            tunnel: first_tunnel.is_some().then_some(State::Starting),
        };
        Ok(Self {
            listener,
            bound,
            public_url,
            reach: watch::Sender::new(reach),
            consents: Arc::new(consents),
            first_tunnel,
        })
    }

    pub(crate) fn watch(&self) -> watch::Receiver<Reach> {
        self.reach.subscribe()
    }

    pub(super) fn sharing(&self, switches: mpsc::Sender<SwitchRequest>) -> Sharing {
        let is_own = |service: &Service| matches!(service, Service::Own(_));
        Sharing {
            reach: self.watch(),
            switches,
            own_service: self.first_tunnel.clone().filter(is_own),
            consents: Arc::clone(&self.consents),
        }
    }
}

impl Doorkeeper {
    /// Serves until the future is dropped, which closes the listeners and ends the tunnel.
    pub(super) async fn run(
        network: Network,
        mut requests: mpsc::Receiver<SwitchRequest>,
        app: Arc<App>,
        router: Router,
    ) {
        let listener = tuned(network.listener);
        let mut keeper = Self {
            main_door: Door::open(listener, Entrance::Direct, &app, &router),
            app,
            router,
            reach: network.reach,
            public_url: network.public_url,
            bound: network.bound,
            loopback: loopback_for(network.bound.ip()),
            tunnel: None,
        };
        if let Some(service) = network.first_tunnel
            && keeper.open_tunnel(service).await.is_err()
        {
            tracing::error!("there is no port on loopback for the tunnel");
        }
        while let Some((switch, reply)) = requests.recv().await {
            let result = match switch {
                Switch::Network(is_on) => keeper.switch_network(is_on).await,
                Switch::Tunnel(Some(service)) => keeper.open_tunnel(service).await,
                Switch::Tunnel(None) => {
                    keeper.shut_tunnel().await;
                    Ok(())
                }
            };
            let _ = reply.send(result);
        }
    }

    /// The port stays the same, since a browser keeps a person's secret under it.
    async fn switch_network(&mut self, is_on: bool) -> Result<(), Refusal> {
        match is_network_on(self.bound.ip()) {
            None => return Err(Code::Conflict.because(message!("server-network-is-fixed"))),
            Some(was_on) if was_on == is_on => return Ok(()),
            Some(_) => {}
        }
        let ip = match self.loopback {
            loopback if !is_on => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        // The two addresses overlap, so the old listener must go first.
        self.main_door.stop_listening().await;
        if !is_on {
            self.main_door.shut_out_visitors();
        }
        let moved = self.move_main_door(ip).await;
        if moved.is_err() && self.move_main_door(self.bound.ip()).await.is_err() {
            tracing::error!(address = %self.bound, "the server has lost its port. Start it again");
        }
        moved
    }

    async fn move_main_door(&mut self, ip: IpAddr) -> Result<(), Refusal> {
        let address = SocketAddr::new(ip, self.bound.port());
        let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
        let listener = tuned(listener);
        self.main_door = Door::open(listener, Entrance::Direct, &self.app, &self.router);
        self.bound = address;
        let addresses = Addresses::find(address, self.public_url.as_ref());
        self.reach.send_modify(|reach| {
            reach.addresses = addresses;
            reach.is_network_on = is_network_on(ip);
        });
        Ok(())
    }

    /// The tunnel has a listener of its own, so that its visitors can be told from the owner.
    async fn open_tunnel(&mut self, service: Service) -> Result<(), Refusal> {
        if self.tunnel.is_some() {
            return Ok(());
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await;
        let listener = listener.map_err(cannot_listen)?;
        let port = listener.local_addr().map_err(cannot_listen)?.port();
        let entrance = Entrance::Tunnel {
            visitor_header: service.visitor_header(),
        };
        let door = Door::open(tuned(listener), entrance, &self.app, &self.router);

        let is_own = matches!(service, Service::Own(_));
        let tunnel = Tunnel {
            service,
            port,
            known_address: self.public_url.clone().filter(|_| is_own),
        };
        let reach = self.reach.clone();
        let report = move |state| reach.send_modify(|reach| reach.tunnel = Some(state));
        report(State::Starting);
        let mut program = JoinSet::new();
        program.spawn(tunnel.keep_running(report));
        self.tunnel = Some(OpenTunnel { door, program });
        Ok(())
    }

    async fn shut_tunnel(&mut self) {
        if let Some(mut tunnel) = self.tunnel.take() {
            tunnel.program.shutdown().await;
            tunnel.door.stop_listening().await;
            tunnel.door.shut_out_visitors();
            self.reach.send_modify(|reach| reach.tunnel = None);
        }
    }
}

fn is_network_on(bound: IpAddr) -> Option<bool> {
    (bound.is_loopback() || bound.is_unspecified()).then_some(bound.is_unspecified())
}

fn loopback_for(bound: IpAddr) -> IpAddr {
    match bound {
        ip if ip.is_loopback() => ip,
        IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
    }
}

fn cannot_listen(error: std::io::Error) -> Refusal {
    Code::Conflict.because(message!("server-cannot-listen", cause = error.to_string()))
}
