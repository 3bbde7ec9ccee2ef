//! What is offered in a game between two sides.

use boardroom_games::Color;

use super::seats::{add_abandoned_seats, add_empty_seats, add_opponents, add_seat_changes};
use super::{Offers, arbiter, study};
use crate::base::{COLORS, MemberId};
use crate::contest::{Contest, ContestCommand, Context, Stage};
use crate::log::Wish;
use crate::message;
use crate::room::BoardTable;
use crate::view::Viewer;

pub(super) fn add(offers: &mut Offers, table: &BoardTable, member: MemberId, viewer: &Viewer) {
    let Some(contest) = &table.contest else {
        return;
    };
    let context = table.context(member, &viewer.room.roster);
    if contest.is_reserved {
        add_in_club(offers, contest, context, viewer);
        return;
    }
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
        add_abandoned_seats(offers, contest, context.member, viewer);
    }
    if contest.is_on() {
        add_endings(offers, contest, context);
    }
}

/// A club's game has no seats to change, and no rematch.
fn add_in_club(offers: &mut Offers, contest: &Contest, context: Context, viewer: &Viewer) {
    if contest.is_arbiter(context) {
        arbiter::add(offers, contest, context.stones);
    } else if let Some(own) = contest.asking_color(context)
        && contest.is_on()
    {
        if viewer.audience.scratch.is_none() {
            add_moves(offers, contest, context);
        }
        add_requests(offers, contest, context, own);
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
            if let Some(turn) = stones.turn()
                && contest.member_due(turn.color, stones) == Some(context.member)
            {
                study::add_choices(offers, turn.color, turn.choices, node);
                if study::may_pass(stones, node) {
                    study::add_refereed_pass(offers, node);
                }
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
        let is_players_to_ask = !contest.is_reserved || wish == Wish::TakeBack;
        if is_players_to_ask && contest.grant(context.stones, own, wish).is_ok() {
            offers.add(id, label, ContestCommand::Ask { wish });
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
