//! What a player sees on one cell.

/// What a player sees on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not opened and not flagged. A mine that went off stays so: see
    /// [`Game::exploded`](super::Game::exploded).
    Hidden,
    /// Flagged, rightly or wrongly.
    Flagged,
    /// Opened, with the number of mines next to it.
    Open(u8),
}

impl Tile {
    /// `?`, `F`, or `0` to `8`.
    pub fn symbol(self) -> char {
        match self {
            Self::Hidden => '?',
            Self::Flagged => 'F',
            Self::Open(number) => char::from_digit(number.into(), 10).unwrap_or('?'),
        }
    }
}
