//! Monte Carlo tree search: follow the tree, finish the game with a playout, and share the result
//! out among the moves. What is played for is up to an [`Objective`].

mod ladder;
mod node;
mod prior;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use fastrand::Rng;

use crate::Color;
use crate::go::playout::{Board, NO_VERTEX, Vertex};
use node::Node;
use prior::Priors;

pub(super) use prior::{distance, line_number};

/// The tree stops growing here, at about 100 MB.
const MAX_NODES: usize = 2_000_000;

/// A ko can make a line endless, and dropping the tree recurses once for each move.
const MAX_DEPTH: usize = 100;

const VISITS_TO_EXPAND: u32 = 4;

/// What a search plays for. Each thread has its own.
pub(super) trait Objective {
    /// The moves that the tree tries, all legal. `NO_VERTEX` is a pass.
    fn moves(&self, board: &Board, color: Color) -> Vec<Vertex>;

    /// How many more stones a side must capture to win, in a game that is won so.
    fn captures_needed(&self, _board: &Board, _color: Color) -> Option<u32> {
        None
    }

    /// Finishes the game, adding to the `moves` made so far. Returns the reward of the side that
    /// moves at the root, from 0 to 1.
    fn finish(
        &mut self,
        board: &mut Board,
        to_move: Color,
        rng: &mut Rng,
        moves: &mut Vec<Vertex>,
    ) -> f32;
}

/// What the threads of a search share.
pub(super) struct Tree<'a> {
    board: &'a Board,
    color: Color,
    /// The root's moves.
    children: Box<[Node]>,
    nodes: AtomicUsize,
}

impl<'a> Tree<'a> {
    /// A search among `moves` of `color`, of which there must be at least one.
    pub(super) fn new(
        board: &'a Board,
        color: Color,
        moves: Vec<Vertex>,
        objective: &impl Objective,
        rng: &mut Rng,
    ) -> Self {
        Self {
            board,
            color,
            children: nodes_for(board, color, moves, objective, rng),
            nodes: AtomicUsize::new(0),
        }
    }

    pub(super) fn has_choice(&self) -> bool {
        self.children.len() > 1
    }

    /// The move with the most playouts, and their number. Urgency decides between equals, as when
    /// there were none.
    pub(super) fn best(&self) -> (Vertex, u32) {
        let mut best = node::most_urgent(&self.children);
        for child in &self.children {
            if child.visits() > best.visits() {
                best = child;
            }
        }
        (best.vertex(), best.visits())
    }
}

fn nodes_for(
    board: &Board,
    color: Color,
    mut moves: Vec<Vertex>,
    objective: &impl Objective,
    rng: &mut Rng,
) -> Box<[Node]> {
    let priors = Priors::new(board, color, objective.captures_needed(board, color));
    if let Some(&winning) = moves.iter().find(|&&vertex| priors.wins_at_once(vertex)) {
        return Box::new([Node::new(winning, 1.0)]);
    }
    // Of equal moves the first is followed, which must not always be the one at the top left.
    rng.shuffle(&mut moves);
    let nodes = moves
        .iter()
        .map(|&vertex| Node::new(vertex, priors.of(vertex)));
    nodes.collect()
}

/// One thread of a search.
pub(super) struct Worker<'a, O> {
    tree: &'a Tree<'a>,
    pub(super) objective: O,
    rng: Rng,
    board: Board,
    /// For each step down the tree, the moves that there were and the one that was followed.
    path: Vec<(&'a [Node], &'a Node)>,
    /// The moves in the tree and then those of the playout. The root's side has the even indices.
    moves: Vec<Vertex>,
    /// For each vertex, the index of the first move there from some step on.
    first_played: Vec<u32>,
}

const NOT_PLAYED: u32 = u32::MAX;

impl<'a, O: Objective> Worker<'a, O> {
    pub(super) fn new(tree: &'a Tree<'a>, objective: O, rng: Rng) -> Self {
        Self {
            tree,
            objective,
            rng,
            board: tree.board.clone(),
            path: Vec::new(),
            moves: Vec::new(),
            first_played: vec![NOT_PLAYED; tree.board.vertex_count()],
        }
    }

    /// Plays one game from the root and learns from it.
    pub(super) fn play_game(&mut self) {
        self.board.copy_from(self.tree.board);
        self.path.clear();
        self.moves.clear();
        let to_move = self.descend();
        let (board, rng) = (&mut self.board, &mut self.rng);
        let reward = self.objective.finish(board, to_move, rng, &mut self.moves);
        self.share_out(reward);
    }

    /// Follows the tree to a leaf, and returns the side to move there.
    fn descend(&mut self) -> Color {
        let mut color = self.tree.color;
        let mut children = &self.tree.children[..];
        loop {
            let node = node::most_urgent(children);
            node.visit();
            self.path.push((children, node));
            self.moves.push(node.vertex());
            self.board.play(node.vertex(), color);
            let is_over = self.objective.captures_needed(&self.board, color) == Some(0)
                || self.moves.ends_with(&[NO_VERTEX, NO_VERTEX]);
            color = color.opponent();
            if is_over || self.path.len() >= MAX_DEPTH {
                return color;
            }
            self.expand(node, color);
            match node.children.get() {
                Some(next) if !next.is_empty() => children = next,
                _ => return color,
            }
        }
    }

    /// Gives a leaf its children, once it has been visited often enough to be worth the cost.
    fn expand(&mut self, node: &Node, color: Color) {
        if node.children.get().is_some()
            || node.visits() < VISITS_TO_EXPAND
            || self.tree.nodes.load(Relaxed) >= MAX_NODES
        {
            return;
        }
        let moves = self.objective.moves(&self.board, color);
        let children = nodes_for(&self.board, color, moves, &self.objective, &mut self.rng);
        self.tree.nodes.fetch_add(children.len(), Relaxed);
        // If another thread was quicker, its children stand.
        node.children.get_or_init(|| children);
    }

    /// Gives the reward to the moves on the path, and as RAVE to those of their siblings that the
    /// same side was the first to play later on.
    fn share_out(&mut self, roots_reward: f32) {
        self.first_played.fill(NOT_PLAYED);
        for (index, &vertex) in self.moves.iter().enumerate().rev() {
            self.first_played[vertex] = index as u32;
            let Some(&(siblings, node)) = self.path.get(index) else {
                continue;
            };
            let reward = if index % 2 == 0 {
                roots_reward
            } else {
                1.0 - roots_reward
            };
            node.add_reward(reward);
            for sibling in siblings {
                let first = self.first_played[sibling.vertex()];
                if first != NOT_PLAYED && first as usize % 2 == index % 2 {
                    sibling.add_rave(reward);
                }
            }
        }
    }
}
