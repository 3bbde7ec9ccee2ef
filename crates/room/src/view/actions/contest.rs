//! What is offered in a game between two sides.

use boardroom_games::Color;

use super::{Offers, study};
use crate::analysis::Engine;
use crate::base::{COLORS, MemberId};
use crate::contest::{Contest, ContestCommand, Context, SeatChoice, Stage};
use crate::log::Wish;
use crate::message;
use crate::room::BoardTable;
use crate::stones::{Stones, refereed};
use crate::view::Viewer;
use crate::wire::People;

pub(super) fn add(offers: &mut Offers, table: &BoardTable, member: MemberId, viewer: &Viewer) {
    let Some(contest) = &table.contest else {
        return;
    };
    let context = table.context(member, &viewer.room.roster);
    let people = &viewer.live.people;
    match contest.asking_color(context) {
        Some(own) => {
            // On a scratch line, a pass must never be the game's.
            if viewer.audience.scratch.is_none() {
                add_moves(offers, contest, context);
            }
            add_requests(offers, contest, context, own);
            if table.is_studied() {
                offers.confirm_any(&["rematch", "accept"], &message!("confirm-rematch"));
            }
            add_seat_changes(offers, contest, context, own, people);
        }
        None => add_empty_seats(offers, contest, context.stones),
    }
    if contest.is_on() && contest.stall.is_some() {
        offers
            .add("retry", message!("action-retry"), ContestCommand::Retry)
            .suggested();
    }
    for color in COLORS {
        if contest.sides[color.opponent()].has(context.member) {
            add_opponents(offers, contest, context, color, &viewer.room.engines);
        }
    }
    if context.is_host() {
        add_abandoned_seats(offers, contest, context.member, people);
    }
    if contest.is_on() {
        add_endings(offers, contest, context);
    }
}

/// What a seated player can do about the position, besides placing a stone.
fn add_moves(offers: &mut Offers, contest: &Contest, context: Context) {
    let stones = context.stones;
    let node = stones.tree.shared();
    match contest.stage(stones) {
        Stage::Counting => {
            let owes_agreement =
                |color| contest.sides[color].has(context.member) && !contest.accepts_count(color);
            if COLORS.into_iter().any(owes_agreement) {
                let dead = stones.dead_at(node).unwrap_or_default().to_vec();
                offers
                    .add(
                        "agree",
                        message!("action-accept-score"),
                        ContestCommand::Agree { dead },
                    )
                    .suggested();
            }
            offers.add("resume", message!("action-resume"), ContestCommand::Resume);
        }
        Stage::Playing => {
            let is_due = stones
                .turn()
                .is_some_and(|turn| contest.member_due(turn.color, stones) == Some(context.member));
            if is_due && study::may_pass(stones, node) {
                study::add_refereed_pass(offers, node);
            }
        }
        Stage::Paused | Stage::Over => {}
    }
}

fn add_requests(offers: &mut Offers, contest: &Contest, context: Context, own: Color) {
    if let Some(request) = contest.request
        && !request.is_declined
    {
        let wish = request.wish;
        if contest.sides[request.by].has(context.member) {
            offers.add(
                "withdraw",
                message!("action-withdraw"),
                ContestCommand::Decline { wish },
            );
        } else {
            offers
                .add(
                    "accept",
                    message!("action-accept"),
                    ContestCommand::Accept { wish },
                )
                .suggested();
            offers.add(
                "decline",
                message!("action-decline"),
                ContestCommand::Decline { wish },
            );
        }
        return;
    }
    if !contest.is_on() {
        offers
            .add(
                "rematch",
                message!("action-rematch"),
                ContestCommand::Ask {
                    wish: Wish::Rematch,
                },
            )
            .suggested();
        return;
    }
    let wishes = [
        ("take_back", message!("action-take-back"), Wish::TakeBack),
        ("pause", message!("action-pause"), Wish::Pause),
        ("unpause", message!("action-unpause"), Wish::Unpause),
    ];
    for (id, label, wish) in wishes {
        if contest.grant(context.stones, own, wish).is_ok() {
            offers.add(id, label, ContestCommand::Ask { wish });
        }
    }
}

fn add_empty_seats(offers: &mut Offers, contest: &Contest, stones: &Stones) {
    // After a game, an empty seat is for the rematch, and so only of use beside a taken one.
    if contest.has_nobody() && !contest.is_on() {
        return;
    }
    for color in COLORS {
        if contest.sides[color].is_empty() {
            offers
                .add(
                    with_color("sit", color),
                    message!("action-sit", color = color),
                    sit_as(color),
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
            ContestCommand::Sit {
                seat: SeatChoice::Draw,
            },
        );
    }
    add_both_sides(offers);
}

fn add_seat_changes(
    offers: &mut Offers,
    contest: &Contest,
    context: Context,
    own: Color,
    people: &People,
) {
    let other = own.opponent();
    let is_under_way = contest.is_on() && context.stones.last_mover().is_some();
    if contest.sides[other].is_empty() {
        if contest.is_on() {
            offers.add(
                with_color("switch_to", other),
                message!("action-switch", color = other),
                sit_as(other),
            );
            add_both_sides(offers);
        }
    } else if contest.sides[other].has(context.member) {
        // With company, someone who has both sides can give either away.
        if people.players.len() > 1 {
            add_free_seat(offers, Color::Black);
            add_free_seat(offers, Color::White);
        }
    } else if !is_under_way {
        offers.add(
            "stand",
            message!("action-stand"),
            ContestCommand::Stand { color: own },
        );
    }
}

/// The engines that could play this side against the viewer.
fn add_opponents(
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
        if let Some(engine) = fitting().find(|engine| engine.is_usual_level()) {
            offers.add(
                "play_computer",
                message!("action-play-computer"),
                seat(engine),
            );
        }
        for engine in fitting().filter(|engine| !engine.is_level()) {
            let label = message!("action-play-engine", engine = engine.name());
            offers.add(format!("play_engine:{}", engine.id), label, seat(engine));
        }
    }
    // An engine is not changed in the middle of a game, unless it has failed.
    let has_moved = || refereed::last_move_of(context.stones, color.opponent()).is_some();
    if side.is_engine() && (!contest.is_on() || contest.stall.is_some() || !has_moved()) {
        let levels: Vec<&Engine> = fitting().filter(|engine| engine.is_level()).collect();
        if let Some(place) = levels
            .iter()
            .position(|level| side.has(MemberId::of_engine(&level.id)))
        {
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

/// The host can free a side whose players have all gone.
fn add_abandoned_seats(offers: &mut Offers, contest: &Contest, host: MemberId, people: &People) {
    let is_here = |member: MemberId| {
        member == host
            || member.is_engine()
            || people.players.iter().any(|person| person.id == member)
    };
    for color in COLORS {
        let side = &contest.sides[color];
        if !side.is_empty() && !side.members().iter().copied().any(is_here) {
            add_free_seat(offers, color).confirmed(message!("confirm-free-seat"));
        }
    }
}

fn add_endings(offers: &mut Offers, contest: &Contest, context: Context) {
    let has_moves = context.stones.last_mover().is_some();
    if has_moves
        && contest.has_both_sides()
        && let Some(loser) = contest.own_color(context)
    {
        let consequence = message!("confirm-resign", loser = loser, winner = loser.opponent());
        offers
            .add("resign", message!("action-resign"), ContestCommand::Resign)
            .confirmed(consequence);
    }
    // A new game has nothing to study yet, but an opened position may have.
    if contest.may_leave_unfinished(context) && (has_moves || contest.has_nobody()) {
        let study = offers.add("study", message!("action-study"), ContestCommand::Study);
        if !contest.has_nobody() {
            study.confirmed(message!("confirm-study"));
        }
    }
}

fn add_both_sides(offers: &mut Offers) {
    offers.add(
        "sit_both",
        message!("action-both-sides"),
        ContestCommand::Sit {
            seat: SeatChoice::Both,
        },
    );
}

fn add_free_seat(offers: &mut Offers, color: Color) -> &mut Offers {
    offers.add(
        with_color("free", color),
        message!("action-free-seat", color = color),
        ContestCommand::Stand { color },
    )
}

fn sit_as(color: Color) -> ContestCommand {
    ContestCommand::Sit {
        seat: if color == Color::Black {
            SeatChoice::Black
        } else {
            SeatChoice::White
        },
    }
}

/// An id such as `sit_black`.
fn with_color(verb: &str, color: Color) -> String {
    format!(
        "{verb}_{}",
        if color == Color::Black {
            "black"
        } else {
            "white"
        }
    )
}
