//! A view, cut down to a line in a list of games.

use boardroom_games::Color;

use crate::base::{MemberId, Timestamp};
use crate::message;
use crate::message::{Catalogue, Message};
use crate::wire::{Contest, ContestStage, Glance, Seat, TableView, View};

/// `now` is when the clocks are read.
pub(crate) fn glance(
    view: View,
    changed_at: Timestamp,
    now: Timestamp,
    catalogue: &Catalogue,
) -> Glance {
    let mut glance = Glance {
        game: view.about.game,
        title: view.about.title,
        role: view.you.role,
        status: String::new(),
        opponent: None,
        your_turn: false,
        time_left: None,
        result: None,
        moves: 0,
        changed_at,
        rows: view.rows.to_vec(),
        surface: view.layout.surface,
        squares: view.layout.squares,
    };
    let table = match view.table {
        TableView::Stones(table) => table,
        TableView::Mines(table) => {
            glance.status = table.field.status.clone();
            return glance;
        }
        TableView::Club(table) => {
            glance.status = table.me.status.clone();
            return glance;
        }
        TableView::Problems(table) => {
            glance.status = table.progress.status.clone();
            if !table.pupils.is_empty() {
                let status = message!(
                    "glance-set",
                    problems = table.set.count,
                    pupils = table.pupils.len()
                );
                glance.status = catalogue.text(&status).into();
            }
            return glance;
        }
    };
    glance.moves = table.position.moves;
    let Some(contest) = table.contest else {
        glance.status = table.position.status.to_string();
        return glance;
    };

    let status = if let Some((seat, opponent)) = opponent_of(view.you.id, &contest) {
        glance.opponent = Some(opponent.as_str().into());
        against(&contest, seat, &opponent)
    } else {
        between_others(view.you.id, &contest)
    };
    glance.status = catalogue.text(&status).into();
    glance.your_turn = contest.your_turn;
    glance.time_left = contest.seats.iter().find_map(|seat| time_left(seat, now));
    // A game with an empty seat has its result for a status already.
    if contest.stage == ContestStage::Over && glance.status != contest.status {
        glance.result = Some(contest.status);
    }
    glance
}

/// The colour and the name of whoever sits across from a member.
fn opponent_of(member: Option<MemberId>, contest: &Contest) -> Option<(Color, String)> {
    let [black, white] = &contest.seats;
    let black_names = names(black)?;
    let white_names = names(white)?;
    match (has(black, member), has(white, member)) {
        (true, false) => Some((Color::White, white_names)),
        (false, true) => Some((Color::Black, black_names)),
        _ => None,
    }
}

fn has(seat: &Seat, member: Option<MemberId>) -> bool {
    seat.people().iter().any(|person| Some(person.id) == member)
}

/// As a record names a side. Nothing, if nobody plays it.
fn names(seat: &Seat) -> Option<String> {
    let people = seat.people();
    let names: Vec<&str> = people.iter().map(|person| person.name.as_str()).collect();
    if names.is_empty() {
        None
    } else {
        Some(names.join(" & "))
    }
}

fn against(contest: &Contest, their_color: Color, opponent: &str) -> Message {
    match contest.stage {
        ContestStage::Playing if contest.your_turn => {
            message!("glance-your-move-against", opponent = opponent)
        }
        ContestStage::Counting if contest.your_turn => {
            message!("glance-counting-against", opponent = opponent)
        }
        ContestStage::Playing | ContestStage::Counting => {
            message!("glance-waiting-for", opponent = opponent)
        }
        ContestStage::Paused => message!("glance-paused-against", opponent = opponent),
        ContestStage::Over => match contest.outcome.map(|outcome| outcome.winner) {
            None => message!("glance-unfinished-against", opponent = opponent),
            Some(None) => message!("glance-drawn-against", opponent = opponent),
            Some(Some(winner)) if winner == their_color => {
                message!("glance-lost-against", opponent = opponent)
            }
            Some(Some(_)) => message!("glance-won-against", opponent = opponent),
        },
    }
}

/// For someone who watches, plays both sides, or has nobody to play yet.
fn between_others(member: Option<MemberId>, contest: &Contest) -> Message {
    let [black, white] = &contest.seats;
    match (names(black), names(white)) {
        (Some(black_names), Some(white_names)) if black.people() != white.people() => {
            message!("glance-players", black = black_names, white = white_names)
        }
        (Some(only), None) | (None, Some(only)) if contest.stage != ContestStage::Over => {
            if has(black, member) || has(white, member) {
                message!("glance-no-opponent-yours")
            } else {
                message!("glance-no-opponent", name = only)
            }
        }
        _ => Message::verbatim(contest.status.as_str()),
    }
}

/// `None` unless this seat's clock runs.
fn time_left(seat: &Seat, now: Timestamp) -> Option<u64> {
    let clock = seat.clock.as_ref()?;
    let elapsed = now.saturating_sub(clock.since?);
    let total: u64 = clock.spans.iter().map(|span| span.time).sum();
    Some(total.saturating_sub(elapsed))
}
