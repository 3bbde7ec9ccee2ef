//! Othello in a record: the private properties of its variants, the state of play, and the formats
//! that hold one.

mod board_string;
pub(super) mod classroom;
pub(super) mod ggf;
mod move_list;
mod printed;
mod referee;
pub(super) mod result;
pub(super) mod sgf;
pub(super) mod start_list;
pub(super) mod transcript;
mod write;
pub(super) mod wthor;

pub use write::WriteError;

use self::result::Stated;
use super::{GameKind, Properties, Record};
use crate::othello::{Board, Ending, Flip, LONGEST_OPENING, Rules, opening_name};
use crate::{Cell, Color, Grid};

/// A list of points, like `AB`.
pub(super) const HOLES: &str = "BRH";
/// The name of a [`Flip`].
const FLIP: &str = "BRF";
/// `fewest` or `most`.
const GOAL: &str = "BRG";

impl Properties {
    /// The Othello rules that a root states in `BRF` and `BRG`. What is absent or unknown is as in
    /// ordinary Othello.
    pub fn othello_rules(&self) -> Rules {
        let flip = self
            .text(FLIP)
            .and_then(|name| name.parse().ok())
            .unwrap_or_default();
        Rules::new(
            flip,
            self.text(GOAL)
                .is_some_and(|goal| goal.eq_ignore_ascii_case("fewest")),
        )
    }
}

impl Record {
    /// An Othello record with only a root, which holds this board and its rules. Black is to move
    /// if Black can.
    pub fn othello(board: &Board) -> Self {
        Self::othello_from(
            &board.grid(),
            board.rules(),
            board.next_to_move(Color::Black).unwrap_or(Color::Black),
        )
    }

    /// The rules that the root states.
    pub fn othello_rules(&self) -> Rules {
        self.properties(0).othello_rules()
    }

    /// The board after a node, or `None` if the record is not of Othello. At the end of the main
    /// line it also has the forfeit that the result states: a resignation, a loss on time or a
    /// default.
    pub fn othello_board(&self, node: usize) -> Option<Board> {
        if self.kind() != GameKind::Othello {
            return None;
        }
        let mut board = Board::from_grid(&self.position(node), self.othello_rules()).ok()?;
        if node == self.last_node()
            && let Some(Stated::Forfeit { winner, .. }) = Stated::of(self)
        {
            board.concede(winner.opponent());
        }
        Some(board)
    }

    /// Who moves after a node of an Othello record, once any pass is made. `None` when the game is
    /// over there.
    pub fn othello_turn(&self, node: usize) -> Option<Color> {
        self.othello_board(node)?
            .next_to_move(self.othello_due(node))
    }

    /// Whether the game is over: the record names a winner or a draw, or in Othello nobody can move
    /// at the end of the main line. `Void`, `?` and the like name neither.
    pub fn is_finished(&self) -> bool {
        Stated::of(self).is_some()
            || self
                .othello_board(self.last_node())
                .is_some_and(|end| end.ending().is_some())
    }

    /// Who is next after a node of an Othello record, before any pass.
    pub fn othello_due(&self, node: usize) -> Color {
        for node in std::iter::successors(Some(node), |&node| self.parent(node)) {
            if let Some(side) = self.properties(node).to_play() {
                return side;
            }
            if let Some(play) = self.play(node) {
                return play.color().opponent();
            }
        }
        Color::Black
    }

    /// Outside the stability promise. The last opening with a name on the way to a node of an
    /// Othello record.
    #[doc(hidden)]
    pub fn othello_opening(&self, node: usize) -> Option<&'static str> {
        if self.kind() != GameKind::Othello {
            return None;
        }
        let mut way: Vec<usize> =
            std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        // A node with neither a move nor discs to set up repeats its parent's position.
        way.retain(|&node| {
            self.play(node).is_some() || self.properties(node).setup().next().is_some()
        });
        let first_nodes = &way[way.len().saturating_sub(LONGEST_OPENING + 1)..];
        let rules = self.othello_rules();
        first_nodes
            .iter()
            .find_map(|&node| opening_name(&self.position(node), rules))
    }

    pub(crate) fn set_players(&mut self, black: &str, white: &str) {
        self.properties_mut(0).put_text("PB", black.trim());
        self.properties_mut(0).put_text("PW", white.trim());
    }

    /// Replaces whatever result the main line stated.
    pub(crate) fn set_othello_result(&mut self, ending: Option<Ending>) {
        for node in self.main_line().collect::<Vec<_>>() {
            self.properties_mut(node).remove("RE");
        }
        self.properties_mut(0)
            .put("RE", ending.map(Ending::sgf_result));
    }

    /// The board that a root sets up, before any move that the root itself holds.
    fn othello_start(root: &Properties, side: u8) -> Option<Board> {
        let mut board =
            Board::from_grid(&board_string::grid(side, [])?, root.othello_rules()).ok()?;
        board.arrange(root.setup());
        Some(board)
    }

    fn othello_from(start: &Grid<Cell>, rules: Rules, first: Color) -> Self {
        let mut record = Self::with_root_only(GameKind::Othello, start.size());
        let root = record.properties_mut(0);
        // A root that names no disc and no empty square means the standard start.
        let has_discs = start.iter().any(|(_, cell)| cell.color().is_some());
        root.set_setup(
            start
                .iter()
                .filter(|&(_, cell)| cell != Cell::Empty || !has_discs),
        );
        if first == Color::White {
            root.set_to_play(Some(first));
        }
        if rules.flip() != Flip::Standard {
            root.put_text(FLIP, &rules.flip().to_string());
        }
        if rules.fewest_wins() {
            root.put_text(GOAL, "fewest");
        }
        record
    }
}

/// A side as the argument of a message, by which a translation chooses its words.
const fn side_key(side: Color) -> &'static str {
    match side {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// A pass as Edax, NBoard, Zebra and GGS spell it.
fn is_pass(word: &str) -> bool {
    ["pass", "pa", "ps", "--"]
        .iter()
        .any(|pass| pass.eq_ignore_ascii_case(word))
}
