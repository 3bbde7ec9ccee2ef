//! The standings of a tournament. They are worked out from its results, so a corrected result
//! corrects them.
//!
//! SOS follows the European Go Federation's Tournament System Rules, and the Brightwell quotient the
//! rules of the World Othello Championship. `docs/clubs.md` states both.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::tournament::Entrant;
use super::{Board, Club, Tournament};
use crate::base::{MemberId, Rank};
use crate::log::{Attendance, Reason, System};
use crate::message;
use crate::message::Message;

/// What one of an opponent's points is worth in discs.
const BRIGHTWELL_CONSTANT: f64 = 6.0;

/// A column of the standings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figure {
    /// McMahon's.
    Score,
    Points,
    Sos,
    Sosos,
    Brightwell,
    Discs,
    /// How many racers a player has finished ahead of.
    Beaten,
}

/// What one player did in one round.
#[derive(Clone, Copy)]
pub(crate) enum Turnout<'a> {
    Game(&'a Board),
    Bye,
    /// With the place, and how many came after it.
    Race(u32, usize),
    Absent,
}

pub(crate) struct Standing<'a> {
    pub member: MemberId,
    pub rank: Option<Rank>,
    pub attendance: Attendance,
    /// From 1. Those whom no tie-break parts share one.
    pub place: usize,
    pub rounds: Vec<Turnout<'a>>,
    start: f64,
    points: f64,
    /// The same as `points`, except in a McMahon.
    score: f64,
    sos: f64,
    sosos: f64,
    brightwell: f64,
    discs: f64,
}

impl Figure {
    pub(crate) fn label(self) -> Message {
        match self {
            Self::Score => message!("column-score"),
            Self::Points => message!("column-points"),
            Self::Sos => message!("column-sos"),
            Self::Sosos => message!("column-sosos"),
            Self::Brightwell => message!("column-brightwell"),
            Self::Discs => message!("column-discs"),
            Self::Beaten => message!("column-beaten"),
        }
    }
}

impl Tournament {
    /// What decides the order, the weightiest first.
    fn criteria(&self) -> Vec<Figure> {
        let first = if self.is_mcmahon() {
            Figure::Score
        } else {
            Figure::Points
        };
        if self.is_race() {
            vec![first, Figure::Beaten]
        } else if self.terms.is_othello() {
            vec![first, Figure::Brightwell, Figure::Discs]
        } else {
            vec![first, Figure::Sos, Figure::Sosos]
        }
    }

    /// The criteria, and a McMahon's plain points after them.
    pub(crate) fn figures(&self) -> Vec<Figure> {
        let mut figures = self.criteria();
        if self.is_mcmahon() {
            figures.push(Figure::Points);
        }
        figures
    }

    fn is_mcmahon(&self) -> bool {
        self.plan.system == System::McMahon && !self.is_race()
    }

    fn start_of(&self, entrant: &Entrant) -> f64 {
        if !self.is_mcmahon() {
            return 0.0;
        }
        let floor = self.plan.floor.map(Rank::level);
        let mut level = entrant.rank.map(Rank::level).max(floor).unwrap_or(0);
        if let Some(bar) = self.plan.bar {
            level = level.min(bar.level());
        }
        level.into()
    }
}

impl Standing<'_> {
    pub(crate) fn figure(&self, figure: Figure) -> f64 {
        match figure {
            Figure::Score => self.score,
            Figure::Points => self.points,
            Figure::Sos => self.sos,
            Figure::Sosos => self.sosos,
            Figure::Brightwell => self.brightwell,
            Figure::Discs => self.discs,
            Figure::Beaten => {
                let beaten = |turnout: &Turnout| match *turnout {
                    Turnout::Race(_, beaten) => beaten,
                    _ => 0,
                };
                self.rounds.iter().map(beaten).sum::<usize>() as f64
            }
        }
    }

    /// The score, as a whole number.
    pub(super) fn half_points(&self) -> i32 {
        (2.0 * self.score) as i32
    }

    pub(super) fn byes(&self) -> u32 {
        let is_bye = |turnout: &&Turnout| matches!(turnout, Turnout::Bye);
        self.rounds.iter().filter(is_bye).count() as u32
    }

    /// A round as tables of results write it, such as `3+` for a win against the third row.
    pub(crate) fn notation(&self, turnout: Turnout, rows: &HashMap<MemberId, usize>) -> String {
        match turnout {
            Turnout::Game(board) => {
                let opponent = rows.get(&board.opponent_of(self.member)).unwrap_or(&0);
                let is_forfeit = board.result.is_some_and(|it| it.reason == Reason::Forfeit);
                let mark = if is_forfeit { "!" } else { "" };
                format!("{opponent}{}{mark}", sign(board.points_of(self.member)))
            }
            Turnout::Bye => "0+".into(),
            Turnout::Race(place, _) => place.to_string(),
            Turnout::Absent => String::new(),
        }
    }

    /// Each member's row, from 1.
    pub(crate) fn rows(standings: &[Self]) -> HashMap<MemberId, usize> {
        let members = standings.iter().map(|standing| standing.member);
        members.zip(1..).collect()
    }
}

pub(super) fn sign(points: Option<f64>) -> char {
    match points {
        None => '?',
        Some(1.0) => '+',
        Some(0.0) => '-',
        Some(_) => '=',
    }
}

impl Club {
    /// The best first.
    pub(crate) fn standings<'a>(&'a self, tournament: &'a Tournament) -> Vec<Standing<'a>> {
        let mut standings = self.turnouts(tournament);
        // Everyone rests once in a round robin, unless comings and goings have made it uneven.
        let is_bye_owed = tournament.is_round_robin()
            && standings.iter().any(|standing| standing.byes() > 0)
            && self.have_all_met(tournament);
        for standing in &mut standings {
            add_up_points(standing, tournament, is_bye_owed);
        }
        add_tie_breaks(&mut standings, f64::from(tournament.terms.squares));

        let criteria = tournament.criteria();
        let compare = |one: &Standing, other: &Standing| {
            let orders = criteria.iter();
            let mut orders = orders.map(|&it| other.figure(it).total_cmp(&one.figure(it)));
            orders
                .find(|order| order.is_ne())
                .unwrap_or(Ordering::Equal)
        };
        standings.sort_by(compare);
        for index in 0..standings.len() {
            let is_tied = index > 0 && compare(&standings[index - 1], &standings[index]).is_eq();
            standings[index].place = if is_tied {
                standings[index - 1].place
            } else {
                index + 1
            };
        }
        standings
    }

    /// Someone who left before playing at all is left out.
    fn turnouts<'a>(&'a self, tournament: &'a Tournament) -> Vec<Standing<'a>> {
        let mut turnouts: HashMap<(MemberId, usize), Turnout> = HashMap::new();
        for (index, round) in tournament.rounds.iter().enumerate() {
            for board in round.boards.iter().map(|&number| self.board(number)) {
                for &player in board.players.iter() {
                    turnouts.insert((player, index), Turnout::Game(board));
                }
            }
            for &player in &round.byes {
                turnouts.insert((player, index), Turnout::Bye);
            }
            let places = round.race.as_ref().and_then(|race| race.places.as_deref());
            let places = places.unwrap_or_default();
            for &(racer, place) in places {
                let beaten = places.iter().filter(|(_, other)| *other > place).count();
                turnouts.insert((racer, index), Turnout::Race(place, beaten));
            }
        }
        let mut standings = Vec::new();
        for entrant in &tournament.entrants {
            let rounds: Vec<Turnout> = (0..tournament.rounds.len())
                .map(|index| turnouts.remove(&(entrant.member, index)))
                .map(|turnout| turnout.unwrap_or(Turnout::Absent))
                .collect();
            let never_came = rounds.iter().all(|it| matches!(it, Turnout::Absent));
            if never_came && entrant.attendance == Attendance::Withdrawn {
                continue;
            }
            standings.push(Standing {
                member: entrant.member,
                rank: entrant.rank,
                attendance: entrant.attendance,
                place: 0,
                rounds,
                start: tournament.start_of(entrant),
                points: 0.0,
                score: 0.0,
                sos: 0.0,
                sosos: 0.0,
                brightwell: 0.0,
                discs: 0.0,
            });
        }
        standings
    }
}

fn add_up_points(standing: &mut Standing, tournament: &Tournament, is_bye_owed: bool) {
    let mut missed: u32 = 0;
    for turnout in &standing.rounds {
        match *turnout {
            Turnout::Game(board) => {
                standing.points += board.points_of(standing.member).unwrap_or(0.0);
            }
            // A race in which nobody did better than anyone has no winner.
            Turnout::Race(1, 1..) => standing.points += 1.0,
            Turnout::Absent => missed += 1,
            Turnout::Race(..) | Turnout::Bye => {}
        }
    }
    let mut byes = standing.byes();
    if tournament.is_round_robin() {
        let is_owed = is_bye_owed && standing.attendance != Attendance::Withdrawn;
        byes = u32::from(byes > 0 || is_owed);
    }
    standing.points += f64::from(byes);
    standing.score = standing.start + standing.points;
    if tournament.is_mcmahon() {
        // Half a point for each, rounded down, keeps an absent player among their equals.
        standing.score += f64::from(missed / 2);
    }
}

fn add_tie_breaks(standings: &mut [Standing], squares: f64) {
    let rows = Standing::rows(standings);
    let game_in = |turnout: Turnout<'_>, member| match turnout {
        Turnout::Game(board) => {
            let row = rows.get(&board.opponent_of(member))?;
            Some((board.discs_of(member), row - 1))
        }
        _ => None,
    };
    for index in 0..standings.len() {
        let own = &standings[index];
        let mut sos = 0.0;
        let mut discs = 0.0;
        let mut brightwell = 0.0;
        // This is what Brightwell counts for a bye, a missed round, or an opponent who withdrew.
        let draw_with_self = squares / 2.0 + BRIGHTWELL_CONSTANT * own.points;
        for &turnout in &own.rounds {
            let Some((own_discs, opponent)) = game_in(turnout, own.member) else {
                sos += own.start;
                brightwell += draw_with_self;
                if matches!(turnout, Turnout::Bye) {
                    discs += squares / 2.0;
                }
                continue;
            };
            let opponent = &standings[opponent];
            sos += opponent.score;
            discs += own_discs;
            brightwell += match opponent.attendance {
                Attendance::Withdrawn => draw_with_self,
                _ => own_discs + BRIGHTWELL_CONSTANT * opponent.points,
            };
        }
        standings[index].sos = sos;
        standings[index].discs = discs;
        standings[index].brightwell = brightwell;
    }
    for index in 0..standings.len() {
        let own = &standings[index];
        let mut sosos = 0.0;
        for &turnout in &own.rounds {
            sosos += match game_in(turnout, own.member) {
                Some((_, opponent)) => standings[opponent].sos,
                None => own.start * own.rounds.len() as f64,
            };
        }
        standings[index].sosos = sosos;
    }
}
