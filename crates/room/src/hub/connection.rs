//! One client of a room, and what it has been shown.

use boardroom_games::Point;

use super::scratch_line::Attempt;
use crate::base::{Sender, Timestamp};
use crate::message::{Catalogue, Refusal};
use crate::room::Room;
use crate::tree::At;
use crate::view::{self, Audience, Cursor, Live, ViewCache, outline, patch};
use crate::wire::{self, Down, Hello, Patch, ScratchLine, View};

pub(super) struct Connection {
    pub sender: Sender,
    pub catalogue: &'static Catalogue,
    pub pointer: Option<Point>,
    /// What waits for the next `publish`.
    pub queued: Vec<Down>,
    cursor: Cursor,
    /// Boxed, since few connections have one.
    scratch: Option<Box<Attempt>>,
    wants_outline: bool,
    /// The last view that it was sent.
    shown: Option<Shown>,
}

struct Shown {
    seq: u64,
    view: View,
    game_number: usize,
    outline_revision: usize,
}

impl Connection {
    pub(super) fn new(sender: Sender, hello: &Hello, catalogue: &'static Catalogue) -> Self {
        Self {
            sender,
            catalogue,
            pointer: None,
            queued: Vec::new(),
            cursor: Cursor {
                at: hello.at,
                whose: None,
            },
            scratch: None,
            wants_outline: hello.outline,
            shown: None,
        }
    }

    pub(super) fn look(&mut self, room: &Room, cursor: Cursor, line: Option<ScratchLine>) {
        self.cursor = cursor;
        // "mine" is settled now, so that nothing the member does in another tab can move this one.
        if let (Some(table), Some(at)) = (room.table.as_board(), cursor.at) {
            self.cursor.at = Some(At::Node(
                table.stones.node_seen(Some(self.sender.member), Some(at)),
            ));
        }

        let earlier = self.scratch.take().map(|attempt| *attempt);
        if let (Some(table), Some(line), Some(_)) = (room.table.as_board(), line, cursor.at) {
            let attempt = Attempt::new(line, self.sender.member, cursor.at, table, earlier);
            self.scratch = Some(Box::new(attempt));
        }
    }

    pub(super) fn is_looking_back(&self) -> bool {
        self.cursor.at.is_some()
    }

    pub(super) fn is_on_scratch(&self) -> bool {
        self.scratch.is_some()
    }

    pub(super) fn answer(&mut self, n: u64, answer: Result<u64, Refusal>) {
        self.queued.push(match answer {
            Ok(seq) => Down::Ack { n, seq },
            Err(refusal) => Down::Refused {
                n,
                refusal: wire::Refusal::new(&refusal, self.catalogue),
            },
        });
    }

    /// For trouble that belongs to no numbered command.
    pub(super) fn complain(&mut self, refusal: &Refusal) {
        self.queued.push(Down::Error {
            refusal: wire::Refusal::new(refusal, self.catalogue),
            fatal: false,
        });
    }

    /// The snapshot or patch that brings this connection up to date, if it is behind.
    pub(super) fn update(
        &mut self,
        room: &Room,
        live: &Live,
        cache: &mut ViewCache,
        now: Timestamp,
    ) -> Option<Down> {
        // Another game has a tree or a board of its own, in which the old node ids mean nothing.
        let game_number = room.table.game_number();
        if self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.game_number != game_number)
        {
            self.shown = None;
            self.cursor = Cursor::default();
            self.scratch = None;
        }
        if let (Some(attempt), Some(table)) = (&mut self.scratch, room.table.as_board()) {
            attempt.follow(table);
        }
        let audience = Audience {
            member: Some(self.sender.member),
            access: self.sender.access,
            cursor: self.cursor,
            scratch: self.scratch.as_ref().map(|attempt| attempt.seen()),
        };
        let view = view::view(room, live, audience, cache);
        let seq = room.seq();
        let mut outline = Vec::new();
        if self.wants_outline {
            outline = outline::since(
                room,
                self.shown.as_ref().map(|shown| shown.outline_revision),
            );
        }
        let message = match &self.shown {
            None => Down::Snapshot {
                seq,
                now,
                view: Box::new(view.clone()),
                outline,
            },
            Some(shown) => {
                let patch = patch::between(&shown.view, &view);
                if seq == shown.seq && patch == Patch::default() {
                    return None;
                }
                Down::Patch {
                    seq,
                    now,
                    patch: Box::new(patch),
                    outline,
                }
            }
        };
        self.shown = Some(Shown {
            seq,
            view,
            game_number,
            outline_revision: outline::revision(room),
        });
        Some(message)
    }
}
