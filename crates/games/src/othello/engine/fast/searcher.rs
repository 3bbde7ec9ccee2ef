//! One thread's state during a search.

use super::bits::Discs;
use super::cpu::{Cpu, compiled_for};
use super::endgame_table::EndgameTable;
use super::evaluation::Evaluation;
use super::last_flips::LastFlips;
use super::sharing::{OpenNode, Shared};

/// How many nodes pass between two looks at whether to go on. At full speed it is about a tenth of
/// a millisecond.
const NODES_BETWEEN_POLLS: u64 = 2048;

pub(super) struct Searcher<'a, C> {
    pub(super) cpu: C,
    pub(super) evaluation: Evaluation<'a, C>,
    pub(super) shared: &'a Shared<'a>,
    pub(super) last_flips: &'a LastFlips,
    pub(super) endgame_table: &'a mut EndgameTable,
    /// The positions searched or evaluated.
    pub(super) nodes: u64,
    /// The nodes on the way from the root that other threads may be in too.
    pub(super) open: Vec<OpenNode>,
    next_poll: u64,
}

/// Why a search returns without a score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interruption {
    Stopped,
    /// Another thread has settled the open node with this index.
    Settled(u8),
}

impl<'a, C: Cpu> Searcher<'a, C> {
    pub(super) fn new(
        evaluation: Evaluation<'a, C>,
        shared: &'a Shared<'a>,
        last_flips: &'a LastFlips,
        endgame_table: &'a mut EndgameTable,
    ) -> Self {
        Self {
            cpu: evaluation.cpu,
            evaluation,
            shared,
            last_flips,
            endgame_table,
            nodes: 0,
            open: Vec::new(),
            next_poll: NODES_BETWEEN_POLLS,
        }
    }

    #[inline(always)]
    pub(super) fn moves(&self, discs: Discs) -> u64 {
        self.evaluation.moves(discs)
    }

    #[inline(always)]
    pub(super) fn empty(&self, discs: Discs) -> u64 {
        self.evaluation.geometry.empty(discs)
    }

    /// The evaluation, in a function of its own, since its code is long.
    pub(super) fn evaluate(&mut self, discs: Discs) -> i32 {
        self.nodes += 1;
        compiled_for!(self.cpu, self.evaluation.score(discs))
    }

    /// Now and then, looks at whether this thread's work is still wanted.
    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Interruption> {
        if self.nodes < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.nodes + NODES_BETWEEN_POLLS;
        self.shared.check(&self.open)
    }
}
