//! The rules of the games with stones, as a room asks for them.
//!
//! A game is one module here, with a [`Referee`] and a [`Registration`]. This file lists it twice:
//! in `VARIANTS` and in [`Settings`].

mod appearance;
mod capture_go;
mod connect6;
mod go;
mod gomoku;
pub(crate) mod line_marks;
mod options;
mod othello;
mod pente;
mod referee;
mod renju;
mod rows;
pub(crate) mod sgf;
mod starts;
mod swap2;
mod variant;

pub(crate) use appearance::{Appearance, Surface};
pub(crate) use go::{MOST_KOMI, is_position as is_go_position};
pub use options::GameOptions;
pub(crate) use options::{board_size, read_rows};
pub(crate) use referee::{Count, Counter, Phase, Referee, Turn, TurnStage, Verdict, describe};
pub(crate) use rows::empty_points;
use variant::Registration;
pub use variant::Variant;

/// Variants that share a kind of record follow the one that it usually means.
const VARIANTS: &[Variant] = &[
    Variant::new(&go::REGISTRATION),
    Variant::new(&capture_go::REGISTRATION),
    Variant::new(&gomoku::REGISTRATION),
    Variant::new(&renju::REGISTRATION),
    Variant::new(&connect6::REGISTRATION),
    Variant::new(&pente::REGISTRATION),
    Variant::new(&othello::REGISTRATION),
];

/// A room's rules. The referee, the count, the engines and the rematch all take them from here, and
/// they are read from the same record that a download holds, so none can disagree with another.
#[derive(Clone, Copy)]
pub(crate) enum Settings {
    Go(go::Go),
    CaptureGo(capture_go::CaptureGo),
    Gomoku(gomoku::Gomoku),
    Renju(renju::Renju),
    Connect6(connect6::Connect6),
    Pente(pente::Pente),
    Othello(othello::Othello),
}

impl Settings {
    pub(crate) fn referee(&self) -> &dyn Referee {
        match self {
            Self::Go(referee) => referee,
            Self::CaptureGo(referee) => referee,
            Self::Gomoku(referee) => referee,
            Self::Renju(referee) => referee,
            Self::Connect6(referee) => referee,
            Self::Pente(referee) => referee,
            Self::Othello(referee) => referee,
        }
    }
}
