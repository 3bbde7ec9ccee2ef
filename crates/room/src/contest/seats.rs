//! Who plays each side: taking and leaving a seat.

use boardroom_games::Color;

use super::{Contest, Context, SeatChoice};
use crate::base::{COLORS, MemberId, RandomFn};
use crate::log::{ContestEvent, Event};
use crate::message;
use crate::message::{Code, Refusal};
use crate::stones::Stones;

/// The members who play one colour. If there are several, they take its turns in order.
#[derive(Clone, Default)]
pub(crate) struct Side(Vec<MemberId>);

impl Side {
    pub(super) fn new(members: &[MemberId]) -> Self {
        Self(members.to_vec())
    }

    pub(crate) fn members(&self) -> &[MemberId] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, member: MemberId) -> bool {
        self.0.contains(&member)
    }

    /// Whether it is played, and only by engines.
    pub(crate) fn is_engine(&self) -> bool {
        !self.is_empty() && self.0.iter().all(|member| member.is_engine())
    }

    /// Whether a person plays it who is not this member.
    pub(super) fn has_other_person(&self, member: MemberId) -> bool {
        self.0
            .iter()
            .any(|&other| other != member && !other.is_engine())
    }

    fn is_taken_from(&self, member: MemberId) -> bool {
        !self.is_empty() && !self.has(member)
    }

    fn without(&self, member: MemberId) -> Vec<MemberId> {
        self.0
            .iter()
            .copied()
            .filter(|&other| other != member)
            .collect()
    }
}

/// The seats that a new room's host asked for, and an engine in the other.
pub(crate) fn first_seats(
    host: MemberId,
    seat: Option<SeatChoice>,
    engine: Option<&str>,
    random: RandomFn,
) -> Vec<Event> {
    let hosts_colors = match seat {
        Some(seat) => Contest::default().colors_for(host, seat, random),
        None if engine.is_some() => vec![Color::Black],
        None => Vec::new(),
    };
    let mut events: Vec<Event> = hosts_colors
        .iter()
        .map(|&color| seated(color, &[host]))
        .collect();
    let vacant = COLORS
        .into_iter()
        .find(|color| !hosts_colors.contains(color));
    if let (Some(color), Some(engine)) = (vacant, engine) {
        events.extend(engine_seated(color, engine));
    }
    events
}

impl Contest {
    pub(crate) fn has_both_sides(&self) -> bool {
        self.sides.iter().all(|side| !side.is_empty())
    }

    pub(crate) fn has_nobody(&self) -> bool {
        self.sides.iter().all(Side::is_empty)
    }

    /// Which of a side's members is moving for it now, or is next to.
    pub(crate) fn member_due(&self, color: Color, stones: &Stones) -> Option<MemberId> {
        let members = self.sides[color].members();
        // Most sides are one member, and need no walk along the game.
        if members.len() <= 1 {
            return members.first().copied();
        }
        // A side's moves in a row are one member's, whether they are one turn or follow a forced
        // pass. So the member changes each time that the move goes over to the opponent.
        let tree = &stones.tree;
        let mut handovers = 0;
        let mut next_mover = stones.turn().map(|turn| turn.color);
        for mover in tree
            .ancestry(tree.shared())
            .filter_map(|node| tree[node].mover())
        {
            if mover == color && next_mover != Some(color) {
                handovers += 1;
            }
            next_mover = Some(mover);
        }
        Some(members[handovers % members.len()])
    }

    /// The command says which seats are the member's, so it also frees one that they held before.
    pub(super) fn sit(
        &self,
        member: MemberId,
        seat: SeatChoice,
        random: RandomFn,
    ) -> Result<Vec<Event>, Refusal> {
        let wanted = self.colors_for(member, seat, random);
        let mut events = Vec::new();
        for color in COLORS {
            let side = &self.sides[color];
            let is_wanted = wanted.contains(&color);
            if is_wanted && side.is_taken_from(member) {
                return Err(color_is_taken(color));
            } else if is_wanted && side.is_empty() {
                events.push(seated(color, &[member]));
            } else if !is_wanted && side.has(member) {
                events.push(seated(color, &side.without(member)));
            }
        }
        Ok(events)
    }

    fn colors_for(&self, member: MemberId, seat: SeatChoice, random: RandomFn) -> Vec<Color> {
        match seat {
            SeatChoice::Black => vec![Color::Black],
            SeatChoice::White => vec![Color::White],
            SeatChoice::Both => COLORS.into(),
            SeatChoice::Draw => {
                let drawn = if random().is_multiple_of(2) {
                    Color::Black
                } else {
                    Color::White
                };
                // Two people who draw in the same instant both get a seat.
                vec![if self.sides[drawn].is_taken_from(member) {
                    drawn.opponent()
                } else {
                    drawn
                }]
            }
        }
    }

    /// The host can free any seat, since its holder may have lost their browser.
    pub(super) fn stand(&self, context: Context, color: Color) -> Result<Vec<Event>, Refusal> {
        let side = &self.sides[color];
        if side.is_empty() {
            Ok(Vec::new())
        } else if side.has(context.member) {
            Ok(vec![seated(color, &side.without(context.member))])
        } else if context.is_host()
            || (side.is_engine() && self.may_choose_opponent(context, color))
        {
            Ok(vec![seated(color, &[])])
        } else {
            Err(Code::Forbidden.because(message!("only-host-frees-seat")))
        }
    }

    pub(super) fn is_seated(&self, member: MemberId) -> bool {
        self.sides.iter().any(|side| side.has(member))
    }
}

/// The event that makes these a side's members.
pub(super) fn seated(color: Color, members: &[MemberId]) -> Event {
    match members {
        [] | [_] => ContestEvent::Seated(color, members.first().copied()).into(),
        _ => ContestEvent::TeamSeated(color, members.to_vec()).into(),
    }
}

pub(super) fn engine_seated(color: Color, engine_id: &str) -> [Event; 2] {
    let engine = MemberId::of_engine(engine_id);
    [
        Event::EngineNamed(engine, engine_id.into()),
        seated(color, &[engine]),
    ]
}

pub(super) fn color_is_taken(color: Color) -> Refusal {
    Code::Conflict.because(message!("color-is-taken", color = color))
}
