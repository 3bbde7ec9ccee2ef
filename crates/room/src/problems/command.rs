//! What pupils and their teacher can ask of a set.

use std::collections::HashMap;
use std::sync::Arc;

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

use super::hint::{Hint, hint};
use super::problem::LONGEST_LINE;
use super::reading::{MOST_PROBLEMS, too_many_problems};
use super::{Attempt, Frame, Problem, Problems, Pupil, Reading, Standing};
use crate::base::MemberId;
use crate::log::{Play, ProblemsEvent, SetOptions, Vary, Verdict};
use crate::message;
use crate::message::{Code, Message, Refusal};

/// An addition is stored in parts of about so many bytes, so that no commit takes long.
const BYTES_PER_PART: usize = 128 << 10;

/// A set grows no further than this. It is about what the limits on one reading allow.
const MOST_BYTES: usize = 64 << 20;

/// `attempt` is the view's, so that a late or a doubled command is refused, and is not taken for the
/// next problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ProblemsCommand {
    /// A move on a point of the view's rows, or with no point a pass.
    Solve {
        #[serde(deserialize_with = "Option::deserialize")]
        point: Option<Point>,
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
        /// How many moves the sender saw on the board.
        #[cfg_attr(test, ts(optional))]
        after: Option<usize>,
    },
    TryAgain {
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
    },
    NextProblem {
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
    },
    /// Goes to the problem with this number, from 1.
    OpenProblem { number: usize },
    ProblemHint {
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
    },
    ShowAnswer {
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
    },
    /// Ends an attempt at a problem that has no answer.
    HandIn {
        #[cfg_attr(test, ts(optional))]
        attempt: Option<u32>,
    },
    /// For the host. What is not given stays as it is.
    SetOptions {
        #[cfg_attr(test, ts(optional))]
        answers: Option<bool>,
        #[cfg_attr(test, ts(optional))]
        hints: Option<bool>,
        #[cfg_attr(test, ts(optional))]
        vary: Option<Vary>,
        #[cfg_attr(test, ts(optional))]
        first_move_only: Option<bool>,
    },
    /// For the host. The problem keeps its number, and pupils' work on it is kept.
    LeaveOut { number: usize, on: bool },
    /// Only the server makes this one, from files that the host has sent.
    #[serde(skip)]
    AddProblems(Arc<Addition>),
}

#[derive(Debug, Default, PartialEq)]
pub struct Addition {
    problems: Vec<Problem>,
    warnings: Vec<Message>,
}

impl Reading {
    /// The commands that add all this to a set, in order.
    pub fn into_commands(self) -> Vec<ProblemsCommand> {
        let (problems, warnings) = self.into_parts();
        let mut commands = Vec::new();
        let mut part = Addition::default();
        let mut bytes = 0;
        for problem in problems {
            if bytes > BYTES_PER_PART {
                commands.push(ProblemsCommand::AddProblems(Arc::new(std::mem::take(
                    &mut part,
                ))));
                bytes = 0;
            }
            bytes += problem.bytes();
            part.problems.push(problem);
        }
        part.warnings = warnings;
        commands.push(ProblemsCommand::AddProblems(Arc::new(part)));
        commands
    }
}

impl Problems {
    pub(crate) fn decide(
        &self,
        member: MemberId,
        is_host: bool,
        command: &ProblemsCommand,
    ) -> Result<Vec<ProblemsEvent>, Refusal> {
        use ProblemsCommand::{AddProblems, LeaveOut, SetOptions};
        if !matches!(
            command,
            AddProblems(_) | LeaveOut { .. } | SetOptions { .. }
        ) {
            return self.decide_for_pupil(&self.pupil(member), is_host, command);
        }
        if !is_host {
            return Err(Code::Forbidden.because(message!("only-host-changes-set")));
        }
        Ok(self.decide_for_host(command)?.into_iter().collect())
    }

    fn decide_for_host(&self, command: &ProblemsCommand) -> Result<Option<ProblemsEvent>, Refusal> {
        Ok(match *command {
            ProblemsCommand::SetOptions {
                answers,
                hints,
                vary,
                first_move_only,
            } => Some(ProblemsEvent::Options(SetOptions {
                answers: answers.unwrap_or(self.options.answers),
                hints: hints.unwrap_or(self.options.hints),
                vary: vary.unwrap_or(self.options.vary),
                first_move_only: first_move_only.unwrap_or(self.options.first_move_only),
            })),
            ProblemsCommand::LeaveOut { number, on } => {
                let problem = self.place_of(number)?;
                let mut others = (0..self.slots.len()).filter(|&other| other != problem);
                if on && !others.any(|other| self.offers(other)) {
                    return Err(Code::Conflict.because(message!("set-needs-a-problem")));
                }
                Some(ProblemsEvent::LeftOut(problem, on))
            }
            ProblemsCommand::AddProblems(ref addition) => self.add_new(addition)?,
            _ => None,
        })
    }

    /// A problem that the set has already is passed over, so sending files twice does no harm.
    fn add_new(&self, addition: &Addition) -> Result<Option<ProblemsEvent>, Refusal> {
        let mut by_length: HashMap<usize, Vec<&Problem>> = HashMap::new();
        for slot in self.slots.iter() {
            let problem = &*slot.problem;
            by_length.entry(problem.bytes()).or_default().push(problem);
        }
        let mut problems = addition.problems.clone();
        problems.retain(|new| {
            let mut alike = by_length.get(&new.bytes()).into_iter().flatten();
            !alike.any(|old| {
                old.nodes == new.nodes && old.size == new.size && old.to_play == new.to_play
            })
        });
        if self.slots.len() + problems.len() > MOST_PROBLEMS {
            return Err(too_many_problems());
        }
        if self.bytes > MOST_BYTES {
            return Err(Code::TooLarge.because(message!("set-full")));
        }
        let mut warnings = addition.warnings.clone();
        warnings.retain(|warning| !self.warnings.contains(warning));
        if problems.is_empty() && warnings.is_empty() {
            return Ok(None);
        }
        Ok(Some(ProblemsEvent::Added { problems, warnings }))
    }

    fn decide_for_pupil(
        &self,
        pupil: &Pupil,
        is_host: bool,
        command: &ProblemsCommand,
    ) -> Result<Vec<ProblemsEvent>, Refusal> {
        let attempt = self.attempt_of(pupil);
        if command
            .attempt()
            .is_some_and(|number| number != attempt.number)
        {
            return Err(moved_on());
        }
        let end_with = |verdict| ProblemsEvent::Replied {
            pupil: pupil.member,
            moves: Vec::new(),
            verdict: Some(verdict),
        };
        let mut events = Vec::new();
        if pupil.current.is_none() {
            events.push(self.visit(pupil, attempt.problem));
        }
        match *command {
            ProblemsCommand::Solve { point, after, .. } => {
                if after.is_some_and(|moves| moves != attempt.moves.len()) {
                    return Err(moved_on());
                }
                events.push(ProblemsEvent::Moved(self.judge_move(&attempt, point)?));
            }
            ProblemsCommand::TryAgain { .. } => events.push(ProblemsEvent::Began {
                problem: attempt.problem,
                disguise: attempt.disguise,
                is_retry: true,
            }),
            ProblemsCommand::NextProblem { .. } => match self.next_problem(pupil, &attempt) {
                Some(problem) => events.push(self.visit(pupil, problem)),
                None => return Err(Code::Conflict.because(message!("no-next-problem"))),
            },
            ProblemsCommand::OpenProblem { number } => {
                let problem = self.place_of(number)?;
                if !self.offers(problem) {
                    return Err(Code::Conflict.because(message!("problem-is-left-out")));
                }
                events.push(self.visit(pupil, problem));
            }
            ProblemsCommand::ProblemHint { .. } => {
                self.check_may_have_hint(&attempt)?;
                match hint(&self.slots[attempt.problem], &attempt) {
                    _ if attempt.hint.is_some() => {}
                    Hint::Points(points) => events.push(ProblemsEvent::Hinted(points)),
                    Hint::TooLate => events.push(end_with(Verdict::Wrong)),
                    Hint::NotKnown => return Err(solver_at_work()),
                }
            }
            ProblemsCommand::ShowAnswer { .. } => {
                self.check_may_see_answer(pupil, &attempt, is_host)?;
                if attempt.verdict.is_none() {
                    events.push(end_with(Verdict::Wrong));
                }
                events.push(ProblemsEvent::AnswerShown);
            }
            ProblemsCommand::HandIn { .. } => {
                self.check_may_hand_in(&attempt)?;
                events.push(end_with(Verdict::HandedIn));
            }
            _ => {}
        }
        Ok(events)
    }

    fn visit(&self, pupil: &Pupil, problem: usize) -> ProblemsEvent {
        ProblemsEvent::Began {
            problem,
            disguise: self.disguise_for(pupil, problem),
            is_retry: false,
        }
    }

    /// The place in the set of the problem with this number.
    pub(crate) fn place_of(&self, number: usize) -> Result<usize, Refusal> {
        let last = self.slots.len();
        if number == 0 || number > last {
            return Err(Code::Invalid.because(message!("no-such-problem", last = last)));
        }
        Ok(number - 1)
    }

    /// The move that a point of the pupil's frame stands for, if it can be made.
    fn judge_move(&self, attempt: &Attempt, shown: Option<Point>) -> Result<Play, Refusal> {
        check_is_open(attempt)?;
        let slot = &self.slots[attempt.problem];
        let problem = &*slot.problem;
        let moves = &attempt.moves;
        if moves.len() >= LONGEST_LINE {
            return Err(Code::TooLarge.because(message!("attempt-too-long", most = LONGEST_LINE)));
        }
        let frame = Frame::new(problem, attempt.disguise, moves);
        let point = match shown.map(|shown| frame.original(shown)) {
            Some(None) => return Err(Code::Invalid.because(message!("illegal-go-off-board"))),
            point => point.flatten(),
        };
        let color = if slot.is_judged() {
            problem.to_play
        } else {
            problem.due_after(moves)
        };
        let play = Play(color, point);
        // An author may mean other rules, or take a ko back without writing out its threat.
        let is_authors = problem
            .follow(moves)
            .and_then(|node| problem.child(node, play))
            .is_some();
        let before = moves
            .split_last()
            .map(|(_, earlier)| problem.board_after(earlier));
        match problem.objection(&problem.board_after(moves), before.as_ref(), play) {
            Some(reason) if !is_authors => Err(Code::Conflict.because(reason)),
            _ => Ok(play),
        }
    }

    pub(crate) fn check_may_have_hint(&self, attempt: &Attempt) -> Result<(), Refusal> {
        if !self.options.hints {
            return Err(Code::Forbidden.because(message!("set-has-no-hints")));
        }
        self.check_is_judged(attempt)?;
        check_is_open(attempt)
    }

    /// Solving a problem earns its answer. So does trying it, if the teacher allows that.
    pub(crate) fn check_may_see_answer(
        &self,
        pupil: &Pupil,
        attempt: &Attempt,
        is_host: bool,
    ) -> Result<(), Refusal> {
        self.check_is_judged(attempt)?;
        let has_tried = !matches!(
            pupil.standing(attempt.problem),
            Standing::Untried | Standing::Started
        );
        if !is_host && attempt.verdict != Some(Verdict::Right) {
            if !self.options.answers {
                return Err(Code::Forbidden.because(message!("answer-after-solving")));
            }
            if !has_tried {
                return Err(Code::Forbidden.because(message!("answer-after-trying")));
            }
        }
        let slot = &self.slots[attempt.problem];
        if attempt.is_waiting
            || (slot.problem.is_ending && slot.solutions.lead_after(&[]).is_none())
        {
            return Err(solver_at_work());
        }
        Ok(())
    }

    pub(crate) fn check_may_hand_in(&self, attempt: &Attempt) -> Result<(), Refusal> {
        check_is_open(attempt)?;
        if self.slots[attempt.problem].is_judged() || attempt.moves.is_empty() {
            return Err(Code::Conflict.because(message!("nothing-to-hand-in")));
        }
        Ok(())
    }

    fn check_is_judged(&self, attempt: &Attempt) -> Result<(), Refusal> {
        if !self.slots[attempt.problem].is_judged() {
            return Err(Code::Conflict.because(message!("problem-has-no-answer")));
        }
        Ok(())
    }
}

impl ProblemsCommand {
    fn attempt(&self) -> Option<u32> {
        match *self {
            Self::Solve { attempt, .. }
            | Self::TryAgain { attempt }
            | Self::NextProblem { attempt }
            | Self::ProblemHint { attempt }
            | Self::ShowAnswer { attempt }
            | Self::HandIn { attempt } => attempt,
            _ => None,
        }
    }
}

fn check_is_open(attempt: &Attempt) -> Result<(), Refusal> {
    if attempt.verdict.is_some() {
        return Err(Code::Conflict.because(message!("attempt-is-over")));
    }
    if attempt.is_waiting {
        return Err(solver_at_work());
    }
    Ok(())
}

fn moved_on() -> Refusal {
    Code::Conflict.because(message!("attempt-moved-on"))
}

fn solver_at_work() -> Refusal {
    Code::Conflict.because(message!("solver-at-work"))
}
