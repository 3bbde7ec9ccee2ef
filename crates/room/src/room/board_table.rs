//! A table with stones: the tree, the game that may be going on in it, and the games before.

use boardroom_games::Size;
use boardroom_games::record::Record;

use crate::analysis::{self, Analysis, AnalysisCommand, Engine};
use crate::base::{Env, MemberId, Roster};
use crate::contest::{Contest, ContestCommand, Context};
use crate::log::{Amendment, CorruptLog, Entry, Event, StonesEvent, into_events};
use crate::message;
use crate::message::{Code, Refusal};
use crate::stones::{self, Stones, StonesCommand, export};
use crate::tree::At;

pub(crate) struct BoardTable {
    pub stones: Stones,
    /// Absent in a room that has had no refereed game.
    pub contest: Option<Contest>,
    pub analysis: Analysis,
    /// Oldest first.
    pub earlier_games: Vec<Record>,
}

impl BoardTable {
    pub(super) fn new(size: Size) -> Self {
        Self {
            stones: Stones::new(size),
            contest: None,
            analysis: Analysis::default(),
            earlier_games: Vec::new(),
        }
    }

    pub(crate) fn game_number(&self) -> usize {
        self.earlier_games.len() + 1
    }

    pub(crate) fn running_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| contest.is_on())
    }

    /// No engine advises anyone, watchers included, while two people play each other.
    pub(crate) fn allows_analysis(&self) -> bool {
        !self
            .running_contest()
            .is_some_and(Contest::is_between_two_people)
    }

    pub(crate) fn context<'a>(&'a self, member: MemberId, roster: &'a Roster) -> Context<'a> {
        Context {
            member,
            roster,
            stones: &self.stones,
        }
    }

    /// While a game is on, its contest takes the only two commands that are allowed.
    pub(super) fn decide_stones(
        &self,
        context: Context,
        command: &StonesCommand,
        at: Option<At>,
    ) -> Result<Vec<Event>, Refusal> {
        let Some(contest) = self.running_contest() else {
            return Ok(into_events(stones::decide(
                &self.stones,
                context.member,
                command,
                at,
            )?));
        };
        match *command {
            StonesCommand::Play { point, after } if at.is_none() => {
                contest.play(context, point, after)
            }
            StonesCommand::Dead { point, dead } => contest.set_dead(context, point, dead),
            _ => Err(Code::Conflict.because(message!("game-going-on"))),
        }
    }

    pub(super) fn decide_contest(
        &self,
        context: Context,
        command: &ContestCommand,
        engines: &[Engine],
        env: Env,
    ) -> Result<Vec<Event>, Refusal> {
        let Some(contest) = &self.contest else {
            return Err(Code::Conflict.because(message!("room-has-no-seats")));
        };
        if let ContestCommand::SeatEngine { engine, .. } = command {
            analysis::check_engine(engines, engine, &self.stones)?;
        }
        contest.decide(context, command, env)
    }

    pub(super) fn decide_analysis(
        &self,
        member: MemberId,
        command: &AnalysisCommand,
        at: Option<At>,
        engines: &[Engine],
    ) -> Result<Vec<Event>, Refusal> {
        if !self.allows_analysis() {
            return Err(Code::Forbidden.because(message!("no-advice-between-people")));
        }
        if self.running_contest().is_some() && *command == AnalysisCommand::Review {
            return Err(Code::Conflict.because(message!("review-after-game")));
        }
        let node = self.stones.live_node(Some(member), at)?;
        Ok(vec![
            analysis::decide(command, node, &self.stones, engines)?.into(),
        ])
    }

    pub(super) fn apply_to_stones(
        &mut self,
        entry: &Entry,
        event: &StonesEvent,
    ) -> Result<(), CorruptLog> {
        if let &StonesEvent::Amended {
            node,
            to: Amendment::Stone(..) | Amendment::ToPlay(_),
            ..
        } = event
        {
            self.analysis.forget(node);
        }
        self.stones.apply(entry.by, event)
    }

    /// Puts the game away, and empties the table for the next.
    pub(super) fn shelve(&mut self) {
        self.earlier_games.push(export::record(&self.stones));
        self.stones = Stones::new(self.stones.tree.size());
        self.analysis = Analysis::default();
    }
}
