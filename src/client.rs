//! Boardroom as a server's client: making a room, and staying connected to one.

mod api;
mod connection;
mod dialer;
mod error;
mod event;
mod host;
mod link;
mod local_server;
pub(crate) mod new_room;
mod secret;
mod socket;

pub(crate) use api::{create_room, download_record, open_record};
pub(crate) use connection::Client;
pub(crate) use error::RequestError;
pub(crate) use event::{ClientEvent, Update};
pub(crate) use host::Host;
pub(crate) use link::Link;
pub(crate) use local_server::LocalServer;
