//! What every request can reach.

use std::sync::Arc;

use tokio::sync::{Semaphore, watch};

use super::limits::Limits;
use super::site::Site;
use crate::runtime::Rooms;
use crate::sys::workers::Workers;

pub(super) struct App {
    pub rooms: Arc<Rooms>,
    pub site: Site,
    pub create_key: Option<String>,
    pub limits: Limits,
    /// One permit for each long upload that is held in memory.
    pub uploads: Semaphore,
    /// For reading and writing files.
    pub files: Workers,
    /// Where other computers reach this server, if they can.
    pub shared_address: Option<String>,
    /// Becomes true when the server stops. Each connection subscribes, so this also tells when the
    /// last has closed.
    pub stopping: watch::Sender<bool>,
}
