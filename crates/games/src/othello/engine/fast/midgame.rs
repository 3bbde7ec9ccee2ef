//! Principal variation search, to a depth or to the end of the game.

use super::bits::{Discs, NO_SQUARE, bit, count, squares};
use super::cpu::{Cpu, compiled_for};
use super::endgame::ENDGAME_EMPTIES;
use super::limits::{Limits, Window};
use super::ordering::{Move, Moves};
use super::searcher::{Interruption, Searcher};
use super::sharing::OpenNode;
use super::table::{Entry, Key};
use super::{DISC, INFINITY};

/// A node, with what is known before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) discs: Discs,
    pub(super) window: Window,
    pub(super) limits: Limits,
    pub(super) empties: i32,
    /// About what it scores, if its parent has found that out.
    pub(super) guess: Option<i32>,
    /// The root must name a move, so nothing is taken for granted there.
    pub(super) is_root: bool,
}

/// A node's score, or a bound on it, and the move that reaches it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchResult {
    pub(crate) score: i32,
    /// [`NO_SQUARE`] if no move is known.
    pub(crate) square: u8,
}

impl SearchResult {
    pub(super) const fn without_move(score: i32) -> Self {
        Self {
            score,
            square: NO_SQUARE,
        }
    }

    pub(crate) const fn best_move(self) -> Option<u8> {
        if self.square == NO_SQUARE {
            None
        } else {
            Some(self.square)
        }
    }
}

impl Node {
    #[inline(always)]
    pub(super) fn reaches_the_end(&self) -> bool {
        i32::from(self.limits.depth) >= self.empties
    }

    /// Whether its tree is large enough to pay for keeping threads out of each other's way, and for
    /// looking up all its children in the table.
    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        let small_depth = if self.reaches_the_end() {
            ENDGAME_EMPTIES + 1
        } else {
            4
        };
        i32::from(self.limits.depth) > small_depth
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// The score, or a bound on it if it is not inside the window. The depth is at most the number
    /// of empty squares.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        discs: Discs,
        window: Window,
        limits: Limits,
    ) -> Result<i32, Interruption> {
        self.search_with_guess(discs, window, limits, None)
    }

    #[inline(always)]
    fn search_with_guess(
        &mut self,
        discs: Discs,
        window: Window,
        limits: Limits,
        guess: Option<i32>,
    ) -> Result<i32, Interruption> {
        let node = Node {
            discs,
            window,
            limits,
            empties: count(self.empty(discs)),
            guess,
            is_root: false,
        };
        if node.reaches_the_end() && node.empties <= ENDGAME_EMPTIES && window.is_null() {
            // Final scores are whole discs, so rounding alpha down asks the same question.
            return Ok(
                self.solve_endgame(discs, window.alpha.div_euclid(DISC), node.empties) * DISC,
            );
        }
        match limits.depth {
            0 => Ok(self.evaluate(discs)),
            1 if node.is_safely_ahead() => Ok(window.beta),
            1 => Ok(self.search_one_move(discs, window)),
            _ => Ok(self.search_node(&node)?.score),
        }
    }

    /// [`search`](Self::search) with the best move. That is known unless the score is at most alpha
    /// or the mover must pass.
    pub(super) fn search_node(&mut self, node: &Node) -> Result<SearchResult, Interruption> {
        compiled_for!(self.cpu, {
            let Node {
                discs,
                window,
                limits,
                ..
            } = *node;
            let key = Key::new(discs);
            // The bucket comes from memory while the moves are generated.
            self.cpu.prefetch(self.shared.table.bucket(key));
            self.nodes += 1;
            self.poll()?;
            let moves = self.moves(discs);
            if moves == 0 {
                return self.pass(node).map(SearchResult::without_move);
            }
            if node.reaches_the_end()
                && let Some(most) = self.stability_cut(discs, window.alpha.div_euclid(DISC), &mut 0)
            {
                return Ok(SearchResult::without_move(most * DISC));
            }
            // It goes round again only when another thread has settled this node, to read the
            // table.
            loop {
                let known = self.shared.table.get(key);
                let square = known.map_or(NO_SQUARE, |known| known.square);
                if !node.is_root
                    && let Some(score) = known.and_then(|known| known.cutoff(window, limits))
                {
                    return Ok(SearchResult { score, square });
                }
                let is_shared = self.shared.has_helpers() && node.is_large();
                let open_index = self.open.len();
                if is_shared && !node.is_root {
                    self.open.push(OpenNode {
                        key,
                        window,
                        limits,
                    });
                }
                let outcome = self.expand(node, moves, square, is_shared);
                self.open.truncate(open_index);
                match outcome {
                    Ok(result) => self
                        .shared
                        .table
                        .put(key, Entry::new(result.score, result.square, window, limits)),
                    Err(Interruption::Settled(settled)) if usize::from(settled) == open_index => {
                        continue;
                    }
                    Err(_) => {}
                }
                return outcome;
            }
        })
    }

    fn pass(&mut self, node: &Node) -> Result<i32, Interruption> {
        let Node {
            discs,
            window,
            limits,
            ..
        } = *node;
        if self.moves(discs.passed()) == 0 {
            return Ok(self.evaluation.geometry.final_score(discs) * DISC);
        }
        Ok(-self.search(discs.passed(), window.negated(), limits)?)
    }

    /// Tries the cheap ways to a cut-off, and then the moves.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node,
        moves: u64,
        table_move: u8,
        is_shared: bool,
    ) -> Result<SearchResult, Interruption> {
        if let Some(result) = self.cut_by_transposition(node, moves) {
            return Ok(result);
        }
        if let Some(score) = self.probcut(node)? {
            return Ok(SearchResult {
                score,
                square: table_move,
            });
        }
        let mut best = SearchResult::without_move(-INFINITY);
        let mut untried = moves;
        let first = if node.reaches_the_end() {
            self.first_move_of_proof(node, moves, table_move)
        } else {
            table_move
        };
        // That one move often makes it needless to order the others.
        if first != NO_SQUARE && moves & bit(first) != 0 {
            untried ^= bit(first);
            let guess = node.guess.map(|guess| guess.max(node.window.beta));
            if self.try_move(node, self.make_move(node.discs, first, guess), &mut best)? {
                return Ok(best);
            }
        }
        let mut ordered = Moves::new();
        self.order(node, untried, &mut ordered)?;
        let mut deferred = 0;
        while let Some(next) = ordered.take_best() {
            // The claim lasts until the end of this round of the loop.
            let shared = self.shared;
            let claim = if is_shared {
                shared.claim(Key::new(next.child))
            } else {
                None
            };
            let is_busy = is_shared && claim.is_none();
            // Every thread searches the first move, since the others need its score as a bound.
            if is_busy && best.square != NO_SQUARE {
                deferred |= bit(next.square);
            } else if self.try_move(node, next, &mut best)? {
                return Ok(best);
            }
        }
        for square in squares(deferred) {
            if self.try_move(node, self.make_move(node.discs, square, None), &mut best)? {
                break;
            }
        }
        Ok(best)
    }

    /// Searches a move and keeps it if it is the best. Says whether it is good enough to end the
    /// node.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node,
        tried: Move,
        best: &mut SearchResult,
    ) -> Result<bool, Interruption> {
        let Move { square, child, .. } = tried;
        let guess = tried.guess.map(|guess| -guess);
        let limits = node.limits.shallower();
        let window = Window::new(node.window.alpha.max(best.score), node.window.beta);
        // The first move is expected to be the best. The others get a null window, which shows
        // cheaply that they are no better, and a second search only if they are.
        let first_try = if best.square == NO_SQUARE {
            window
        } else {
            Window::null(window.alpha)
        };
        let mut score = -self.search_with_guess(child, first_try.negated(), limits, guess)?;
        if score >= first_try.beta && score < window.beta {
            score = -self.search(child, window.negated(), limits)?;
        }
        if score > best.score {
            *best = SearchResult { score, square };
        }
        Ok(score >= window.beta)
    }

    /// The enhanced transposition cut-off: a move that the table already shows to be good enough.
    #[inline(always)]
    fn cut_by_transposition(&self, node: &Node, moves: u64) -> Option<SearchResult> {
        if !node.is_large() || node.is_hopeless() {
            return None;
        }
        let key = |square| Key::new(node.discs.after(square, self.cpu.flips(node.discs, square)));
        for square in squares(moves) {
            self.cpu.prefetch(self.shared.table.bucket(key(square)));
        }
        let beta = node.window.beta;
        let child_window = Window::new(-beta, INFINITY);
        let child_limits = node.limits.shallower();
        for square in squares(moves) {
            if let Some(known) = self.shared.table.get(key(square))
                && let Some(child_score) = known.cutoff(child_window, child_limits)
                && -child_score >= beta
            {
                return Some(SearchResult {
                    score: -child_score,
                    square,
                });
            }
        }
        None
    }

    /// A search to a depth of 1, which is too small for the table.
    fn search_one_move(&mut self, discs: Discs, window: Window) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            let moves = self.moves(discs);
            if moves == 0 {
                if self.moves(discs.passed()) == 0 {
                    return self.evaluation.geometry.final_score(discs) * DISC;
                }
                return -self.search_one_move(discs.passed(), window.negated());
            }
            let parent = self.evaluation.parent(discs);
            let mut best = -INFINITY;
            for square in squares(moves) {
                self.nodes += 1;
                best = best.max(self.evaluation.score_move(
                    &parent,
                    square,
                    self.cpu.flips(discs, square),
                ));
                if best >= window.beta {
                    break;
                }
            }
            best
        })
    }
}
