//! A Go tournament as the table that the European Go Database takes.
//!
//! Its columns are parted by spaces, and `;`, `|` and square brackets have meanings of their own. So
//! none of those is left in anyone's text.

use boardroom_games::Color;

use super::doubles::without_number;
use super::sheets::date;
use super::standings::{Turnout, sign};
use super::{Club, Standing, Tournament};
use crate::base::Rank;
use crate::contest::ClockOptions;
use crate::log::{Details, Reason, System};

/// What stands for a country and a club that are not known.
const NO_COUNTRY: &str = "XX";
const NO_CLUB: &str = "xxxx";

/// The weakest rank that the database has.
const WEAKEST: Rank = Rank::Kyu(30);

impl Club {
    pub(super) fn egd_table(&self, tournament: &Tournament) -> String {
        let mut lines = heading(tournament);
        let standings = self.standings(tournament);
        let rows = Standing::rows(&standings);
        // Three figures come before the rounds.
        let figures = &tournament.figures()[..3];
        for (number, standing) in (1..).zip(&standings) {
            let Some(member) = self.members.get(standing.member) else {
                continue;
            };
            let details = &member.details;
            let rank = match standing.rank {
                Some(rank) if rank.level() > WEAKEST.level() => rank,
                _ => WEAKEST,
            };
            let mut line = format!(
                "{number:>4} {:<32} {:>3} {:<2} {:<4}",
                surname_first(details),
                rank.to_string(),
                word(&details.country, NO_COUNTRY).to_uppercase(),
                word(&details.club, NO_CLUB),
            );
            for &figure in figures {
                line += &format!(" {:>6}", standing.figure(figure));
            }
            for &turnout in &standing.rounds {
                let cell = match turnout {
                    Turnout::Game(board) => {
                        let sign = sign(board.points_of(standing.member));
                        let opponent = rows[&board.opponent_of(standing.member)];
                        let is_black = board.players[Color::Black] == standing.member;
                        let color = if is_black { 'b' } else { 'w' };
                        // A game that was not played is not to be rated, and so has no opponent.
                        if board.result.is_some_and(|it| it.reason == Reason::Forfeit) {
                            format!("0{sign}")
                        } else {
                            format!("{opponent}{sign}/{color}{}", board.handicap)
                        }
                    }
                    Turnout::Bye => "0+".into(),
                    _ if tournament.plan.system == System::McMahon => "0=".into(),
                    _ => "0-".into(),
                };
                line += &format!(" {cell:>8}");
            }
            if !details.pin.is_empty() {
                line += &format!(" |{}", word(&details.pin, ""));
            }
            lines.push(line);
        }
        lines.join("\r\n") + "\r\n"
    }
}

/// The class and the place are for the organiser to fill in.
fn heading(tournament: &Tournament) -> Vec<String> {
    let dates = [tournament.rounds.first(), tournament.rounds.last()];
    let dates = dates.map(|round| round.map(|it| date(it.began.at)).unwrap_or_default());
    let (_, komi) = tournament.terms.handicap_and_komi(0);
    let minutes = tournament.terms.request.clock.map(adjusted_minutes);
    vec![
        "; CL[]".into(),
        format!("; EV[{}]", without_marks(&tournament.title().to_string())),
        "; PC[]".into(),
        format!("; DT[{}]", dates.join(",")),
        // No handicap is to be worked out from the ranks. Each game states its own.
        "; HA[h9]".into(),
        format!("; KM[{}]", komi.unwrap_or(0.0)),
        format!(
            "; TM[{}]",
            minutes.map(|it| it.to_string()).unwrap_or_default()
        ),
        ";".into(),
    ]
}

/// The main time, and the time for 45 moves of byo-yomi, 60 of Canadian overtime or 120 increments.
fn adjusted_minutes(clock: ClockOptions) -> u64 {
    let wide = u64::from;
    let seconds = match clock {
        ClockOptions::Absolute { main } => wide(main),
        ClockOptions::Fischer { main, increment } => wide(main) + 120 * wide(increment),
        ClockOptions::Byoyomi { main, period, .. } => wide(main) + 45 * wide(period),
        ClockOptions::Canadian {
            main,
            period,
            stones,
        } => wide(main) + 60 * wide(period) / wide(stones.max(1)),
    };
    seconds / 60
}

/// Two words. Unless the surname is known, it is the name's last word.
fn surname_first(details: &Details) -> String {
    let name = without_number(&details.name);
    let (given, surname) = match details.surname.as_str() {
        "" => name.rsplit_once(' ').unwrap_or(("", name)),
        surname => {
            let rest = name.strip_suffix(surname).or(name.strip_prefix(surname));
            (rest.unwrap_or(name), surname)
        }
    };
    format!("{} {}", word(surname, "?"), word(given, "?"))
}

fn word(text: &str, if_empty: &str) -> String {
    let text = without_marks(text).replace(',', " ");
    let parts: Vec<&str> = text.split_whitespace().collect();
    if parts.is_empty() {
        return if_empty.to_owned();
    }
    parts.join("_")
}

fn without_marks(text: &str) -> String {
    text.replace([';', '|', '[', ']'], " ")
}
