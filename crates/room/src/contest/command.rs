//! The commands of a game between two sides.

use boardroom_games::{Color, Point};
use serde::{Deserialize, Serialize};

use super::{Contest, Context};
use crate::base::{Env, MemberId, NodeId};
use crate::log::{Event, Outcome, Wish};
use crate::message::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ContestCommand {
    /// Makes these the sender's seats.
    Sit {
        seat: SeatChoice,
        /// In a team, the place in its order, from 0. Without it, the first that is free.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        place: Option<usize>,
    },
    Stand {
        color: Color,
        /// In a team, whose places to free.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        member: Option<MemberId>,
    },
    /// Lets whoever has this key take over the sender's seats.
    KeepSeat {
        key: String,
    },
    /// Lets whoever has this key take over another member's seats.
    OfferSeat {
        member: MemberId,
        key: String,
    },
    ClaimSeat {
        key: String,
    },
    Ask {
        wish: Wish,
    },
    Accept {
        wish: Wish,
    },
    Decline {
        wish: Wish,
    },
    Resign,
    /// Leaves the game unfinished, to study it.
    Study,
    SeatEngine {
        color: Color,
        /// Its id.
        engine: String,
    },
    /// Asks an engine that made no move again.
    Retry,
    /// Accepts the count, if these are still its dead stones.
    Agree {
        dead: Vec<Point>,
    },
    /// Leaves the count, to play on.
    Resume,
    /// This and the rest are for the organisers of a club's game.
    Pause {
        on: bool,
    },
    /// Takes back the last turn, whoever made it.
    TakeBack {
        /// The position that the sender saw, so that a doubled command takes back one turn.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        after: Option<NodeId>,
    },
    AddTime {
        color: Color,
        seconds: u32,
    },
    Declare {
        /// Null is a draw, or with `forfeit` a loss for both.
        #[serde(deserialize_with = "Option::deserialize")]
        winner: Option<Color>,
        #[serde(default)]
        forfeit: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SeatChoice {
    Black,
    White,
    Both,
    Draw,
}

impl Contest {
    /// The caller has checked that the engine of a `SeatEngine` can play this game.
    pub(crate) fn decide(
        &self,
        context: Context,
        command: &ContestCommand,
        env: Env,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_club_allows(context, command)?;
        match *command {
            ContestCommand::Sit { seat, place } => {
                self.sit(context.member, seat, place, env.random)
            }
            ContestCommand::Stand { color, member } => self.stand(context, color, member),
            ContestCommand::KeepSeat { ref key } => self.keep_seat(context.member, key),
            ContestCommand::OfferSeat { member, ref key } => self.offer_seat(context, member, key),
            ContestCommand::ClaimSeat { ref key } => self.claim_seat(context, key),
            ContestCommand::Ask { wish } => self.ask(context, wish),
            ContestCommand::Accept { wish } => self.accept(context, wish),
            ContestCommand::Decline { wish } => self.decline(context.member, wish),
            ContestCommand::Resign => self.resign(context, env.now),
            ContestCommand::Study => self.leave_unfinished(context),
            ContestCommand::SeatEngine { color, ref engine } => {
                self.seat_engine(context, color, engine)
            }
            ContestCommand::Retry => Ok(self.retry()),
            ContestCommand::Agree { ref dead } => self.agree(context, dead),
            ContestCommand::Resume => self.resume(context),
            ContestCommand::Pause { on } => self.pause(on),
            ContestCommand::TakeBack { after } => self.take_back_turn(context.stones, after),
            ContestCommand::AddTime { color, seconds } => self.add_time(color, seconds),
            ContestCommand::Declare { winner, forfeit } => {
                let outcome = Some(Outcome::declared(winner, forfeit));
                Ok(self.impose(context.stones, context.roster, outcome, env.now))
            }
        }
    }
}
