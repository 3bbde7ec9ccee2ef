//! One pupil's work on a set, and which problem comes next for them.

use std::collections::VecDeque;

use boardroom_games::Point;

use super::Problems;
use crate::base::{Chunked, MemberId, Timestamp};
use crate::log::{Disguise, Play, Verdict};

/// So many other problems come between a miss and its repeat, if there are that many.
const BEFORE_REPEAT: u32 = 3;

#[derive(Clone)]
pub(crate) struct Pupil {
    pub member: MemberId,
    /// Absent until they have done anything with a problem.
    pub current: Option<Attempt>,
    /// It rises with every change.
    pub revision: u64,
    /// Those that they have left, oldest first. One in which nothing was done is not kept.
    earlier: Chunked<Attempt>,
    /// By problem. It ends at the last that they have touched.
    histories: Vec<History>,
    /// The problems that are to come round again, each with the visit at which it was missed.
    missed: VecDeque<(usize, u32)>,
    /// How often they have come to a problem. "Try again" stays within one visit.
    visits: u32,
    /// The last problem that they came to and that was no repeat.
    last_new: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct History {
    standing: Standing,
    /// How many of their visits to it had any work in them.
    visits: u32,
    last_visit: u32,
}

/// How a pupil stands with one problem.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Standing {
    #[default]
    Untried,
    /// They have moved in it, and reached no verdict.
    Started,
    Missed,
    /// After a miss, or with help.
    Solved,
    SolvedAtOnce,
    HandedIn,
}

#[derive(Clone)]
pub(crate) struct Attempt {
    /// Counts the pupil's attempts from 1, so that a command can say which it is for.
    pub number: u32,
    pub problem: usize,
    pub disguise: Disguise,
    /// Both sides' moves.
    pub moves: Vec<Play>,
    pub verdict: Option<Verdict>,
    /// The last move has had no reply yet.
    pub is_waiting: bool,
    /// The points that a hint has marked in the present position.
    pub hint: Option<Vec<Point>>,
    pub hints: u32,
    pub shows_answer: bool,
    /// It came round again after a miss.
    pub is_repeat: bool,
    /// How many visits to the problem came before this one. It chooses among the author's replies.
    pub earlier_visits: u32,
    /// When anything last happened in it.
    pub at: Timestamp,
    /// Nothing was tried before it in this visit.
    is_fresh: bool,
    /// The problem has been solved in this visit, so a miss is only curiosity.
    is_practice: bool,
    is_first_ever: bool,
}

impl Standing {
    pub(crate) fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedAtOnce)
    }

    fn is_open(self) -> bool {
        matches!(self, Self::Untried | Self::Started)
    }
}

impl Attempt {
    pub(crate) fn is_touched(&self) -> bool {
        !self.moves.is_empty() || self.hints > 0 || self.verdict.is_some()
    }
}

impl Pupil {
    pub(super) fn new(member: MemberId) -> Self {
        Self {
            member,
            current: None,
            revision: 0,
            earlier: Chunked::default(),
            histories: Vec::new(),
            missed: VecDeque::new(),
            visits: 0,
            last_new: None,
        }
    }

    pub(crate) fn standing(&self, problem: usize) -> Standing {
        self.history(problem).standing
    }

    pub(super) fn visits_to(&self, problem: usize) -> u32 {
        self.history(problem).visits
    }

    pub(crate) fn missed(&self) -> impl Iterator<Item = usize> {
        self.missed.iter().map(|&(problem, _)| problem)
    }

    /// Oldest first.
    pub(crate) fn attempts_at(&self, problem: usize) -> Vec<&Attempt> {
        let earlier = (0..self.earlier.len()).map(|index| &self.earlier[index]);
        let all = earlier.chain(self.current.iter().filter(|attempt| attempt.is_touched()));
        all.filter(|attempt| attempt.problem == problem).collect()
    }

    pub(super) fn new_attempt(
        &self,
        problem: usize,
        disguise: Disguise,
        is_retry: bool,
        at: Timestamp,
    ) -> Attempt {
        let mut attempt = Attempt {
            number: self.current.as_ref().map_or(1, |last| last.number + 1),
            problem,
            disguise,
            moves: Vec::new(),
            verdict: None,
            is_waiting: false,
            hint: None,
            hints: 0,
            shows_answer: false,
            is_repeat: self.missed().any(|missed| missed == problem),
            earlier_visits: self.visits_to(problem),
            at,
            is_fresh: true,
            is_practice: false,
            is_first_ever: self.standing(problem) == Standing::Untried,
        };
        if is_retry && let Some(last) = &self.current {
            attempt.is_repeat = last.is_repeat;
            attempt.earlier_visits = last.earlier_visits;
            attempt.is_fresh = last.is_fresh && !last.is_touched();
            attempt.is_practice = last.is_practice || last.verdict == Some(Verdict::Right);
        }
        attempt
    }

    pub(super) fn begin(
        &mut self,
        problem: usize,
        disguise: Disguise,
        is_retry: bool,
        at: Timestamp,
    ) {
        let attempt = self.new_attempt(problem, disguise, is_retry, at);
        if !is_retry {
            self.visits += 1;
            if !attempt.is_repeat {
                self.last_new = Some(problem);
            }
        }
        if let Some(left) = self.current.replace(attempt)
            && left.is_touched()
        {
            self.earlier.push(left);
        }
    }

    /// The current attempt, in which something is about to happen.
    pub(super) fn touch(&mut self, now: Timestamp) -> Option<&mut Attempt> {
        let visit = self.visits;
        let history = self.history_mut(self.current.as_ref()?.problem);
        if history.standing == Standing::Untried {
            history.standing = Standing::Started;
        }
        if history.last_visit != visit {
            history.last_visit = visit;
            history.visits += 1;
        }
        let attempt = self.current.as_mut()?;
        attempt.at = now;
        Some(attempt)
    }

    pub(super) fn finish(&mut self, verdict: Verdict) {
        let Some(attempt) = &mut self.current else {
            return;
        };
        attempt.verdict = Some(verdict);
        attempt.hint = None;
        let problem = attempt.problem;
        let is_unaided = attempt.is_fresh && attempt.hints == 0;
        let is_at_once = is_unaided && attempt.is_first_ever;
        if attempt.is_practice {
            return;
        }

        let standing = &mut self.history_mut(problem).standing;
        *standing = match verdict {
            _ if standing.is_solved() => *standing,
            Verdict::Right if is_at_once => Standing::SolvedAtOnce,
            Verdict::Right => Standing::Solved,
            Verdict::Wrong => Standing::Missed,
            Verdict::HandedIn => Standing::HandedIn,
        };
        self.missed.retain(|&(missed, _)| missed != problem);
        if verdict == Verdict::Wrong || (verdict == Verdict::Right && !is_unaided) {
            self.missed.push_back((problem, self.visits));
        }
    }

    fn history(&self, problem: usize) -> History {
        self.histories.get(problem).copied().unwrap_or_default()
    }

    fn history_mut(&mut self, problem: usize) -> &mut History {
        if self.histories.len() <= problem {
            self.histories.resize(problem + 1, History::default());
        }
        &mut self.histories[problem]
    }
}

impl Problems {
    /// What follows a pupil's attempt, unless they are through with the set.
    pub(crate) fn next_problem(&self, pupil: &Pupil, attempt: &Attempt) -> Option<usize> {
        let is_other = |problem: usize| problem != attempt.problem && self.offers(problem);
        let longest_missed = pupil.missed.iter().find(|&&(problem, _)| is_other(problem));
        // A repeat never follows a repeat, so that someone who misses often still gets on.
        if let Some(&(problem, visit)) = longest_missed
            && pupil.visits - visit >= BEFORE_REPEAT
            && !attempt.is_repeat
        {
            return Some(problem);
        }
        // Those that were skipped come after the last.
        let from = pupil.last_new.unwrap_or(attempt.problem) + 1;
        let mut onwards = (from..self.slots.len()).chain(0..from);
        if let Some(new) =
            onwards.find(|&problem| is_other(problem) && pupil.standing(problem).is_open())
        {
            return Some(new);
        }
        if !attempt.is_repeat || attempt.verdict.is_some() {
            if let Some(&(problem, _)) = longest_missed {
                return Some(problem);
            }
            return pupil.missed().find(|&problem| self.offers(problem));
        }
        // A repeat that is skipped must not keep the others from coming.
        let others = pupil.missed().filter(|&problem| is_other(problem));
        others.min_by_key(|&problem| (problem < attempt.problem, problem))
    }
}
