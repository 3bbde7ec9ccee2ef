//! The parts of a view that are the same for all who read one language, each made once.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::{MemberId, NodeId};
use crate::message::Catalogue;
use crate::wire::{Advice, ChatLine, Judgement, Layout, Notes, Position, RecordInfo};

/// Its keys are numbers within one log, so it must be dropped if the room is replayed afresh.
pub(crate) struct ViewCache {
    pub catalogue: &'static Catalogue,
    /// By the game's number and the revision of its header.
    pub(super) layout: Cached<(usize, u64), Layout>,
    /// By the game's number and the revision of its header.
    pub(super) record: Cached<(usize, u64), RecordInfo>,
    /// By the game's number and the revision of its review.
    pub(super) review: Cached<(usize, u64), Vec<Judgement>>,
    /// By the `seq` of the latest line.
    pub(super) chat: Cached<Option<u64>, Vec<ChatLine>>,
    /// By the room's `seq` and the racer whose board it is about.
    pub(super) advice: Cached<(u64, Option<MemberId>), Advice>,
    /// By the room's `seq` and the node. Nearly everyone is at the same one.
    pub(super) scene: Cached<(u64, NodeId), Scene>,
}

/// A node as anyone sees it who looks there.
pub(super) struct Scene {
    pub rows: Vec<SmolStr>,
    /// With no legal moves, since those are for the player alone.
    pub position: Position,
    pub notes: Notes,
    /// Whether the referee has a move for `position.next` to make.
    pub has_turn: bool,
    pub has_stones: bool,
}

/// The last value that was made, and the key that it was made for. Views share it, which also lets
/// a patch see at a glance that it has not changed.
pub(super) struct Cached<K, T>(Option<(K, Arc<T>)>);

impl ViewCache {
    pub(crate) fn new(catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            layout: Cached(None),
            record: Cached(None),
            review: Cached(None),
            chat: Cached(None),
            advice: Cached(None),
            scene: Cached(None),
        }
    }

    /// Frees what the next entry would make useless anyway. Most rooms are idle most of the time.
    pub(crate) fn shrink(&mut self) {
        self.scene = Cached(None);
    }
}

impl<K: PartialEq, T> Cached<K, T> {
    pub(super) fn get(&mut self, key: K, make: impl FnOnce() -> T) -> Arc<T> {
        if let Some((known, value)) = &self.0
            && *known == key
        {
            return Arc::clone(value);
        }
        let value = Arc::new(make());
        self.0 = Some((key, Arc::clone(&value)));
        value
    }
}
