//! Joining a club, and what its organisers can do about its members.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::doubles::unused_name;
use super::{Caller, Club, Member, MemberFields, member_list};
use crate::base::{MemberId, Rank, Secret};
use crate::log::{Attendance, ClubEvent, Details};
use crate::message;
use crate::message::{Code, Refusal, input};

pub(super) const MOST_MEMBERS: usize = 400;

/// Those who were removed are kept too, for their games.
const MOST_MEMBERS_EVER: usize = 10_000;

impl Club {
    /// A second time, it changes the sender's own name and rank.
    pub(super) fn join(
        &self,
        caller: Caller,
        name: &str,
        rank: Option<&str>,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let mut fields = MemberFields {
            name: Some(name.to_owned()),
            rank: rank.map(String::from),
            ..MemberFields::default()
        };
        if rank.is_none_or(|rank| rank.trim().is_empty())
            && let Some((name, rank)) = member_list::split_off_rank(name)
        {
            fields.name = Some(name);
            fields.rank = Some(rank);
        }
        if let Some(member) = self.members.with_device(caller.device) {
            let events = self.edit(member, &fields)?;
            // A handicap and a McMahon score follow from the rank.
            let is_fixed = member.is_settled || self.is_competing(member.id);
            if is_fixed && !caller.is_organiser && !events.is_empty() {
                return Err(Code::Forbidden.because(message!("only-organiser-renames")));
            }
            return Ok(events);
        }
        if !self.options.is_open && !caller.is_host() {
            return Err(Code::Forbidden.because(message!("club-door-closed")));
        }
        let member = self.new_id(0);
        let mut events = self.add_member(&fields)?;
        let typed = amended(&Details::default(), &fields)?.name;
        if let Some(namesake) = self.members.called(&typed) {
            // One person must not be in a tournament twice.
            events.retain(|event| !matches!(event, ClubEvent::Attendance(..)));
            events.push(ClubEvent::MayBe(member, Some(namesake.id)));
        }
        events.push(ClubEvent::DeviceGiven {
            member,
            device: caller.device,
        });
        Ok(events)
    }

    pub(super) fn add_member(&self, fields: &MemberFields) -> Result<Vec<ClubEvent>, Refusal> {
        let mut details = amended(&Details::default(), fields)?;
        details.name = unused_name(&details.name, &self.names_but(None));
        self.add_all(vec![details])
    }

    /// Someone who is here already under the same name is brought up to date. So next week's list
    /// can be pasted over this week's.
    pub(super) fn paste_members(&self, text: &str) -> Result<Vec<ClubEvent>, Refusal> {
        let mut events = Vec::new();
        let mut newcomers = Vec::new();
        let mut listed = HashSet::new();
        for (line, mut fields) in member_list::read(text)? {
            let in_line = |refusal: Refusal| {
                let cause = refusal.message;
                Code::Invalid.because(message!("list-line-unreadable", line = line, cause = cause))
            };
            let mut details = amended(&Details::default(), &fields).map_err(in_line)?;
            details.name = unused_name(&details.name, &listed);
            listed.insert(details.name.to_lowercase());
            match self.members.called(&details.name) {
                Some(known) => {
                    fields.name = None;
                    events.extend(self.edit(known, &fields)?);
                }
                None => newcomers.push(details),
            }
        }
        events.extend(self.add_all(newcomers)?);
        Ok(events)
    }

    pub(super) fn edit(
        &self,
        member: &Member,
        fields: &MemberFields,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let mut details = amended(&member.details, fields)?;
        details.name = unused_name(&details.name, &self.names_but(Some(member.id)));
        if details == member.details {
            return Ok(Vec::new());
        }
        Ok(vec![ClubEvent::MemberEdited(member.id, details)])
    }

    /// They can no longer reach their seats, so their games end.
    pub(super) fn remove_member(&self, id: MemberId) -> Vec<ClubEvent> {
        let mut events = Vec::new();
        for board in self.boards_in_play().filter(|board| board.has(id)) {
            events.push(match board.round {
                Some(_) => ClubEvent::ResultSet(board.number, Some(board.forfeit_by(id))),
                None => ClubEvent::CalledOff(board.number),
            });
        }
        if self.is_competing(id) {
            events.push(ClubEvent::Attendance(id, Attendance::Withdrawn));
        }
        events.push(ClubEvent::MemberRemoved(id));
        events
    }

    pub(super) fn claim_member(
        &self,
        caller: Caller,
        key: &str,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let key = Some(hash_of_key(key)?);
        let Some(member) = self.members.current().find(|member| member.key == key) else {
            return Err(Code::Forbidden.because(message!("link-makes-no-member")));
        };
        Ok(vec![ClubEvent::DeviceGiven {
            member: member.id,
            device: caller.device,
        }])
    }

    /// A member whom the caller may remove, or move to another device. A helper who could do that to
    /// another organiser could give their rights away.
    pub(super) fn member_under(&self, caller: Caller, id: MemberId) -> Result<&Member, Refusal> {
        let member = self.members.named(id)?;
        let is_organiser = member.is_helper || member.device == Some(caller.host);
        if is_organiser && !caller.is_host() {
            return Err(Code::Forbidden.because(message!("only-host-changes-helpers")));
        }
        Ok(member)
    }

    /// Whoever comes while a tournament has rounds to go plays in it.
    fn add_all(&self, newcomers: Vec<Details>) -> Result<Vec<ClubEvent>, Refusal> {
        if self.members.current().count() + newcomers.len() > MOST_MEMBERS {
            return Err(Code::TooLarge.because(message!("club-full", most = MOST_MEMBERS)));
        }
        if self.members.ever() + newcomers.len() > MOST_MEMBERS_EVER {
            return Err(Code::TooLarge.because(message!("club-history-full")));
        }
        let places = self.places_for_latecomers();
        let mut events = Vec::new();
        for (index, details) in newcomers.into_iter().enumerate() {
            let id = self.new_id(index);
            events.push(ClubEvent::MemberAdded(id, details));
            if index < places {
                events.push(ClubEvent::Attendance(id, Attendance::Playing));
            }
        }
        Ok(events)
    }

    /// The id of the member who comes after so many other new ones.
    fn new_id(&self, others: usize) -> MemberId {
        MemberId::hash("club member", &(self.members.ever() + others).to_string())
    }

    /// In small letters.
    fn names_but(&self, own: Option<MemberId>) -> HashSet<String> {
        let others = self.members.current().filter(|other| Some(other.id) != own);
        others
            .map(|other| other.details.name.to_lowercase())
            .collect()
    }
}

/// Only a key's hash is stored, so the log makes nobody a member.
pub(super) fn hash_of_key(key: &str) -> Result<MemberId, Refusal> {
    let secret =
        Secret::new(key).map_err(|_| Code::Invalid.because(message!("member-key-too-short")))?;
    Ok(secret.member_of("member"))
}

/// What is not given stays as it is.
fn amended(old: &Details, fields: &MemberFields) -> Result<Details, Refusal> {
    let mut details = old.clone();
    let name = fields.name.as_ref().unwrap_or(&old.name);
    details.name = input::line(message!("field-name"), &one_line(name), input::LONGEST_NAME)?;
    if let Some(rank) = &fields.rank {
        details.rank = read_rank(rank)?;
    }
    for (field, given) in [
        (&mut details.surname, &fields.surname),
        (&mut details.country, &fields.country),
        (&mut details.club, &fields.club),
        (&mut details.pin, &fields.pin),
    ] {
        if let Some(text) = given {
            *field = one_line(text);
            input::check_length(message!("field-detail"), field, input::LONGEST_NAME)?;
        }
    }
    Ok(details)
}

/// With one plain space between its words, and its accents as any other computer would send them.
fn one_line(text: &str) -> String {
    let text: String = text.replace(char::is_control, " ").nfc().collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Blank text is no rank.
pub(super) fn read_rank(text: &str) -> Result<Option<Rank>, Refusal> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    match Rank::read(text) {
        Some(rank) => Ok(Some(rank)),
        None => {
            let start: String = one_line(text).chars().take(20).collect();
            Err(Code::Invalid.because(message!("rank-unreadable", text = start)))
        }
    }
}
