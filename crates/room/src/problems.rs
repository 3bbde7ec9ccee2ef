//! A set of problems, which each pupil solves alone.
//!
//! The answers are the table's secret, as the layout is a minefield's. A pupil's moves are judged
//! here, and a view holds only what those moves have reached.

mod answers;
mod command;
mod comments;
mod disguise;
mod doubts;
mod endings;
mod export;
mod extract;
mod frame;
mod hint;
mod lines;
mod problem;
mod progress_table;
mod pupil;
mod reading;
mod reply;
mod sheets;
pub(crate) mod study;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::base::{MemberId, Timestamp};
pub use crate::log::Problem;
use crate::log::{CorruptLog, Entry, ProblemsEvent, SetOptions};
use crate::message::Message;
pub use command::ProblemsCommand;
use comments::Ties;
pub(crate) use comments::with_colors_swapped;
use endings::Solutions;
pub use extract::looks_like_problems;
pub(crate) use frame::Frame;
pub(crate) use pupil::{Attempt, Pupil, Standing};
pub use reading::{Found, MOST_FILES, Reading, is_problem_file};

/// How many of the warnings about its files a set keeps.
const WARNINGS_KEPT: usize = 50;

/// A clone shares the problems, and each pupil's work.
#[derive(Clone)]
pub(crate) struct Problems {
    pub slots: Arc<Vec<Slot>>,
    pub options: SetOptions,
    pub warnings: Vec<Message>,
    /// In the order that they came.
    pub pupils: Vec<Arc<Pupil>>,
    /// It rises when the problems or the options change.
    pub revision: u64,
    /// It rises with each answer of the solver.
    pub solver_revision: u64,
    /// About how long its problems are as text.
    pub bytes: usize,
    /// Whether a pass is one of the moves to consider in any problem. It is offered in all of them
    /// or in none, since the offer would give an answer away.
    pub has_passes: bool,
    places: HashMap<MemberId, usize>,
    /// The pupils whose move has had no reply yet.
    waiting: BTreeSet<MemberId>,
    /// The endings that the solver has yet to go through.
    unsolved: BTreeSet<usize>,
}

/// A problem in its set.
#[derive(Clone)]
pub(crate) struct Slot {
    pub problem: Arc<Problem>,
    pub is_left_out: bool,
    /// It is an ending that the solver gave up on.
    pub is_too_hard: bool,
    pub solutions: Arc<Solutions>,
    ties: Ties,
}

impl Slot {
    /// Whether a move can be called right or wrong. Otherwise a pupil plays both sides, and hands
    /// the line in.
    pub(crate) fn is_judged(&self) -> bool {
        self.problem.has_answer() && !self.is_too_hard
    }
}

impl Problems {
    pub(crate) fn first(entry: &Entry, event: &ProblemsEvent) -> Result<Self, CorruptLog> {
        let mut set = Self {
            slots: Arc::default(),
            options: SetOptions::FIRST,
            warnings: Vec::new(),
            pupils: Vec::new(),
            revision: 0,
            solver_revision: 0,
            bytes: 0,
            has_passes: false,
            places: HashMap::new(),
            waiting: BTreeSet::new(),
            unsolved: BTreeSet::new(),
        };
        set.apply(entry, event)?;
        if set.slots.is_empty() {
            return Err(CorruptLog::new("a set has no problem"));
        }
        Ok(set)
    }

    /// Someone who has done nothing yet is a pupil with nothing to show.
    pub(crate) fn pupil(&self, member: MemberId) -> Cow<'_, Pupil> {
        match self.places.get(&member) {
            Some(&place) => Cow::Borrowed(&self.pupils[place]),
            None => Cow::Owned(Pupil::new(member)),
        }
    }

    /// Everyone who has a line in the teacher's table.
    pub(crate) fn class(&self, host: MemberId) -> impl Iterator<Item = &Pupil> {
        let pupils = self.pupils.iter().map(|pupil| &**pupil);
        pupils.filter(move |pupil| pupil.member != host)
    }

    /// Whether pupils are given the problem at this place.
    pub(crate) fn offers(&self, problem: usize) -> bool {
        self.slots
            .get(problem)
            .is_some_and(|slot| !slot.is_left_out)
    }

    /// The attempt on a pupil's board. A newcomer's first is stored only once they do something.
    pub(crate) fn attempt_of(&self, pupil: &Pupil) -> Attempt {
        if let Some(attempt) = &pupil.current {
            return attempt.clone();
        }
        let problem = self.first_problem();
        pupil.new_attempt(problem, self.disguise_for(pupil, problem), false, 0)
    }

    pub(crate) fn first_problem(&self) -> usize {
        let mut places = 0..self.slots.len();
        places.find(|&place| self.offers(place)).unwrap_or(0)
    }

    /// Gives a member a line in the teacher's table, if they have none.
    pub(crate) fn enrol(&mut self, member: MemberId) -> &mut Pupil {
        let place = *self.places.entry(member).or_insert(self.pupils.len());
        if place == self.pupils.len() {
            self.pupils.push(Arc::new(Pupil::new(member)));
        }
        let pupil = Arc::make_mut(&mut self.pupils[place]);
        pupil.revision += 1;
        pupil
    }

    pub(crate) fn apply(&mut self, entry: &Entry, event: &ProblemsEvent) -> Result<(), CorruptLog> {
        match *event {
            ProblemsEvent::Added {
                ref problems,
                ref warnings,
            } => self.add(problems, warnings)?,
            ProblemsEvent::Options(options) => {
                self.options = options;
                self.revision += 1;
            }
            ProblemsEvent::LeftOut(problem, is_left_out) => {
                self.slot_mut(problem)?.is_left_out = is_left_out;
                self.revision += 1;
            }
            ProblemsEvent::Began {
                problem,
                disguise,
                is_retry,
            } => {
                if problem >= self.slots.len() {
                    return Err(no_such_problem());
                }
                self.waiting.remove(&entry.by);
                self.enrol(entry.by)
                    .begin(problem, disguise, is_retry, entry.at);
            }
            ProblemsEvent::Moved(play) => {
                self.waiting.insert(entry.by);
                let attempt = self.touch(entry.by, entry.at)?;
                attempt.moves.push(play);
                attempt.hint = None;
                attempt.is_waiting = true;
            }
            ProblemsEvent::Replied {
                pupil,
                ref moves,
                verdict,
            } => {
                self.waiting.remove(&pupil);
                let attempt = self.touch(pupil, entry.at)?;
                attempt.moves.extend(moves);
                attempt.is_waiting = false;
                if let Some(verdict) = verdict {
                    self.enrol(pupil).finish(verdict);
                }
            }
            ProblemsEvent::Hinted(ref points) => {
                let attempt = self.touch(entry.by, entry.at)?;
                attempt.hint = Some(points.clone());
                attempt.hints += 1;
            }
            ProblemsEvent::AnswerShown => self.touch(entry.by, entry.at)?.shows_answer = true,
            ProblemsEvent::Solved {
                problem,
                ref after,
                ref line,
                lead,
            } => {
                Arc::make_mut(&mut self.slot_mut(problem)?.solutions).add(after, line, lead);
                if after.is_empty() {
                    self.unsolved.remove(&problem);
                }
                self.solver_revision += 1;
            }
            ProblemsEvent::Unsolved(problem) => {
                self.slot_mut(problem)?.is_too_hard = true;
                self.unsolved.remove(&problem);
                self.revision += 1;
            }
        }
        Ok(())
    }

    fn add(&mut self, problems: &[Problem], warnings: &[Message]) -> Result<(), CorruptLog> {
        for problem in problems {
            problem.check()?;
            if problem.is_ending {
                self.unsolved.insert(self.slots.len());
            }
            self.bytes += problem.bytes();
            self.has_passes |= problem.has_pass();
            Arc::make_mut(&mut self.slots).push(Slot {
                problem: Arc::new(problem.clone()),
                is_left_out: false,
                is_too_hard: false,
                solutions: Arc::default(),
                ties: Ties::of(problem),
            });
        }
        self.warnings.extend_from_slice(warnings);
        let too_old = self.warnings.len().saturating_sub(WARNINGS_KEPT);
        self.warnings.drain(..too_old);
        self.revision += 1;
        Ok(())
    }

    fn slot_mut(&mut self, problem: usize) -> Result<&mut Slot, CorruptLog> {
        let slots = Arc::make_mut(&mut self.slots);
        slots.get_mut(problem).ok_or_else(no_such_problem)
    }

    /// A pupil's attempt, to add to it.
    fn touch(&mut self, member: MemberId, now: Timestamp) -> Result<&mut Attempt, CorruptLog> {
        let attempt = self.enrol(member).touch(now);
        attempt.ok_or_else(|| CorruptLog::new("a pupil acts in no attempt"))
    }
}

fn no_such_problem() -> CorruptLog {
    CorruptLog::new("an event names a problem that the set does not have")
}
