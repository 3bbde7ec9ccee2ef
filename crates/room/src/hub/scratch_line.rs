//! The scratch line that one connection is on.

use crate::base::{MemberId, NodeId};
use crate::log::Play;
use crate::message;
use crate::message::{Code, Refusal};
use crate::room::BoardTable;
use crate::stones::StonesCommand;
use crate::stones::scratch::{self, Scratch};
use crate::tree::At;
use crate::view::ScratchSeen;
use crate::wire::ScratchLine;

pub(super) struct Attempt {
    line: ScratchLine,
    member: MemberId,
    start: Option<At>,
    /// Absent while the line has no command, so that its viewer sees the room's own node.
    copy: Option<WorkedOut>,
    refusal: Option<Refusal>,
}

/// The line, carried out as far as it goes.
struct WorkedOut {
    scratch: Scratch,
    /// How many of the commands applied.
    applied: usize,
    /// The revisions of the room's tree and settings that it was last compared with.
    revisions: (usize, u64),
}

impl Attempt {
    /// `earlier` is the connection's last line, whose work is kept if this one goes on from it.
    pub(super) fn new(
        line: ScratchLine,
        member: MemberId,
        start: Option<At>,
        table: &BoardTable,
        earlier: Option<Self>,
    ) -> Self {
        let mut attempt = Self {
            line,
            member,
            start,
            copy: None,
            refusal: None,
        };
        if let Some(earlier) = earlier
            && earlier.start == start
            && let Some(copy) = earlier.copy
            && attempt
                .line
                .commands
                .starts_with(&earlier.line.commands[..copy.applied])
            && copy.revisions == revisions(table)
        {
            attempt.copy = Some(copy);
        }
        attempt.carry_out(table);
        attempt
    }

    /// Keeps up with the room. A line of moves stays as it was worked out until its client sends
    /// another, so that what others do costs nothing here and moves nothing under its viewer.
    pub(super) fn follow(&mut self, table: &BoardTable) {
        if !table.allows_scratch_to(Some(self.member)) {
            self.carry_out(table);
            return;
        }
        // With only marks and words of their own, someone still sees what others write there.
        let commands = &self.line.commands;
        let is_only_notes = commands.iter().all(is_note);
        if is_only_notes
            && self
                .copy
                .as_ref()
                .is_some_and(|copy| copy.revisions != revisions(table))
        {
            self.copy = None;
            self.carry_out(table);
        }
    }

    pub(super) fn seen(&self) -> ScratchSeen<'_> {
        ScratchSeen {
            id: self.line.id,
            copy: self.copy.as_ref().map(|copy| &copy.scratch.stones),
            applied: self.copy.as_ref().map_or(0, |copy| copy.applied),
            has_edits: self.line.commands.iter().any(StonesCommand::is_edit),
            only_move: self.only_move(),
            refusal: self.refusal.as_ref(),
        }
    }

    fn only_move(&self) -> Option<Play> {
        let copy = self.copy.as_ref()?;
        let applied = &self.line.commands[..copy.applied];
        if applied.iter().filter(|command| command.is_edit()).count() != 1 {
            return None;
        }
        let tree = &copy.scratch.stones.tree;
        tree[tree.shared()].play
    }

    fn carry_out(&mut self, table: &BoardTable) {
        self.refusal = None;
        if self.line.commands.is_empty() {
            self.copy = None;
            return;
        }
        let start = match self.check(table) {
            Ok(start) => start,
            Err(refusal) => {
                self.copy = None;
                self.refusal = Some(refusal);
                return;
            }
        };
        let copy = self.copy.get_or_insert_with(|| WorkedOut {
            scratch: Scratch::new(&table.stones, self.member, start),
            applied: 0,
            revisions: revisions(table),
        });
        let commands = &self.line.commands;
        while copy.applied < commands.len() {
            let next = &commands[copy.applied];
            // A count guesses which stones are dead and who is ahead, which is an engine's aid.
            if scratch::is_count(next)
                && let Err(refusal) = table.check_allows_analysis()
            {
                self.refusal = Some(refusal);
                return;
            }
            if let Err(refusal) = copy.scratch.extend(next) {
                self.refusal = Some(refusal);
                return;
            }
            copy.applied += 1;
        }
    }

    /// The node that the line starts from, or why there can be no such line.
    fn check(&self, table: &BoardTable) -> Result<NodeId, Refusal> {
        if table.hides_colors() {
            return Err(Code::Forbidden.because(message!("colors-stay-hidden")));
        }
        if !table.allows_scratch_to(Some(self.member)) {
            return Err(Code::Forbidden.because(message!("no-scratch-in-game")));
        }
        table.stones.live_node(Some(self.member), self.start)
    }
}

fn revisions(table: &BoardTable) -> (usize, u64) {
    (table.stones.tree.revision(), table.stones.header_revision)
}

fn is_note(command: &StonesCommand) -> bool {
    matches!(
        command,
        StonesCommand::Mark { .. } | StonesCommand::Arrow { .. } | StonesCommand::Comment { .. }
    )
}
