//! Counts a region's layouts without listing them.
//!
//! A pass forwards through the [graph](super::graph) counts the paths to each node, by the mines
//! that they use. A pass backwards counts the ways to go on from each node to a whole layout. The
//! product of the two at an edge's ends is the number of layouts that take that edge.

use std::ops::Range;

use super::frontier::Frontier;
use super::graph::{Edge, Graph, RegionEnds, STORAGE_STEPS};
use super::weight::{ByMines, Weight, add_scaled, dot};
use super::{Budget, SolveError};

/// A node has a weight for each number of mines that can be used on the way to it.
#[derive(Clone, Copy)]
struct Node {
    least_mines: usize,
    /// One more than the most mines.
    end_mines: usize,
    /// Where its weights start, in a list that has those of all nodes in the nodes' order.
    offset: usize,
}

/// The graphs of all regions, with their paths counted.
pub(super) struct Sweep<W> {
    /// Each edge comes after those that lead to its start.
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    regions: Vec<RegionEnds>,
    /// The weights of all nodes: the ways to fill the groups before each.
    ways_to: Vec<W>,
}

/// For one cell of a group, in proportion: the layouts with a mine on it, and without.
#[derive(Clone, Copy)]
pub(super) struct Split<W> {
    pub mined: W,
    pub safe: W,
}

impl<W: Weight> Split<W> {
    pub(super) fn zero() -> Self {
        Self {
            mined: W::from(0.0),
            safe: W::from(0.0),
        }
    }
}

impl<W: Weight> Sweep<W> {
    pub(super) fn forwards(frontier: &Frontier, budget: &mut Budget) -> Result<Self, SolveError> {
        let Graph {
            edges,
            node_count,
            regions,
        } = Graph::of(frontier, budget)?;

        // First find how many weights each node needs, so as to pay for them before they are made.
        let mut nodes = vec![Node::UNREACHED; node_count];
        for region in &regions {
            nodes[region.first] = Node::START;
        }
        let mut multiplications = 0;
        for edge in &edges {
            let from = nodes[edge.from as usize];
            let to = &mut nodes[edge.to as usize];
            to.least_mines = to
                .least_mines
                .min(from.least_mines + usize::from(edge.mines));
            to.end_mines = to.end_mines.max(from.end_mines + usize::from(edge.mines));
            multiplications += from.width();
        }
        let mut weight_count = 0;
        for node in &mut nodes {
            node.offset = weight_count;
            weight_count += node.width();
        }
        budget.spend(STORAGE_STEPS * weight_count + multiplications * size_of::<W>() / 4)?;

        let mut ways_to = vec![W::from(0.0); weight_count];
        for region in &regions {
            ways_to[nodes[region.first].offset] = W::from(1.0);
        }
        for edge in &edges {
            let (from, to_start) = weights_at_ends(edge, &nodes);
            // An edge leads to a later node, so its two ends are on either side of this split.
            let (earlier, later) = ways_to.split_at_mut(to_start);
            add_scaled(later, &earlier[from], ways_to_fill(edge));
        }
        Ok(Self {
            edges,
            nodes,
            regions,
            ways_to,
        })
    }

    /// Each region's layouts, by their number of mines.
    pub(super) fn totals(&self) -> Vec<ByMines<W>> {
        let total = |region: &RegionEnds| {
            let last = self.nodes[region.last];
            ByMines {
                least: last.least_mines,
                weights: self.ways_to[last.weights()].to_vec(),
            }
        };
        self.regions.iter().map(total).collect()
    }

    /// How the layouts of the whole board divide for each group. `outside` has, for each region and
    /// each of its totals, the ways to lay the other mines.
    pub(super) fn backwards(&self, outside: &[Vec<W>], groups: usize) -> Vec<Split<W>> {
        let mut ways_from = vec![W::from(0.0); self.ways_to.len()];
        for (region, outside) in self.regions.iter().zip(outside) {
            ways_from[self.nodes[region.last].weights()].copy_from_slice(outside);
        }
        let mut splits = vec![Split::zero(); groups];
        for edge in self.edges.iter().rev() {
            let (from, to_start) = weights_at_ends(edge, &self.nodes);
            let (earlier, later) = ways_from.split_at_mut(to_start);
            let ways = ways_to_fill(edge);
            let layouts_through = dot(&self.ways_to[from.clone()], later) * ways;
            add_scaled(&mut earlier[from], later, ways);
            let split = &mut splits[edge.group as usize];
            split.mined += layouts_through * W::from(edge.mines.into());
            split.safe += layouts_through * W::from((edge.cells - edge.mines).into());
        }
        splits
    }
}

impl Node {
    /// A node that no edge leads to has no weights.
    const UNREACHED: Self = Self {
        least_mines: usize::MAX,
        end_mines: 0,
        offset: 0,
    };
    /// A region's first node has one weight, for no mines.
    const START: Self = Self {
        least_mines: 0,
        end_mines: 1,
        offset: 0,
    };

    /// How many weights it has.
    fn width(self) -> usize {
        self.end_mines.saturating_sub(self.least_mines)
    }

    fn weights(self) -> Range<usize> {
        self.offset..self.offset + self.width()
    }
}

/// The weights at an edge's start, and the first of as many at its end that they lead to.
fn weights_at_ends(edge: &Edge, nodes: &[Node]) -> (Range<usize>, usize) {
    let from = nodes[edge.from as usize];
    let to = nodes[edge.to as usize];
    let to_start = to.offset + from.least_mines + usize::from(edge.mines) - to.least_mines;
    (from.weights(), to_start)
}

/// The ways to put an edge's mines on its group's cells: a binomial coefficient.
fn ways_to_fill<W: Weight>(edge: &Edge) -> W {
    const FACTORIALS: [u16; 9] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];
    let factorial = |count: u8| FACTORIALS[usize::from(count)];
    let ways = factorial(edge.cells) / factorial(edge.mines) / factorial(edge.cells - edge.mines);
    W::from(ways.into())
}
