use super::{Ending, Game, MoveError};
use crate::{Color, Point};

/// What [`Game::play`] needs from whoever faces the players.
pub trait FrontEnd {
    /// Why the front end cannot go on. It stops the loop and leaves the game ready to be played
    /// again.
    type Error;

    /// Asks the player whose [`turn`](Game::turn) it is. It is called again after a save or a
    /// refused move.
    fn choose(&mut self, game: &Game) -> Result<Choice, Self::Error>;

    /// Tells the players what has happened.
    fn report(&mut self, game: &Game, event: Event) -> Result<(), Self::Error>;

    /// Keeps the text of a saved game somewhere.
    fn store(&mut self, saved: &str) -> Result<(), Self::Error>;
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// Places a disc.
    Move(Point),
    /// Saves the game, and keeps the turn.
    Save,
    /// Gives up.
    Concede,
}

/// Something that the players should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This side played on this square and flipped so many discs. A loaded game starts by repeating
    /// its last move.
    Moved(Color, Point, usize),
    /// This side has no move, and passes.
    Passed(Color),
    /// This side's turn begins.
    Turn(Color),
    /// A move on this square was refused.
    Refused(Point, MoveError),
    /// The game is over.
    Ended(Ending),
}
