//! A tournament as its events leave it: who is in it, and its rounds.

use std::collections::HashSet;
use std::sync::Arc;

use smol_str::SmolStr;

use super::boards::players_of;
use super::{Board, Club, RoomKind, Stamp, Terms};
use crate::base::{MemberId, Rank};
use crate::log::{Attendance, CorruptLog, Pairing, Plan, System};
use crate::message;
use crate::message::Message;

pub(super) const MOST_ROUNDS: u32 = 50;
pub(super) const LARGEST_ROUND_ROBIN: usize = 40;

#[derive(Clone)]
pub(crate) struct Tournament {
    /// From 1.
    pub number: usize,
    pub plan: Plan,
    pub terms: Arc<Terms>,
    /// In the order that they were entered.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

#[derive(Clone)]
pub(crate) struct Entrant {
    pub member: MemberId,
    /// A promotion after the tournament does not change it.
    pub rank: Option<Rank>,
    pub attendance: Attendance,
}

#[derive(Clone)]
pub(crate) struct Round {
    pub began: Stamp,
    pub boards: Vec<u32>,
    pub byes: Vec<MemberId>,
    /// In Minesweeper, in place of boards.
    pub race: Option<Arc<Race>>,
}

#[derive(Clone)]
pub(crate) struct Race {
    pub watch_id: SmolStr,
    pub racers: Vec<MemberId>,
    /// Absent until it is over.
    pub places: Option<Vec<(MemberId, u32)>>,
    pub began: Stamp,
    /// An organiser wants it to end as it stands.
    pub(super) is_stopped: bool,
    /// The mines. No view of the club has them.
    pub rows: Vec<String>,
}

impl Tournament {
    pub(super) fn new(number: usize, plan: &Plan) -> Result<Self, CorruptLog> {
        Ok(Self {
            number,
            plan: plan.clone(),
            terms: Terms::of(&plan.terms)?,
            entrants: Vec::new(),
            rounds: Vec::new(),
        })
    }

    pub(crate) fn title(&self) -> Message {
        match &self.plan.title {
            Some(title) => Message::verbatim(title),
            None => message!("tournament-untitled", number = self.number),
        }
    }

    /// Such as "Swiss, Go 9 × 9".
    pub(crate) fn description(&self) -> Message {
        let game = self.terms.title();
        match self.plan.system {
            _ if self.is_race() => message!("tournament-of-races", game = game),
            System::RoundRobin => message!("tournament-round-robin", game = game),
            System::Swiss => message!("tournament-swiss", game = game),
            System::McMahon => message!("tournament-mcmahon", game = game),
        }
    }

    pub(crate) fn is_race(&self) -> bool {
        self.terms.variant().is_none()
    }

    pub(super) fn is_round_robin(&self) -> bool {
        self.plan.system == System::RoundRobin && !self.is_race()
    }

    pub(crate) fn entrant(&self, member: MemberId) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.member == member)
    }

    /// Those who are to play its next round.
    pub(crate) fn next_players(&self) -> Vec<MemberId> {
        let entrants = self.entrants.iter();
        entrants
            .filter(|entrant| entrant.attendance == Attendance::Playing)
            .map(|entrant| entrant.member)
            .collect()
    }

    pub(super) fn set_attendance(
        &mut self,
        member: MemberId,
        rank: Option<Rank>,
        attendance: Attendance,
    ) {
        match self.entrants.iter_mut().find(|it| it.member == member) {
            Some(entrant) => entrant.attendance = attendance,
            None => self.entrants.push(Entrant {
                member,
                rank,
                attendance,
            }),
        }
    }

    /// Those who sit this one out are back for the next.
    pub(super) fn begin_round(&mut self, began: Stamp) {
        self.rounds.push(Round {
            began,
            boards: Vec::new(),
            byes: Vec::new(),
            race: None,
        });
        for entrant in &mut self.entrants {
            if entrant.attendance == Attendance::SittingOut {
                entrant.attendance = Attendance::Playing;
            }
        }
    }

    fn last_round_mut(&mut self) -> Result<&mut Round, CorruptLog> {
        let round = self.rounds.last_mut();
        round.ok_or_else(|| CorruptLog::new("no round has begun"))
    }
}

impl Club {
    /// From the first round on.
    pub(crate) fn boards_of<'a>(
        &'a self,
        tournament: &'a Tournament,
    ) -> impl Iterator<Item = &'a Board> {
        let numbers = tournament.rounds.iter().flat_map(|round| &round.boards);
        numbers.map(|&number| self.board(number))
    }

    /// Whether they were given a board in it, or a place in its race.
    pub(crate) fn is_in_round(&self, round: &Round, member: MemberId) -> bool {
        match &round.race {
            Some(race) => race.racers.contains(&member),
            None => round.boards.iter().any(|&it| self.board(it).has(member)),
        }
    }

    /// Each pair that has been paired, both ways round.
    pub(super) fn pairs_met(&self, tournament: &Tournament) -> HashSet<[MemberId; 2]> {
        let mut met = HashSet::new();
        for board in self.boards_of(tournament) {
            let [black, white] = board.players.into_array();
            met.extend([[black, white], [white, black]]);
        }
        met
    }

    /// Whether all who have not withdrawn have met.
    pub(super) fn have_all_met(&self, tournament: &Tournament) -> bool {
        let met = self.pairs_met(tournament);
        let mut staying = Vec::new();
        for entrant in &tournament.entrants {
            if entrant.attendance == Attendance::Withdrawn {
                continue;
            }
            if staying
                .iter()
                .any(|&other| !met.contains(&[entrant.member, other]))
            {
                return false;
            }
            staying.push(entrant.member);
        }
        true
    }

    pub(crate) fn has_rounds_to_go(&self, tournament: &Tournament) -> bool {
        let paired = tournament.rounds.len() as u32;
        if paired >= tournament.plan.rounds.unwrap_or(MOST_ROUNDS) {
            return false;
        }
        paired == 0 || !tournament.is_round_robin() || !self.have_all_met(tournament)
    }

    /// A race counts as one.
    pub(crate) fn results_missing(&self, tournament: &Tournament) -> usize {
        let boards = self.boards_of(tournament).filter(|board| !board.is_over);
        let races = tournament.rounds.iter().flat_map(|round| &round.race);
        boards.count() + races.filter(|race| race.places.is_none()).count()
    }

    pub(crate) fn is_over(&self, tournament: &Tournament) -> bool {
        !self.has_rounds_to_go(tournament) && self.results_missing(tournament) == 0
    }

    pub(crate) fn running_tournament(&self) -> Option<&Tournament> {
        let latest = self.tournaments.last()?;
        if self.is_over(latest) {
            None
        } else {
            Some(latest)
        }
    }

    pub(crate) fn latest_race(&self) -> Option<&Race> {
        self.tournaments.last()?.rounds.last()?.race.as_deref()
    }

    pub(crate) fn running_race(&self) -> Option<&Race> {
        self.latest_race().filter(|race| race.places.is_none())
    }

    pub(super) fn is_competing(&self, member: MemberId) -> bool {
        self.running_tournament()
            .is_some_and(|tournament| tournament.entrant(member).is_some())
    }

    /// How many more could be entered now.
    pub(crate) fn places_for_latecomers(&self) -> usize {
        match self.tournaments.last() {
            Some(latest) if !self.has_rounds_to_go(latest) => 0,
            Some(latest) if latest.is_round_robin() => {
                LARGEST_ROUND_ROBIN.saturating_sub(latest.entrants.len())
            }
            Some(_) => usize::MAX,
            None => 0,
        }
    }

    /// A rank that is corrected during a tournament counts in it.
    pub(super) fn follow_rank(&mut self, member: MemberId, rank: Option<Rank>) {
        if self.running_tournament().is_some()
            && let Some(latest) = self.tournaments.last_mut()
            && let Some(entrant) = latest.entrants.iter_mut().find(|it| it.member == member)
        {
            entrant.rank = rank;
        }
    }

    pub(super) fn latest_mut(&mut self) -> Result<&mut Tournament, CorruptLog> {
        let latest = self.tournaments.last_mut();
        latest.ok_or_else(|| CorruptLog::new("no tournament has begun"))
    }

    pub(super) fn add_to_round(
        &mut self,
        pairings: &[Pairing],
        byes: &[MemberId],
        stamp: Stamp,
    ) -> Result<(), CorruptLog> {
        let latest = self.latest_mut()?;
        latest.last_round_mut()?.byes = byes.to_vec();
        let round = (latest.number, latest.rounds.len() as u32);
        let terms = Arc::clone(&latest.terms);
        let numbers = self.add_boards(pairings, &terms, Some(round), stamp)?;
        self.latest_mut()?.last_round_mut()?.boards.extend(numbers);
        self.interrupt_side_games(&Vec::from_iter(players_of(pairings)), stamp.seq)
    }

    pub(super) fn add_race(
        &mut self,
        watch_id: &SmolStr,
        racers: &[MemberId],
        rows: &[String],
        stamp: Stamp,
    ) -> Result<(), CorruptLog> {
        let latest = self.latest_mut()?;
        latest.last_round_mut()?.race = Some(Arc::new(Race {
            watch_id: watch_id.clone(),
            racers: racers.to_vec(),
            places: None,
            began: stamp,
            is_stopped: false,
            rows: rows.to_vec(),
        }));
        let kind = RoomKind::Race(latest.number, latest.rounds.len() as u32);
        self.rooms.insert(watch_id.clone(), kind);
        self.interrupt_side_games(racers, stamp.seq)
    }

    pub(crate) fn race(&self, watch_id: &str) -> Option<&Race> {
        let &RoomKind::Race(tournament, round) = self.rooms.get(watch_id)? else {
            return None;
        };
        let round = &self.tournaments[tournament - 1].rounds[round as usize - 1];
        round.race.as_deref()
    }

    pub(super) fn race_mut(&mut self, watch_id: &str) -> Result<&mut Race, CorruptLog> {
        if let Some(&RoomKind::Race(tournament, round)) = self.rooms.get(watch_id)
            && let Some(race) =
                &mut self.tournaments[tournament - 1].rounds[round as usize - 1].race
        {
            return Ok(Arc::make_mut(race));
        }
        Err(CorruptLog::new("an event names a race that there is not"))
    }
}
