//! What would put back each amendment that can still be undone.

use std::collections::BTreeMap;

use boardroom_games::Point;

use crate::base::{MemberId, NodeId};
use crate::log::Amendment;

#[derive(Clone, Default)]
pub(super) struct Reversals {
    /// By node, author and number.
    all: BTreeMap<(NodeId, MemberId, u64), Reversal>,
    /// Who last amended each part of a node, and the numbers of their reversals of it.
    by_part: BTreeMap<(NodeId, Part), (MemberId, Vec<u64>)>,
    next_number: u64,
}

#[derive(Clone)]
pub(super) struct Reversal {
    /// The entry that made the amendment.
    pub seq: u64,
    pub to: Amendment,
}

/// What an amendment that can be undone is about. Text has its own undo, where it is typed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Stone(Point),
    Mark(Point),
    Arrow(Point, Point),
    Nigiri,
}

impl Part {
    pub(super) fn of(amendment: &Amendment) -> Option<Self> {
        match *amendment {
            Amendment::Stone(point, _) => Some(Self::Stone(point)),
            Amendment::Mark(point, _) => Some(Self::Mark(point)),
            Amendment::Arrow(from, to, _) => Some(Self::Arrow(from, to)),
            Amendment::Nigiri(..) => Some(Self::Nigiri),
            Amendment::Comment(_) | Amendment::ToPlay(_) | Amendment::Fact(..) => None,
        }
    }
}

impl Reversals {
    /// What would put back a member's latest amendment of a node.
    pub(super) fn latest(&self, node: NodeId, member: MemberId) -> Option<&Reversal> {
        self.latest_with_number(node, member)
            .map(|(_, reversal)| reversal)
    }

    /// The same for all that its entry amended there, the latest first.
    pub(super) fn of_latest_entry(
        &self,
        node: NodeId,
        member: MemberId,
    ) -> impl Iterator<Item = &Reversal> {
        let seq = self.latest(node, member).map(|latest| latest.seq);
        let own = self.all.range((node, member, 0)..=(node, member, u64::MAX));
        own.rev()
            .map(|(_, reversal)| reversal)
            .take_while(move |reversal| Some(reversal.seq) == seq)
    }

    /// Takes note of an amendment. An undo uses up its author's latest reversal, and anything else
    /// adds `reversal`.
    pub(super) fn note(
        &mut self,
        node: NodeId,
        member: MemberId,
        reversal: Reversal,
        is_undo: bool,
    ) {
        let Some(part) = Part::of(&reversal.to) else {
            return;
        };
        let (owner, numbers) = self
            .by_part
            .entry((node, part))
            .or_insert((member, Vec::new()));
        // Other people's undo must not reach what this member has now set.
        if *owner != member {
            for number in numbers.drain(..) {
                self.all.remove(&(node, *owner, number));
            }
            *owner = member;
        }
        if is_undo && let Some((number, _)) = self.latest_with_number(node, member) {
            self.all.remove(&(node, member, number));
            return;
        }
        self.next_number += 1;
        self.all.insert((node, member, self.next_number), reversal);
        if let Some((_, numbers)) = self.by_part.get_mut(&(node, part)) {
            numbers.push(self.next_number);
        }
    }

    fn latest_with_number(&self, node: NodeId, member: MemberId) -> Option<(u64, &Reversal)> {
        let mut own = self.all.range((node, member, 0)..=(node, member, u64::MAX));
        let (&(_, _, number), reversal) = own.next_back()?;
        Some((number, reversal))
    }
}
