//! Links that hold a key: to a seat, to being the host or a club's member, or to a person on another device.
//!
//! What they ask is asked on the plain terminal, before the board covers it.

use anyhow::{Result, anyhow};
use boardroom_room::wire::{ContestCommand, Role, RoomCommand, Seat};
use boardroom_room::{Catalogue, Message, message};

use super::recent::Recent;
use super::session::Session;
use crate::client::{DeviceLink, private_key};
use crate::sys::terminal::{confirm, end_quietly, print, printable};

/// What a room's link offers beside the room.
pub(crate) enum Claim {
    Seat(String),
    Host(String),
    /// In a club.
    Member(String),
}

impl Claim {
    pub(crate) fn in_link(link: &str) -> Option<Self> {
        let seat = private_key(link, "seat").map(Self::Seat);
        let host = private_key(link, "host").map(Self::Host);
        let member = private_key(link, "member").map(Self::Member);
        seat.or(host).or(member)
    }

    /// A refusal shows in the room, like any other.
    pub(super) fn make(self, session: &mut Session, catalogue: &Catalogue) {
        match self {
            Self::Seat(key) => {
                let is_wanted = match opponent(session) {
                    Some(name) => ask(message!("terminal-ask-both-seats", name = name), catalogue),
                    None => true,
                };
                if is_wanted {
                    session.send(ContestCommand::ClaimSeat { key });
                }
            }
            Self::Member(_) => {}
            Self::Host(_) if session.view.you.role == Role::Host => {}
            Self::Host(key) => {
                if !ask(message!("terminal-ask-host"), catalogue) {
                    return;
                }
                let with_seats = seated_host(session).is_some_and(|name| {
                    ask(message!("terminal-ask-hosts-seat", name = name), catalogue)
                });
                session.send(RoomCommand::ClaimHost { key, with_seats });
            }
        }
    }
}

/// Someone who plays the other side, if this user has a seat.
fn opponent(session: &Session) -> Option<String> {
    if !session.is_seated() {
        return None;
    }
    let is_other_side = |seat: &&Seat| !seat.engine && !session.is_own_side(seat);
    let other_side = session.seats().iter().find(is_other_side)?;
    Some(other_side.people().first()?.name.to_string())
}

/// The host's name, if they have a seat and this user has none.
fn seated_host(session: &Session) -> Option<String> {
    if session.is_seated() {
        return None;
    }
    let mut people = session.seats().iter().flat_map(Seat::people);
    Some(people.find(|person| person.host)?.name.to_string())
}

/// Returns whether the user took the link.
pub(super) async fn accept_device(
    link: &DeviceLink,
    recent: &Recent,
    catalogue: &Catalogue,
) -> Result<bool> {
    let made_safe = |error: anyhow::Error| anyhow!(printable(&format!("{error:#}")));
    let offer = link.look().await.map_err(made_safe)?;
    let meaning = message!("terminal-device-meaning", rooms = offer.rooms);
    let question = match offer.name {
        Some(name) => message!("terminal-ask-device-as", meaning = meaning, name = name),
        None => message!("terminal-ask-device", meaning = meaning),
    };
    if !ask(question, catalogue) {
        let text = catalogue.text(&message!("terminal-device-declined"));
        end_quietly(print(&format!("{text}\n")))?;
        return Ok(false);
    }
    let rooms = link.take().await.map_err(made_safe)?;
    recent.add(&rooms)?;
    Ok(true)
}

pub(super) fn ask(question: Message, catalogue: &Catalogue) -> bool {
    confirm(&printable(&catalogue.text(&question)))
}
