//! The rules of the games with stones, as a room asks for them.
//!
//! A game is one module here, with a [`Referee`] and a [`Registration`]. This file lists it twice:
//! in `VARIANTS` and in [`Settings`].

mod appearance;
mod go;
mod gomoku;
mod options;
mod othello;
mod referee;
pub(crate) mod sgf;
#[cfg(test)]
mod two_stones;
mod variant;

pub(crate) use appearance::{Appearance, Coordinates, Surface};
pub(crate) use go::MOST_KOMI;
pub use options::GameOptions;
pub(crate) use options::board_size;
pub(crate) use referee::{Count, Counter, Phase, Referee, Turn, TurnStage, Verdict, describe};
use variant::Registration;
pub use variant::Variant;

/// Variants that share one of SGF's game numbers follow the one that it usually means.
const VARIANTS: &[Variant] = &[
    Variant::new(&go::REGISTRATION),
    Variant::new(&gomoku::REGISTRATION),
    Variant::new(&othello::REGISTRATION),
    #[cfg(test)]
    Variant::new(&two_stones::REGISTRATION),
];

/// A room's rules. The referee, the count, the engines and the rematch all take them from here, and
/// they are read from the same record that a download holds, so none can disagree with another.
#[derive(Clone, Copy)]
pub(crate) enum Settings {
    Go(go::Go),
    Gomoku(gomoku::Gomoku),
    Othello(othello::Othello),
    #[cfg(test)]
    TwoStones(two_stones::TwoStones),
}

impl Settings {
    pub(crate) fn referee(&self) -> &dyn Referee {
        match self {
            Self::Go(referee) => referee,
            Self::Gomoku(referee) => referee,
            Self::Othello(referee) => referee,
            #[cfg(test)]
            Self::TwoStones(referee) => referee,
        }
    }
}
