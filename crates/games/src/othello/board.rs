use super::position::{Piece, PlayablePosition, Position, UnplayablePosition};
use super::rules::Direction;
use super::{Ending, Flip, Rules, SetupError, Start, is_board_size};
use crate::{Cell, Color, Grid, Point, Size};

/// The squares, their discs and the rules. It records how the game ended, but not whose turn it is
/// or past moves.
#[derive(Debug)]
pub struct Board {
    size: Size,
    /// Row by row from the top left.
    positions: Vec<Box<dyn Position>>,
    rules: Rules,
    ending: Option<Ending>,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such square.
    #[error("that square is off the board")]
    OffBoard,
    /// A disc is already there.
    #[error("that square is taken")]
    Taken,
    /// Nothing is placed on a hole.
    #[error("that square is a hole")]
    Hole,
    /// The disc would close no line of the other side's discs.
    #[error("a disc there flips nothing")]
    FlipsNothing,
    /// The board has an [`Ending`].
    #[error("the game is over")]
    GameOver,
}

impl Board {
    /// A board of `size` by `size` squares before the first move.
    ///
    /// Fails unless the size is even and from 4 to 16, every hole is on a free square, and one side
    /// can move.
    pub fn new(size: u8, holes: &[Point], start: Start, rules: Rules) -> Result<Self, SetupError> {
        let board = Self::from_grid(&start.grid(size, holes)?, rules)?;
        if board.ending.is_some() {
            Err(SetupError::NobodyCanMove)
        } else {
            Ok(board)
        }
    }

    /// A board in any position, even a finished one. Fails only for a size that [`new`](Self::new)
    /// refuses.
    pub fn from_grid(grid: &Grid<Cell>, rules: Rules) -> Result<Self, SetupError> {
        let size = grid.size();
        if !is_board_size(size) {
            return Err(SetupError::BadSize(size.width(), size.height()));
        }
        let positions = grid.iter().map(|(_, cell)| position_for(cell)).collect();
        let mut board = Self {
            size,
            positions,
            rules,
            ending: None,
        };
        board.record_any_ending();
        Ok(board)
    }

    /// What is on every square.
    pub fn grid(&self) -> Grid<Cell> {
        let mut grid = Grid::new(self.size, Cell::Empty);
        for (point, cell) in self.size.points().zip(self.cells()) {
            grid.set(point, cell);
        }
        grid
    }

    /// The rules that it plays by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many discs show this colour.
    pub fn count(&self, color: Color) -> usize {
        self.cells()
            .filter(|cell| cell.color() == Some(color))
            .count()
    }

    /// The discs that a move would turn over, in the order that [`Flip::Cascade`] describes, or why
    /// it is refused.
    pub fn converted_by(&self, point: Point, color: Color) -> Result<Vec<Point>, MoveError> {
        if self.ending.is_some() {
            return Err(MoveError::GameOver);
        }
        let position = self.position(point).ok_or(MoveError::OffBoard)?;
        if !position.can_play() {
            return Err(if position.piece().is_some() {
                MoveError::Taken
            } else {
                MoveError::Hole
            });
        }
        // The list is also the queue of a cascade. The new disc leads it, because in a cascade it
        // can close a line too.
        let mut won = vec![point];
        let mut next = 0;
        while let Some(&origin) = won.get(next) {
            for &direction in self.rules.flip().directions() {
                let length = self.closed_line(origin, direction, color, &won);
                won.extend(ray(origin, direction).take(length));
            }
            if self.rules.flip() != Flip::Cascade {
                break;
            }
            next += 1;
        }
        won.remove(0);
        if won.is_empty() {
            Err(MoveError::FlipsNothing)
        } else {
            Ok(won)
        }
    }

    /// Places a disc, turns over what [`converted_by`](Self::converted_by) lists and returns that
    /// list. If neither side can move afterwards, the board records the ending. A refused move
    /// changes nothing.
    pub fn make_move(&mut self, point: Point, color: Color) -> Result<Vec<Point>, MoveError> {
        let converted = self.converted_by(point, color)?;
        for &square in converted.iter().chain([&point]) {
            if let Some(index) = self.size.index(square) {
                self.positions[index].place(Piece::new(color));
            }
        }
        self.record_any_ending();
        Ok(converted)
    }

    /// Whether this side has any valid move left.
    pub fn has_valid_move(&self, color: Color) -> bool {
        self.size.points().any(|point| self.is_valid(point, color))
    }

    /// Where this side can move, row by row from the top left.
    pub fn valid_moves(&self, color: Color) -> Vec<Point> {
        self.size
            .points()
            .filter(|&point| self.is_valid(point, color))
            .collect()
    }

    /// `wanted`, or the other side if `wanted` must pass, or `None` when the game is over.
    pub fn next_to_move(&self, wanted: Color) -> Option<Color> {
        [wanted, wanted.opponent()]
            .into_iter()
            .find(|&color| self.has_valid_move(color))
    }

    /// Ends the game as a loss by forfeit for this side. A game that is over keeps its ending.
    pub fn concede(&mut self, color: Color) {
        if self.ending.is_none() {
            self.record_ending(Some(color));
        }
    }

    /// How the game ended, once it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Sets squares freely, as a record's set-up does, and works out again whether the game is
    /// over.
    pub(crate) fn arrange(&mut self, cells: impl IntoIterator<Item = (Point, Cell)>) {
        for (point, cell) in cells {
            if let Some(index) = self.size.index(point)
                && self.cell(point) != Some(cell)
            {
                self.positions[index] = position_for(cell);
            }
        }
        self.ending = None;
        self.record_any_ending();
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        self.position(point).map(cell_of)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.positions.iter().map(|position| cell_of(&**position))
    }

    fn position(&self, point: Point) -> Option<&dyn Position> {
        self.size.index(point).map(|index| &*self.positions[index])
    }

    fn is_valid(&self, point: Point, color: Color) -> bool {
        if self.ending.is_some() || !self.position(point).is_some_and(Position::can_play) {
            return false;
        }
        let directions = self.rules.flip().directions();
        directions
            .iter()
            .any(|&direction| self.closed_line(point, direction, color, &[]) > 0)
    }

    /// How many opposing discs lie between `origin` and the mover's next disc. Squares in `won`
    /// count as the mover's.
    fn closed_line(
        &self,
        origin: Point,
        direction: Direction,
        color: Color,
        won: &[Point],
    ) -> usize {
        for (length, point) in ray(origin, direction).enumerate() {
            let shown = self
                .position(point)
                .and_then(Position::piece)
                .map(Piece::color);
            if shown == Some(color) || won.contains(&point) {
                return length;
            }
            if shown.is_none() {
                break;
            }
        }
        0
    }

    fn record_any_ending(&mut self) {
        if self.next_to_move(Color::Black).is_none() {
            self.record_ending(None);
        }
    }

    fn record_ending(&mut self, conceder: Option<Color>) {
        let empties = self
            .positions
            .iter()
            .filter(|position| position.can_play())
            .count();
        let discs = (self.count(Color::Black), self.count(Color::White));
        self.ending = Some(Ending::new(discs, empties, conceder, self.rules));
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            positions: self.cells().map(position_for).collect(),
            ..*self
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.ending == other.ending && self.cells().eq(other.cells())
    }
}

impl Eq for Board {}

fn position_for(cell: Cell) -> Box<dyn Position> {
    match cell {
        Cell::Hole => Box::new(UnplayablePosition),
        _ => Box::new(PlayablePosition::new(cell.color().map(Piece::new))),
    }
}

fn cell_of(position: &dyn Position) -> Cell {
    match position.piece() {
        Some(piece) => piece.color().into(),
        None if position.can_play() => Cell::Empty,
        None => Cell::Hole,
    }
}

/// The squares from `origin` outwards, without `origin`. The caller stops at the right and bottom
/// edges.
fn ray(origin: Point, direction: Direction) -> impl Iterator<Item = Point> {
    let (across, down) = direction;
    std::iter::successors(origin.offset(across, down), move |point| {
        point.offset(across, down)
    })
}
