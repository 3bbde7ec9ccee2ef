//! The errors of Othello's rules, as the reasons that a reader gives. Their English is the rules'
//! own.

use crate::othello::{MoveError, SetupError, square_name};
use crate::phrase::{Phrase, phrase};

pub(super) fn of_move(error: MoveError) -> Phrase {
    match error {
        MoveError::OffBoard => phrase!("file-othello-square-off-board", "{error}"),
        MoveError::Taken => phrase!("file-othello-square-taken", "{error}"),
        MoveError::Hole => phrase!("file-othello-square-is-hole", "{error}"),
        MoveError::FlipsNothing => phrase!("file-othello-flips-nothing", "{error}"),
        MoveError::GameOver => phrase!("file-othello-game-over", "{error}"),
    }
}

pub(super) fn of_setup(error: SetupError) -> Phrase {
    match error {
        SetupError::BadSize(width, height) => {
            phrase!(
                "file-othello-board-size",
                "{error}",
                width = width,
                height = height
            )
        }
        SetupError::HoleOffBoard(hole) => phrase!(
            "file-othello-hole-off-board",
            "{error}",
            square = square_name(hole)
        ),
        SetupError::HoleUnderDisc(hole) => {
            phrase!(
                "file-othello-hole-under-disc",
                "{error}",
                square = square_name(hole)
            )
        }
        // A record may start from a finished position.
        SetupError::NobodyCanMove => super::problem::unexpected(error),
    }
}
