//! What one person is told of how things stand in their club.

use crate::base::MemberId;
use crate::club::{Caller, Club, Tournament};
use crate::log::Attendance;
use crate::message;
use crate::message::Message;
use crate::view::Viewer;
use crate::wire::club::{Call, Challenge, Me};

/// A watcher is no caller.
pub(super) fn view(club: &Club, caller: Option<Caller>, viewer: &Viewer) -> Me {
    let member = caller.and_then(|caller| caller.member);
    let (watch_id, number) = club.call_for(member);
    let mut challenges = Vec::new();
    for challenge in &club.challenges {
        let game = challenge.terms.title();
        let text = if Some(challenge.by) == member {
            let name = club.members.name(challenge.opponent);
            message!("challenge-own", name = name, game = game)
        } else if Some(challenge.opponent) == member {
            let name = club.members.name(challenge.by);
            message!("challenge-theirs", name = name, game = game)
        } else {
            continue;
        };
        challenges.push(Challenge {
            by: challenge.by,
            opponent: challenge.opponent,
            text: viewer.text(&text),
        });
    }
    let own_status = caller.and_then(|caller| of_member(club, caller));
    Me {
        organiser: caller.is_some_and(|caller| caller.is_organiser),
        status: viewer.text(&own_status.unwrap_or_else(|| of_club(club))),
        call: Call {
            number,
            watch_id: watch_id.cloned(),
        },
        may_challenge: member.is_some_and(|member| club.is_open_to_challenge(member)),
        challenges,
    }
}

/// Nothing, unless there is more to say than to everyone.
fn of_member(club: &Club, caller: Caller) -> Option<Message> {
    let member = caller.member?;
    if club.gathering.is_some() {
        return None;
    }
    if let Some(board) = club.boards_in_play().rfind(|board| board.has(member)) {
        return Some(message!(
            "club-you-play",
            color = board.color_of(member)?,
            name = club.members.name(board.opponent_of(member)),
            board = board.table,
        ));
    }
    if let Some(tournament) = club.running_tournament() {
        return in_tournament(club, tournament, member);
    }
    let is_left_over = club.boards_in_play().next().is_some() && !caller.is_organiser;
    is_left_over.then(|| message!("club-you-wait"))
}

/// For a member who has no game in play.
fn in_tournament(club: &Club, tournament: &Tournament, member: MemberId) -> Option<Message> {
    let Some(entrant) = tournament.entrant(member) else {
        let name = club.members.name(club.namesake_of(member)?);
        return Some(message!("club-you-may-be", name = name));
    };
    let number = tournament.rounds.len();
    let is_on = club.results_missing(tournament) > 0;
    let round = tournament.rounds.last().filter(|_| is_on);
    if round.is_some_and(|round| round.byes.contains(&member)) {
        return Some(message!("club-you-have-bye", round = number));
    }
    match entrant.attendance {
        Attendance::SittingOut => Some(message!("club-you-sit-out", round = number + 1)),
        Attendance::Playing if !club.is_in_round(round?, member) => {
            Some(message!("club-you-miss-round", round = number))
        }
        Attendance::Playing | Attendance::Withdrawn => None,
    }
}

fn of_club(club: &Club) -> Message {
    if club.gathering.is_some() {
        return message!("club-lesson-on");
    }
    if let Some(tournament) = club.running_tournament() {
        return of_tournament(club, tournament);
    }
    let is_latest_game = |tournament: &&Tournament| {
        let ended = tournament.rounds.last().map(|round| round.began.at);
        ended.is_some() && ended >= club.boards.last().map(|board| board.paired.at)
    };
    if let Some(tournament) = club.tournaments.last().filter(is_latest_game) {
        return message!("club-tournament-over", title = tournament.title());
    }
    match club.boards_in_play().count() {
        0 => message!("club-members", count = club.members.current().count()),
        count => message!("club-games-on", count = count),
    }
}

fn of_tournament(club: &Club, tournament: &Tournament) -> Message {
    let round = tournament.rounds.len();
    let name = match tournament.plan.rounds {
        Some(rounds) => message!("club-round-of", round = round, rounds = rounds),
        None => message!("club-round", round = round),
    };
    match club.results_missing(tournament) {
        _ if round == 0 => message!("club-tournament-ready", title = tournament.title()),
        0 => message!("club-round-over", round = name),
        _ if tournament.is_race() => message!("club-race-on", round = name),
        count => message!("club-round-on", round = name, count = count),
    }
}
