//! Who is in a club.
//!
//! A member's id is the club's own, and gives nobody a right. What makes someone a member is their
//! *device*: the hash of their secret.

use std::collections::HashMap;

use crate::base::MemberId;
use crate::log::{CorruptLog, Details};
use crate::message;
use crate::message::{Code, Refusal};

#[derive(Clone)]
pub(crate) struct Member {
    pub id: MemberId,
    pub details: Details,
    pub device: Option<MemberId>,
    pub is_helper: bool,
    /// Their name stays with the games that they played.
    pub is_removed: bool,
    /// An organiser has changed their details, which are then no longer theirs to change.
    pub(super) is_settled: bool,
    /// The member whose name they joined under, until an organiser has said that they are two.
    pub(super) may_be: Option<MemberId>,
    /// The hash of the key that moves them to another device.
    pub(super) key: Option<MemberId>,
}

#[derive(Clone, Default)]
pub(crate) struct Members {
    /// In the order that they came, with those who were removed.
    all: Vec<Member>,
    places: HashMap<MemberId, usize>,
    places_by_device: HashMap<MemberId, usize>,
}

impl Members {
    pub(crate) fn current(&self) -> impl Iterator<Item = &Member> {
        self.all.iter().filter(|member| !member.is_removed)
    }

    /// It may be one who was removed.
    pub(crate) fn get(&self, id: MemberId) -> Option<&Member> {
        Some(&self.all[*self.places.get(&id)?])
    }

    /// The current member that a command names.
    pub(super) fn named(&self, id: MemberId) -> Result<&Member, Refusal> {
        match self.get(id) {
            Some(member) if !member.is_removed => Ok(member),
            _ => Err(Code::Conflict.because(message!("no-such-member"))),
        }
    }

    pub(crate) fn name(&self, id: MemberId) -> &str {
        self.get(id).map_or("", |member| &member.details.name)
    }

    /// The current member who has this name, in capitals or not.
    pub(super) fn called(&self, name: &str) -> Option<&Member> {
        let name = name.to_lowercase();
        let mut current = self.current();
        current.find(|member| member.details.name.to_lowercase() == name)
    }

    pub(crate) fn with_device(&self, device: MemberId) -> Option<&Member> {
        Some(&self.all[*self.places_by_device.get(&device)?])
    }

    pub(crate) fn devices(&self) -> impl Iterator<Item = MemberId> {
        self.places_by_device.keys().copied()
    }

    /// How many there have ever been.
    pub(super) fn ever(&self) -> usize {
        self.all.len()
    }

    pub(super) fn get_mut(&mut self, id: MemberId) -> Result<&mut Member, CorruptLog> {
        match self.places.get(&id) {
            Some(&place) => Ok(&mut self.all[place]),
            None => Err(CorruptLog::new("an event names someone who is no member")),
        }
    }

    pub(super) fn add(&mut self, id: MemberId, details: Details) {
        self.places.insert(id, self.all.len());
        self.all.push(Member {
            id,
            details,
            device: None,
            is_helper: false,
            is_removed: false,
            is_settled: false,
            may_be: None,
            key: None,
        });
    }

    pub(super) fn edit(
        &mut self,
        id: MemberId,
        details: Details,
        editor: MemberId,
    ) -> Result<(), CorruptLog> {
        let member = self.get_mut(id)?;
        member.details = details;
        member.is_settled |= member.device != Some(editor);
        Ok(())
    }

    pub(super) fn remove(&mut self, id: MemberId) -> Result<(), CorruptLog> {
        self.take_device(id)?;
        let member = self.get_mut(id)?;
        member.is_removed = true;
        member.is_helper = false;
        Ok(())
    }

    /// The member's last device is nobody's from now on, and whoever had this one has none.
    pub(super) fn give_device(&mut self, id: MemberId, device: MemberId) -> Result<(), CorruptLog> {
        self.take_device(id)?;
        if let Some(former) = self.places_by_device.insert(device, self.places[&id]) {
            self.all[former].device = None;
        }
        self.get_mut(id)?.device = Some(device);
        Ok(())
    }

    /// It spoils their key too.
    fn take_device(&mut self, id: MemberId) -> Result<(), CorruptLog> {
        let member = self.get_mut(id)?;
        member.key = None;
        if let Some(device) = member.device.take() {
            self.places_by_device.remove(&device);
        }
        Ok(())
    }
}
