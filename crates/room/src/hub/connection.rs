//! One client of a room, and what it has been shown.

use boardroom_games::Point;

use super::scratch_line::Attempt;
use super::thoughts::{PositionId, Thoughts, table_to_evaluate};
use crate::analysis;
use crate::base::{Sender, Timestamp};
use crate::message::{Catalogue, Refusal};
use crate::room::Room;
use crate::tree::At;
use crate::view::{self, Audience, Cursor, Encoder, Live, Outline, Text, ViewCache, Writer, patch};
use crate::wire::{self, Down, Hello, ScratchLine, View};

pub(super) struct Connection {
    pub sender: Sender,
    pub catalogue: &'static Catalogue,
    pub pointer: Option<Point>,
    /// The answers that wait for the next `publish`.
    pub answers: Vec<Text>,
    /// The others' pointers that wait for it.
    pub pointers: Vec<Text>,
    /// Its own view may have changed, though the room has not.
    pub is_stale: bool,
    cursor: Cursor,
    /// Boxed, since few connections have one.
    scratch: Option<Box<Attempt>>,
    /// Whether it wants the evaluation, unless it leaves that to the room.
    wants_evaluation: Option<bool>,
    /// The position that it sees, if that is to be evaluated, and the room's `seq` when that was so.
    evaluated: Option<(PositionId, u64)>,
    /// How many games it wants the explorer to list, if it has that open.
    pub explorer_games: Option<u32>,
    wants_outline: bool,
    wants_people_changes: bool,
    only_me: bool,
    /// The last view that it was sent.
    shown: Option<Shown>,
}

struct Shown {
    seq: u64,
    view: View,
    game_number: usize,
}

/// What the messages of one round are made from, and what they share.
pub(super) struct Publishing<'a> {
    pub room: &'a Room,
    pub live: &'a Live,
    pub encoder: &'a mut Encoder,
    pub outline: &'a mut Outline,
    pub thoughts: &'a mut Thoughts,
    pub now: Timestamp,
}

impl Connection {
    pub(super) fn new(sender: Sender, hello: &Hello, catalogue: &'static Catalogue) -> Self {
        Self {
            sender,
            catalogue,
            pointer: None,
            answers: Vec::new(),
            pointers: Vec::new(),
            is_stale: true,
            cursor: Cursor {
                at: hello.at,
                whose: None,
            },
            scratch: None,
            wants_evaluation: None,
            evaluated: None,
            explorer_games: None,
            wants_outline: hello.outline,
            wants_people_changes: hello.people_changes,
            only_me: hello.only_me,
            shown: None,
        }
    }

    pub(super) fn look(&mut self, room: &Room, cursor: Cursor, line: Option<ScratchLine>) {
        self.is_stale = true;
        self.cursor = cursor;
        self.evaluated = None;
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

    pub(super) fn wish_evaluation(&mut self, wish: Option<bool>) {
        self.wants_evaluation = wish;
        self.evaluated = None;
        self.is_stale = true;
    }

    pub(super) fn position_evaluated(&self) -> Option<PositionId> {
        self.evaluated.map(|(id, _)| id)
    }

    pub(super) fn is_looking_back(&self) -> bool {
        self.cursor.at.is_some()
    }

    pub(super) fn is_on_scratch(&self) -> bool {
        self.scratch.is_some()
    }

    pub(super) fn answer(&mut self, n: u64, answer: Result<u64, Refusal>) {
        let message = match answer {
            Ok(seq) => Down::Ack { n, seq },
            Err(refusal) => Down::Refused {
                n,
                refusal: wire::Refusal::new(&refusal, self.catalogue),
            },
        };
        self.answers.push(message.to_json().into());
    }

    /// For trouble that belongs to no numbered command.
    pub(super) fn complain(&mut self, refusal: &Refusal) {
        let message = Down::Error {
            refusal: wire::Refusal::new(refusal, self.catalogue),
            fatal: false,
        };
        self.answers.push(message.to_json().into());
    }

    /// The snapshot or patch that brings this connection up to date, if it is behind.
    pub(super) fn update(&mut self, round: &mut Publishing, cache: &mut ViewCache) -> Option<Text> {
        let room = round.room;
        self.is_stale = false;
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
        // News from an engine changes a view many times, and a scratch line is slow to look up.
        if self.evaluated.is_none_or(|(_, seq)| seq != room.seq()) {
            let position = self.position_to_evaluate(room, round.thoughts);
            self.evaluated = position.map(|id| (id, room.seq()));
        }
        let thought = self
            .position_evaluated()
            .and_then(|id| round.thoughts.thought(id));
        let audience = Audience {
            member: Some(self.sender.member),
            access: self.sender.access,
            cursor: self.cursor,
            scratch: self.scratch.as_ref().map(|attempt| attempt.seen()),
            thought,
            shows_evaluation: self.shows_evaluation(room),
            explorer_games: self.explorer_games,
            only_me: self.only_me,
        };
        let view = view::view(room, round.live, audience, cache);
        self.shown
            .take_if(|shown| !patch::can_lead(&shown.view, &view));
        let message = self.message_for(&view, round);
        self.shown = Some(Shown {
            seq: room.seq(),
            view,
            game_number,
        });
        message
    }

    fn shows_evaluation(&self, room: &Room) -> bool {
        let Some(table) = room.table.as_board() else {
            return false;
        };
        match self.wants_evaluation {
            Some(is_wanted) => is_wanted && table.allows_own_evaluation(),
            None => table.analysis.valuing.is_some(),
        }
    }

    /// The position that it sees, if that is to be evaluated. KataGo judges another try at a mistake
    /// even for someone who has the evaluation off.
    fn position_to_evaluate(&self, room: &Room, thoughts: &mut Thoughts) -> Option<PositionId> {
        let table = table_to_evaluate(room)?;
        let node = table
            .stones
            .node_seen(Some(self.sender.member), self.cursor.at);
        let scratch = self.scratch.as_ref().map(|attempt| attempt.seen());
        let retry = view::retry_seen(table, node, scratch);
        let is_judged =
            retry.is_some_and(|retry| !retry.is_best()) && !analysis::is_othello(&table.stones);
        if !self.shows_evaluation(room) && !is_judged {
            return None;
        }
        match scratch.and_then(|scratch| scratch.copy) {
            Some(copy) => thoughts.look_up(copy, copy.tree.shared()),
            None => thoughts.look_up_node(room, node),
        }
    }

    /// Clients read it as a [`Down::Snapshot`] or a [`Down::Patch`].
    fn message_for(&self, view: &View, round: &mut Publishing) -> Option<Text> {
        let seq = round.room.seq();
        let mut out = Writer::new();
        let kind = match self.shown {
            Some(_) => "patch",
            None => "snapshot",
        };
        out.field("type", kind);
        out.field("seq", &seq);
        out.field("now", &round.now);
        let mut tree = None;
        if self.wants_outline {
            tree = round.room.table.as_board().map(|table| &table.stones.tree);
        }

        let Some(shown) = &self.shown else {
            patch::write_whole(&mut out, round.encoder, view);
            if let Some(tree) = tree {
                round.outline.write_whole(&mut out, tree);
            }
            return Some(out.finish());
        };
        let fields_before = out.fields();
        let views = (&shown.view, view);
        patch::write_changes(&mut out, round.encoder, views, self.wants_people_changes);
        if seq == shown.seq && out.fields() == fields_before {
            return None;
        }
        if let Some(tree) = tree {
            round.outline.write_changes(&mut out, tree);
        }
        Some(out.finish())
    }
}
