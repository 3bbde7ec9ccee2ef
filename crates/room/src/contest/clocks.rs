//! The two clocks of a game: when each runs, and when a flag falls.

use std::time::Duration;

use boardroom_games::Color;

use super::{Contest, Span};
use crate::base::{NodeId, Sides, Timestamp};
use crate::log::{ContestEvent, Event, StonesEvent, Time, TimeControl};
use crate::rules::{TurnStage, sgf};
use crate::stones::Stones;
use crate::tree::Tree;

/// In milliseconds. It is the shortest time that the page offers in days.
const HALF_A_DAY: u64 = 12 * 3600 * 1000;

#[derive(Clone)]
pub(crate) struct Clocks {
    pub(super) control: TimeControl,
    /// As of `since`.
    left: Sides<Time>,
    /// Whose clock runs, and for a move at which node.
    running: Option<(Color, NodeId)>,
    since: Timestamp,
    has_started: bool,
    /// One for each timed move of the game, oldest first.
    presses: Vec<Press>,
}

/// What a side had left as it made a move, before the move earned it anything.
#[derive(Clone)]
struct Press {
    node: NodeId,
    mover: Color,
    before: Time,
}

impl Clocks {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            left: Sides::from_fn(|_| control.full()),
            running: None,
            since: 0,
            has_started: false,
            presses: Vec::new(),
        }
    }

    pub(super) fn set(
        &mut self,
        left: Sides<Time>,
        running: Option<(Color, NodeId)>,
        at: Timestamp,
        tree: &Tree,
    ) {
        self.presses
            .truncate(self.presses.len() - self.taken_back(tree).count());
        if let Some(mover) = self.has_just_moved(tree) {
            self.presses.push(Press {
                node: tree.shared(),
                mover,
                before: self.left_at(at)[mover],
            });
        }
        self.left = left;
        self.running = running;
        self.since = at;
        self.has_started = true;
    }

    /// A take-back does not take it away again.
    pub(super) fn add(&mut self, color: Color, time: u64) {
        self.left[color].main += time;
        for press in &mut self.presses {
            if press.mover == color {
                press.before.main += time;
            }
        }
    }

    /// The side whose clock still runs for a move that it has now made.
    fn has_just_moved(&self, tree: &Tree) -> Option<Color> {
        let (runner, thought_at) = self.running?;
        if tree[tree.shared()].parent == Some(thought_at) {
            Some(runner)
        } else {
            None
        }
    }

    /// The presses for moves that have left the tree since the clocks were set, the latest first.
    fn taken_back<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = &'a Press> {
        self.presses
            .iter()
            .rev()
            .take_while(|press| !tree.is_live(press.node))
    }

    /// Each side takes its time along to its new colour. The clock that runs was started for the
    /// position as it is now, and so is named rightly already.
    pub(super) fn exchange(&mut self) {
        self.left.exchange();
        for press in &mut self.presses {
            press.mover = press.mover.opponent();
        }
    }

    /// Whether the game is one for days, and not for one sitting.
    pub(super) fn are_in_days(&self) -> bool {
        let full = self.control.full();
        full.main.max(full.period) >= HALF_A_DAY
    }

    /// What a side had left when its clock last started or stopped.
    pub(crate) fn spans(&self, color: Color) -> Vec<Span> {
        self.control.spans(self.left[color])
    }

    /// When a side's clock started, if it is running.
    pub(crate) fn running_since(&self, color: Color) -> Option<Timestamp> {
        match self.running {
            Some((runner, _)) if runner == color => Some(self.since),
            _ => None,
        }
    }

    fn left_at(&self, moment: Timestamp) -> Sides<Time> {
        let mut left = self.left;
        if let Some((runner, _)) = self.running {
            left[runner] = self
                .control
                .after_thinking(left[runner], moment.saturating_sub(self.since));
        }
        left
    }
}

impl Contest {
    /// Whose flag falls next, and when.
    pub(crate) fn flag_fall(&self) -> Option<(Color, Timestamp)> {
        let clocks = self.clocks.as_ref()?;
        let (runner, _) = clocks.running?;
        Some((
            runner,
            clocks.since + clocks.control.allowance(clocks.left[runner]),
        ))
    }

    /// Charges nobody for the time since the server was last known to be up.
    pub(crate) fn credit_downtime(&self, last_up: Timestamp) -> Option<Event> {
        let clocks = self.clocks.as_ref()?;
        clocks.running?;
        Some(ContestEvent::Clocks(clocks.left_at(last_up), clocks.running).into())
    }

    /// How long an engine may think about the move that is due, if the game is timed.
    pub(crate) fn time_for_move(&self, stones: &Stones) -> Option<Duration> {
        let clocks = self.clocks.as_ref()?;
        Some(
            clocks
                .control
                .time_for_move(clocks.left[stones.turn()?.color]),
        )
    }

    /// Brings the clocks into line with the game, if they are not. A running one is charged until
    /// the moment at which the command `arrived`.
    pub(super) fn press_clocks(&self, stones: &Stones, arrived: Timestamp) -> Vec<Event> {
        let Some(clocks) = &self.clocks else {
            return Vec::new();
        };
        let due = self.clock_due(clocks, stones);
        let tree = &stones.tree;
        // After the game, moves leave the tree because someone who studies it removes them.
        let has_take_back = self.is_on() && clocks.taken_back(tree).next().is_some();
        if due == clocks.running && !has_take_back {
            return Vec::new();
        }
        let mut left = clocks.left_at(arrived);
        for press in clocks.taken_back(tree) {
            left[press.mover] = clocks
                .control
                .after_take_back(left[press.mover], press.before);
        }
        let mut events = Vec::new();
        let node = tree.shared();
        // A clock also stops for a pause or a take-back, which earn nothing.
        if let Some(mover) = clocks.has_just_moved(tree) {
            left[mover] = match stones.turn().map(|turn| turn.stage) {
                None | Some(TurnStage::Start) => clocks.control.after_turn(left[mover]),
                Some(TurnStage::Handicap) => clocks.control.with_overtime_renewed(left[mover]),
                Some(TurnStage::UnderWay) => left[mover],
            };
            events.push(StonesEvent::Noted(node, sgf::time_left(mover, left[mover])).into());
        }
        events.push(ContestEvent::Clocks(left, due).into());
        events
    }

    /// Whose clock should be running, and at which node. The clocks start once all seats are
    /// taken and the first move is made. That of a free seat stands.
    fn clock_due(&self, clocks: &Clocks, stones: &Stones) -> Option<(Color, NodeId)> {
        let is_ready =
            clocks.has_started || (!self.has_free_place() && stones.last_mover().is_some());
        let is_held_up = self.stall.is_some() || self.is_engine_starting(stones);
        if !is_ready || !self.is_on() || self.is_paused || is_held_up {
            return None;
        }
        let color = stones.turn()?.color;
        self.member_due(color, stones)?;
        Some((color, stones.tree.shared()))
    }
}
