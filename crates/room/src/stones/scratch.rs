//! A scratch line: what someone tries alone, as a list of commands from one of the room's nodes.
//!
//! They are decided as anywhere else, but on a copy of the way to that node. So they get the room's
//! rules and captures, and nothing of them is in the log until the line is shared.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{FileSize, Stones, StonesCommand, decide};
use crate::base::{MemberId, NodeId};
use crate::log::{Amendment, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::tree::{At, Site, UndoLists, amendments};

/// More than the moves of a whole game, with marks and comments.
const MOST_COMMANDS: usize = 600;

/// Each count takes an estimate of the dead stones, which costs as much as thousands of moves.
const MOST_COUNTS: usize = 5;

/// As far back as any referee looks. It bounds the size of a copy.
const STEPS_COPIED: usize = 1000;

/// So many moves are judged in well under a millisecond.
const QUICK_COMMANDS: usize = 4;

/// A copy of the way to a node, on which the shared position is the end of the scratch line.
pub(crate) struct Scratch {
    pub stones: Stones,
    member: MemberId,
    commands: usize,
    counts: usize,
}

impl Scratch {
    pub(crate) fn new(room: &Stones, member: MemberId, start: NodeId) -> Self {
        let mut tree = room.tree.excerpt(start, STEPS_COPIED);
        let copy = tree.shared();
        let node = tree.revise(copy);
        // The turn may follow from the room's next move, which the copy lacks.
        let due = room.line_to(start, &room.tree.board_at(start)).due;
        node.notes.set_to_play(Some(due));
        // Set-up stones then get a node of their own, and the line can be added to the room's tree
        // whatever hangs from its start there.
        node.had_branch = true;

        let mut counts = HashMap::new();
        if let Some(dead) = room.dead_at(start) {
            counts.insert(copy, dead.to_vec());
        }
        let mut estimates = HashMap::new();
        if let Some(estimate) = room.estimates.get(&start) {
            estimates.insert(copy, estimate.clone());
        }
        let stones = Stones {
            tree,
            undo_lists: UndoLists::default(),
            variant: room.variant,
            settings: room.settings,
            equipment: room.equipment,
            has_captures: room.has_captures,
            source: None,
            header_revision: 0,
            file_size: FileSize::default(),
            is_refereed: room.is_refereed,
            reached: HashMap::new(),
            last_jump: None,
            counts,
            estimates,
            phase: OnceLock::new(),
        };
        Self {
            stones,
            member,
            commands: 0,
            counts: 0,
        }
    }

    /// Carries out one more command, and returns what it came to.
    pub(crate) fn extend(&mut self, command: &StonesCommand) -> Result<Vec<StonesEvent>, Refusal> {
        let counts = self.counts + usize::from(is_count(command));
        if self.commands == MOST_COMMANDS || counts > MOST_COUNTS {
            let reason = message!(
                "scratch-too-long",
                most = MOST_COMMANDS,
                counts = MOST_COUNTS
            );
            return Err(Code::TooLarge.because(reason));
        }
        let command = match *command {
            // A line's order says what each move answers.
            StonesCommand::Play { point, .. } => StonesCommand::Play {
                point,
                after: self.stones.tree.shared(),
                game: None,
            },
            StonesCommand::Choose { choice, .. } => StonesCommand::Choose {
                choice,
                after: self.stones.tree.shared(),
                game: None,
            },
            // The copy's first position need not be the room's.
            StonesCommand::StartAgain { .. } => return Err(not_for_scratch()),
            _ if is_for_scratch(command) => command.clone(),
            _ => return Err(not_for_scratch()),
        };
        let events = decide(&self.stones, self.member, &command, None, 0)?;
        for event in &events {
            self.stones
                .apply(self.member, 0, event)
                .expect("what was just decided fits the copy");
        }
        self.commands += 1;
        self.counts = counts;
        Ok(events)
    }
}

/// These only go forward, and leave the room's settings as they are.
fn is_for_scratch(command: &StonesCommand) -> bool {
    use StonesCommand::{Arrow, Comment, Count, Dead, Mark, SetUp, ToPlay};
    command.is_free_edit()
        || matches!(
            command,
            SetUp { .. }
                | Comment { .. }
                | Mark { .. }
                | Arrow { .. }
                | ToPlay { .. }
                | Count { .. }
                | Dead { .. }
        )
}

pub(super) fn not_for_scratch() -> Refusal {
    Code::Invalid.because(message!("not-for-scratch"))
}

/// Whether carrying these out may take long enough to hold up a thread.
pub(crate) fn is_slow(commands: &[StonesCommand]) -> bool {
    commands.len() > QUICK_COMMANDS || commands.iter().any(is_count)
}

pub(crate) fn is_count(command: &StonesCommand) -> bool {
    *command == StonesCommand::Count { on: true }
}

/// The events that add a whole line to the room's tree, and take everyone to its end.
pub(super) fn share(
    room: &Stones,
    start: &Site,
    commands: &[StonesCommand],
) -> Result<Vec<StonesEvent>, Refusal> {
    let mut scratch = Scratch::new(room, start.member, start.node);
    let mut graft = Graft {
        room,
        member: start.member,
        start: start.node,
        here: start.node,
        events: Vec::new(),
    };
    for command in commands {
        for event in scratch.extend(command)? {
            graft.take(event)?;
        }
    }
    graft.events.push(StonesEvent::Shown(graft.here));
    Ok(graft.events)
}

/// Turns the events of a copy into the room's, whose nodes have other ids.
struct Graft<'a> {
    room: &'a Stones,
    member: MemberId,
    start: NodeId,
    /// Where the line has got to in the room's tree.
    here: NodeId,
    events: Vec<StonesEvent>,
}

impl Graft<'_> {
    fn take(&mut self, event: StonesEvent) -> Result<(), Refusal> {
        match event {
            StonesEvent::Added(step) => self.add(step)?,
            // The line has followed one of the room's moves, whose comment its author never saw.
            StonesEvent::Amended {
                to: Amendment::Comment(text),
                ..
            } if self.is_in_room() && self.here != self.start => {
                self.events
                    .extend(amendments::comment(&self.site()?, &text, Some(""))?);
            }
            StonesEvent::Amended {
                to: Amendment::ToPlay(_),
                ..
            } if self.is_in_room() && self.room.referee().is_some() => {
                return Err(Code::Conflict.because(message!("turn-is-fixed")));
            }
            StonesEvent::Amended { to, cause, .. } => {
                self.events.push(StonesEvent::Amended {
                    node: self.here,
                    to,
                    cause,
                });
            }
            StonesEvent::Counted(_, dead) => {
                self.events.push(StonesEvent::Counted(self.here, dead))
            }
            // Without an estimate it would only have KataGo go over stones that were marked by hand.
            StonesEvent::Guessed(_, ownership @ Some(_)) => {
                self.events.push(StonesEvent::Guessed(self.here, ownership))
            }
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, step: Step) -> Result<(), Refusal> {
        let step = Step {
            parent: self.here,
            ..step
        };
        if !self.is_in_room() || self.is_played_otherwise(&step) {
            // New nodes are numbered in order, and the line is at the last of them.
            let added = (self.here.index() + 1).saturating_sub(self.room.tree.next_id().index());
            self.here = self.room.tree.last_of_new_nodes(added + 1)?;
            self.events.push(StonesEvent::Added(step));
            return Ok(());
        }
        // The room may have this move already, or a finished game that it must not prolong.
        for event in self.site()?.take(step)? {
            match event {
                StonesEvent::Reached(node) => self.here = node,
                added => self.events.push(added),
            }
        }
        Ok(())
    }

    /// Whether the room has this move with other captures, which the rest of the line would not
    /// fit.
    fn is_played_otherwise(&self, step: &Step) -> bool {
        let tree = &self.room.tree;
        let mut children = tree[self.here].children.iter().map(|&child| &tree[child]);
        let twin = children.find(|child| step.play.is_some() && child.play == step.play);
        twin.is_some_and(|twin| {
            twin.changes.len() != step.changes.len()
                || twin
                    .changes
                    .iter()
                    .any(|change| !step.changes.contains(change))
        })
    }

    /// Whether the line is still on nodes that the room has.
    fn is_in_room(&self) -> bool {
        self.here < self.room.tree.next_id()
    }

    fn site(&self) -> Result<Site<'_>, Refusal> {
        self.room.site(self.member, Some(At::Node(self.here)))
    }
}
