//! A game as WTHOR stores it, replayed on bitboards. Reading it into a record takes a hundred times
//! as long.

use super::{GAME_BYTES, MOVES_AT, SCORE_AT};
use crate::Color;
use crate::othello::fast::bits::{Discs, bit};
use crate::othello::fast::cpu::{Cpu, Portable};

pub(super) const MOST_MOVES: usize = GAME_BYTES - MOVES_AT;

pub(super) struct StoredGame {
    pub(super) year: u16,
    pub(super) bytes: [u8; GAME_BYTES],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Position {
    pub(super) discs: Discs,
    pub(super) mover: Color,
}

impl StoredGame {
    pub(super) const fn black_score(&self) -> u8 {
        self.bytes[SCORE_AT]
    }

    /// Its tournament, players and moves. Another edition of its file may have other scores.
    pub(super) fn identity(&self) -> [u8; GAME_BYTES] {
        let mut bytes = self.bytes;
        bytes[SCORE_AT..MOVES_AT].fill(0);
        bytes
    }

    /// The square of the move with this number, from 0, if the game has one.
    pub(super) fn square(&self, number: usize) -> Option<u8> {
        let code = *self.bytes.get(MOVES_AT + number)?;
        match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => Some((row - 1) * 8 + column - 1),
            _ => None,
        }
    }

    /// Its fingerprint after each number of moves, unless a move is illegal.
    pub(super) fn fingerprints(&self) -> Option<[u16; MOST_MOVES + 1]> {
        let codes = &self.bytes[MOVES_AT..];
        let length = codes
            .iter()
            .rposition(|&code| code != 0)
            .map_or(0, |last| last + 1);
        let mut position = Position::START;
        let mut fingerprints = [position.fingerprint(); MOST_MOVES + 1];
        for number in 0..MOST_MOVES {
            if number < length {
                position = position.after(self.square(number)?)?;
            }
            fingerprints[number + 1] = position.fingerprint();
        }
        Some(fingerprints)
    }

    /// With the side that moves next, once any pass is made. There is none if the game is shorter.
    pub(super) fn position_after(&self, moves: usize) -> Option<Position> {
        let mut position = Position::START;
        for number in 0..moves {
            position = position.after(self.square(number)?)?;
        }
        let must_pass = !position.has_move() && position.passed().has_move();
        Some(if must_pass {
            position.passed()
        } else {
            position
        })
    }
}

impl Position {
    const START: Self = Self {
        discs: Discs::START,
        mover: Color::Black,
    };

    /// It is the same whoever is to move.
    pub(super) fn fingerprint(self) -> u16 {
        let Discs { mover, other } = self.discs;
        let mixed = mover.wrapping_mul(mover | 1) ^ other.wrapping_mul(other | 1) ^ (mover | other);
        ((mixed ^ (mixed >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as u16
    }

    fn has_move(self) -> bool {
        Portable.flipping_squares(self.discs) != 0
    }

    const fn passed(self) -> Self {
        Self {
            discs: self.discs.passed(),
            mover: self.mover.opponent(),
        }
    }

    /// Passes are not stored, so the move is the other side's if the mover has none.
    fn after(mut self, square: u8) -> Option<Self> {
        if (self.discs.mover | self.discs.other) & bit(square) != 0 {
            return None;
        }
        let mut flips = Portable.flips(self.discs, square);
        if flips == 0 && !self.has_move() {
            self = self.passed();
            flips = Portable.flips(self.discs, square);
        }
        if flips == 0 {
            return None;
        }
        Some(Self {
            discs: self.discs.after(square, flips),
            mover: self.mover.opponent(),
        })
    }
}
