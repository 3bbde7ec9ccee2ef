//! What follows a pupil's move: the other side's reply, and the verdict.

use super::{Attempt, Problem, Problems};
use crate::log::{Event, Play, ProblemsEvent, Verdict, Worth};

pub(super) struct Reply {
    pub moves: Vec<Play>,
    pub verdict: Option<Verdict>,
}

impl Reply {
    pub(super) fn with_no_move(verdict: Option<Verdict>) -> Self {
        Self {
            moves: Vec::new(),
            verdict,
        }
    }
}

impl Problems {
    /// The replies that are owed, as far as they are known. Only the solver's take time.
    pub(crate) fn consequences(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for &member in &self.waiting {
            let pupil = self.pupil(member);
            if let Some(attempt) = &pupil.current
                && let Some(Reply { moves, verdict }) = self.reply_in(attempt)
            {
                let pupil = member;
                events.push(
                    ProblemsEvent::Replied {
                        pupil,
                        moves,
                        verdict,
                    }
                    .into(),
                );
            }
        }
        events
    }

    fn reply_in(&self, attempt: &Attempt) -> Option<Reply> {
        let slot = &self.slots[attempt.problem];
        if !slot.is_judged() {
            return Some(Reply::with_no_move(None));
        }
        if slot.problem.is_ending {
            return slot.reply_in_ending(&attempt.moves, self.options.first_move_only);
        }
        Some(reply_in_lines(&slot.problem, attempt))
    }
}

/// A wrong line is played out as far as the author has it, since its end shows why it is wrong.
fn reply_in_lines(problem: &Problem, attempt: &Attempt) -> Reply {
    let Some(mut node) = problem.follow(&attempt.moves) else {
        return Reply::with_no_move(Some(Verdict::Wrong));
    };
    let mut moves = Vec::new();
    let mut has_failed = false;
    loop {
        match problem.nodes[node].worth {
            Some(Worth::Solves) => break,
            Some(Worth::Fails) => has_failed = true,
            Some(Worth::Right) | None => {}
        }
        let Some(reply) = choose_reply(problem, node, attempt.earlier_visits) else {
            break;
        };
        moves.extend(problem.nodes[reply].play);
        node = reply;
    }
    let is_at_end = problem
        .children_of_side(node, problem.to_play)
        .next()
        .is_none();
    let verdict = if problem.nodes[node].worth == Some(Worth::Solves) {
        Some(Verdict::Right)
    } else if has_failed || is_at_end {
        Some(Verdict::Wrong)
    } else {
        None
    };
    Reply { moves, verdict }
}

/// Where the author has several, each visit meets the next. After a right move, only a reply that
/// can be answered is played.
fn choose_reply(problem: &Problem, node: usize, earlier_visits: u32) -> Option<usize> {
    let replies: Vec<usize> = problem
        .children_of_side(node, problem.to_play.opponent())
        .filter(|&reply| problem.leads_to_answer(reply) == problem.leads_to_answer(node))
        .collect();
    let turn = (earlier_visits as usize).checked_rem(replies.len())?;
    Some(replies[turn])
}
