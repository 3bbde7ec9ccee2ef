//! The game that a GTP controller has set up and played so far.

use boardroom_games::go::engine::{self, Position};
use boardroom_games::go::{self, Count, Line, Rules};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Point, Size};

pub(super) struct Game {
    /// The board with its handicap stones.
    start: Grid<Cell>,
    handicap: u8,
    moves: Vec<Move>,
    line: Line,
}

impl Game {
    pub(super) fn new(rules: Rules, size: Size) -> Self {
        let start = Grid::new(size, Cell::Empty);
        Self {
            line: Line::new(rules, start.clone(), Color::Black),
            start,
            handicap: 0,
            moves: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.start.size()
    }

    pub(super) fn count_empty_points(&self) -> usize {
        let cells = self.line.board().values().iter();
        cells.filter(|&&cell| cell == Cell::Empty).count()
    }

    /// Fails with `if_invalid` unless the stones are two or more, all different, and leave a point
    /// empty.
    pub(super) fn place_handicap(
        &mut self,
        stones: &[Point],
        if_invalid: &'static str,
    ) -> Result<(), &'static str> {
        if self.count_empty_points() < self.size().area() {
            return Err("board not empty");
        }
        if !(2..self.size().area()).contains(&stones.len()) {
            return Err(if_invalid);
        }
        let mut start = Grid::new(self.size(), Cell::Empty);
        for &stone in stones {
            if start.set(stone, Cell::Black) != Some(Cell::Empty) {
                return Err(if_invalid);
            }
        }
        self.start = start;
        self.handicap = u8::try_from(stones.len()).unwrap_or(u8::MAX);
        self.restart();
        Ok(())
    }

    /// Either colour may move at any time. No point is a pass.
    pub(super) fn play(&mut self, color: Color, point: Option<Point>) -> Result<(), &'static str> {
        match point {
            Some(point) => self.line.play(color, point).map_err(|_| "illegal move")?,
            None => self.line.pass(color),
        }
        self.moves.push(Move::new(color, point));
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), &'static str> {
        self.moves.pop().ok_or("cannot undo")?;
        let kept = std::mem::take(&mut self.moves);
        self.restart();
        for played in kept {
            self.play(played.color(), played.point())?;
        }
        Ok(())
    }

    fn restart(&mut self) {
        let first = if self.handicap > 0 {
            Color::White
        } else {
            Color::Black
        };
        self.line = Line::new(self.line.rules(), self.start.clone(), first);
        self.moves.clear();
    }

    pub(super) fn position(&self, to_move: Color, komi: f64) -> Position<'_> {
        Position {
            game: engine::Game::Go {
                rules: self.line.rules(),
                komi,
                handicap: self.handicap,
            },
            start: &self.start,
            moves: &self.moves,
            to_move,
        }
    }

    pub(super) fn dead_stones(&self) -> Vec<Point> {
        go::estimate_dead_under(self.line.board(), self.line.rules())
    }

    pub(super) fn living_stones(&self) -> Vec<Point> {
        let dead = self.dead_stones();
        let mut living = Vec::new();
        for (point, cell) in self.line.board().iter() {
            if cell.color().is_some() && !dead.contains(&point) {
                living.push(point);
            }
        }
        living
    }

    /// The count of a finished game, or an estimate of an unfinished one.
    pub(super) fn count(&self, komi: f64) -> Count {
        let (board, rules) = (self.line.board(), self.line.rules());
        let ownership = go::estimate_ownership(board, rules);
        let dead = go::dead_by_ownership(board, rules, &ownership);
        if !self.line.is_stopped() && go::is_unfinished(board, &dead) {
            return self
                .line
                .estimate(&dead, &ownership, komi, self.handicap.into());
        }
        self.line.count(&dead, komi, self.handicap.into())
    }

    /// The board for people. It starts on a new line, and has no empty one, which would end the
    /// response.
    pub(super) fn picture(&self) -> String {
        let size = self.size();
        let mut text = "\n  ".to_owned();
        for column in 0..size.width() {
            text += &format!(" {}", go::column_name(column));
        }
        for (point, cell) in self.line.board().iter() {
            if point.column() == 0 {
                text += &format!("\n{:>2}", size.height() - point.row());
            }
            text += match cell {
                Cell::Black => " X",
                Cell::White => " O",
                _ => " .",
            };
        }
        text
    }
}
