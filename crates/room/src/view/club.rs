//! What each person sees of a club. All but their own part is the same for everyone.

mod lists;
mod own;
mod wall;

use std::collections::HashMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::cache::Cached;
use super::{TablePart, ViewCache, Viewer, actions};
use crate::base::MemberId;
use crate::club::Club;
use crate::tree::At;
use crate::wire::club::{Me, Racer, WallBoard};
use crate::wire::{Action, ClubTable, Layout, Surface, TableView};
use lists::Lists;

/// A move on any board makes everyone's view again, so all else in it must be at hand.
#[derive(Default)]
pub(super) struct ClubCache {
    /// The entry that `lists` and `own` are true as of.
    seq: u64,
    /// By the tournament's number.
    lists: HashMap<usize, Lists>,
    /// By the device. Watchers have none.
    own: HashMap<Option<MemberId>, OwnPart>,
    /// These two are by the room's `seq` and the revision of the reports.
    wall: Cached<(u64, u64), Vec<WallBoard>>,
    racers: Cached<(u64, u64), Vec<Racer>>,
    no_rows: Arc<Vec<SmolStr>>,
}

struct OwnPart {
    me: Arc<Me>,
    actions: Arc<Vec<Action>>,
}

/// Visitors who never join would otherwise add to the cache for as long as nothing happens.
const MOST_OWN_PARTS: usize = 2000;

pub(super) fn view(club: &Club, viewer: &Viewer, cache: &mut ViewCache) -> TablePart {
    let layout = cache.layout.get((0, 0), no_layout);
    let cache = cache.club.get_or_insert_default();
    let seq = viewer.room.seq();
    if cache.seq != seq || cache.own.len() > MOST_OWN_PARTS {
        cache.seq = seq;
        cache.lists.clear();
        cache.own.clear();
    }

    let own_part = cache.own.entry(viewer.player).or_insert_with(|| {
        let host = viewer.room.roster.host;
        let caller = viewer.player.map(|device| club.caller(device, host));
        let actions = caller.map(|caller| actions::in_club(club, caller, viewer));
        OwnPart {
            me: Arc::new(own::view(club, caller, viewer)),
            actions: Arc::new(actions.unwrap_or_default()),
        }
    });
    let number = match viewer.audience.cursor.at {
        Some(At::Node(number)) if (1..club.tournaments.len()).contains(&number.index()) => {
            number.index()
        }
        _ => club.tournaments.len(),
    };
    let lists = cache.lists.entry(number);
    let lists = lists.or_insert_with(|| lists::make(club, number, viewer));
    let mut table = ClubTable {
        club: Arc::clone(&lists.info),
        me: Arc::clone(&own_part.me),
        members: Arc::default(),
        former_members: Arc::default(),
        boards: Arc::default(),
        standings: Arc::default(),
        wall: Arc::default(),
        racers: Arc::default(),
    };
    if !viewer.audience.only_me {
        let reports = viewer.live.reports.clone().unwrap_or_default();
        let key = (seq, reports.revision);
        table.members = Arc::clone(&lists.members);
        table.former_members = Arc::clone(&lists.former_members);
        table.boards = Arc::clone(&lists.boards);
        table.standings = Arc::clone(&lists.standings);
        table.wall = cache.wall.get(key, || wall::boards(club, &reports, viewer));
        table.racers = cache
            .racers
            .get(key, || wall::racers(club, &reports, viewer));
    }
    TablePart {
        rows: Arc::clone(&cache.no_rows),
        layout,
        table: TableView::Club(Box::new(table)),
        actions: Arc::clone(&own_part.actions),
        may_edit: false,
    }
}

/// A club has no board of its own.
fn no_layout() -> Layout {
    Layout {
        surface: Surface::Wood,
        squares: false,
        columns: Vec::new(),
        rows: Vec::new(),
        stars: Vec::new(),
        rules: Vec::new(),
        cut: None,
    }
}
