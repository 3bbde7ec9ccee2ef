//! A position together with the moves that led to it, as referees and engines need it.

use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Point};

use super::{Node, Tree, is_empty};
use crate::base::{NodeId, Sides};
use crate::log::{Change, Choice, Play};

/// How far back to look for the last move. It keeps a view's cost from growing with the history.
const LONGEST_SET_UP: usize = 1000;

/// How many moves an engine is told of. It is twice the longest real game.
const MOST_MOVES_TOLD: usize = 1000;

pub(crate) struct Line<'a> {
    tree: &'a Tree,
    end: NodeId,
    /// The position at the end.
    pub board: &'a Grid<Cell>,
    /// Whose turn it would be if the colours alternated.
    pub due: Color,
}

impl<'a> Line<'a> {
    pub(crate) fn new(tree: &'a Tree, end: NodeId, board: &'a Grid<Cell>, due: Color) -> Self {
        Self {
            tree,
            end,
            board,
            due,
        }
    }

    pub(crate) fn moves(&self) -> u32 {
        self.tree[self.end].moves
    }

    pub(crate) fn captured(&self) -> Sides<u32> {
        self.tree[self.end].captured
    }

    /// What each side had captured before the tree's first position.
    pub(crate) fn captured_at_start(&self) -> Sides<u32> {
        self.tree[NodeId::ROOT].captured
    }

    /// How many more stones lie in each lid than moves have captured.
    pub(crate) fn taken_by_hand(&self) -> Sides<u32> {
        let end = &self.tree[self.end];
        Sides::from_fn(|color| end.extras.lids[color].saturating_sub(end.captured[color]))
    }

    /// How many stones stand on the board.
    pub(crate) fn stones(&self) -> usize {
        let cells = self.board.values().iter();
        cells.filter(|cell| cell.color().is_some()).count()
    }

    /// The choices that were made lately, in order. They belong to an opening, and so to a short line.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let nodes = self.backwards().take(LONGEST_SET_UP);
        let mut choices: Vec<Choice> = nodes.filter_map(|node| node.choice).collect();
        choices.reverse();
        choices
    }

    /// The colour of the last stone that was played, and how many of that colour came in a row. A
    /// stone that was lifted again at once does not count.
    pub(crate) fn last_run(&self) -> Option<(Color, usize)> {
        let mut run = None;
        let mut was_lifted = false;
        for id in self.tree.ancestry(self.end).take(LONGEST_SET_UP) {
            match (self.tree[id].play, run) {
                (None, _) => was_lifted = lifted_move(self.tree, id).is_some(),
                (Some(_), _) if was_lifted => was_lifted = false,
                (Some(Play(color, Some(_))), None) => run = Some((color, 1)),
                (Some(Play(color, Some(_))), Some((runner, length))) if color == runner => {
                    run = Some((color, length + 1));
                }
                (Some(_), _) => break,
            }
            // Whoever says who is next starts a turn.
            if id != self.end && self.tree[id].notes.to_play().is_some() {
                break;
            }
        }
        run
    }

    /// The last move, if that put a stone down.
    pub(crate) fn last_stone(&self) -> Option<(Color, Point)> {
        let Play(color, point) = self.tree[self.end].play?;
        Some((color, point?))
    }

    /// A pass that says who plays next is one after which play was resumed, and does not count.
    pub(crate) fn ends_in_two_passes(&self) -> bool {
        let is_pass = |node: &&Node| {
            matches!(node.play, Some(Play(_, None))) && node.notes.to_play().is_none()
        };
        self.backwards().take(2).filter(is_pass).count() == 2
    }

    /// The position before the last so many nodes, and those nodes in the order of play.
    pub(crate) fn last_steps(&self, count: usize) -> (Grid<Cell>, Vec<&'a Node>) {
        let mut board = self.board.clone();
        let mut nodes: Vec<&Node> = self.backwards().take(count).collect();
        for node in &nodes {
            node.take_off(&mut board);
        }
        nodes.reverse();
        (board, nodes)
    }

    /// The last position that was set up, and the moves since. A very long line is cut short.
    pub(crate) fn since_set_up(&self) -> (Grid<Cell>, Vec<Move>) {
        let count = self
            .backwards()
            .take(MOST_MOVES_TOLD)
            .take_while(|node| node.play.is_some() || node.changes.is_empty())
            .count();
        let (start, nodes) = self.last_steps(count);
        let plays = nodes.iter().filter_map(|node| node.play);
        (
            start,
            plays
                .map(|Play(color, point)| Move::new(color, point))
                .collect(),
        )
    }

    /// The nodes from the end up to the root, which is left out unless it is a move.
    fn backwards(&self) -> impl Iterator<Item = &'a Node> {
        let tree = self.tree;
        let nodes = tree.ancestry(self.end).map(move |id| &tree[id]);
        nodes.filter(|node| node.parent.is_some() || node.play.is_some())
    }
}

/// Whose turn comes next at a node, as far as the node and the moves around it tell.
pub(crate) fn implied_turn(tree: &Tree, id: NodeId, board: &Grid<Cell>) -> Option<Color> {
    if let Some(color) = stated_turn(tree, id) {
        return Some(color);
    }
    if let Some(&next) = tree[id].children.first()
        && let Some(color) = tree[next].mover()
    {
        return Some(color);
    }
    // A board that was cleared starts afresh.
    if is_empty(board) {
        return Some(Color::Black);
    }
    tree.ancestry(id)
        .take(LONGEST_SET_UP)
        .find_map(|earlier| stated_turn(tree, earlier))
}

/// Whose turn comes next by this node alone.
fn stated_turn(tree: &Tree, id: NodeId) -> Option<Color> {
    let node = &tree[id];
    if let Some(color) = node.notes.to_play() {
        return Some(color);
    }
    if let Some(mover) = node.mover() {
        return Some(mover.opponent());
    }
    // Whoever lifts the stone that was just played means to play it again.
    lifted_move(tree, id)
}

/// Who made the move before this node, if all that the node does is to lift its stone.
fn lifted_move(tree: &Tree, id: NodeId) -> Option<Color> {
    let node = &tree[id];
    let Play(last_mover, last_point) = tree[node.parent?].play?;
    match *node.changes {
        [
            Change {
                point,
                after: Cell::Empty,
                ..
            },
        ] if Some(point) == last_point => Some(last_mover),
        _ => None,
    }
}
