//! Growing a book by Lincke's drop-out expansion: the next position to get all its moves searched is
//! the one that players are likeliest to reach, by few moves and with little given away.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::fast::DISC;
use crate::fast::bits::{Discs, count, squares};
use crate::fast::book::{DEPTH, entry};
use crate::fast::cpu::Cpu;
use crate::fast::evaluation::Evaluation;
use crate::fast::limits::Limits;
use crate::fast::symmetry::Symmetry;
use crate::fast::weights::Weights;
use crate::fast::workers::Workers;

/// Each move of a line counts as giving this much away. So the book reaches a few moves into bad
/// lines, and far into good ones.
const COST_OF_A_MOVE: i32 = DISC * 3 / 4;

/// So many positions are expanded before the scores are backed up again.
const BATCH: usize = 16;

const TABLE_BYTES: usize = 8 << 20;

pub(crate) struct Builder<'a, C> {
    workers: Workers,
    evaluation: Evaluation<'a, C>,
    /// For each number of moves, the positions after so many, each as its least image.
    layers: Vec<BTreeMap<Discs, Node>>,
    rng: Rng,
}

struct Node {
    /// For the mover: by its own search, or else by its best child.
    score: i32,
    /// It is empty until the node is expanded.
    children: Vec<Discs>,
    /// What both sides give away on the cheapest way here.
    cost: i32,
}

impl<C: Cpu> Builder<'_, C> {
    pub(crate) fn new(cpu: C, holes: u64) -> Self {
        let workers = Workers::new(holes, 1, TABLE_BYTES);
        let mut layers: Vec<_> = (0..=60).map(|_| BTreeMap::new()).collect();
        layers[0].insert(Symmetry::least_image(Discs::START), Node::leaf(0));
        Self {
            evaluation: workers.evaluation(cpu, Weights::trained_for(holes)),
            workers,
            layers,
            rng: Rng::with_seed(holes),
        }
    }

    /// A book's file, with about so many positions.
    pub(crate) fn build(mut self, name: &str, positions: usize) -> Vec<u8> {
        let mut batches = 0;
        while self.len() < positions {
            self.update_costs();
            for (layer, discs) in self.likeliest_leaves() {
                self.expand(layer, discs);
            }
            self.back_up_scores();
            batches += 1;
            if batches % 20 == 0 {
                eprintln!("{name}: {} of {positions} positions", self.len());
            }
        }
        let nodes = self.layers.iter().flatten();
        let mut entries: Vec<_> = nodes
            .map(|(&discs, node)| entry(discs, node.score))
            .collect();
        entries.sort_unstable();
        entries.concat()
    }

    fn len(&self) -> usize {
        self.layers.iter().map(BTreeMap::len).sum()
    }

    fn update_costs(&mut self) {
        for layer in 1..self.layers.len() {
            let (above, below) = self.layers.split_at_mut(layer);
            for node in below[0].values_mut() {
                node.cost = i32::MAX;
            }
            for parent in above[layer - 1].values() {
                for child in &parent.children {
                    let child = below[0].get_mut(child).expect("children are in the book");
                    let loss = parent.score + child.score;
                    child.cost = child.cost.min(parent.cost + loss + COST_OF_A_MOVE);
                }
            }
        }
    }

    /// Each with its layer. A side that must pass ends its line, and chance decides ties.
    fn likeliest_leaves(&mut self) -> Vec<(usize, Discs)> {
        let mut leaves = Vec::new();
        for (layer, nodes) in self.layers.iter().enumerate() {
            for (&discs, node) in nodes {
                if node.children.is_empty() && self.evaluation.moves(discs) != 0 {
                    leaves.push((node.cost, self.rng.u32(..), layer, discs));
                }
            }
        }
        leaves.sort_unstable();
        let likeliest = leaves.into_iter().take(BATCH);
        likeliest.map(|(.., layer, discs)| (layer, discs)).collect()
    }

    fn expand(&mut self, layer: usize, discs: Discs) {
        self.workers.begin_position();
        let mut children = Vec::new();
        for square in squares(self.evaluation.moves(discs)) {
            let flips = self.evaluation.cpu.flips(discs, square);
            let child = Symmetry::least_image(discs.after(square, flips));
            if !self.layers[layer + 1].contains_key(&child) {
                let score = self.search(child);
                self.layers[layer + 1].insert(child, Node::leaf(score));
            }
            children.push(child);
        }
        let node = self.layers[layer].get_mut(&discs);
        node.expect("a leaf is in the book").children = children;
    }

    /// Scores swing with who moves last, so every search ends with the same side to move.
    fn search(&mut self, discs: Discs) -> i32 {
        let deepest = DEPTH + count(discs.mover | discs.other) as u8 % 2;
        let mut score = None;
        for depth in (deepest % 2..=deepest).step_by(2) {
            let limits = Limits::selective(depth);
            let found = self
                .workers
                .search(self.evaluation, discs, limits, score, &|| false);
            score = Some(found.expect("nothing stops the search").score);
        }
        score.expect("there was a search")
    }

    fn back_up_scores(&mut self) {
        for layer in (1..self.layers.len()).rev() {
            let (above, below) = self.layers.split_at_mut(layer);
            for parent in above[layer - 1].values_mut() {
                let replies = parent.children.iter().map(|child| below[0][child].score);
                if let Some(worst_reply) = replies.min() {
                    parent.score = -worst_reply;
                }
            }
        }
    }
}

impl Node {
    const fn leaf(score: i32) -> Self {
        Self {
            score,
            children: Vec::new(),
            cost: 0,
        }
    }
}
