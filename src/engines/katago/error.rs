//! How KataGo can fail.

use boardroom_room::{Message, message};

use crate::sys::terminal::printable;

const MAX_CAUSE_CHARS: usize = 200;

/// Anyone in a room may be told, so it names no folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum KataGoError {
    CannotStart(Cause),
    /// It holds the last thing that it said.
    Stopped(Cause),
    Silent,
    Refused(Cause),
    /// It wrote something that is no answer of its protocol.
    Nonsense,
    ImpossiblePosition,
}

impl From<&KataGoError> for Message {
    fn from(error: &KataGoError) -> Self {
        match error {
            KataGoError::CannotStart(Cause(cause)) => {
                message!("engine-katago-cannot-start", cause = cause.as_str())
            }
            KataGoError::Stopped(Cause(cause)) => {
                message!("engine-katago-stopped", cause = cause.as_str())
            }
            KataGoError::Silent => message!("engine-katago-silent"),
            KataGoError::Refused(Cause(cause)) => {
                message!("engine-katago-refused", cause = cause.as_str())
            }
            KataGoError::Nonsense => message!("engine-answer-makes-no-sense"),
            KataGoError::ImpossiblePosition => message!("engine-impossible-start"),
        }
    }
}

/// The words of KataGo or of the system: short, on one line and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause(String);

impl Cause {
    /// Of a path, only the file's name is kept.
    pub(super) fn new(text: &str) -> Self {
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            words.extend(word.rsplit(['/', '\\']).next());
        }
        let line = printable(&words.join(" ")).to_string();
        match line.char_indices().nth(MAX_CAUSE_CHARS) {
            Some((end, _)) => Self(format!("{}…", &line[..end])),
            None => Self(line),
        }
    }
}
