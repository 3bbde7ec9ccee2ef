//! How an engine can fail.

use boardroom_games::Size;
use boardroom_room::{Message, message};

use crate::sys::terminal::is_obeyed;

const MAX_QUOTED_CHARS: usize = 60;

/// Why an engine gave no move. Anyone in a room may be told, so it holds no path or command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EngineError {
    NotSquare,
    /// It holds the longest side that the engine takes.
    TooLarge(u8),
    SizeRefused(Size),
    /// The starting position has holes, or stones without a liberty.
    ImpossibleStart,
    /// The program was not found.
    Missing,
    CannotStart,
    TimedOut,
    Died,
    /// It wrote far too much.
    Flooded,
    Refused {
        request: String,
        reason: Quote,
    },
    /// It answered something that is not GTP, or not a move.
    Nonsense(Quote),
}

impl EngineError {
    /// Whether it would be the same however often the engine were asked about this game.
    pub(crate) const fn is_about_board(&self) -> bool {
        matches!(
            self,
            Self::NotSquare | Self::TooLarge(_) | Self::SizeRefused(_)
        )
    }
}

impl From<&EngineError> for Message {
    fn from(error: &EngineError) -> Self {
        match error {
            EngineError::NotSquare => message!("engine-board-not-square"),
            EngineError::TooLarge(side) => message!("engine-board-too-large", side = *side),
            EngineError::SizeRefused(size) => {
                message!("engine-board-refused", size = size.to_string())
            }
            EngineError::ImpossibleStart => message!("engine-impossible-start"),
            EngineError::Missing => message!("engine-program-missing"),
            EngineError::CannotStart => message!("engine-cannot-start"),
            EngineError::TimedOut => message!("engine-timed-out"),
            EngineError::Died => message!("engine-died"),
            EngineError::Flooded => message!("engine-flooded"),
            EngineError::Refused {
                request,
                reason: Quote(reason),
            } => {
                if reason.is_empty() {
                    message!("engine-refused-silently", request = request.as_str())
                } else {
                    message!(
                        "engine-refused",
                        request = request.as_str(),
                        reason = reason.as_str()
                    )
                }
            }
            EngineError::Nonsense(Quote(answer)) => {
                if answer.is_empty() {
                    message!("engine-empty-answer")
                } else {
                    message!("engine-nonsense", answer = answer.as_str())
                }
            }
        }
    }
}

/// An engine's own words: short, on one line and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote(String);

impl Quote {
    pub(super) fn new(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        let line = words.join(" ").replace(is_obeyed, "\u{FFFD}");
        match line.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((end, _)) => Self(format!("{}…", &line[..end])),
            None => Self(line),
        }
    }
}
