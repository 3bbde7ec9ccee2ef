use boardroom_games::{Point, Size};
use serde::{Deserialize, Serialize};

use super::Message;
use crate::base::ShortSecret;
use crate::message;

/// Why something was not done: a code for programs and a message for people.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Code {
    /// Not JSON, or not of the documented shape.
    Malformed,
    /// The secret is missing or too short.
    Unauthorized,
    /// This member, or this link, may not do that.
    Forbidden,
    /// The server asks for its key to make a room.
    KeyNeeded,
    NotFound,
    /// Well formed, but a value is out of range.
    Invalid,
    /// It does not fit the room as it is now.
    Conflict,
    TooLarge,
    RateLimited,
    /// The room's log cannot be read.
    Damaged,
    /// Nothing was decided. The same command may be sent again.
    Unavailable,
    /// A code from a later version.
    #[serde(other)]
    Other,
}

impl Code {
    pub fn because(self, message: impl Into<Message>) -> Refusal {
        Refusal {
            code: self,
            message: message.into(),
        }
    }
}

impl Refusal {
    pub(crate) fn off_board(point: Point, size: Size) -> Self {
        Code::Invalid.because(message!(
            "point-off-board",
            point = point.to_string(),
            size = size.to_string()
        ))
    }
}

impl From<ShortSecret> for Refusal {
    fn from(_: ShortSecret) -> Self {
        Code::Unauthorized.because(message!("secret-too-short"))
    }
}
