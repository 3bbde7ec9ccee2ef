//! What is said of a problem, and of an attempt at it.

use boardroom_games::Color;

use crate::log::{Disguise, Play, Verdict};
use crate::message;
use crate::message::Message;
use crate::problems::{Attempt, Problems, Pupil, Slot};

/// `side` is the colour to play, as the viewer sees it.
pub(super) fn task(slot: &Slot, side: Color) -> Message {
    if slot.problem.is_ending {
        message!("problem-ending-to-play", side = side)
    } else {
        message!("problem-to-play", side = side)
    }
}

pub(super) fn of_answer(slot: &Slot, side: Color) -> Message {
    match slot.solutions.lead_after(&[]) {
        _ if !slot.is_judged() => task(slot, side),
        Some(lead) => message!(
            "problem-ending-answer",
            side = side,
            outcome = outcome(lead),
            margin = lead.abs()
        ),
        None if slot.problem.is_ending => message!("problem-solver-thinks"),
        None => message!("problem-answer", side = side),
    }
}

pub(super) fn of_attempt(slot: &Slot, attempt: &Attempt, next: Color) -> Message {
    let problem = &slot.problem;
    match attempt.verdict {
        Some(Verdict::Right) => match slot.solutions.lead_after(&[]) {
            Some(lead) => message!(
                "problem-ending-right",
                outcome = outcome(lead),
                margin = lead.abs()
            ),
            None => message!("problem-right"),
        },
        Some(Verdict::Wrong) if problem.is_ending => wrong_in_ending(slot, attempt),
        Some(Verdict::Wrong) if problem.follow(&attempt.moves).is_none() => {
            message!("problem-off-the-lines")
        }
        Some(Verdict::Wrong) => message!("problem-wrong"),
        Some(Verdict::HandedIn) => message!("problem-handed-in"),
        None if attempt.is_waiting => message!("problem-solver-thinks"),
        None => match (&attempt.hint, attempt.moves.last()) {
            (Some(points), _) if points.is_empty() => message!("problem-hint-pass"),
            (Some(_), _) => message!("problem-hint"),
            _ if !slot.is_judged() => message!("problem-to-play", side = next),
            (None, None) => task(slot, next),
            (None, Some(&Play(mover, point))) if mover == problem.to_play || point.is_none() => {
                message!("problem-other-side-passed", side = next.opponent())
            }
            (None, Some(_)) => message!("problem-go-on"),
        },
    }
}

fn wrong_in_ending(slot: &Slot, attempt: &Attempt) -> Message {
    let solutions = &slot.solutions;
    match (
        solutions.lead_after(&[]),
        solutions.lead_after(&attempt.moves),
    ) {
        (Some(best), Some(lead)) if lead < best => {
            message!("problem-ending-wrong", discs = best - lead)
        }
        _ => message!("problem-wrong"),
    }
}

/// How an ending turns out for the side that solves it.
fn outcome(lead: i32) -> &'static str {
    match lead {
        1.. => "win",
        0 => "draw",
        _ => "loss",
    }
}

/// What a pupil should know beside the status.
pub(super) fn remarks(set: &Problems, pupil: &Pupil, attempt: &Attempt) -> Vec<Message> {
    let mut remarks = Vec::new();
    if attempt.verdict.is_some() {
        if set.next_problem(pupil, attempt).is_none() {
            remarks.push(message!("remark-set-done"));
        }
        return remarks;
    }
    if attempt.is_repeat {
        remarks.push(message!("remark-repeat"));
    }
    let Disguise {
        symmetry,
        swaps_colors,
    } = attempt.disguise;
    if attempt.earlier_visits > 0 && symmetry != 0 {
        remarks.push(message!("remark-disguised", swapped = swaps_colors));
    } else if attempt.earlier_visits > 0 && swaps_colors {
        remarks.push(message!("remark-swapped"));
    }
    if !set.slots[attempt.problem].is_judged() {
        remarks.push(message!("remark-no-answer"));
    }
    remarks
}

/// `number` counts the pupil's attempts at this problem, from 1.
pub(super) fn label_of_attempt(attempt: &Attempt, number: usize) -> Message {
    let hints = attempt.hints;
    match attempt.verdict {
        Some(Verdict::Right) => message!("line-right", number = number, hints = hints),
        Some(Verdict::Wrong) if attempt.shows_answer => {
            message!("line-saw-answer", number = number)
        }
        Some(Verdict::Wrong) => message!("line-wrong", number = number, hints = hints),
        Some(Verdict::HandedIn) => message!("line-handed-in", number = number),
        None => message!("line-unfinished", number = number, hints = hints),
    }
}
