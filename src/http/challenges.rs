//! Holding a club's challenges to the limits on new rooms.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use boardroom_room::wire::Order;
use boardroom_room::{Hub, Refusal, Sender};

use super::app::App;
use super::creation::is_stranger;
use super::error::ApiError;
use super::gate::ClientAddress;
use crate::runtime::RoomAccess;

/// What the limits on new rooms need to know of whoever sends a command.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    address: Option<IpAddr>,
    is_stranger: bool,
}

impl FromRequestParts<Arc<App>> for Origin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        Ok(Self {
            address: parts
                .extensions
                .get()
                .map(|&ClientAddress(address)| address),
            is_stranger: is_stranger(app, parts),
        })
    }
}

impl Origin {
    /// A challenge that is accepted makes a room, and counts as any other that its sender makes. A
    /// command that will be refused, or has been answered before, counts for nothing.
    pub(super) async fn allow(
        self,
        app: &App,
        room: &RoomAccess,
        sender: &Sender,
        n: u64,
        order: &Order,
    ) -> Result<(), Refusal> {
        if !order.accepts_challenge() {
            return Ok(());
        }
        let (sender, order) = (sender.clone(), order.clone());
        let ask = move |hub: &mut Hub| hub.room().would_start_challenge(&sender, n, &order);
        if !app.rooms.open(room).query(ask).await? {
            return Ok(());
        }
        if let Some(address) = self.address {
            app.limits.allow_new_room(address)?;
        }
        if self.is_stranger {
            app.guest_quota.count(room.family_id().to_owned(), None)?;
        }
        Ok(())
    }
}
