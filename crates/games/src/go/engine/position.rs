//! What the engine is asked about, and the same made ready for a search.

use crate::go::playout::{Board, NO_VERTEX, Vertex};
use crate::go::{self, Line, Rules};
use crate::record::Move;
use crate::{Cell, Color, Grid, Size};

/// The game that is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    /// Go. No prisoners are held at the start: fold any into the komi.
    Go {
        /// How it is played and counted.
        rules: Rules,
        /// Without the compensation for a handicap, which the rules add.
        komi: f64,
        /// How many stones Black was given.
        handicap: u8,
    },
    /// Capture Go: no suicide, simple ko and no passing. A side with no legal move loses.
    Capture {
        /// How many stones Black must still capture, counted at the start.
        black_needs: u32,
        /// How many stones White must still capture, counted at the start.
        white_needs: u32,
    },
}

/// A game so far.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    /// The game that is played.
    pub game: Game,
    /// The board before the first move. Holes are treated like the edge.
    pub start: &'a Grid<Cell>,
    /// In order, with the passes. Colours need not alternate, and the moves are not judged.
    pub moves: &'a [Move],
    /// The side that the engine plays.
    pub to_move: Color,
}

impl Position<'_> {
    /// The game after the moves, under these rules.
    fn replay(&self, rules: Rules) -> Line {
        let first = self
            .moves
            .first()
            .map_or(self.to_move, |first| first.color());
        let mut line = Line::new(rules, self.start.clone(), first);
        let mut board = self.start.clone();
        for played in self.moves {
            let mut changes = Vec::new();
            if let Some(point) = played.point() {
                for (lifted, _) in go::play(&mut board, point, played.color()) {
                    if lifted != point {
                        changes.push((lifted, Cell::Empty));
                    }
                }
                // After a suicide the point is as empty as it was.
                if board.get(point) != line.board().get(point) {
                    changes.extend(board.get(point).map(|cell| (point, cell)));
                }
            }
            line.follow(played.color(), &changes);
        }
        line
    }
}

/// The position to move in.
pub(super) struct Root {
    pub(super) game: Game,
    pub(super) line: Line,
    pub(super) board: Board,
    pub(super) color: Color,
    pub(super) has_opponent_passed: bool,
    /// The moves to choose from, all legal. `NO_VERTEX` is a pass.
    pub(super) moves: Vec<Vertex>,
    /// Those of the moves that fill the mover's own territory, in the order of their vertices.
    pub(super) filling_moves: Vec<Vertex>,
}

impl Root {
    pub(super) fn new(position: &Position) -> Self {
        let color = position.to_move;
        let (rules, move_rules) = match position.game {
            // What Chinese rules allow, all rules allow. They also keep the engine out of cycles.
            Game::Go { rules, .. } => (rules, Rules::Chinese),
            Game::Capture { .. } => (Rules::Japanese, Rules::Japanese),
        };
        let line = position.replay(rules);
        let mut board = Board::new(line.board());
        for played in position.moves {
            match played.point() {
                Some(point) if position.start.size().contains(point) => {
                    board.note_move(board.vertex(point));
                }
                _ => board.note_move(NO_VERTEX),
            }
        }
        let legal = position.replay(move_rules).legal_moves(color);
        Self {
            game: position.game,
            moves: legal.into_iter().map(|point| board.vertex(point)).collect(),
            filling_moves: Vec::new(),
            has_opponent_passed: position.moves.last() == Some(&Move::new(color.opponent(), None)),
            line,
            board,
            color,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.line.board().size()
    }

    pub(super) fn count_all_stones(&self) -> usize {
        self.count_stones(Color::Black) + self.count_stones(Color::White)
    }

    pub(super) fn count_stones(&self, color: Color) -> usize {
        let cells = self.line.board().values().iter();
        cells.filter(|&&cell| cell == color.into()).count()
    }
}
