//! Running a tournament: starting it, pairing its rounds, and changing who plays.

use std::cmp::Reverse;

use smol_str::SmolStr;

use super::membership::read_rank;
use super::pairing::{Draw, Field, Player};
use super::tournament::{LARGEST_ROUND_ROBIN, MOST_ROUNDS};
use super::{Club, NewTournament, Terms, Tournament, round_robin};
use crate::base::{MemberId, RandomFn, Rank};
use crate::log::{Attendance, ClubEvent, Pairing, Plan, System};
use crate::message;
use crate::message::{Code, Refusal, input};
use crate::mines::deal_race;

const MOST_TOURNAMENTS: usize = 1000;

impl Club {
    pub(super) fn start_tournament(
        &self,
        wanted: &NewTournament,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        if self.running_tournament().is_some() {
            return Err(Code::Conflict.because(message!("tournament-going-on")));
        }
        if self.tournaments.len() >= MOST_TOURNAMENTS {
            return Err(Code::TooLarge.because(message!("club-history-full")));
        }
        let terms = Terms::new(&wanted.terms)?;
        let players = match &wanted.players {
            Some(players) => self.distinct_members(players)?,
            None => self.members.current().map(|member| member.id).collect(),
        };
        let is_round_robin = wanted.system == System::RoundRobin && terms.variant().is_some();
        if is_round_robin && players.len() > LARGEST_ROUND_ROBIN {
            return Err(round_robin_full());
        }
        let has_rounds = match wanted.rounds {
            Some(rounds) => (1..=MOST_ROUNDS).contains(&rounds),
            None => is_round_robin,
        };
        if !has_rounds {
            let reason = message!("rounds-out-of-range", least = 1, most = MOST_ROUNDS);
            return Err(Code::Invalid.because(reason));
        }
        let mut plan = Plan {
            title: wanted.title.as_deref().map(input::title).transpose()?,
            system: wanted.system,
            rounds: wanted.rounds,
            terms: terms.stored,
            bar: read_rank(wanted.bar.as_deref().unwrap_or_default())?,
            floor: read_rank(wanted.floor.as_deref().unwrap_or_default())?,
        };
        if let (Some(bar), Some(floor)) = (plan.bar, plan.floor)
            && bar.level() < floor.level()
        {
            return Err(Code::Invalid.because(message!("bar-below-floor")));
        }
        if plan.system == System::McMahon {
            self.set_usual_bar_and_floor(&mut plan, &players);
        }
        let enter = |member| ClubEvent::Attendance(member, Attendance::Playing);
        let mut events = vec![ClubEvent::TournamentBegan(plan)];
        events.extend(players.into_iter().map(enter));
        Ok(events)
    }

    /// The top group has one more player than there are rounds, so that it can find a winner. The
    /// floor is the weakest rank, where those with none start too.
    fn set_usual_bar_and_floor(&self, plan: &mut Plan, players: &[MemberId]) {
        let ranks = players.iter().filter_map(|&member| self.rank_of(member));
        let mut ranks: Vec<Rank> = ranks.collect();
        ranks.sort_by_key(|rank| Reverse(rank.level()));
        let rounds = plan.rounds.unwrap_or(0) as usize;
        plan.bar = plan.bar.or(ranks.get(rounds).or(ranks.last()).copied());
        plan.floor = plan.floor.or(ranks.last().copied());
    }

    pub(super) fn attend(
        &self,
        member: MemberId,
        attendance: Attendance,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let tournament = self.running_tournament().ok_or_else(no_tournament)?;
        let is_entered = tournament.entrant(self.members.named(member)?.id).is_some();
        if !is_entered && attendance == Attendance::Withdrawn {
            return Ok(Vec::new());
        }
        let is_full = tournament.entrants.len() >= LARGEST_ROUND_ROBIN;
        if !is_entered && tournament.is_round_robin() && is_full {
            return Err(round_robin_full());
        }
        Ok(vec![ClubEvent::Attendance(member, attendance)])
    }

    pub(super) fn set_rounds(&self, rounds: u32) -> Result<Vec<ClubEvent>, Refusal> {
        let least = self.latest()?.rounds.len() as u32;
        if !(least..=MOST_ROUNDS).contains(&rounds) {
            let reason = message!("rounds-out-of-range", least = least, most = MOST_ROUNDS);
            return Err(Code::Invalid.because(reason));
        }
        Ok(vec![ClubEvent::RoundsSet(rounds)])
    }

    pub(super) fn pair_round(
        &self,
        meant: Option<u32>,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let tournament = self.latest()?;
        let paired = tournament.rounds.len() as u32;
        if meant.is_some_and(|round| round != paired + 1) {
            return Err(Code::Conflict.because(message!("round-is-not-next", next = paired + 1)));
        }
        if !self.has_rounds_to_go(tournament) {
            return Err(Code::Conflict.because(message!("no-round-to-go")));
        }
        let missing = self.results_missing(tournament);
        if missing > 0 {
            return Err(Code::Conflict.because(message!("results-missing", count = missing)));
        }
        let playing = tournament.next_players();
        if playing.len() < 2 {
            return Err(too_few());
        }
        let round = if tournament.is_race() {
            self.new_race(tournament, playing, random)?
        } else {
            let draw = self.draw(tournament, random);
            if draw.pairs.is_empty() {
                return Err(too_few());
            }
            ClubEvent::PairedInRound {
                pairings: self.pairings_in(tournament, &draw.pairs, random)?,
                byes: draw.byes,
            }
        };
        Ok(vec![ClubEvent::RoundBegan, round])
    }

    fn draw(&self, tournament: &Tournament, random: RandomFn) -> Draw {
        let paired = tournament.rounds.len();
        if tournament.is_round_robin() {
            return round_robin::draw(&tournament.entrants, &self.pairs_met(tournament), paired);
        }
        let mut standings = self.standings(tournament);
        standings.retain(|standing| standing.attendance == Attendance::Playing);
        // Lots decide between equals.
        fastrand::Rng::with_seed(random()).shuffle(&mut standings);
        standings.sort_by_key(|standing| {
            Reverse((standing.half_points(), standing.rank.map(Rank::level)))
        });
        let mut players = Vec::new();
        for standing in &standings {
            let score = standing.half_points();
            players.push(Player::new(standing.member, score, standing.byes()));
        }
        let later_rounds = tournament.plan.rounds.unwrap_or(0) - paired as u32 - 1;
        Field::new(players, self.boards_of(tournament)).draw(later_rounds, random)
    }

    pub(super) fn pairings_in(
        &self,
        tournament: &Tournament,
        pairs: &[[MemberId; 2]],
        random: RandomFn,
    ) -> Result<Vec<Pairing>, Refusal> {
        let rank_of = |member| tournament.entrant(member)?.rank;
        self.pairings(pairs, &tournament.terms, rank_of, random)
    }

    /// Those who have no device sit it out.
    fn new_race(
        &self,
        tournament: &Tournament,
        mut racers: Vec<MemberId>,
        random: RandomFn,
    ) -> Result<ClubEvent, Refusal> {
        racers.retain(|&racer| {
            self.members
                .get(racer)
                .is_some_and(|it| it.device.is_some())
        });
        if racers.len() < 2 {
            return Err(too_few());
        }
        let mut settings = tournament.terms.race_settings()?;
        // One seed would give every round the same mines.
        let round = tournament.rounds.len() as u64;
        settings.seed = settings.seed.map(|seed| seed.wrapping_add(round));
        Ok(ClubEvent::RaceBegan {
            watch_id: self.new_watch_id(0, random),
            racers,
            rows: deal_race(&settings, random)?,
        })
    }

    pub(super) fn stop_race(&self) -> Result<Vec<ClubEvent>, Refusal> {
        match self.running_race() {
            Some(race) => Ok(vec![ClubEvent::RaceStopped(race.watch_id.clone())]),
            None => Err(Code::Conflict.because(message!("no-race-going-on"))),
        }
    }

    /// Racers who are not listed keep their places.
    pub(super) fn set_places(
        &self,
        watch_id: &SmolStr,
        changes: &[(MemberId, u32)],
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let race = self.race(watch_id);
        let Some(mut places) = race.and_then(|race| race.places.clone()) else {
            return Err(Code::Conflict.because(message!("no-such-finished-race")));
        };
        let last = places.len() as u32;
        for &(member, place) in changes {
            match places.iter_mut().find(|(racer, _)| *racer == member) {
                Some((_, old)) if (1..=last).contains(&place) => *old = place,
                _ => return Err(Code::Invalid.because(message!("place-out-of-range", most = last))),
            }
        }
        Ok(vec![ClubEvent::RacePlaced(watch_id.clone(), places)])
    }

    pub(super) fn latest(&self) -> Result<&Tournament, Refusal> {
        self.tournaments.last().ok_or_else(no_tournament)
    }
}

fn no_tournament() -> Refusal {
    Code::Conflict.because(message!("no-tournament"))
}

fn too_few() -> Refusal {
    Code::Conflict.because(message!("round-has-too-few"))
}

fn round_robin_full() -> Refusal {
    Code::TooLarge.because(message!("round-robin-full", most = LARGEST_ROUND_ROBIN))
}
