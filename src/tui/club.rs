//! This client's copy of a club. It stays connected while the user is in one of the club's rooms, so
//! that the next game or a lesson opens by itself.

mod lobby;

use std::future::pending;

use anyhow::{Result, anyhow, bail};
use boardroom_room::wire::{ClubCommand, ClubTable, Role, RoomCommand, TableView, View};
use boardroom_room::{Catalogue, MemberId, Message, Rank, message};
use serde::Serialize;
use serde_json::json;

use super::private_links::{Claim, ask};
use crate::client::{Client, ClientEvent, Link, name};
use crate::sys::terminal::{printable, prompt};

pub(super) struct Club {
    pub link: Link,
    pub view: View,
    table: ClubTable,
    client: Client,
    /// The number of the last call that was followed.
    followed: u64,
    /// The members whose challenges the user has been told of.
    challengers: Vec<MemberId>,
    /// What the bottom line says in place of the keys, until the next key.
    pub notice: Option<String>,
    is_online: bool,
    /// Why the connection has ended. It says so only once, perhaps while the user is in a room.
    end: Option<String>,
}

/// What a club has to say to someone who is in one of its rooms.
pub(super) enum News {
    /// It calls this screen to a room, or with `None` back to the club.
    Call(Option<Link>),
    /// In words.
    Challenge(String),
}

impl Club {
    /// `view` is the first that `client` was sent.
    pub(super) fn new(link: Link, client: Client, view: View, table: ClubTable) -> Self {
        Self {
            link,
            view,
            table,
            client,
            followed: 0,
            challengers: Vec::new(),
            notice: None,
            is_online: true,
            end: None,
        }
    }

    /// The club of a room that the user has opened by its own link, if that link tells of one.
    pub(super) async fn of_room(room: &Link, view: &View) -> Option<Self> {
        let id = room.id.strip_suffix(view.about.watch_id.as_str())?;
        if id.is_empty() {
            return None;
        }
        let link = room.with_id(id);
        let mut client = Client::start(&link);
        let view = client.first_view().await.ok()?.view;
        let TableView::Club(table) = view.table.clone() else {
            return None;
        };
        let mut club = Self::new(link, client, view, *table);
        club.followed = club.table.me.call.number;
        Some(club)
    }

    /// Asks on the plain terminal who the user is, unless the club knows.
    pub(super) async fn introduce(
        &mut self,
        claim: Option<Claim>,
        catalogue: &Catalogue,
    ) -> Result<()> {
        let text = |message: Message| printable(&catalogue.text(&message));
        match claim {
            Some(Claim::Member(key)) => {
                return self.carry_out(ClubCommand::ClaimMember { key }).await;
            }
            Some(Claim::Host(key)) if ask(message!("terminal-ask-host"), catalogue) => {
                let with_seats = false;
                return self
                    .carry_out(RoomCommand::ClaimHost { key, with_seats })
                    .await;
            }
            _ => {}
        }
        let you = &self.view.you;
        if you.id.is_some() || you.role != Role::Player || !self.table.club.open {
            return Ok(());
        }
        let title = self.view.about.title.as_str();
        let name = match name::kept() {
            Some(kept)
                if ask(
                    message!("terminal-club-join-as", title = title, name = kept.as_str()),
                    catalogue,
                ) =>
            {
                kept
            }
            _ => prompt(&text(message!("terminal-club-ask-name", title = title))),
        };
        if name.is_empty() {
            return Ok(());
        }
        let rank = loop {
            let typed = prompt(&text(message!("terminal-club-ask-rank")));
            if typed.is_empty() || Rank::try_from(typed.clone()).is_ok() {
                break Some(typed);
            }
            let refusal = message!("rank-unreadable", text = typed);
            eprintln!("{}", text(refusal));
        };
        self.carry_out(ClubCommand::Join { name, rank }).await
    }

    /// Sends a command and waits for its answer. A refusal is an error.
    async fn carry_out(&mut self, command: impl Serialize) -> Result<()> {
        self.client.send(json!(command));
        loop {
            match self.client.next_event().await {
                ClientEvent::Answered(_, answer) => {
                    return answer.map_err(|it| anyhow!(printable(&it)));
                }
                event => self.take_in(event)?,
            }
        }
    }

    /// Nothing is lost if the future is dropped.
    pub(super) async fn next_news(&mut self) -> News {
        loop {
            if let Some(call) = self.take_call() {
                return News::Call(call);
            }
            if let Some(challenge) = self.take_challenge() {
                return News::Challenge(challenge);
            }
            let event = self.client.next_event().await;
            if self.take_in(event).is_err() {
                // The room says for itself that its club is gone.
                pending::<()>().await;
            }
        }
    }

    fn take_call(&mut self) -> Option<Option<Link>> {
        let call = &self.table.me.call;
        if call.number <= self.followed {
            return None;
        }
        self.followed = call.number;
        Some(call.watch_id.as_deref().map(|watch_id| self.room(watch_id)))
    }

    fn take_challenge(&mut self) -> Option<String> {
        let challenges = &self.table.me.challenges;
        self.challengers
            .retain(|&by| challenges.iter().any(|challenge| challenge.by == by));
        let new = challenges.iter().find(|challenge| {
            Some(challenge.opponent) == self.view.you.id
                && !self.challengers.contains(&challenge.by)
        })?;
        self.challengers.push(new.by);
        Some(new.text.clone())
    }

    /// Whoever has only the link to watch the club has only those to watch its rooms.
    fn room(&self, watch_id: &str) -> Link {
        match self.view.you.role {
            Role::Watcher => self.link.with_id(watch_id),
            Role::Host | Role::Player => self.link.with_id(&format!("{}{watch_id}", self.link.id)),
        }
    }

    fn take_in(&mut self, event: ClientEvent) -> Result<()> {
        match event {
            ClientEvent::View(update) => {
                if let TableView::Club(table) = &update.view.table {
                    self.table = ClubTable::clone(table);
                }
                self.view = update.view;
            }
            ClientEvent::Answered(_, Err(reason)) => self.notice = Some(reason),
            ClientEvent::Connected => self.is_online = true,
            ClientEvent::Lost(_) => self.is_online = false,
            ClientEvent::Ended(reason) => bail!(printable(self.end.get_or_insert(reason))),
            ClientEvent::Answered(_, Ok(())) | ClientEvent::Pointer(..) => {}
        }
        Ok(())
    }
}
