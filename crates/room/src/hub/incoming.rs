//! A client's message, read whole before it reaches its room.

use boardroom_games::Point;

use crate::base::MemberId;
use crate::message;
use crate::message::{Code, Refusal};
use crate::room::Order;
use crate::tree::At;
use crate::wire::{Hello, ScratchLine, Up};

/// An [`Up`] whose command has been read.
pub enum Incoming {
    Hello(Hello),
    /// A malformed command is still refused by its number.
    Do {
        n: u64,
        order: Result<Order, Refusal>,
    },
    Look {
        at: Option<At>,
        whose: Option<MemberId>,
        scratch: Option<ScratchLine>,
    },
    Point {
        point: Option<Point>,
    },
}

impl Incoming {
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        let message = serde_json::from_str(text).map_err(|error| {
            Code::Malformed.because(message!("not-a-message", cause = error.to_string()))
        })?;
        Ok(match message {
            Up::Hello(hello) => Self::Hello(hello),
            Up::Do { n, command } => Self::Do {
                n,
                order: Order::from_json(&command),
            },
            Up::Look { at, whose, scratch } => Self::Look { at, whose, scratch },
            Up::Point { point } => Self::Point { point },
        })
    }
}
