//! Who is in a room through one server, in the form that it tells the others.

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

use crate::base::MemberId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    /// In order of arrival, each with where they point.
    pub players: Vec<(MemberId, Option<Point>)>,
    pub watchers: usize,
    /// Whether a player is going through a replay, or looks at an earlier position.
    #[serde(default)]
    pub is_looking_back: bool,
}

impl Presence {
    /// Someone who is there twice counts once, and points wherever either does.
    pub fn add_player(&mut self, member: MemberId, pointer: Option<Point>) {
        match self.players.iter_mut().find(|(known, _)| *known == member) {
            Some((_, known)) => *known = known.or(pointer),
            None => self.players.push((member, pointer)),
        }
    }

    pub fn add(&mut self, other: &Self) {
        for &(member, pointer) in &other.players {
            self.add_player(member, pointer);
        }
        self.watchers += other.watchers;
        self.is_looking_back |= other.is_looking_back;
    }

    pub(super) fn members(&self) -> impl Iterator<Item = MemberId> {
        self.players.iter().map(|&(member, _)| member)
    }

    /// Pointers are no part of a view.
    pub(super) fn gives_same_views(&self, other: &Self) -> bool {
        self.watchers == other.watchers
            && self.is_looking_back == other.is_looking_back
            && self.members().eq(other.members())
    }

    /// The pointers that have moved in a later presence, or have gone with their owners.
    pub(super) fn pointers_changed_in(&self, later: &Self) -> Vec<(MemberId, Option<Point>)> {
        let mut changes = Vec::new();
        for &(member, point) in &later.players {
            if self.pointer_of(member) != point {
                changes.push((member, point));
            }
        }
        for &(member, point) in &self.players {
            if point.is_some() && !later.members().any(|stayer| stayer == member) {
                changes.push((member, None));
            }
        }
        changes
    }

    fn pointer_of(&self, wanted: MemberId) -> Option<Point> {
        let (_, pointer) = self.players.iter().find(|&&(member, _)| member == wanted)?;
        *pointer
    }
}
