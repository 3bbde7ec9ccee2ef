//! Changing who plays whom in a round that has been paired.

use super::tournament::Round;
use super::{Board, Club, Tournament};
use crate::base::{MemberId, RandomFn};
use crate::log::{ClubEvent, Reason};
use crate::message;
use crate::message::{Code, Refusal};

impl Club {
    pub(super) fn change_pairing(
        &self,
        pair: [MemberId; 2],
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let tournament = self.latest()?;
        let (Some(round), false) = (tournament.rounds.last(), tournament.is_race()) else {
            return Err(Code::Conflict.because(message!("no-pairing-to-change")));
        };
        if pair[0] == pair[1] {
            return Err(Code::Invalid.because(message!("board-needs-two")));
        }
        for member in pair {
            let name = self.members.named(member)?.details.name.as_str();
            if tournament.entrant(member).is_none() {
                return Err(Code::Conflict.because(message!("member-is-not-entered", name = name)));
            }
        }
        self.pair_again(tournament, round, &pair, vec![pair], random)
    }

    /// Undoes a member's game or bye in the latest round, unless the game or the round is over.
    pub(super) fn take_out_of_round(
        &self,
        member: MemberId,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let tournament = self.latest()?;
        let Some(round) = tournament.rounds.last() else {
            return Ok(Vec::new());
        };
        let boards = round.boards.iter().map(|&number| self.board(number));
        let mut open = boards.filter(|board| !board.is_over);
        if !open.any(|board| board.has(member) || round.byes.contains(&member)) {
            return Ok(Vec::new());
        }
        self.pair_again(tournament, round, &[member], Vec::new(), random)
    }

    /// Takes one or two members from their places in the round, and adds `pairs` to it. Those whom
    /// that leaves with no opponent play each other, or whoever had the bye.
    fn pair_again(
        &self,
        tournament: &Tournament,
        round: &Round,
        taken: &[MemberId],
        mut pairs: Vec<[MemberId; 2]>,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let mut events = Vec::new();
        let mut left_over = Vec::new();
        for board in round.boards.iter().map(|&number| self.board(number)) {
            if !taken.iter().any(|&member| board.has(member)) {
                continue;
            }
            check_is_unplayed(board)?;
            events.push(ClubEvent::Unpaired(board.number));
            // Whoever has forfeited did not come, and needs no other opponent.
            let has_come = |&player: &MemberId| board.points_of(player) != Some(0.0);
            left_over.extend(board.players.iter().copied().filter(has_come));
        }
        let is_free = |member: &MemberId| !taken.contains(member);
        let is_member = |member: &MemberId| self.members.named(*member).is_ok();
        left_over.retain(|member| is_free(member) && is_member(member));
        let mut byes = round.byes.clone();
        byes.retain(is_free);
        if left_over.len() == 1
            && let Some(place) = byes.iter().position(is_member)
        {
            left_over.push(byes.remove(place));
        }
        match *left_over {
            [one, other] => pairs.push([one, other]),
            _ => byes.extend(left_over),
        }
        let pairings = self.pairings_in(tournament, &pairs, random)?;
        events.push(ClubEvent::PairedInRound { pairings, byes });
        Ok(events)
    }
}

/// A forfeit before the first move is no game.
fn check_is_unplayed(board: &Board) -> Result<(), Refusal> {
    let is_forfeit = board.result.is_some_and(|it| it.reason == Reason::Forfeit);
    if board.is_over && (board.has_begun || !is_forfeit) {
        return Err(Code::Conflict.because(message!("game-has-result", board = board.table)));
    }
    if board.has_begun {
        return Err(Code::Conflict.because(message!("game-has-begun", board = board.table)));
    }
    Ok(())
}
