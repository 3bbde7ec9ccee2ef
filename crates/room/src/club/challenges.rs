//! One member asking another for a game. A member has one challenge out at a time.

use std::sync::Arc;

use super::{Club, Terms, TermsRequest};
use crate::base::{MemberId, RandomFn};
use crate::log::ClubEvent;
use crate::message;
use crate::message::{Code, Refusal};

#[derive(Clone)]
pub(crate) struct Challenge {
    pub by: MemberId,
    pub opponent: MemberId,
    pub terms: Arc<Terms>,
}

impl Club {
    /// Whether a member can challenge, or be challenged. Someone in a game would be called away.
    pub(crate) fn is_open_to_challenge(&self, member: MemberId) -> bool {
        let has_device = self
            .members
            .get(member)
            .is_some_and(|it| it.device.is_some());
        self.options.has_challenges && has_device && !self.is_playing(member)
    }

    pub(super) fn challenge(
        &self,
        by: MemberId,
        opponent: MemberId,
        wanted: &TermsRequest,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        if !self.options.has_challenges {
            return Err(Code::Forbidden.because(message!("challenges-are-off")));
        }
        if self.members.named(opponent)?.id == by {
            return Err(Code::Invalid.because(message!("board-needs-two")));
        }
        for member in [by, opponent] {
            if !self.is_open_to_challenge(member) {
                let name = self.members.name(member);
                return Err(Code::Conflict.because(message!("member-is-not-free", name = name)));
            }
        }
        let mut terms = Terms::for_two(wanted)?.stored;
        // Only an organiser could end a game on a real board.
        terms.on_real_boards = false;
        Ok(vec![ClubEvent::Challenged {
            by,
            opponent,
            terms,
        }])
    }

    /// The challenger has Black if the game gives Black stones, and otherwise the colours are drawn.
    pub(super) fn accept_challenge(
        &self,
        member: MemberId,
        by: MemberId,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let is_meant = |challenge: &&Challenge| challenge.by == by && challenge.opponent == member;
        let Some(challenge) = self.challenges.iter().find(is_meant) else {
            return Err(Code::Conflict.because(message!("challenge-is-gone")));
        };
        if self.gathering.is_some() {
            return Err(Code::Conflict.because(message!("lesson-going-on")));
        }
        let mut players = [by, member];
        let (handicap, _) = challenge.terms.handicap_and_komi(0);
        if handicap == 0 && random().is_multiple_of(2) {
            players.reverse();
        }
        self.pair_two(players, &challenge.terms, random)
    }

    /// From the challenger, this withdraws it.
    pub(super) fn decline_challenge(&self, member: MemberId, by: MemberId) -> Vec<ClubEvent> {
        let is_meant = |challenge: &Challenge| {
            challenge.by == by && (member == by || member == challenge.opponent)
        };
        if !self.challenges.iter().any(is_meant) {
            return Vec::new();
        }
        vec![ClubEvent::ChallengeEnded(by)]
    }

    pub(super) fn add_challenge(&mut self, by: MemberId, opponent: MemberId, terms: Arc<Terms>) {
        self.challenges.retain(|challenge| challenge.by != by);
        self.challenges.push(Challenge {
            by,
            opponent,
            terms,
        });
    }

    pub(super) fn drop_challenges_of(&mut self, member: MemberId) {
        self.challenges
            .retain(|challenge| challenge.by != member && challenge.opponent != member);
    }
}
