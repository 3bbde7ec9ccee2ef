//! The unknown cells that touch a number: merged into groups, split into regions, and put in an
//! order to sweep.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Index, Knowledge, State};

/// Cells that touch the same clues, so that only the number of mines among them matters.
pub(super) struct Group {
    pub cells: ArrayVec<u32, 8>,
    /// Indices into [`Frontier::clues`].
    pub clues: ArrayVec<u32, 8>,
}

pub(super) struct Clue {
    pub mines_needed: u8,
    /// How many unknown cells it touches.
    pub unknown_count: u8,
    /// Indices into [`Frontier::groups`].
    groups: ArrayVec<u32, 8>,
}

pub(super) struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// Indices into `groups`, region by region, in the order of the sweep.
    pub order: Vec<usize>,
    /// Ranges of `order` that share no clue with each other.
    pub regions: Vec<Range<usize>>,
}

/// How far the ordering has got with a clue.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unseen,
    /// It is in the region that is being ordered.
    Reached,
    /// One of its groups is in the order, or is about to be.
    Begun,
}

impl Frontier {
    /// The knowledge must have been [propagated](Knowledge::propagate).
    pub(super) fn of(knowledge: &mut Knowledge) -> Self {
        let clues = knowledge.open_clues().to_vec();
        let mut frontier = Self::grouped(knowledge, &clues);
        let mut progress = vec![Progress::Unseen; clues.len()];
        let mut is_placed = vec![false; frontier.groups.len()];
        // One buffer serves every region, since a guess builds thousands of frontiers.
        let mut buffer = Vec::with_capacity(clues.len());
        for clue in 0..clues.len() {
            if progress[clue] == Progress::Unseen {
                let start = frontier.order.len();
                let first = frontier.farthest_from(clue, &mut progress, &mut buffer);
                frontier.order_region(first, &mut progress, &mut is_placed, &mut buffer);
                frontier.regions.push(start..frontier.order.len());
            }
        }
        frontier
    }

    /// The cells of the groups in a range of [`order`](Self::order).
    pub(super) fn cells_of(&self, range: Range<usize>) -> impl Iterator<Item = Index> {
        self.order[range]
            .iter()
            .flat_map(|&group| &self.groups[group].cells)
            .map(|&cell| cell as Index)
    }

    /// The clues and groups, not yet in any order.
    fn grouped(knowledge: &Knowledge, clue_cells: &[Index]) -> Self {
        // One array serves twice, as no cell is both: for a clue it has its index in `clues`, and
        // for an unknown cell whether it is in a group yet.
        const GROUPED: u16 = 1;
        let mut marks = vec![0_u16; knowledge.index_limit()];
        let mut clues = Vec::with_capacity(clue_cells.len());
        for (id, &cell) in clue_cells.iter().enumerate() {
            marks[cell] = id as u16;
            clues.push(Clue {
                mines_needed: knowledge.mines_needed(cell) as u8,
                unknown_count: knowledge.unknown_count(cell),
                groups: ArrayVec::new(),
            });
        }

        let mut groups: Vec<Group> = Vec::with_capacity(2 * clue_cells.len());
        for &clue_cell in clue_cells {
            // All of a group's cells are met at its first clue, so no older group can match.
            let first_new = groups.len();
            for cell in knowledge.unknown_around(clue_cell) {
                if marks[cell] == GROUPED {
                    continue;
                }
                marks[cell] = GROUPED;
                let mut touched = ArrayVec::<u32, 8>::new();
                for next in knowledge.around(cell) {
                    if knowledge.state(next) == State::Clue {
                        touched.push(marks[next].into());
                    }
                }
                if let Some(group) = groups[first_new..]
                    .iter_mut()
                    .find(|group| group.clues == touched)
                {
                    group.cells.push(cell as u32);
                    continue;
                }
                for &clue in &touched {
                    clues[clue as usize].groups.push(groups.len() as u32);
                }
                let mut cells = ArrayVec::new();
                cells.push(cell as u32);
                groups.push(Group {
                    cells,
                    clues: touched,
                });
            }
        }
        Self {
            clues,
            order: Vec::with_capacity(groups.len()),
            groups,
            regions: Vec::new(),
        }
    }

    /// The other end of a clue's region: the last that a breadth-first search reaches. A sweep that
    /// starts there has one front and not two.
    fn farthest_from(
        &self,
        clue: usize,
        progress: &mut [Progress],
        queue: &mut Vec<usize>,
    ) -> usize {
        queue.clear();
        queue.push(clue);
        progress[clue] = Progress::Reached;
        let mut done = 0;
        while let Some(&clue) = queue.get(done) {
            done += 1;
            for &group in &self.clues[clue].groups {
                for &next in &self.groups[group as usize].clues {
                    if progress[next as usize] == Progress::Unseen {
                        progress[next as usize] = Progress::Reached;
                        queue.push(next as usize);
                    }
                }
            }
        }
        queue[done - 1]
    }

    /// Adds the groups of one region to the order.
    ///
    /// A sweep's cost grows steeply with the clues that are begun and not finished, so this always
    /// finishes the one that begins the fewest others.
    fn order_region(
        &mut self,
        first: usize,
        progress: &mut [Progress],
        is_placed: &mut [bool],
        unfinished: &mut Vec<usize>,
    ) {
        unfinished.clear();
        unfinished.push(first);
        progress[first] = Progress::Begun;
        loop {
            let cost = |&index: &usize| self.clues_begun_by(unfinished[index], progress, is_placed);
            let Some(cheapest) = (0..unfinished.len()).min_by_key(cost) else {
                return;
            };
            let clue = unfinished.remove(cheapest);
            for &group in &self.clues[clue].groups {
                if is_placed[group as usize] {
                    continue;
                }
                is_placed[group as usize] = true;
                self.order.push(group as usize);
                for &next in &self.groups[group as usize].clues {
                    if progress[next as usize] != Progress::Begun {
                        progress[next as usize] = Progress::Begun;
                        unfinished.push(next as usize);
                    }
                }
            }
        }
    }

    /// How many other clues would be begun by placing the rest of this one's groups.
    fn clues_begun_by(&self, clue: usize, progress: &[Progress], is_placed: &[bool]) -> usize {
        // A clue overlaps at most the 24 others in the square of 5 by 5 around it.
        let mut begun = ArrayVec::<u32, 24>::new();
        for &group in &self.clues[clue].groups {
            if is_placed[group as usize] {
                continue;
            }
            for &next in &self.groups[group as usize].clues {
                if progress[next as usize] != Progress::Begun && !begun.contains(&next) {
                    begun.push(next);
                }
            }
        }
        begun.len()
    }
}
