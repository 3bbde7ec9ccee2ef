//! What a playout is worth, with a dynamic komi for games that are far from even.
//!
//! If nearly every playout is won, or nearly every one lost, then all moves look alike. So part of
//! the reward is for reaching a goal: a lead that the latest playouts sometimes reach and sometimes
//! miss.

/// How many playouts the goal is taken from. The first goal comes sooner.
const WINDOW: usize = 256;
const FIRST_WINDOW: usize = 32;

/// The share of the reward that is for the goal. A side that is ahead must not risk the win for it.
const GOAL_SHARE_AHEAD: f32 = 0.15;
const GOAL_SHARE_BEHIND: f32 = 0.7;

/// How the latest playouts went for the engine.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) win_rate: f32,
    /// The median, in points.
    pub(super) lead: f32,
}

/// One thread's memory of its latest playouts.
#[derive(Clone)]
pub(super) struct Rewards {
    /// The engine's lead in each, in a ring.
    leads: Vec<f32>,
    playouts: usize,
    /// It is 0 while the game is open.
    goal: f32,
}

impl Rewards {
    pub(super) fn new() -> Self {
        Self {
            leads: Vec::with_capacity(WINDOW),
            playouts: 0,
            goal: 0.0,
        }
    }

    /// Takes note of a playout that the engine ended with this lead, and rates it from 0 to 1.
    pub(super) fn rate(&mut self, lead: f32) -> f32 {
        if self.leads.len() < WINDOW {
            self.leads.push(lead);
        } else {
            self.leads[self.playouts % WINDOW] = lead;
        }
        self.playouts += 1;
        if self.playouts == FIRST_WINDOW || self.playouts.is_multiple_of(WINDOW) {
            // The goal is the lead nearest to 0 that a fifth reach and a fifth miss.
            let sorted = self.sorted_leads();
            let fifth = sorted.len() / 5;
            self.goal = sorted[fifth].max(0.0) + sorted[sorted.len() - 1 - fifth].min(0.0);
        }
        let share = if self.goal > 0.0 {
            GOAL_SHARE_AHEAD
        } else {
            GOAL_SHARE_BEHIND
        };
        (1.0 - share) * success(lead, 0.0) + share * success(lead, self.goal)
    }

    pub(super) fn outlook(&self) -> Outlook {
        let sorted = self.sorted_leads();
        let wins: f32 = sorted.iter().map(|&lead| success(lead, 0.0)).sum();
        Outlook {
            win_rate: wins / sorted.len().max(1) as f32,
            lead: sorted.get(sorted.len() / 2).copied().unwrap_or(0.0),
        }
    }

    fn sorted_leads(&self) -> Vec<f32> {
        let mut sorted = self.leads.clone();
        sorted.sort_by(f32::total_cmp);
        sorted
    }
}

/// 1 for passing the goal, and a half for just meeting it.
fn success(lead: f32, goal: f32) -> f32 {
    if lead > goal {
        1.0
    } else if lead < goal {
        0.0
    } else {
        0.5
    }
}
