//! A client's message, read whole before it reaches its room.

use boardroom_games::Point;
use serde::Deserialize;
use serde_json::Value;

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
    Evaluate {
        on: Option<bool>,
    },
    Explore {
        games: Option<u32>,
    },
}

/// The fields of [`Up::Do`]. serde reads a tagged enum twice over, and nearly every message is this.
#[derive(Deserialize)]
struct Do {
    n: u64,
    command: Value,
}

impl Incoming {
    pub fn from_json(text: &str) -> Result<Self, Refusal> {
        if text.starts_with(r#"{"type":"do","#)
            && let Ok(Do { n, command }) = serde_json::from_str(text)
        {
            let order = Order::from_json(&command);
            return Ok(Self::Do { n, order });
        }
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
            Up::Evaluate { on } => Self::Evaluate { on },
            Up::Explore { games } => Self::Explore { games },
        })
    }
}
