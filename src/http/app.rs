//! What every request can reach.

use std::sync::Arc;

use tokio::sync::watch;

use super::exports::Exports;
use super::guest_quota::GuestQuota;
use super::limits::Limits;
use super::owner_key::OwnerKey;
use super::sharing::Sharing;
use super::site::Site;
use super::uploads::Uploads;
use crate::runtime::Rooms;
use crate::sys::workers::Workers;

pub(super) struct App {
    pub rooms: Arc<Rooms>,
    pub site: Site,
    pub create_key: Option<String>,
    pub owner_key: OwnerKey,
    /// Whether it is a public server, under a name of its own.
    pub has_domain: bool,
    pub guest_quota: GuestQuota,
    pub limits: Limits,
    pub uploads: Uploads,
    pub exports: Exports,
    /// They draw the first moves of games of Othello.
    pub start_workers: Workers,
    pub sharing: Sharing,
    /// Becomes true when the server stops. Each connection subscribes, so this also tells when the
    /// last has closed.
    pub stopping: watch::Sender<bool>,
}
