//! The layouts of the frontier, as the paths through a graph.
//!
//! The groups get their mines one after another, each adding a layer of nodes. Two ways to fill the
//! first groups have the same futures if they leave the same needs in the clues that are half done,
//! so they meet in one node. The size of the graph thus depends on how many clues are half done at
//! once, and not on the number of layouts.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::frontier::{Frontier, Group};
use super::{Budget, SolveError};

/// What an edge or a stored weight costs. It is more than their time, to bound their memory too.
pub(super) const STORAGE_STEPS: usize = 20;

/// With up to this many edges into a layer, a list is quicker to search than a hash table.
const FEW_EDGES: usize = 32;

/// The mines that each half-done clue still needs, in 32 slots of four bits. A clue takes a slot
/// when it is begun. It needs none when it is finished, so it leaves the slot at zero for the next.
type Needs = u128;

/// Putting so many mines on one group.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u32,
    pub mines: u8,
    /// How many cells the group has.
    pub cells: u8,
}

/// The node where all of a region's paths start, and the one where they end.
pub(super) struct RegionEnds {
    pub first: usize,
    pub last: usize,
}

/// The graphs of all regions. Nodes are only numbers, which grow along every edge.
pub(super) struct Graph {
    /// Each edge comes after those that lead to its start, and is on a path to its region's end.
    pub edges: Vec<Edge>,
    pub node_count: usize,
    pub regions: Vec<RegionEnds>,
}

struct Builder<'a> {
    frontier: &'a Frontier,
    /// One for each of the frontier's clues.
    clues: Vec<ClueProgress>,
    /// A bit for each slot of [`Needs`] that no clue has.
    free_slots: u32,
    /// The newest nodes, which have the highest numbers.
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    /// Where each node is in `next_layer`, if that is long.
    next_indices: FxHashMap<Needs, usize>,
    node_count: usize,
    edges: Vec<Edge>,
}

struct ClueProgress {
    /// Its cells in the groups that are still to come.
    cells_left: u8,
    /// Its slot in [`Needs`], once it is begun.
    slot: Option<u32>,
}

/// What filling one group does to the needs of its clues.
#[derive(Default)]
struct GroupEffect {
    /// The needs of the clues that begin with this group.
    begun: Needs,
    /// A 1 in the slot of each of its clues, so that one subtraction serves them all.
    one_mine: Needs,
    limits: ArrayVec<Limit, 8>,
}

/// What one clue allows a group.
struct Limit {
    /// Where its need is in [`Needs`], in bits.
    shift: u32,
    /// Its cells in later groups.
    cells_left: u8,
}

impl Graph {
    pub(super) fn of(frontier: &Frontier, budget: &mut Budget) -> Result<Self, SolveError> {
        let mut builder = Builder::new(frontier);
        let mut regions = Vec::with_capacity(frontier.regions.len());
        for region in &frontier.regions {
            regions.push(builder.add_region(&frontier.order[region.clone()], budget)?);
        }
        let mut graph = Self {
            edges: builder.edges,
            node_count: builder.node_count,
            regions,
        };
        graph.remove_dead_ends();
        Ok(graph)
    }

    fn remove_dead_ends(&mut self) {
        let mut reaches_the_end = vec![false; self.node_count];
        for region in &self.regions {
            reaches_the_end[region.last] = true;
        }
        for edge in self.edges.iter().rev() {
            reaches_the_end[edge.from as usize] |= reaches_the_end[edge.to as usize];
        }
        self.edges.retain(|edge| reaches_the_end[edge.to as usize]);
    }
}

impl<'a> Builder<'a> {
    fn new(frontier: &'a Frontier) -> Self {
        let clues = frontier.clues.iter().map(|clue| ClueProgress {
            cells_left: clue.unknown_count,
            slot: None,
        });
        Self {
            frontier,
            clues: clues.collect(),
            free_slots: u32::MAX,
            layer: Vec::new(),
            next_layer: Vec::new(),
            next_indices: FxHashMap::default(),
            node_count: 0,
            edges: Vec::with_capacity(6 * frontier.groups.len()),
        }
    }

    /// No clue is half done before a region's first group or after its last, so its first and last
    /// layers are single nodes.
    fn add_region(
        &mut self,
        groups: &[usize],
        budget: &mut Budget,
    ) -> Result<RegionEnds, SolveError> {
        let first = self.node_count;
        self.layer.clear();
        self.layer.push(0);
        self.node_count += 1;
        for &group in groups {
            let cells = self.frontier.groups[group].cells.len();
            budget.spend(STORAGE_STEPS * self.layer.len() * (cells + 1))?;
            self.add_layer(group)?;
        }
        Ok(RegionEnds {
            first,
            last: self.node_count - 1,
        })
    }

    /// Adds an edge from each node of the last layer for each number of mines that the group can
    /// take there.
    fn add_layer(&mut self, group: usize) -> Result<(), SolveError> {
        let frontier = self.frontier;
        let cells = frontier.groups[group].cells.len() as u8;
        let effect = self.advance_clues(&frontier.groups[group])?;

        let first_from = self.node_count - self.layer.len();
        let first_to = self.node_count;
        let has_few_edges = self.layer.len() * usize::from(cells + 1) <= FEW_EDGES;
        self.next_indices.clear();
        for (from, &needs) in self.layer.iter().enumerate() {
            let needs = needs | effect.begun;
            // No clue may get more than it needs, or be left needing more than it has cells for.
            let mut least = 0;
            let mut most = cells;
            for limit in &effect.limits {
                let need = (needs >> limit.shift) as u8 & 0xF;
                least = least.max(need.saturating_sub(limit.cells_left));
                most = most.min(need);
            }
            for mines in least..=most {
                let needs_after = needs - effect.one_mine * Needs::from(mines);
                let new_index = self.next_layer.len();
                let to = if has_few_edges {
                    self.next_layer
                        .iter()
                        .position(|&known| known == needs_after)
                        .unwrap_or(new_index)
                } else {
                    *self.next_indices.entry(needs_after).or_insert(new_index)
                };
                if to == new_index {
                    self.next_layer.push(needs_after);
                }
                self.edges.push(Edge {
                    from: (first_from + from) as u32,
                    to: (first_to + to) as u32,
                    group: group as u32,
                    mines,
                    cells,
                });
            }
        }

        self.node_count += self.next_layer.len();
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.next_layer.clear();
        if self.layer.is_empty() {
            Err(SolveError::Impossible)
        } else {
            Ok(())
        }
    }

    /// Takes a group's cells from its clues, begins those that are new and frees the slots of those
    /// that it finishes. It gives up if too many clues are half done at once.
    fn advance_clues(&mut self, group: &Group) -> Result<GroupEffect, SolveError> {
        let mut effect = GroupEffect::default();
        // A finished clue's slot is still read for this group, so it is freed only afterwards.
        let mut freed_slots = 0;
        for &id in &group.clues {
            let clue = &mut self.clues[id as usize];
            let slot = match clue.slot {
                Some(slot) => slot,
                None if self.free_slots == 0 => return Err(SolveError::GaveUp),
                None => {
                    let slot = self.free_slots.trailing_zeros();
                    self.free_slots &= !(1 << slot);
                    clue.slot = Some(slot);
                    effect.begun |=
                        Needs::from(self.frontier.clues[id as usize].mines_needed) << (4 * slot);
                    slot
                }
            };
            clue.cells_left -= group.cells.len() as u8;
            if clue.cells_left == 0 {
                freed_slots |= 1 << slot;
            }
            effect.one_mine |= 1 << (4 * slot);
            effect.limits.push(Limit {
                shift: 4 * slot,
                cells_left: clue.cells_left,
            });
        }
        self.free_slots |= freed_slots;
        Ok(effect)
    }
}
