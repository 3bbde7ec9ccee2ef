//! What a hub gives out: each connection's messages, and views for those who are not connected.

use std::sync::Arc;

use super::connection::{Connection, Publishing};
use super::{ConnectionId, Hub, everyone};
use crate::base::{Access, Effort, MemberId, Timestamp};
use crate::message::Catalogue;
use crate::room::{Room, Table};
use crate::view::{
    self, Audience, Cursor, Encoder, Live, Outline, Text, Thought, ViewCache, Writer, patch,
};
use crate::wire::{Glance, People, View};

/// Making so many views takes about a millisecond.
const MANY_CONNECTIONS: usize = 50;

/// What is worked out once for everyone.
#[derive(Default)]
pub(super) struct Shared {
    /// One for each language that is read here.
    caches: Vec<ViewCache>,
    encoder: Encoder,
    outline: Outline,
    people: Arc<People>,
    /// The host, and the revision of the names, that `people` was made with. It is absent once
    /// someone has come or gone.
    pub people_made_with: Option<(MemberId, u64)>,
    /// Whether a player is going through a finished game of Minesweeper.
    is_replayed: bool,
}

impl Hub {
    /// What each connection is to be sent. A view comes before the acknowledgements that it
    /// includes, so a client can stop drawing a command of its own as soon as it is answered.
    pub fn publish(&mut self, now: Timestamp) -> Vec<(ConnectionId, Vec<Text>)> {
        debug_assert!(
            self.unsaved.is_empty(),
            "nothing is published before it is stored"
        );
        self.update_people();
        let game_number = self.room.table.game_number();
        if let Table::Board(table) = &mut self.room.table {
            let is_hidden = table.hides_colors();
            let tree = &mut table.stones.tree;
            self.shared.outline.update(tree, game_number, is_hidden);
        }
        let live = self.live();
        let mut round = Publishing {
            room: &self.room,
            live: &live,
            encoder: &mut self.shared.encoder,
            outline: &mut self.shared.outline,
            thoughts: &mut self.thoughts,
            now,
        };
        let mut mail = Vec::new();
        let mut has_new_views = self.views_are_stale;
        for (&id, connection) in &mut self.connections {
            let mut messages = std::mem::take(&mut connection.answers);
            if self.views_are_stale || connection.is_stale {
                let cache = cache_for(&mut self.shared.caches, connection.catalogue);
                if let Some(update) = connection.update(&mut round, cache) {
                    messages.insert(0, update);
                }
                has_new_views = true;
            }
            messages.extend(std::mem::take(&mut connection.pointers));
            if !messages.is_empty() {
                mail.push((id, messages));
            }
        }

        self.gather_positions();
        // Another game takes every connection back to the shared position.
        if self.shared.is_replayed {
            self.note_people_changed();
        }
        if has_new_views {
            self.shared.caches.iter_mut().for_each(ViewCache::shrink);
            self.shared.encoder.shrink();
        }
        self.shared.outline.end_round();
        self.views_are_stale = false;
        self.published_seq = self.room.seq();
        mail
    }

    /// How long publishing, or making one view, may take.
    pub fn effort_to_publish(&self) -> Effort {
        let mines = self.room.table.as_mines();
        let is_exploring = |connection: &Connection| connection.explorer_games.is_some();
        Effort::heavy_if(
            self.room.is_large()
                || self.connections.values().any(|it| is_exploring(it))
                || self.connections.len() > MANY_CONNECTIONS
                || mines.is_some_and(|mines| mines.owes_advice()),
        )
    }

    /// The shared position as the API answers with it, for someone who is not connected. Call it
    /// only after [`Hub::publish`].
    pub fn view_as_text(
        &mut self,
        member: Option<MemberId>,
        access: Access,
        now: Timestamp,
        catalogue: &'static Catalogue,
    ) -> Text {
        let live = self.live();
        let cache = cache_for(&mut self.shared.caches, catalogue);
        let thought = self
            .shared_position
            .and_then(|id| self.thoughts.thought(id));
        let view = view::view(
            &self.room,
            &live,
            visitor(&self.room, member, access, thought),
            cache,
        );
        let mut out = Writer::new();
        out.field("seq", &self.room.seq());
        out.field("now", &now);
        patch::write_whole(&mut out, &mut self.shared.encoder, &view);
        self.shared.encoder.shrink();
        out.finish()
    }

    /// The same view, made afresh.
    pub(crate) fn view(
        &self,
        member: Option<MemberId>,
        access: Access,
        catalogue: &'static Catalogue,
    ) -> View {
        let (people, is_replayed) = self.people();
        let live = Live {
            people: Arc::new(people),
            is_replayed,
            ..self.live()
        };
        let cache = &mut ViewCache::new(catalogue);
        let thought = self
            .shared_position
            .and_then(|id| self.thoughts.thought(id));
        view::view(
            &self.room,
            &live,
            visitor(&self.room, member, access, thought),
            cache,
        )
    }

    /// How the room stands for someone, in short. `now` is when the clocks are read.
    pub fn glance(
        &self,
        member: Option<MemberId>,
        access: Access,
        now: Timestamp,
        catalogue: &'static Catalogue,
    ) -> Glance {
        let view = self.view(member, access, catalogue);
        view::glance(view, self.room.changed_at, now, catalogue)
    }

    /// Makes the list of people anew if it may have changed, and then every view too if it has.
    fn update_people(&mut self) {
        let roster = &self.room.roster;
        let made_with = Some((roster.host, roster.revision));
        if self.shared.people_made_with == made_with {
            return;
        }
        self.shared.people_made_with = made_with;
        let (people, is_replayed) = self.people();
        if people != *self.shared.people {
            self.shared.people = Arc::new(people);
            self.views_are_stale = true;
        }
        self.views_are_stale |= is_replayed != self.shared.is_replayed;
        self.shared.is_replayed = is_replayed;
    }

    /// Who is here, and whether one of them is going through a replay.
    fn people(&self) -> (People, bool) {
        let everyone = everyone(&self.connections, &self.elsewhere);
        let person = |member| view::connected_person(&self.room, member);
        let players: Vec<_> = everyone.members().filter_map(person).collect();
        let people = People {
            // Whoever looks at a club without having joined it is watching.
            watchers: everyone.watchers + everyone.players.len() - players.len(),
            players,
        };
        (
            people,
            self.room.is_minesweeper() && everyone.is_looking_back,
        )
    }

    fn live(&self) -> Live {
        Live {
            watch_id: self.watch_id.clone(),
            people: Arc::clone(&self.shared.people),
            review: self.review.as_ref().map(|(_, review)| Arc::clone(review)),
            is_replayed: self.shared.is_replayed,
            reports: self.reports.clone(),
        }
    }
}

fn visitor<'a>(
    room: &Room,
    member: Option<MemberId>,
    access: Access,
    thought: Option<&'a Thought>,
) -> Audience<'a> {
    let table = room.table.as_board();
    Audience {
        member,
        access,
        cursor: Cursor::default(),
        scratch: None,
        thought,
        shows_evaluation: table.is_some_and(|table| table.analysis.valuing.is_some()),
        explorer_games: None,
        only_me: false,
    }
}

fn cache_for<'a>(
    caches: &'a mut Vec<ViewCache>,
    catalogue: &'static Catalogue,
) -> &'a mut ViewCache {
    let known = caches
        .iter()
        .position(|cache| cache.catalogue.language() == catalogue.language());
    let place = known.unwrap_or(caches.len());
    if known.is_none() {
        // Most rooms read one language, and a first `push` alone would make space for four.
        caches.reserve_exact(1);
        caches.push(ViewCache::new(catalogue));
    }
    &mut caches[place]
}
