//! What is offered to an organiser who steps into a club's game.

use super::{Offers, with_color};
use crate::base::COLORS;
use crate::contest::{Contest, ContestCommand};
use crate::message;
use crate::stones::Stones;

const MINUTES_ADDED: u32 = 2;

pub(super) fn add(offers: &mut Offers, contest: &Contest, stones: &Stones) {
    if contest.is_on() {
        add_in_play(offers, contest, stones);
    }
    let mut declare = |id: String, label, winner, forfeit| {
        offers
            .add(id, label, ContestCommand::Declare { winner, forfeit })
            .confirmed(message!("confirm-declare", is_on = contest.is_on()));
    };
    for color in COLORS {
        let label = message!("win", winner = color);
        declare(with_color("declare", color), label, Some(color), false);
    }
    declare("declare_draw".into(), message!("draw"), None, false);
    for color in COLORS {
        let label = message!("win-by-forfeit", winner = color);
        let id = with_color("declare_forfeit_to", color);
        declare(id, label, Some(color), true);
    }
    declare("declare_void".into(), message!("both-forfeit"), None, true);
}

fn add_in_play(offers: &mut Offers, contest: &Contest, stones: &Stones) {
    let pause = ContestCommand::Pause {
        on: !contest.is_paused,
    };
    if contest.is_paused {
        offers.add("unpause", message!("action-unpause"), pause);
    } else {
        offers.add("pause", message!("action-pause"), pause);
    }
    if contest.take_back_turn(stones, None).is_ok() {
        let after = Some(stones.tree.shared());
        let label = message!("action-take-back");
        offers.add("take_back", label, ContestCommand::TakeBack { after });
    }
    if contest.clocks.is_some() {
        for color in COLORS {
            let label = message!("action-add-time", color = color, minutes = MINUTES_ADDED);
            let seconds = 60 * MINUTES_ADDED;
            let command = ContestCommand::AddTime { color, seconds };
            offers.add(with_color("add_time", color), label, command);
        }
    }
}
