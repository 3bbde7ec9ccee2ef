//! A round of a tournament in which all meet all once.
//!
//! The circle method gives every round in advance. It is only what the matching prefers, so that the
//! games which latecomers and absences leave over are made up in later rounds.

use std::collections::HashSet;

use integer_blossom::max_weight_matching;

use super::pairing::Draw;
use super::tournament::Entrant;
use crate::base::MemberId;
use crate::log::Attendance;

/// As many games as can be played come first, and then the circle's.
const ANY_GAME: i64 = 1_000_000;
const GAME_OF_CIRCLE: i64 = 5000;

/// `met` has each pair both ways round, and `round` counts from 0.
pub(super) fn draw(entrants: &[Entrant], met: &HashSet<[MemberId; 2]>, round: usize) -> Draw {
    let count = entrants.len();
    let is_playing = |place: usize| entrants[place].attendance == Attendance::Playing;
    let have_met =
        |one: usize, other: usize| met.contains(&[entrants[one].member, entrants[other].member]);
    let games_to_go = |one| (0..count).filter(|&other| !have_met(one, other)).count() as i64;
    let games_to_go: Vec<i64> = (0..count).map(games_to_go).collect();

    let circle = Circle::of(count);
    let mut weights = vec![0; count * count];
    for one in (0..count).filter(|&one| is_playing(one)) {
        for other in one + 1..count {
            if is_playing(other) && !have_met(one, other) {
                let is_due = circle.round_of(one, other) == round % circle.size;
                weights[one * count + other] = ANY_GAME
                    + GAME_OF_CIRCLE * i64::from(is_due)
                    + games_to_go[one]
                    + games_to_go[other];
            }
        }
    }

    let mut draw = Draw {
        pairs: Vec::new(),
        byes: Vec::new(),
    };
    for (one, opponent) in max_weight_matching(&weights, count).into_iter().enumerate() {
        match opponent {
            Some(other) if one < other => {
                let mut pair = [entrants[one].member, entrants[other].member];
                if !circle.lower_has_black(one, other) {
                    pair.reverse();
                }
                draw.pairs.push(pair);
            }
            None if is_playing(one) => draw.byes.push(entrants[one].member),
            _ => {}
        }
    }
    draw
}

/// An odd number of players stand in a circle. Of an even number, the last stands in its middle,
/// and plays whoever would have the bye.
struct Circle {
    size: usize,
}

impl Circle {
    fn of(players: usize) -> Self {
        let size = if players.is_multiple_of(2) {
            players.saturating_sub(1).max(1)
        } else {
            players
        };
        Self { size }
    }

    fn round_of(&self, lower: usize, higher: usize) -> usize {
        if higher == self.size {
            2 * lower % self.size
        } else {
            (lower + higher) % self.size
        }
    }

    /// In the end everyone has had each colour as often as the other, or once more.
    fn lower_has_black(&self, lower: usize, higher: usize) -> bool {
        if higher == self.size {
            lower <= self.size / 2
        } else {
            !(lower + higher).is_multiple_of(2)
        }
    }
}
