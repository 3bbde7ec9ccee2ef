use super::{Board, Choice, Ending, Event, FrontEnd, MoveError, Player};
use crate::record::{self, Move, Properties, ReadError, Record};
use crate::{Color, Point};

/// Two players at a board, with every move so far.
///
/// ```
/// use boardroom_games::Color;
/// use boardroom_games::othello::Game;
///
/// let game = Game::load(b"1. F5 d6 2. C3")?;
/// assert_eq!(game.turn(), Some(Color::White));
/// assert_eq!(Game::load(game.save().as_bytes())?.board(), game.board());
/// # Ok::<(), boardroom_games::othello::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    /// Black, then White.
    players: [Player; 2],
    /// Who is next, before any pass.
    due: Color,
    /// Kept whole, so that saving a loaded game loses none of its comments or variations.
    record: Record,
    /// The end of the record's main line.
    node: usize,
}

/// Why bytes or a record give no game to play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes are no record.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The record is of another game.
    #[error("it is a game of {0}, not of Othello")]
    NotOthello(record::GameKind),
    /// The bytes hold this many games. [`record::read`] gives them all, for [`Game::from_record`].
    #[error("it holds {0} games, not one")]
    SeveralGames(usize),
}

impl Game {
    /// A game from this board, with Black to move if Black can. A blank name is no name.
    pub fn new(board: Board, black: &str, white: &str) -> Self {
        let mut record = Record::othello(&board);
        record.set_players(black, white);
        record.set_othello_result(board.ending());
        Self {
            board,
            players: players(&record),
            due: Color::Black,
            record,
            node: 0,
        }
    }

    /// The game in a file of any format that [`record::read`] knows. Fails unless there is exactly
    /// one, of Othello.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        match <[Record; 1]>::try_from(record::read(bytes)?.into_records()) {
            Ok([record]) => Self::from_record(record),
            Err(records) => Err(LoadError::SeveralGames(records.len())),
        }
    }

    /// The game at the end of a record's main line. Fails if the record is not of Othello.
    pub fn from_record(record: Record) -> Result<Self, LoadError> {
        let node = record.last_node();
        let board = record
            .othello_board(node)
            .ok_or(LoadError::NotOthello(record.kind()))?;
        Ok(Self {
            board,
            players: players(&record),
            due: record.othello_due(node),
            record,
            node,
        })
    }

    /// The game as SGF: the names, the start, the rules, every move and the result.
    pub fn save(&self) -> String {
        self.record.to_sgf()
    }

    /// Asks the front end for one turn after another until the game is over. Fails only if the
    /// front end does.
    pub fn play<F: FrontEnd>(&mut self, front_end: &mut F) -> Result<Ending, F::Error> {
        if let Some(event) = self.last_move() {
            front_end.report(self, event)?;
        }
        loop {
            if let Some(ending) = self.board.ending() {
                front_end.report(self, Event::Ended(ending))?;
                return Ok(ending);
            }
            if !self.board.has_valid_move(self.due) {
                front_end.report(self, Event::Passed(self.due))?;
                self.due = self.due.opponent();
            }
            front_end.report(self, Event::Turn(self.due))?;
            self.take_turn(front_end)?;
        }
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Who plays this side.
    pub const fn player(&self, color: Color) -> &Player {
        match color {
            Color::Black => &self.players[0],
            Color::White => &self.players[1],
        }
    }

    /// The side to move, after any pass, or `None` when the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.board.next_to_move(self.due)
    }

    fn take_turn<F: FrontEnd>(&mut self, front_end: &mut F) -> Result<(), F::Error> {
        loop {
            match front_end.choose(self)? {
                Choice::Move(point) => match self.make_move(point) {
                    Ok(event) => return front_end.report(self, event),
                    Err(reason) => front_end.report(self, Event::Refused(point, reason))?,
                },
                Choice::Save => front_end.store(&self.save())?,
                Choice::Concede => {
                    self.board.concede(self.due);
                    self.record.set_othello_result(self.board.ending());
                    return Ok(());
                }
            }
        }
    }

    fn make_move(&mut self, point: Point) -> Result<Event, MoveError> {
        let color = self.due;
        let flipped = self.board.make_move(point, color)?.len();
        let added = self.record.add_node(
            self.node,
            Some(Move::new(color, Some(point))),
            Properties::default(),
        );
        self.node = added.map_err(|_| MoveError::OffBoard)?;
        self.record.set_othello_result(self.board.ending());
        self.due = color.opponent();
        Ok(Event::Moved(color, point, flipped))
    }

    /// The main line's last move as it was reported when it was made, unless it was a pass.
    fn last_move(&self) -> Option<Event> {
        let node = self
            .record
            .main_line()
            .filter(|&node| self.record.play(node).is_some())
            .last()?;
        let play = self.record.play(node)?;
        let point = play.point()?;
        let mut before = self.record.othello_board(self.record.parent(node)?)?;
        before.arrange(self.record.properties(node).setup());
        let flipped = before.converted_by(point, play.color()).ok()?;
        Some(Event::Moved(play.color(), point, flipped.len()))
    }
}

fn players(record: &Record) -> [Player; 2] {
    [Color::Black, Color::White].map(|color| Player::new(record.facts().player(color), color))
}
