use std::fmt;

use boardroom_games::Size;

use crate::sys::terminal::is_obeyed;

const MAX_QUOTED_CHARS: usize = 60;

/// Why an engine gave no move, in a sentence that anyone in a room may read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("The engine plays only on square boards.")]
    NotSquare,
    #[error("The engine plays only on boards up to {0}x{0}.")]
    TooLarge(u8),
    #[error("The engine does not play on a {0} board.")]
    SizeRefused(Size),
    #[error("The engine cannot be given a starting position that has holes, or stones without a liberty.")]
    ImpossibleStart,
    #[error("The engine's program was not found on the server.")]
    Missing,
    #[error("The engine's program could not be started.")]
    CannotStart,
    #[error("The engine did not answer in time.")]
    TimedOut,
    #[error("The engine stopped without answering.")]
    Died,
    #[error("The engine wrote far too much and was stopped.")]
    Flooded,
    #[error("The engine refused \"{request}\", saying {reason}.")]
    Refused { request: String, reason: Quote },
    #[error("The engine answered {0}, which makes no sense here.")]
    Nonsense(Quote),
}

/// An engine's own words: short, on one line and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote(String);

impl Quote {
    pub(super) fn new(words: &str) -> Self {
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_obeyed, "\u{FFFD}");
        match words.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((end, _)) => Self(format!("{}…", &words[..end])),
            None => Self(words),
        }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("nothing") } else { write!(f, "\"{}\"", self.0) }
    }
}
