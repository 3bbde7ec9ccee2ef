//! What a [`Hint`](super::Hint) says, as data from which a sentence can be made in any language.
//!
//! It is for Boardroom's translations, and outside the stability promise.

/// What a hint says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// A blank has hidden neighbours.
    Blank,
    /// A number has all its mines.
    Satisfied {
        /// Numbers with only mines around them, which the proof starts from.
        premises: Option<Clues>,
        /// The number that has its mines.
        clue: Clue,
        /// How many cells are safe.
        safe: usize,
    },
    /// One number must put on the cells that it shares with another all that the other needs.
    Shared {
        /// Numbers with only mines around them, which the proof starts from.
        premises: Option<Clues>,
        /// The number that must share.
        giver: Clue,
        /// The number whose other neighbours are safe.
        receiver: Clue,
        /// How many mines they share.
        mines: u8,
        /// Whether the giver has unknown neighbours of its own, too few for all its mines.
        is_short_of_room: bool,
        /// How many cells are safe.
        safe: usize,
    },
    /// No layout that fits some numbers has a mine on the safe cells.
    Together {
        /// The numbers.
        clues: Clues,
        /// How many cells are safe.
        safe: usize,
    },
    /// No layout that fits some numbers and the count of mines has one on the safe cells.
    Counted {
        /// The numbers.
        clues: Clues,
        /// How many mines are not found yet. It is not 0.
        mines: u32,
        /// How many cells are safe.
        safe: usize,
    },
    /// No mine is left to find.
    AllMinesFound,
    /// No safe cell is left to open.
    OnlyMinesHidden,
    /// Nothing is safe.
    Guess {
        /// The best guess's chance of a mine.
        percent: u8,
    },
    /// A mine was opened.
    Hindsight {
        /// That cell's chance of a mine beforehand.
        percent: u8,
        /// What could have been done instead.
        alternative: Alternative,
    },
}

/// What someone who opened a mine could have done instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// Followed this hint, which takes no guess.
    Logic(Box<Explanation>),
    /// Guessed a cell with a lower chance of a mine.
    SaferGuess {
        /// That chance.
        percent: u8,
    },
    /// Nothing better.
    BadLuck,
}

/// An open cell, as a sentence names it: "the 2", or "the upper 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The number that it shows.
    pub number: u8,
    /// What tells it from the proof's other clues that show the same number.
    pub which: Which,
}

/// Where a clue is among those of a proof that show the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// There is no other.
    Only,
    /// Above all the others.
    Upper,
    /// Below all the others.
    Lower,
    /// To the left of all the others.
    Left,
    /// To the right of all the others.
    Right,
    /// Somewhere between them.
    Other,
}

/// Some open cells, as a sentence names them. The more there are, the less it says of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    /// One, by name.
    One(Clue),
    /// Two, by name.
    Two([Clue; 2]),
    /// Three, by their numbers.
    Three([u8; 3]),
    /// Four, by their numbers.
    Four([u8; 4]),
    /// Five, by their numbers.
    Five([u8; 5]),
    /// Any other amount, which is all that is said.
    Many(usize),
}
