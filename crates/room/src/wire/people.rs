//! The people in a view.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::base::MemberId;

/// Who is connected.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct People {
    pub players: Vec<Person>,
    /// Only counted, so that the link for watching can be made public.
    pub watchers: usize,
}

/// How `People` changed, for a client that has asked not to be sent the whole list each time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PeopleChange {
    /// The players to take out of the list first.
    pub removed: Vec<MemberId>,
    /// The players to insert then, in this order, each at its index.
    pub added: Vec<(usize, Person)>,
    pub watchers: usize,
}

impl PeopleChange {
    pub(super) fn apply(self, people: &mut People) {
        people
            .players
            .retain(|person| !self.removed.contains(&person.id));
        for (index, person) in self.added {
            let place = index.min(people.players.len());
            people.players.insert(place, person);
        }
        people.watchers = self.watchers;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub id: MemberId,
    pub name: SmolStr,
    pub host: bool,
}
