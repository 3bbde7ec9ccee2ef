//! The values of the moves in a position of Othello that someone looks at: the book's, or those of
//! a search that deepens meanwhile.

use boardroom_games::othello::{self, Board, Deepening, Rules, Stop, Variation};
use boardroom_games::{Cell, Color, Grid};

use crate::base::NodeId;
use crate::log::MoveValue;
use crate::stones::{Stones, refereed};

/// All that the values depend on.
#[derive(Clone, Debug, PartialEq)]
pub struct OthelloPosition {
    pub(crate) grid: Grid<Cell>,
    pub(crate) rules: Rules,
    /// The side that moves next, once any pass is made.
    pub(crate) to_move: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    /// Best first. There are none once the game is over.
    pub(crate) variations: Vec<Variation>,
    pub(crate) is_from_book: bool,
    /// How many iterations the search has done.
    pub(crate) iterations: u32,
}

impl OthelloPosition {
    /// Nothing, in any other game.
    pub(crate) fn at(stones: &Stones, node: NodeId) -> Option<Self> {
        let rules = super::othello::rules(stones)?;
        let grid = stones.tree.board_at(node).into_owned();
        let to_move = refereed::mover_at(stones, node, &grid).unwrap_or(Color::Black);
        Some(Self {
            grid,
            rules,
            to_move,
        })
    }

    pub(crate) fn board(&self) -> Option<Board> {
        Board::from_grid(&self.grid, self.rules).ok()
    }

    /// The book's values, if it has the position.
    pub(crate) fn book_values(&self) -> Option<Values> {
        let variations = othello::book_variations(&self.board()?, self.to_move);
        if variations.is_empty() {
            return None;
        }
        Some(Values {
            variations,
            is_from_book: true,
            iterations: 0,
        })
    }

    /// Searches until the values are exact or it is stopped, and tells of each iteration.
    pub fn deepen(&self, stop: Stop, on_iteration: &mut dyn FnMut(&Values)) -> Values {
        let mut values = Values {
            variations: Vec::new(),
            is_from_book: false,
            iterations: 0,
        };
        let Some(board) = self.board() else {
            return values;
        };
        let mut search = Deepening::new(othello::Engine::default(), &board, self.to_move);
        while !values.is_settled() && search.deepen(stop) {
            values.variations = search.variations().to_vec();
            values.iterations += 1;
            on_iteration(&values);
        }
        values
    }
}

impl Values {
    /// Whether a deeper search could change nothing.
    pub fn is_settled(&self) -> bool {
        let mut values = self.variations.iter().map(|variation| variation.value);
        self.iterations > 0 && values.all(othello::Value::is_exact)
    }

    /// Whether its search got further than the other's.
    pub fn is_deeper_than(&self, other: &Self) -> bool {
        self.iterations > other.iterations
    }

    /// Best first.
    pub(crate) fn of_moves(&self) -> impl Iterator<Item = MoveValue> {
        let values = self.variations.iter().map(|variation| variation.value);
        values.filter_map(super::othello::move_value)
    }
}
