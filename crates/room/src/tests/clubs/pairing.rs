//! Whole tournaments with random results, checked against every other way to pair each round.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;

use super::Evening;
use crate::MemberId;
use crate::tests::support::{HOST, seeded};

/// What has happened so far. A bye is a game against nobody.
#[derive(Default)]
struct History {
    meetings: HashMap<(MemberId, Option<MemberId>), u32>,
    balance: HashMap<MemberId, i32>,
}

type Round = Vec<(MemberId, Option<MemberId>)>;

impl History {
    /// Pairs a round, and gives each game a random result.
    fn play_round(&mut self, evening: &mut Evening, random: &mut fastrand::Rng) -> Round {
        evening.next_round();
        let mut round = Vec::new();
        for board in evening.open_boards() {
            round.push((board.black, Some(board.white)));
            let winner = ["black", "white"][random.usize(0..2)];
            evening.host(json!({ "type": "set_result", "board": board.id, "winner": winner }));
        }
        let tournament = evening.seen_by(HOST).club.tournament.clone().unwrap();
        round.extend(tournament.byes.last().unwrap().iter().map(|&it| (it, None)));
        for &(black, white) in &round {
            *self.meetings.entry((black, white)).or_default() += 1;
            if let Some(white) = white {
                *self.meetings.entry((white, Some(black))).or_default() += 1;
                *self.balance.entry(black).or_default() += 1;
                *self.balance.entry(white).or_default() -= 1;
            }
        }
        round
    }

    fn most_meetings(&self) -> u32 {
        self.meetings.values().copied().max().unwrap()
    }

    fn worst_balance(&self) -> i32 {
        self.balance.values().map(|it| it.abs()).max().unwrap()
    }
}

fn all_rounds(players: &[MemberId]) -> Vec<Round> {
    let [first, rest @ ..] = players else {
        return vec![Vec::new()];
    };
    let mut opponents: Vec<Option<MemberId>> = rest.iter().copied().map(Some).collect();
    if players.len() % 2 == 1 {
        opponents.push(None);
    }
    let mut rounds = Vec::new();
    for opponent in opponents {
        let others: Vec<_> = rest
            .iter()
            .copied()
            .filter(|&it| Some(it) != opponent)
            .collect();
        for mut round in all_rounds(&others) {
            round.push((*first, opponent));
            rounds.push(round);
        }
    }
    rounds
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded(21) })]

    /// In the last round there is no later one to plan for.
    #[test]
    fn no_other_last_round_has_fewer_repeats_or_nearer_scores(
        size in 3..10_usize,
        rounds in 2..8_u32,
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut evening = Evening::of_size(size);
        evening.start(json!({ "rounds": rounds }));
        let mut history = History::default();
        for _ in 1..rounds {
            history.play_round(&mut evening, &mut random);
        }
        let standings = evening.seen_by(HOST).standings;
        let points: HashMap<_, _> = standings.iter().map(|it| (it.member, it.points as i32)).collect();
        let meetings = history.meetings.clone();
        // Second byes, repeats, the bye's score, and the squares of the differences.
        let faults = |round: &Round| {
            let mut faults = [0; 4];
            for pair @ (one, other) in round {
                let met = meetings.get(pair).copied().unwrap_or(0) as i32;
                let (tier, cost) = match other {
                    None => (0, points[one]),
                    Some(other) => (1, (points[one] - points[other]).pow(2)),
                };
                faults[tier] += met;
                faults[tier + 2] += cost;
            }
            faults
        };
        let players: Vec<MemberId> = points.keys().copied().collect();
        let best = all_rounds(&players).iter().map(faults).min().unwrap();
        prop_assert_eq!(faults(&history.play_round(&mut evening, &mut random)), best);
    }

    /// Six players can leave two triangles after three rounds, unless the pairing looks ahead.
    #[test]
    fn a_small_swiss_goes_to_its_last_possible_round_with_no_repeat(size in 4..9_usize, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let rounds = size.next_multiple_of(2) - 1;
        let mut evening = Evening::of_size(size);
        evening.start(json!({ "rounds": rounds }));
        let mut history = History::default();
        for _ in 0..rounds {
            history.play_round(&mut evening, &mut random);
        }
        prop_assert_eq!(history.most_meetings(), 1);
    }

    #[test]
    fn colours_stay_balanced_in_a_clubs_usual_swiss(size in 10..24_usize, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut evening = Evening::of_size(size);
        evening.start(json!({ "rounds": 5 }));
        let mut history = History::default();
        for _ in 0..5 {
            history.play_round(&mut evening, &mut random);
            prop_assert!(history.worst_balance() <= 2);
        }
        prop_assert_eq!(history.most_meetings(), 1);
    }
}

#[test]
fn a_round_robin_has_everyone_meet_once_in_the_fewest_rounds_with_even_colours() {
    for size in 2..=12_usize {
        let mut evening = Evening::of_size(size);
        evening.start(json!({ "system": "round_robin", "rounds": null }));
        let mut history = History::default();
        for _ in 1..size.next_multiple_of(2) {
            history.play_round(&mut evening, &mut fastrand::Rng::with_seed(1));
        }
        assert!(!evening.seen_by(HOST).club.competing, "{size}");
        assert_eq!(history.most_meetings(), 1);
        assert_eq!(history.meetings.len(), size * (size - 1) + size % 2 * size);
        assert!(history.worst_balance() <= 1, "{size}");
    }
}

#[test]
fn a_round_robin_makes_up_the_games_of_a_latecomer_and_of_one_who_sat_out() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut evening = Evening::of_size(4);
    evening.start(json!({ "system": "round_robin", "rounds": null }));
    let mut history = History::default();
    history.play_round(&mut evening, &mut random);
    evening.paste("Late");
    evening.attend("P1", "sitting_out");
    while evening.seen_by(HOST).club.competing {
        history.play_round(&mut evening, &mut random);
    }
    history.meetings.retain(|(_, other), _| other.is_some());
    assert_eq!((history.meetings.len(), history.most_meetings()), (20, 1));
    // Ten games, and one bye each however the rests fell.
    let standings = evening.seen_by(HOST).standings;
    assert_eq!(standings.iter().map(|it| it.points).sum::<f64>(), 15.0);
}
