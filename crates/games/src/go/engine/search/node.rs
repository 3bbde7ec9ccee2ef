//! A move in the search tree, which all threads share without locks.
//!
//! A move is valued by its own playouts, and while those are few by RAVE: the playouts in which the
//! same side played there at any later time (Gelly and Silver, 2011).

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use crate::go::playout::{NO_VERTEX, Vertex};

/// A move. Its rewards are those of the side that makes it.
pub(super) struct Node {
    vertex: u32,
    /// What is thought of the move before any playout, from about -1 to 1.
    prior: f32,
    /// Counted on the way down, so that other threads see a loss until the reward comes, and try
    /// other moves.
    visits: AtomicU32,
    /// In units of 1 / `REWARD_UNITS`.
    rewards: AtomicU32,
    /// The number of RAVE playouts in the upper half, and their rewards in the lower.
    rave: AtomicU64,
    pub(super) children: OnceLock<Box<[Node]>>,
}

/// Rewards are whole numbers, so that they can be added atomically. Two million playouts fit.
const REWARD_UNITS: f32 = 1000.0;

const PRIOR_VISITS: f32 = 20.0;
const PRIOR_BIAS: f32 = 0.15;
const RAVE_VISITS: f32 = 600.0;

/// How many won playouts a pass starts with.
const PASS_TRIALS: f32 = 10.0;

impl Node {
    pub(super) fn new(vertex: Vertex, prior: f32) -> Self {
        Self {
            vertex: vertex as u32,
            prior,
            visits: AtomicU32::new(0),
            rewards: AtomicU32::new(0),
            rave: AtomicU64::new(0),
            children: OnceLock::new(),
        }
    }

    pub(super) fn vertex(&self) -> Vertex {
        self.vertex as Vertex
    }

    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    pub(super) fn visit(&self) {
        self.visits.fetch_add(1, Relaxed);
    }

    pub(super) fn add_reward(&self, reward: f32) {
        self.rewards
            .fetch_add((reward * REWARD_UNITS) as u32, Relaxed);
    }

    /// Two threads may lose each other's update. That is rare and harmless, and a locked addition
    /// for every move of every playout is slow.
    pub(super) fn add_rave(&self, reward: f32) {
        let added = 1 << 32 | u64::from((reward * REWARD_UNITS) as u32);
        self.rave.store(self.rave.load(Relaxed) + added, Relaxed);
    }

    /// How promising the move is. The search always follows the highest.
    pub(super) fn urgency(&self) -> f32 {
        let visits = self.visits() as f32;
        let rewards = self.rewards.load(Relaxed) as f32 / REWARD_UNITS;
        if self.vertex() == NO_VERTEX {
            // A pass has no RAVE to speak for it, so it is tried until it proves worse.
            return (rewards + PASS_TRIALS) / (visits + PASS_TRIALS);
        }
        let rave = self.rave.load(Relaxed);
        let rave_visits = (rave >> 32) as u32 as f32;
        let rave_rewards = rave as u32 as f32 / REWARD_UNITS;

        // The prior counts as a few playouts, and adds a bias that fades with the real ones.
        let prior_rewards = PRIOR_VISITS * (0.5 + 0.5 * self.prior);
        let bias = PRIOR_BIAS * self.prior / (visits + 1.0).sqrt();
        // However many RAVE playouts there are, they count for no more than `RAVE_VISITS` real ones.
        let rave_weight = RAVE_VISITS / (RAVE_VISITS + rave_visits);
        let weighted_rewards = rewards + prior_rewards + rave_weight * rave_rewards;
        let weighted_visits = visits + PRIOR_VISITS + rave_weight * rave_visits;
        weighted_rewards / weighted_visits + bias
    }
}

/// The child to follow. There must be one.
pub(super) fn most_urgent(children: &[Node]) -> &Node {
    let mut best = &children[0];
    let mut highest = f32::MIN;
    for child in children {
        let urgency = child.urgency();
        if urgency > highest {
            highest = urgency;
            best = child;
        }
    }
    best
}
