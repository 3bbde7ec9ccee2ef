//! What is offered of the seats: taking, leaving and freeing one, and giving one to an engine.

use boardroom_games::Color;

use super::{Offers, with_color};
use crate::analysis::Engine;
use crate::base::{COLORS, MemberId};
use crate::contest::{Contest, ContestCommand, Context, SeatChoice};
use crate::message;
use crate::stones::{Stones, refereed};
use crate::view::Viewer;
use crate::wire::People;

pub(super) fn add_empty_seats(offers: &mut Offers, contest: &Contest, stones: &Stones) {
    // After a game, an empty seat is for the rematch, and so only of use beside a taken one.
    if contest.has_nobody() && !contest.is_on() {
        return;
    }
    for color in COLORS {
        if contest.sides[color].free_place().is_some() {
            offers
                .add(
                    with_color("sit", color),
                    message!("action-sit", color = color),
                    sit(SeatChoice::of(color)),
                )
                .suggested();
        }
    }
    if !contest.has_nobody() {
        return;
    }
    // A handicap is for the weaker player, and not for the luckier.
    if !stones.settings.referee().has_handicap() {
        offers.add(
            "draw_colors",
            message!("action-draw-colors"),
            sit(SeatChoice::Draw),
        );
    }
    add_both_sides(offers);
}

pub(super) fn add_seat_changes(
    offers: &mut Offers,
    contest: &Contest,
    context: Context,
    own: Color,
    people: &People,
) {
    let other = own.opponent();
    let is_under_way = contest.is_on() && context.stones.last_mover().is_some();
    // Three can play pair Go, if one of them moves twice as often.
    if let Some(place) = contest.sides[own].free_place()
        && !contest.sides[other].has(context.member)
    {
        let seat = SeatChoice::of(own);
        let command = ContestCommand::Sit {
            seat,
            place: Some(place),
        };
        offers.add("sit_again", message!("action-sit-again"), command);
    }
    let switch = |offers: &mut Offers| {
        let label = message!("action-switch", color = other);
        offers.add(
            with_color("switch_to", other),
            label,
            sit(SeatChoice::of(other)),
        );
    };
    if contest.sides[other].is_empty() {
        if contest.is_on() {
            switch(offers);
            add_both_sides(offers);
        }
    } else if contest.sides[other].has(context.member) {
        // With company, someone who has both sides can give either away.
        if people.players.len() > 1 {
            add_free_seat(offers, Color::Black);
            add_free_seat(offers, Color::White);
        }
    } else if !is_under_way {
        if contest.sides[other].free_place().is_some() {
            switch(offers);
        }
        offers.add("stand", message!("action-stand"), stand(own, None));
    }
}

/// The engines that could play this side against the viewer.
pub(super) fn add_opponents(
    offers: &mut Offers,
    contest: &Contest,
    context: Context,
    color: Color,
    engines: &[Engine],
) {
    let side = &contest.sides[color];
    let seat = |engine: &Engine| ContestCommand::SeatEngine {
        color,
        engine: engine.id.clone(),
    };
    let fitting = || {
        engines
            .iter()
            .filter(|engine| engine.can_play(context.stones))
    };
    if side.is_empty() && contest.is_on() {
        // A ladder has too many levels for a button each.
        for engine in fitting().filter(|engine| engine.is_usual_level()) {
            if engine.is_built_in() {
                let label = message!("action-play-computer");
                offers.add("play_computer", label, seat(engine));
                continue;
            }
            let label = message!("action-play-engine", engine = engine.name());
            offers.add(format!("play_engine:{}", engine.id), label, seat(engine));
        }
    }
    // An engine is not changed in the middle of a game, unless it has failed.
    let has_moved = || refereed::last_move_of(context.stones, color.opponent()).is_some();
    if side.is_engine() && (!contest.is_on() || contest.stall.is_some() || !has_moved()) {
        let is_seated = |engine: &&Engine| side.has(MemberId::of_engine(&engine.id));
        let mut levels = Vec::new();
        if let Some(seated) = fitting().find(is_seated) {
            levels.extend(fitting().filter(|engine| engine.is_on_ladder_of(seated)));
        }
        if let Some(place) = levels.iter().position(is_seated) {
            if place > 0 {
                offers.add("weaker", message!("action-weaker"), seat(levels[place - 1]));
            }
            if let Some(stronger) = levels.get(place + 1) {
                offers.add("stronger", message!("action-stronger"), seat(stronger));
            }
        }
        add_free_seat(offers, color);
    }
}

/// The host can free the seat of a player who has gone.
pub(super) fn add_abandoned_seats(
    offers: &mut Offers,
    contest: &Contest,
    host: MemberId,
    viewer: &Viewer,
) {
    let people = &viewer.live.people;
    let is_away = |&member: &MemberId| {
        let is_connected = people.players.iter().any(|person| person.id == member);
        member != host && !member.is_engine() && !is_connected
    };
    for color in COLORS {
        let side = &contest.sides[color];
        let mut offered = Vec::new();
        for member in side.members().filter(is_away) {
            if offered.contains(&member) {
                continue;
            }
            offered.push(member);
            if side.is_team() {
                let id = format!("{}:{}", with_color("free", color), offered.len());
                let label = message!("action-free-place", name = viewer.name(member));
                offers.add(id, label, stand(color, Some(member)));
            } else {
                add_free_seat(offers, color);
            }
            offers.confirmed(message!("confirm-free-seat"));
        }
    }
}

fn add_both_sides(offers: &mut Offers) {
    offers.add(
        "sit_both",
        message!("action-both-sides"),
        sit(SeatChoice::Both),
    );
}

fn add_free_seat(offers: &mut Offers, color: Color) {
    offers.add(
        with_color("free", color),
        message!("action-free-seat", color = color),
        stand(color, None),
    );
}

fn sit(seat: SeatChoice) -> ContestCommand {
    ContestCommand::Sit { seat, place: None }
}

fn stand(color: Color, member: Option<MemberId>) -> ContestCommand {
    ContestCommand::Stand { color, member }
}
