//! The name of a game's opening.

use boardroom_games::othello::{LONGEST_OPENING, opening_name};

use super::Stones;
use crate::base::NodeId;
use crate::rules::Settings;

/// A game of Othello has no more nodes than this on its way, unless it is mostly notes.
const MOST_NODES_SEARCHED: usize = 200;

impl Stones {
    /// The last opening with a name on the way to a node. Only Othello has any.
    pub(crate) fn opening_at(&self, node: NodeId) -> Option<&'static str> {
        let Settings::Othello(othello) = self.settings else {
            return None;
        };
        let tree = &self.tree;
        let mut board = tree.board_at(node).into_owned();
        let mut board_node = node;
        for earlier in tree.ancestry(node).take(MOST_NODES_SEARCHED) {
            if tree[earlier].moves as usize > LONGEST_OPENING {
                continue;
            }
            tree.travel(&mut board, board_node, earlier);
            board_node = earlier;
            if let Some(name) = opening_name(&board, othello.rules) {
                return Some(name);
            }
        }
        None
    }
}
