//! Finding the fewest numbers that show a cell to be safe.

use super::knowledge::CluePair;
use super::{Budget, Index, Knowledge, LayoutCount, SolveError, State};
use crate::Point;
use crate::mines::Position;
use crate::mines::geometry::distance;

/// How many safe cells' proofs are compared, where a proof takes a search.
const CELLS_TRIED: usize = 12;

/// How the numbers prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// The last clue has all its mines.
    Satisfied,
    /// The last clue but one must put so many mines on the cells that it shares with the last.
    Shared { mines: u8, is_short_of_room: bool },
    /// No layout around the clues has a mine on the safe cells.
    Together,
    /// No layout around the clues has a mine on the safe cells, with so many mines left to lay.
    Counted { mines: u32 },
}

pub(super) struct Proof {
    pub reason: Reason,
    /// First come the premises: clues with only mines around them, which the reason does not name.
    pub clues: Vec<Index>,
    pub safe: Vec<Index>,
    pub mines: Vec<Index>,
}

/// What a searched proof may use.
#[derive(Clone, Copy)]
enum Evidence {
    Numbers,
    NumbersAndMineCount,
}

pub(super) struct Prover<'a> {
    position: &'a Position,
    /// The mines that the player has found, which need no proof.
    found_mines: &'a [Index],
    /// The numbers and the found mines, with nothing deduced.
    given: Knowledge,
    /// The cell that a proof should be near, if any.
    focus: Option<Point>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        position: &'a Position,
        found_mines: &'a [Index],
        focus: Option<Point>,
    ) -> Self {
        let mut given = Knowledge::of(position);
        for &mine in found_mines {
            given.decide(mine, true);
        }
        Self {
            position,
            found_mines,
            given,
            focus,
            budget: Budget::usual(),
        }
    }

    /// The shortest proof that takes one or two numbers, and any with only mines around them.
    pub(super) fn simple_proof(&mut self) -> Option<Proof> {
        let clues = self.given.open_clues().to_vec();
        let mut with_mines = self.given.clone();
        for &clue in &clues {
            if self.has_only_mines_around(clue) {
                for mine in self.given.unknown_around(clue) {
                    with_mines.decide(mine, true);
                }
            }
        }
        let mut proofs = Vec::new();
        for knowledge in [&self.given, &with_mines] {
            for &clue in &clues {
                let proof = satisfied(knowledge, clue).or_else(|| shared(knowledge, clue));
                if let Some(proof) = proof {
                    proofs.push(self.with_premises(proof, &with_mines));
                }
            }
        }
        proofs.into_iter().min_by_key(|proof| {
            let distances = proof.safe.iter().map(|&cell| self.distance_to(cell));
            proof.difficulty() + 2 * distances.min().unwrap_or(0)
        })
    }

    /// From the focus. It is 0 if there is none.
    fn distance_to(&self, cell: Index) -> usize {
        self.focus
            .map_or(0, |focus| distance(focus, self.given.point(cell)))
    }

    /// A short proof for one of these safe cells, or if the budget allows none, a long one for all.
    pub(super) fn proof_by_search(&mut self, safe: &[Index]) -> Proof {
        let clues = self.given.open_clues().to_vec();
        let mut bare = Knowledge::without_numbers(self.position);
        for &mine in self.found_mines {
            bare.decide(mine, true);
        }
        // Cells that touch a number have the shorter proofs, so they are tried first.
        let mut cells = safe.to_vec();
        cells.sort_by_key(|&cell| (!self.given.touches_a_clue(cell), self.distance_to(cell)));

        for evidence in [Evidence::Numbers, Evidence::NumbersAndMineCount] {
            if let Some(proof) = self.shortest_proof(&bare, &clues, &cells, evidence) {
                return proof;
            }
        }
        let reason = Reason::Counted {
            mines: self.given.mines_left as u32,
        };
        Proof {
            reason,
            clues,
            safe: safe.to_vec(),
            mines: Vec::new(),
        }
    }

    fn has_only_mines_around(&self, cell: Index) -> bool {
        self.given.state(cell) == State::Clue
            && self.given.mines_needed(cell) == self.given.unknown_count(cell) as i8
    }

    /// Adds the mines around a proof's clues, and the clues that show them.
    fn with_premises(&self, mut proof: Proof, with_mines: &Knowledge) -> Proof {
        let given = &self.given;
        let around = proof.clues.iter().flat_map(|&clue| given.around(clue));
        let mut mines: Vec<Index> = around
            .filter(|&cell| with_mines.state(cell) == State::Mine)
            .collect();
        let mut premises: Vec<Index> = Vec::new();
        for &mine in &mines {
            let is_found_already = given.state(mine) != State::Unknown;
            let showing: Vec<Index> = given
                .around(mine)
                .into_iter()
                .filter(|&clue| self.has_only_mines_around(clue))
                .collect();
            let is_shown_already = showing
                .iter()
                .any(|clue| premises.contains(clue) || proof.clues.contains(clue));
            if is_found_already || is_shown_already {
                continue;
            }
            // The clue that shows most of the mines keeps the premises few.
            let mines_shown = |clue: &Index| {
                given
                    .unknown_around(*clue)
                    .filter(|cell| mines.contains(cell))
                    .count()
            };
            if let Some(clue) = showing.into_iter().max_by_key(mines_shown) {
                premises.push(clue);
            }
        }
        for &clue in &premises {
            mines.extend(given.unknown_around(clue));
        }
        proof.mines.extend(mines);
        proof.clues = [premises, proof.clues].concat();
        proof
    }

    /// The proof with the fewest clues, among those of the first cells that have one.
    fn shortest_proof(
        &mut self,
        bare: &Knowledge,
        clues: &[Index],
        cells: &[Index],
        evidence: Evidence,
    ) -> Option<Proof> {
        let mut proved = Vec::new();
        for &cell in cells {
            if let Some(needed) = self.fewest_clues(bare, clues, cell, evidence) {
                proved.push((cell, needed));
            }
            if proved.len() == CELLS_TRIED {
                break;
            }
        }
        let (easiest, clues) = proved.into_iter().min_by_key(|(_, needed)| needed.len())?;

        let mut safe = Vec::new();
        for &cell in cells {
            if cell == easiest || self.proves(bare, &clues, cell, evidence) {
                safe.push(cell);
            }
        }
        let reason = match evidence {
            Evidence::Numbers => Reason::Together,
            Evidence::NumbersAndMineCount => Reason::Counted {
                mines: bare.mines_left as u32,
            },
        };
        Some(Proof {
            reason,
            clues,
            safe,
            mines: Vec::new(),
        })
    }

    /// Clues that prove a cell safe, none of which can be left out. Near ones are preferred.
    fn fewest_clues(
        &mut self,
        bare: &Knowledge,
        clues: &[Index],
        cell: Index,
        evidence: Evidence,
    ) -> Option<Vec<Index>> {
        let mut clues = clues.to_vec();
        let here = bare.point(cell);
        clues.sort_by_cached_key(|&clue| {
            let there = bare.point(clue);
            let across = u32::from(here.column().abs_diff(there.column()));
            let down = u32::from(here.row().abs_diff(there.row()));
            across * across + down * down
        });

        // Take twice as many of the nearest clues until they are enough.
        let mut taken = clues.len().min(4);
        while !self.proves(bare, &clues[..taken], cell, evidence) {
            if taken == clues.len() {
                return None;
            }
            taken = clues.len().min(2 * taken);
        }
        clues.truncate(taken);

        // Then leave out each that is not needed, the farthest first.
        for index in (0..taken).rev() {
            let left_out = clues.remove(index);
            if !self.proves(bare, &clues, cell, evidence) {
                clues.insert(index, left_out);
            }
        }
        Some(clues)
    }

    /// Whether a mine on the cell would contradict these clues. `bare` knows which cells are open,
    /// but none of their numbers. Once the budget is spent, nothing is proved.
    fn proves(
        &mut self,
        bare: &Knowledge,
        clues: &[Index],
        cell: Index,
        evidence: Evidence,
    ) -> bool {
        if self.budget.spend(bare.index_limit()).is_err() {
            return false;
        }
        let mut supposed = bare.clone();
        supposed.decide(cell, true);
        for &clue in clues {
            let number = self.position.number(bare.point(clue)).unwrap_or_default();
            supposed.open(clue, number);
        }
        let error = match evidence {
            Evidence::Numbers => LayoutCount::check_numbers(&mut supposed, &mut self.budget).err(),
            Evidence::NumbersAndMineCount => LayoutCount::of(&mut supposed, &mut self.budget).err(),
        };
        error == Some(SolveError::Impossible)
    }
}

impl Proof {
    /// How hard it is to follow. Comparing two numbers is harder than reading one more.
    fn difficulty(&self) -> usize {
        let for_reason = if self.reason == Reason::Satisfied {
            0
        } else {
            3
        };
        2 * self.clues.len() + for_reason
    }
}

/// The proof by a clue that has all its mines and unknown neighbours besides, if this is one.
fn satisfied(knowledge: &Knowledge, clue: Index) -> Option<Proof> {
    if knowledge.mines_needed(clue) != 0 || knowledge.unknown_count(clue) == 0 {
        return None;
    }
    let safe = knowledge.unknown_around(clue).collect();
    Some(Proof {
        reason: Reason::Satisfied,
        clues: vec![clue],
        safe,
        mines: Vec::new(),
    })
}

/// A proof by this clue and one that overlaps it, if any pair leaves a cell safe.
fn shared(knowledge: &Knowledge, clue: Index) -> Option<Proof> {
    for CluePair { giver, receiver } in knowledge.deciding_pairs(clue) {
        let safe: Vec<Index> = knowledge.unshared(receiver, giver).collect();
        if safe.is_empty() {
            continue;
        }
        let mines: Vec<Index> = knowledge.unshared(giver, receiver).collect();
        let reason = Reason::Shared {
            mines: knowledge.mines_needed(receiver) as u8,
            is_short_of_room: !mines.is_empty(),
        };
        return Some(Proof {
            reason,
            clues: vec![giver, receiver],
            safe,
            mines,
        });
    }
    None
}
