//! What each person is told of a game between two sides.

use boardroom_games::Color;

use super::Viewer;
use crate::base::{COLORS, MemberId, Sides, Timestamp};
use crate::contest::{Contest, Request, Span, Stage};
use crate::log::{Choice, Play, Wish};
use crate::message;
use crate::message::Message;
use crate::room::BoardTable;
use crate::stones::Stones;
use crate::wire::{self, ContestStage, Seat};

/// `count` is that of the shared position, while the game is being counted.
pub(super) fn view(
    contest: &Contest,
    table: &BoardTable,
    count: Option<&wire::Count>,
    viewer: &Viewer,
) -> wire::Contest {
    let stones = &table.stones;
    let stage = contest.stage(stones);
    let turn = if contest.is_on() {
        stones.turn().map(|turn| turn.color)
    } else {
        None
    };
    let is_own = Sides::from_fn(|color| {
        viewer
            .player
            .is_some_and(|member| contest.sides[color].has(member))
    });
    let your_turn = match stage {
        Stage::Counting => COLORS
            .into_iter()
            .any(|color| is_own[color] && !contest.accepts_count(color)),
        Stage::Playing => turn.is_some_and(|color| {
            is_own[color] && contest.member_due(color, stones) == viewer.player
        }),
        Stage::Paused | Stage::Over => false,
    };
    let status = match (&contest.ending, turn) {
        (Some(ending), _) => Some(ending.description.clone()),
        _ if stage == Stage::Paused => Some(message!("status-paused")),
        _ if stage == Stage::Counting => count.map(|count| Message::verbatim(&count.outcome)),
        // Someone who plays both sides needs to be told which is to move.
        (None, Some(color))
            if your_turn && (!is_own[color.opponent()] || are_colors_open(stones)) =>
        {
            Some(message!("status-your-move"))
        }
        (None, Some(color)) => Some(waiting_for(contest, color, stones, viewer)),
        (None, None) => None,
    };
    let seat = |color| Seat {
        color,
        person: contest
            .member_due(color, stones)
            .map(|member| viewer.person(member)),
        team: team(contest, color, stones, viewer),
        engine: contest.sides[color].is_engine(),
        clock: contest
            .clocks
            .as_ref()
            .map(|clocks| clock(&clocks.spans(color), clocks.running_since(color), viewer)),
    };
    let outcome = contest.ending.as_ref().and_then(|ending| ending.outcome);
    wire::Contest {
        number: table.game_number(),
        seats: COLORS.map(seat),
        stage: stage_on_wire(stage),
        turn,
        your_turn,
        status: status
            .map(|status| viewer.text(&status))
            .unwrap_or_default(),
        unfinished: count.and_then(|count| count.unfinished.clone()),
        request: notice(contest, stones, is_own, your_turn).map(|notice| viewer.text(&notice)),
        news: news(contest, stones, is_own).map(|news| viewer.text(&news)),
        outcome: outcome.map(|outcome| wire::Outcome {
            winner: outcome.winner,
            reason: outcome.reason,
        }),
    }
}

fn team(contest: &Contest, color: Color, stones: &Stones, viewer: &Viewer) -> Option<wire::Team> {
    let side = &contest.sides[color];
    if !side.is_team() {
        return None;
    }
    let person = |place: &Option<MemberId>| place.map(|member| viewer.person(member));
    Some(wire::Team {
        places: side.places().iter().map(person).collect(),
        due: contest.place_due(color, stones),
    })
}

fn waiting_for(contest: &Contest, color: Color, stones: &Stones, viewer: &Viewer) -> Message {
    match contest.member_due(color, stones) {
        None => message!("status-seat-empty", color = color),
        Some(engine) if contest.stall.is_some() => {
            message!("status-stalled", engine = viewer.name(engine))
        }
        Some(engine) if contest.is_engine_starting(stones) => {
            message!("status-starting", engine = viewer.name(engine))
        }
        Some(engine) if engine.is_engine() => {
            message!("status-thinking", engine = viewer.name(engine))
        }
        Some(member) if contest.sides[color].is_team() => {
            message!(
                "status-member-to-move",
                name = viewer.name(member),
                color = color
            )
        }
        Some(member) if are_colors_open(stones) => {
            message!("status-opening-turn", name = viewer.name(member))
        }
        Some(_) => message!("status-to-move", color = color),
    }
}

/// Until the colours are chosen, it would mislead to call a player by one.
fn are_colors_open(stones: &Stones) -> bool {
    let node = stones.tree.shared();
    let board = stones.tree.board_at(node);
    stones
        .settings
        .referee()
        .are_colors_open(&stones.line_to(node, &board))
}

/// The one thing that most needs saying beside the status.
fn notice(
    contest: &Contest,
    stones: &Stones,
    is_own: Sides<bool>,
    your_turn: bool,
) -> Option<Message> {
    if let Some(request) = contest.request {
        return Some(describe(request, is_own[request.by]));
    }
    if contest.stage(stones) == Stage::Counting {
        if let Some(color) = COLORS.into_iter().find(|&color| contest.agreed[color]) {
            return Some(message!("accepts-score", color = color));
        }
        if your_turn {
            return Some(message!("how-to-count"));
        }
    }
    if !contest.is_on() {
        return None;
    }
    let stall = contest.stall.as_ref();
    stall.or(contest.reason_for_stand_in(stones)).cloned()
}

fn news(contest: &Contest, stones: &Stones, is_own: Sides<bool>) -> Option<Message> {
    if !contest.is_on() {
        return None;
    }
    if let Some(news) = contest.intervention(stones) {
        return Some(news.clone());
    }
    let node = stones.tree.shared();
    let turn = stones.turn().map(|turn| turn.color);
    let (color, news) = match (contest.resumed, stones.tree[node].play) {
        (Some((color, at)), _) if at == node => (color, message!("news-resumed", color = color)),
        (_, Some(Play(color, None))) if turn.is_none() => {
            (color, message!("news-passed-too", color = color))
        }
        (_, Some(Play(color, None))) => (color, message!("news-passed", color = color)),
        _ => return news_of_choice(stones, is_own),
    };
    if is_own[color] { None } else { Some(news) }
}

/// What the other side has just chosen, and so which colour the viewer has.
fn news_of_choice(stones: &Stones, is_own: Sides<bool>) -> Option<Message> {
    let choice = stones.tree[stones.tree.shared()].choice?;
    let chooser = stones.last_mover()?;
    if is_own[chooser] {
        return None;
    }
    Some(match choice {
        Choice::TwoMore => message!("news-two-more"),
        _ if is_own[chooser.opponent()] => message!("news-your-color", color = chooser.opponent()),
        Choice::Stay => message!("status-colors-stay"),
        Choice::Swap => message!("status-colors-swapped"),
    })
}

fn describe(request: Request, is_own: bool) -> Message {
    let wish = match request.wish {
        Wish::TakeBack => message!("wish-take-back"),
        Wish::Rematch => message!("wish-rematch"),
        Wish::Pause => message!("wish-pause"),
        Wish::Unpause => message!("wish-unpause"),
    };
    if request.is_declined {
        message!(
            "request-declined",
            color = request.by.opponent(),
            wish = wish
        )
    } else if is_own {
        message!("request-own", wish = wish)
    } else {
        message!("request-theirs", color = request.by, wish = wish)
    }
}

pub(super) fn stage_on_wire(stage: Stage) -> ContestStage {
    match stage {
        Stage::Playing => ContestStage::Playing,
        Stage::Paused => ContestStage::Paused,
        Stage::Counting => ContestStage::Counting,
        Stage::Over => ContestStage::Over,
    }
}

pub(super) fn clock(spans: &[Span], since: Option<Timestamp>, viewer: &Viewer) -> wire::Clock {
    let in_words = |span: &Span| wire::Span {
        time: span.time,
        note: span
            .note
            .as_ref()
            .map(|note| viewer.text(note))
            .unwrap_or_default(),
    };
    wire::Clock {
        spans: spans.iter().map(in_words).collect(),
        since,
    }
}
