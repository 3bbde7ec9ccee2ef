//! Who plays whom in one round, by a matching of the least cost.
//!
//! What a pair costs comes in tiers. Each tier weighs more than all the lower ones of a whole round
//! together, so no number of small gains buys a worse fault.

use std::collections::HashMap;

use boardroom_games::Color;
use integer_blossom::min_weight_perfect_matching;

use super::Board;
use crate::base::{MemberId, RandomFn};

const SECOND_BYE: i128 = 1 << 93;
const REPEAT: i128 = 1 << 77;
/// The bye goes to a low score.
const BYE_ABOVE_LOWEST: i128 = 1 << 67;
/// One of the pair would have had a colour three times more than the other.
const COLOR_FAR_OFF: i128 = 1 << 58;
const SCORE_DIFFERENCE: i128 = 1 << 32;
const SAME_COLOR_DUE: i128 = 1 << 18;
// What is left is the seeding, in units of 1.

/// No count in a cost is taken to be higher than this, which keeps the tiers apart.
const HIGHEST_COUNT: u32 = 60;

/// Only a small field plays so many of its pairs that one round can leave none for a later one.
const LARGEST_FIELD_PLANNED: usize = 24;
const PLANS_TRIED: usize = 30;

pub(super) struct Player {
    member: MemberId,
    /// In any unit. Like scores are paired.
    score: i32,
    byes: u32,
    /// Even games with Black, less those with White.
    balance: i32,
    last_color: Option<Color>,
}

pub(super) struct Field {
    /// The best first.
    players: Vec<Player>,
    /// The number of players, made even by a last one who stands for the bye.
    size: usize,
    /// How often each has met each, row by row.
    meetings: Vec<u32>,
}

pub(super) struct Draw {
    /// Black and White, from the top board down.
    pub pairs: Vec<[MemberId; 2]>,
    pub byes: Vec<MemberId>,
}

/// Each player's opponent, by their places in the field.
type Matching = Vec<usize>;

impl Player {
    pub(super) fn new(member: MemberId, score: i32, byes: u32) -> Self {
        Self {
            member,
            score,
            byes,
            balance: 0,
            last_color: None,
        }
    }
}

impl Field {
    /// `players` has the best first, and `history` the oldest.
    pub(super) fn new<'a>(
        mut players: Vec<Player>,
        history: impl IntoIterator<Item = &'a Board>,
    ) -> Self {
        let size = players.len().next_multiple_of(2);
        let members = players.iter().map(|player| player.member);
        let places: HashMap<MemberId, usize> = members.zip(0..).collect();
        let mut meetings = vec![0; size * size];
        for board in history {
            let [black, white] = board.players_at_start().into_array();
            if let (Some(&one), Some(&other)) = (places.get(&black), places.get(&white)) {
                meetings[one * size + other] += 1;
                meetings[other * size + one] += 1;
            }
            for (member, color, change) in [(black, Color::Black, 1), (white, Color::White, -1)] {
                if let (Some(&place), 0) = (places.get(&member), board.handicap) {
                    players[place].balance += change;
                    players[place].last_color = Some(color);
                }
            }
        }
        if size > players.len() {
            for (place, player) in players.iter().enumerate() {
                meetings[place * size + size - 1] = player.byes;
                meetings[(size - 1) * size + place] = player.byes;
            }
        }
        Self {
            players,
            size,
            meetings,
        }
    }

    /// The best round that still leaves `later_rounds` to be played without a repeat.
    pub(super) fn draw(&self, later_rounds: u32, random: RandomFn) -> Draw {
        let costs = self.costs();
        let mut matching = min_weight_perfect_matching(&costs, self.size);
        if self.size <= LARGEST_FIELD_PLANNED {
            let mut random = fastrand::Rng::with_seed(random());
            if let Some(safer) = self.safer_round(&matching, &costs, later_rounds, &mut random) {
                matching = safer;
            }
        }

        let mut draw = Draw {
            pairs: Vec::new(),
            byes: Vec::new(),
        };
        for (place, player) in self.players.iter().enumerate() {
            match self.players.get(matching[place]) {
                None => draw.byes.push(player.member),
                Some(lower) if place < matching[place] => {
                    let mut pair = [player.member, lower.member];
                    if !takes_black(player, lower, draw.pairs.len()) {
                        pair.reverse();
                    }
                    draw.pairs.push(pair);
                }
                Some(_) => {}
            }
        }
        draw
    }

    fn costs(&self) -> Vec<i128> {
        let mut group_sizes: HashMap<i32, usize> = HashMap::new();
        for player in &self.players {
            *group_sizes.entry(player.score).or_default() += 1;
        }
        let lowest = group_sizes.keys().copied().min().unwrap_or(0);
        let mut costs = vec![0; self.size * self.size];
        for (place, player) in self.players.iter().enumerate() {
            for lower_place in place + 1..self.size {
                let index = place * self.size + lower_place;
                let meetings = i128::from(self.meetings[index].min(HIGHEST_COUNT));
                let distance = lower_place - place;
                let Some(lower) = self.players.get(lower_place) else {
                    costs[index] = SECOND_BYE * meetings
                        + BYE_ABOVE_LOWEST * i128::from(player.score - lowest)
                        + distance as i128;
                    continue;
                };
                let difference = i128::from(player.score - lower.score);
                // The upper half of a group meets its lower half, in order.
                let mut seeding = distance;
                if difference == 0 {
                    seeding = distance.abs_diff(group_sizes[&player.score] / 2);
                }
                costs[index] = REPEAT * meetings
                    + SCORE_DIFFERENCE * difference * difference
                    + color_cost(player, lower)
                    + seeding as i128;
            }
        }
        costs
    }

    /// Another round than `best`, if that one leads to a dead end and the other does not.
    fn safer_round(
        &self,
        best: &Matching,
        costs: &[i128],
        later_rounds: u32,
        random: &mut fastrand::Rng,
    ) -> Option<Matching> {
        let rows = self.meetings.chunks(self.size);
        // Nobody meets themselves.
        let unmet = rows.map(|row| row.iter().filter(|&&count| count == 0).count() - 1);
        let rounds = unmet.min()?.min(later_rounds as usize + 1);
        if rounds < 2 {
            return None;
        }
        let mut after_best = self.meetings.clone();
        self.note(best, &mut after_best);
        if self.plan(&after_best, rounds - 1, random).is_some() {
            return None;
        }
        // The rounds of a plan can be played in any order.
        let cost = |matching: &Matching| -> i128 {
            let pairs = matching.iter().enumerate();
            pairs
                .map(|(one, other)| costs[one * self.size + other])
                .sum()
        };
        let plans = (0..PLANS_TRIED).map_while(|_| self.plan(&self.meetings, rounds, random));
        plans.flatten().min_by_key(cost)
    }

    /// So many rounds with no repeat, if some random tries find them.
    fn plan(
        &self,
        meetings: &[u32],
        rounds: usize,
        random: &mut fastrand::Rng,
    ) -> Option<Vec<Matching>> {
        for _ in 0..PLANS_TRIED {
            let mut meetings = meetings.to_vec();
            let mut plan = Vec::new();
            while let Some(matching) = self.any_new_round(&meetings, random) {
                self.note(&matching, &mut meetings);
                plan.push(matching);
                if plan.len() == rounds {
                    return Some(plan);
                }
            }
        }
        None
    }

    fn any_new_round(&self, meetings: &[u32], random: &mut fastrand::Rng) -> Option<Matching> {
        let cost = |&count: &u32| i64::from(count.min(1)) * 1_000_000 + random.i64(0..1000);
        let costs: Vec<i64> = meetings.iter().map(cost).collect();
        let matching = min_weight_perfect_matching(&costs, self.size);
        let is_new = |(one, other): (usize, &usize)| meetings[one * self.size + other] == 0;
        matching.iter().enumerate().all(is_new).then_some(matching)
    }

    fn note(&self, matching: &Matching, meetings: &mut [u32]) {
        for (one, other) in matching.iter().enumerate() {
            meetings[one * self.size + other] += 1;
        }
    }
}

/// Of two who are due the same colour, one must do without.
fn color_cost(one: &Player, other: &Player) -> i128 {
    if one.balance.signum() != other.balance.signum() {
        return 0;
    }
    match one.balance.abs().min(other.balance.abs()) {
        0 => 0,
        1 => SAME_COLOR_DUE,
        _ => COLOR_FAR_OFF,
    }
}

/// Whoever has had Black less gets it, and then whoever had White last.
fn takes_black(higher: &Player, lower: &Player, boards_above: usize) -> bool {
    if higher.balance != lower.balance {
        return higher.balance < lower.balance;
    }
    match (higher.last_color, lower.last_color) {
        (Some(color), _) => color == Color::White,
        (None, Some(color)) => color == Color::Black,
        (None, None) => boards_above.is_multiple_of(2),
    }
}
