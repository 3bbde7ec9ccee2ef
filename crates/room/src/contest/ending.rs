//! How a game ends, and what is then written into its record.

use boardroom_games::Color;
use time::UtcDateTime;

use super::{Contest, Context};
use crate::base::{COLORS, NodeId, Roster, Timestamp};
use crate::log::{ContestEvent, Event, Outcome, Reason, into_events};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::rules::sgf::{self, Fact};
use crate::rules::{Phase, describe};
use crate::stones::Stones;

#[derive(Clone)]
pub(crate) struct Ending {
    /// Absent if the game was left unfinished.
    pub outcome: Option<Outcome>,
    /// It is made as the game ends, since study may later change the position that it speaks of.
    pub description: Message,
    /// The game's last position.
    pub node: NodeId,
    /// What the referee made of that position for a tournament.
    pub tournament_margin: Option<f64>,
}

impl Ending {
    /// `stones` is at the game's last position.
    pub(super) fn new(outcome: Option<Outcome>, stones: &Stones) -> Self {
        let referee = stones.settings.referee();
        let board = stones.tree.board_at(stones.tree.shared());
        let description = match &outcome {
            // The position has no bearing on these.
            Some(outcome) if matches!(outcome.reason, Reason::Forfeit | Reason::Decision) => {
                describe(outcome)
            }
            Some(outcome) => referee.describe(outcome, &board),
            None => message!("game-left-unfinished"),
        };
        Self {
            outcome,
            description,
            node: stones.tree.shared(),
            tournament_margin: referee.tournament_margin(&board),
        }
    }

    /// Format 1 stored an English sentence, just after it wrote the result into the record.
    pub(super) fn of_format_1(sentence: &str, stones: &Stones) -> Self {
        let result = Fact::Result.read(&stones.tree);
        let outcome = match stones.phase() {
            // The referee knows the reason for a draw, which the result does not give.
            Some(Phase::Over(verdict)) if sgf::result(&verdict.outcome) == result => {
                Some(verdict.outcome)
            }
            _ => sgf::read_result(&result),
        };
        let mut ending = Self::new(outcome, stones);
        // What the players were told stands, unless the catalogue can say the same.
        if ending.description.to_string() != sentence {
            ending.description = Message::verbatim(sentence);
        }
        ending
    }
}

impl Contest {
    pub(crate) fn resign(&self, context: Context, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        let loser = self.seated_color(context)?;
        let outcome = Outcome::win(loser.opponent(), Reason::Resignation);
        let mut events = self.end(context.stones, context.roster, outcome, now);
        events.extend(self.stop_counting(context.stones));
        Ok(events)
    }

    /// Ends the game by the clock. It is for when the time of [`Self::flag_fall`] has come.
    pub(crate) fn call_flag(&self, stones: &Stones, roster: &Roster, now: Timestamp) -> Vec<Event> {
        let Some((loser, _)) = self.flag_fall() else {
            return Vec::new();
        };
        self.end(
            stones,
            roster,
            Outcome::win(loser.opponent(), Reason::Time),
            now,
        )
    }

    pub(super) fn leave_unfinished(&self, context: Context) -> Result<Vec<Event>, Refusal> {
        self.check_is_on()?;
        if !self.may_leave_unfinished(context) {
            return Err(Code::Forbidden.because(message!("only-host-stops-game")));
        }
        let mut events = vec![ContestEvent::Stopped.into()];
        events.extend(self.stop_counting(context.stones));
        Ok(events)
    }

    /// Nobody else's game can be stopped this way.
    pub(crate) fn may_leave_unfinished(&self, context: Context) -> bool {
        context.is_host()
            && !self
                .sides
                .iter()
                .any(|side| side.has_other_person(context.member))
    }

    /// The record takes the players' names, the date and the result.
    pub(super) fn end(
        &self,
        stones: &Stones,
        roster: &Roster,
        outcome: Outcome,
        now: Timestamp,
    ) -> Vec<Event> {
        let mut facts = self.unrecorded_facts(stones, roster);
        if Fact::Date.read(&stones.tree).is_empty()
            && let Ok(now) = UtcDateTime::from_unix_timestamp((now / 1000) as i64)
        {
            facts.push((Fact::Date, now.date().to_string()));
        }
        facts.push((Fact::Result, sgf::result(&outcome)));

        let mut events = write_facts(stones, facts);
        events.push(ContestEvent::Decided(outcome).into());
        events
    }

    /// The players' names and the time control, where the record has none of its own.
    pub(crate) fn unrecorded_facts(&self, stones: &Stones, roster: &Roster) -> Vec<(Fact, String)> {
        let mut facts = Vec::new();
        for color in COLORS {
            let names = self.players_of(color, roster);
            if !names.is_empty() {
                facts.push((Fact::Player(color), names));
            }
        }
        if let Some(clocks) = &self.clocks {
            facts.extend(sgf::time_control(clocks.control));
        }
        facts.retain(|(fact, _)| fact.read(&stones.tree).is_empty());
        facts
    }

    /// As in `Ann, Ben & Cy`, where Ann left her seat to a team of two.
    fn players_of(&self, color: Color, roster: &Roster) -> String {
        let name = |member| roster.name(member).to_string();
        let mut seated: Vec<String> = self.sides[color].members().map(name).collect();
        seated.dedup();
        let mut names = Vec::new();
        for former in self.former_players[color].iter().copied().map(name) {
            if !seated.contains(&former) && !names.contains(&former) {
                names.push(former);
            }
        }
        if !seated.is_empty() {
            names.push(seated.join(" & "));
        }
        names.join(", ")
    }
}

pub(super) fn write_facts(stones: &Stones, facts: Vec<(Fact, String)>) -> Vec<Event> {
    let mut events = Vec::new();
    for (fact, text) in facts {
        events.extend(into_events(fact.write(&stones.tree, text)));
    }
    events
}
