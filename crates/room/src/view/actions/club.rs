//! What is offered in a club. What needs a form, such as pairing by hand, has no action.

use super::Offers;
use crate::base::MemberId;
use crate::club::{Caller, Club, ClubCommand, Tournament};
use crate::log::Attendance;
use crate::message;

pub(super) fn add(offers: &mut Offers, club: &Club, caller: Caller) {
    if caller.is_organiser {
        add_for_organiser(offers, club);
    }
    let Some(member) = caller.member else {
        return;
    };
    for challenge in &club.challenges {
        let by = challenge.by;
        let decline = ClubCommand::DeclineChallenge { by };
        if by == member {
            offers.add("withdraw_challenge", message!("action-withdraw"), decline);
        } else if challenge.opponent == member {
            let accept = ClubCommand::AcceptChallenge { by };
            offers
                .add(format!("accept:{by}"), message!("action-accept"), accept)
                .suggested();
            offers.add(format!("decline:{by}"), message!("action-decline"), decline);
        }
    }
    if let Some(tournament) = club.tournaments.last()
        && club.has_rounds_to_go(tournament)
    {
        add_attendance(offers, club, tournament, member);
    }
}

fn add_for_organiser(offers: &mut Offers, club: &Club) {
    if club.gathering.is_some() {
        offers
            .add("release", message!("action-release"), ClubCommand::Release)
            .suggested();
    }
    if club.running_race().is_some() {
        offers
            .add(
                "stop_race",
                message!("action-end-race"),
                ClubCommand::StopRace,
            )
            .confirmed(message!("confirm-end-race"));
    }
    if let Some(tournament) = club.running_tournament()
        && club.results_missing(tournament) == 0
    {
        let round = tournament.rounds.len() as u32 + 1;
        let label = message!("action-pair-round", round = round);
        let command = ClubCommand::PairRound { round: Some(round) };
        offers.add("pair_round", label, command).suggested();
        let side_games = club.side_games_of(&tournament.next_players()).len();
        if side_games > 0 {
            offers.confirmed(message!("confirm-pair-round", count = side_games));
        }
    }
}

fn add_attendance(offers: &mut Offers, club: &Club, tournament: &Tournament, member: MemberId) {
    let attend = |attendance| ClubCommand::Attend {
        attendance,
        member: None,
    };
    let back = attend(Attendance::Playing);
    match tournament.entrant(member).map(|entrant| entrant.attendance) {
        None if club.places_for_latecomers() == 0 || club.namesake_of(member).is_some() => {}
        None | Some(Attendance::Withdrawn) => {
            offers.add("enter", message!("action-enter"), back);
        }
        Some(Attendance::SittingOut) => {
            offers.add("play_next", message!("action-play-next-round"), back);
        }
        Some(Attendance::Playing) => {
            offers.add(
                "sit_out",
                message!("action-sit-out"),
                attend(Attendance::SittingOut),
            );
            let label = message!("action-leave-tournament");
            offers
                .add("leave_tournament", label, attend(Attendance::Withdrawn))
                .confirmed(message!("confirm-leave-tournament"));
        }
    }
}
