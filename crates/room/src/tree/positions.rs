//! The board at any node.
//!
//! A near node is reached from the shared position, step by step. For far ones, some nodes of a
//! long line keep their whole board, so a jump costs the same however far it goes.

use std::borrow::Cow;
use std::sync::Arc;

use boardroom_games::{Cell, Grid};

use super::{Node, Tree};
use crate::base::{Chunked, NodeId};

/// How many steps lie between the boards that are kept along a line.
const SPACING: usize = 128;

impl Tree {
    pub(crate) fn show(&mut self, node: NodeId) {
        let way = self.way(self.shared, node);
        way.follow(&self.nodes, &mut self.board);
        self.shared = node;
    }

    pub(crate) fn board_at(&self, node: NodeId) -> Cow<'_, Grid<Cell>> {
        let mut board = Cow::Borrowed(&self.board);
        if node != self.shared {
            self.travel(board.to_mut(), self.shared, node);
        }
        board
    }

    /// Turns the position at one node into the position at another.
    pub(crate) fn travel(&self, board: &mut Grid<Cell>, from: NodeId, to: NodeId) {
        self.way(from, to).follow(&self.nodes, board);
    }

    /// Keeps the board of the node `SPACING` steps above a new one, where one is due. So each kept
    /// board has that many nodes of its own, and a bushy tree cannot make them many.
    pub(super) fn keep_board_above(&mut self, new: NodeId) {
        if !(self[new].depth as usize).is_multiple_of(SPACING) {
            return;
        }
        let above = self.ancestry(new).nth(SPACING);
        if let Some(above) = above
            && self[above].board.is_none()
        {
            let board = Arc::new(self.board_at(above).into_owned());
            self.nodes[above.index()].board = Some(board);
        }
    }

    /// Up to the common ancestor and down again, unless that is far.
    fn way(&self, mut from: NodeId, to: NodeId) -> Way {
        let mut way = Way::default();
        let mut top = to;
        while from != top {
            if way.up.len() + way.down.len() > SPACING {
                return self.way_from_kept_board(to);
            }
            // The higher id cannot be an ancestor of the other, and is not the root.
            if from > top {
                way.up.push(from);
                from = self[from].parent.unwrap_or(NodeId::ROOT);
            } else {
                way.down.push(top);
                top = self[top].parent.unwrap_or(NodeId::ROOT);
            }
        }
        way
    }

    fn way_from_kept_board(&self, to: NodeId) -> Way {
        let mut way = Way::default();
        for id in self.ancestry(to) {
            if let Some(board) = &self[id].board {
                way.start = Some(Arc::clone(board));
                return way;
            }
            way.down.push(id);
        }
        way.start = Some(Arc::new(Grid::new(self.size(), Cell::Empty)));
        way
    }
}

#[derive(Default)]
struct Way {
    /// The board to start from, if not the one at hand.
    start: Option<Arc<Grid<Cell>>>,
    up: Vec<NodeId>,
    /// The last step first.
    down: Vec<NodeId>,
}

impl Way {
    fn follow(self, nodes: &Chunked<Node>, board: &mut Grid<Cell>) {
        if let Some(start) = &self.start {
            board.clone_from(start);
        }
        for id in self.up {
            nodes[id.index()].take_off(board);
        }
        for id in self.down.into_iter().rev() {
            nodes[id.index()].put_on(board);
        }
    }
}

#[test]
fn a_jump_takes_few_steps_however_long_the_line_and_reaches_the_right_board() {
    use crate::log::Change;
    use boardroom_games::{Point, Size};

    let mut random = fastrand::Rng::with_seed(17);
    let mut tree = Tree::new(Size::new(5, 5).unwrap(), Node::default());
    let mut boards = vec![Grid::new(tree.size(), Cell::Empty)];
    for count in 1..20_000 {
        let parent = if random.u16(..3000) == 0 {
            random.usize(..count)
        } else {
            count - 1
        };
        let mut board = boards[parent].clone();
        let point = Point::new(random.u8(..5), random.u8(..5));
        let after = [Cell::Black, Cell::White, Cell::Empty][random.usize(..3)];
        let before = board.set(point, after).unwrap();
        let changes = [Change::from((point, before, after))].into();
        let node = Node {
            changes,
            ..Node::default()
        };
        tree.add(NodeId::new(parent), node);
        boards.push(board);
    }
    for _ in 0..2000 {
        let to = NodeId::new(random.usize(..boards.len()));
        let way = tree.way(tree.shared(), to);
        assert!(way.up.len() + way.down.len() <= 2 * SPACING);
        tree.show(to);
        assert_eq!(tree.board, boards[to.index()]);
    }
}
