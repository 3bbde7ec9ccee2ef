//! Line programs on standard input and output, with no colour or cursor movement.

pub(crate) mod go;
pub(crate) mod mines;
pub(crate) mod othello;
