//! Who the host is: handing the room over, and the private links that make someone its host.

use super::{Room, Table};
use crate::base::{MemberId, Secret, Timestamp};
use crate::log::{Entry, Event};
use crate::message;
use crate::message::{Code, Refusal};

/// The hashes of the keys in a room's host's links. A new key replaces only its maker's last, so
/// that the operator's help does not spoil the link that the host keeps.
#[derive(Clone, Default)]
pub(super) struct HostKeys {
    hosts: Option<MemberId>,
    operators: Option<MemberId>,
}

impl HostKeys {
    pub(super) fn keep(&mut self, author: MemberId, key: MemberId) {
        if author == MemberId::ROOM {
            self.operators = Some(key);
        } else {
            self.hosts = Some(key);
        }
    }

    fn has(&self, key: MemberId) -> bool {
        self.hosts == Some(key) || self.operators == Some(key)
    }
}

impl Room {
    /// The entry by which a server's operator makes a host's link. It fits at the end of any log.
    pub fn operators_key(key: &str, now: Timestamp) -> Result<Entry, Refusal> {
        Ok(Entry {
            at: now,
            by: MemberId::ROOM,
            origin: None,
            events: vec![Event::HostKeyGiven(hash(key)?)],
        })
    }

    /// The members who would lose something here by coming as someone else.
    pub fn stakeholders(&self) -> Vec<MemberId> {
        let mut members = self.table.players();
        members.push(self.roster.host);
        members.extend(self.lock.as_ref().and_then(|lock| lock.holder));
        members
    }

    /// What the last host could do to other people's seats ends with their being the host.
    pub(super) fn change_host(&mut self, member: MemberId) {
        self.roster.host = member;
        if let Table::Board(table) = &mut self.table
            && let Some(contest) = &mut table.contest
        {
            contest.drop_offered_keys();
        }
    }

    pub(super) fn hand_over(&self, member: MemberId, to: MemberId) -> Result<Event, Refusal> {
        self.check_is_host(member, message!("only-host-hands-over"))?;
        if to == MemberId::ROOM || to.is_engine() {
            return Err(Code::Invalid.because(message!("host-is-a-person")));
        }
        Ok(Event::HandedOver(to))
    }

    pub(super) fn keep_host(&self, member: MemberId, key: &str) -> Result<Event, Refusal> {
        self.check_is_host(member, message!("only-host-keeps-link"))?;
        Ok(Event::HostKeyGiven(hash(key)?))
    }

    pub(super) fn is_host_key(&self, key: &str) -> bool {
        hash(key).is_ok_and(|key| self.host_keys.has(key))
    }

    /// The key stays good, since a browser can forget its person more than once.
    pub(super) fn claim_host(
        &self,
        member: MemberId,
        key: &str,
        with_seats: bool,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.is_host_key(key) {
            return Err(Code::Forbidden.because(message!("link-makes-no-host")));
        }
        let former = self.roster.host;
        if member == former {
            return Ok(Vec::new());
        }
        let mut events = vec![Event::HostClaimed];
        if with_seats {
            if let Some(contest) = self.table.contest() {
                events.extend(contest.carry_seats(former, member));
            }
            if let Some(name) = self.roster.chosen_name(former) {
                events.push(Event::Named(name.into()));
            }
        }
        Ok(events)
    }
}

/// Only a key's hash is stored, so the log makes nobody the host.
fn hash(key: &str) -> Result<MemberId, Refusal> {
    let secret =
        Secret::new(key).map_err(|_| Code::Invalid.because(message!("host-key-too-short")))?;
    Ok(secret.member_of("host"))
}
