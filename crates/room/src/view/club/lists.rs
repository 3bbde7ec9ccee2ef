//! A club's members, boards and standings.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use crate::base::MemberId;
use crate::club::{Board, Club, Figure, Member, Standing, Tournament};
use crate::view::Viewer;
use crate::wire::{Outcome, club as wire};

/// Of the finished boards outside a tournament, no more than the latest so many are listed.
const MOST_FINISHED: usize = 1000;

pub(super) struct Lists {
    pub info: Arc<wire::ClubInfo>,
    pub members: Arc<Vec<wire::Member>>,
    pub former_members: Arc<Vec<wire::Member>>,
    pub boards: Arc<Vec<wire::Board>>,
    pub standings: Arc<Vec<wire::Standing>>,
}

/// `number` is that of the tournament to show, or 0 if there is none.
pub(super) fn make(club: &Club, number: usize, viewer: &Viewer) -> Lists {
    let tournament = club.tournaments.get(number.wrapping_sub(1));
    let friendly = club.latest_boards().filter(|board| board.round.is_none());
    let mut boards: BTreeMap<u32, &Board> = BTreeMap::new();
    for board in friendly
        .take(MOST_FINISHED)
        .chain(club.wall())
        .chain(tournament.into_iter().flat_map(|it| club.boards_of(it)))
    {
        boards.insert(board.number, board);
    }
    let standings = tournament.map(|it| standings(club, it)).unwrap_or_default();

    let mut named: BTreeSet<MemberId> = standings.iter().map(|it| it.member).collect();
    named.extend(boards.values().flat_map(|board| board.players.into_array()));
    let named = named.into_iter().filter_map(|id| club.members.get(id));
    let former = named.filter(|member| member.is_removed);
    let players = club.boards_in_play().flat_map(|it| it.players.into_array());
    let playing: HashSet<MemberId> = players.collect();
    let running = club.running_tournament();
    let member = |member: &Member| wire::Member {
        id: member.id,
        name: member.details.name.clone(),
        rank: member.details.rank,
        has_device: member.device.is_some(),
        may_be: club.namesake_of(member.id),
        host: member.device == Some(viewer.room.roster.host),
        helper: member.is_helper,
        playing: playing.contains(&member.id),
        attendance: running.and_then(|it| Some(it.entrant(member.id)?.attendance)),
        surname: member.details.surname.clone(),
        country: member.details.country.clone(),
        club: member.details.club.clone(),
        pin: member.details.pin.clone(),
    };
    Lists {
        info: Arc::new(info(club, tournament, viewer)),
        members: Arc::new(club.members.current().map(member).collect()),
        former_members: Arc::new(former.map(member).collect()),
        boards: Arc::new(boards.values().map(|it| board(club, it, viewer)).collect()),
        standings: Arc::new(standings),
    }
}

fn info(club: &Club, tournament: Option<&Tournament>, viewer: &Viewer) -> wire::ClubInfo {
    let mut lessons = Vec::new();
    for lesson in &club.lessons {
        lessons.push(wire::Lesson {
            watch_id: lesson.watch_id.clone(),
            title: lesson.title.clone(),
            problems: lesson.is_set,
        });
    }
    let titles = club.tournaments.iter().map(|it| viewer.text(&it.title()));
    wire::ClubInfo {
        open: club.options.is_open,
        challenges: club.options.has_challenges,
        gathering: club.gathering.clone(),
        lessons,
        tournaments: titles.collect(),
        tournament: tournament.map(|it| tournament_info(club, it, viewer)),
        competing: club.running_tournament().is_some(),
        meeting_ends: club.meeting_ends(),
    }
}

fn tournament_info(club: &Club, tournament: &Tournament, viewer: &Viewer) -> wire::Tournament {
    let column = |figure: Figure| (field_of(figure).into(), viewer.text(&figure.label()));
    let races = tournament.rounds.iter().flat_map(|round| &round.race);
    wire::Tournament {
        number: tournament.number,
        title: viewer.text(&tournament.title()),
        description: viewer.text(&tournament.description()),
        system: tournament.plan.system,
        game: tournament.terms.game().into(),
        rounds: tournament.plan.rounds,
        round: tournament.rounds.len(),
        over: club.is_over(tournament),
        columns: tournament.figures().into_iter().map(column).collect(),
        byes: tournament.rounds.iter().map(|it| it.byes.clone()).collect(),
        races: races.map(|race| race.watch_id.clone()).collect(),
    }
}

fn field_of(figure: Figure) -> &'static str {
    match figure {
        Figure::Score => "score",
        Figure::Points => "points",
        Figure::Sos => "sos",
        Figure::Sosos => "sosos",
        Figure::Brightwell => "brightwell",
        Figure::Discs => "discs",
        Figure::Beaten => "beaten",
    }
}

fn standings(club: &Club, tournament: &Tournament) -> Vec<wire::Standing> {
    let standings = club.standings(tournament);
    let rows = Standing::rows(&standings);
    let figures = tournament.figures();
    let mut shown = Vec::new();
    for standing in &standings {
        let figure = |figure| figures.contains(&figure).then(|| standing.figure(figure));
        let rounds = standing.rounds.iter();
        shown.push(wire::Standing {
            member: standing.member,
            place: standing.place,
            points: standing.figure(Figure::Points),
            score: figure(Figure::Score),
            sos: figure(Figure::Sos),
            sosos: figure(Figure::Sosos),
            brightwell: figure(Figure::Brightwell),
            discs: figure(Figure::Discs),
            beaten: figure(Figure::Beaten),
            rounds: rounds.map(|&it| standing.notation(it, &rows)).collect(),
        });
    }
    shown
}

fn board(club: &Club, board: &Board, viewer: &Viewer) -> wire::Board {
    let [black, white] = board.players.into_array();
    wire::Board {
        id: board.number,
        tournament: board.round.map(|(tournament, _)| tournament),
        round: board.round.map(|(_, round)| round),
        number: board.table,
        black,
        white,
        game: board.terms.game().into(),
        handicap: board.handicap,
        komi: board.komi,
        watch_id: board.watch_id.clone(),
        begun: board.has_begun,
        over: board.is_over,
        outcome: board.result.map(|result| Outcome {
            winner: result.winner.and_then(|winner| board.color_of(winner)),
            reason: result.reason,
        }),
        result: club.describe_result(board).map(|it| viewer.text(&it)),
    }
}
