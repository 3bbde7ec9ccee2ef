//! What is offered to someone who solves a problem.

use boardroom_games::record::GameKind;

use super::Offers;
use crate::log::Verdict;
use crate::message;
use crate::problems::{Attempt, Problems, ProblemsCommand, Pupil};

pub(super) fn add(
    offers: &mut Offers,
    set: &Problems,
    pupil: &Pupil,
    own: &Attempt,
    is_host: bool,
) {
    let attempt = Some(own.number);
    let is_missed = own.verdict == Some(Verdict::Wrong);
    if own.is_touched() {
        let again = offers.add(
            "try_again",
            message!("action-try-again"),
            ProblemsCommand::TryAgain { attempt },
        );
        if is_missed {
            again.suggested();
        }
    }
    if set.check_may_have_hint(own).is_ok() && own.hint.is_none() {
        offers.add(
            "hint",
            message!("action-hint"),
            ProblemsCommand::ProblemHint { attempt },
        );
    }
    if set.check_may_see_answer(pupil, own, is_host).is_ok() && !own.shows_answer {
        offers.add(
            "show_answer",
            message!("action-show-answer"),
            ProblemsCommand::ShowAnswer { attempt },
        );
    }
    if set.check_may_hand_in(own).is_ok() {
        offers
            .add(
                "hand_in",
                message!("action-hand-in"),
                ProblemsCommand::HandIn { attempt },
            )
            .suggested();
    }
    if set.has_passes
        && own.verdict.is_none()
        && set.slots[own.problem].problem.kind == GameKind::Go
    {
        let pass = ProblemsCommand::Solve {
            point: None,
            attempt,
            after: Some(own.moves.len()),
        };
        offers.add("pass", message!("action-pass"), pass);
    }
    if set.next_problem(pupil, own).is_some() {
        let label = match own.verdict {
            Some(_) => message!("action-next-problem"),
            None => message!("action-skip-problem"),
        };
        let next = offers.add(
            "next_problem",
            label,
            ProblemsCommand::NextProblem { attempt },
        );
        if own.verdict.is_some() && !is_missed {
            next.suggested();
        }
    }
}
