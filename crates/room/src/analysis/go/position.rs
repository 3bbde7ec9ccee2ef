//! A position of Go, in the form that engines take it in: stones that were set up, and moves.

use boardroom_games::go::{self, Rules};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Size};

use crate::base::{COLORS, NodeId, Sides};
use crate::rules::{Settings, is_go_position};
use crate::stones::{Stones, refereed};

/// How a game is scored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoTerms {
    pub rules: Rules,
    pub komi: f64,
    /// How many stones Black was given.
    pub handicap: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoPosition {
    /// They have a handicap only if `start` is just its stones. All else that counts and that an
    /// engine cannot see, such as earlier prisoners, is in the komi.
    pub terms: GoTerms,
    pub start: Grid<Cell>,
    /// In order and with the passes, so that the engine knows the ko.
    pub moves: Vec<Move>,
    pub to_move: Color,
}

/// What is known of the way to a position.
pub(super) struct History<'a> {
    /// The last position that was set up.
    pub start: &'a Grid<Cell>,
    /// The moves since.
    pub moves: &'a [Move],
    pub board: &'a Grid<Cell>,
    /// How many stones each side has captured in the whole game.
    pub captured: Sides<u32>,
}

impl GoTerms {
    /// Nothing, if the game is not Go.
    pub(in crate::analysis) fn of(stones: &Stones) -> Option<Self> {
        let Settings::Go(settings) = stones.settings else {
            return None;
        };
        Some(Self {
            rules: settings.rules,
            komi: settings.komi,
            handicap: settings.handicap,
        })
    }
}

impl GoPosition {
    /// Nothing, if the game is not Go.
    pub(crate) fn at(stones: &Stones, node: NodeId) -> Option<Self> {
        let terms = GoTerms::of(stones)?;
        let board = stones.tree.board_at(node);
        let line = stones.line_to(node, &board);
        let (start, moves) = line.since_set_up();
        let mut captured = line.captured();
        if !stones.has_captures {
            captured = Sides::from_fn(|color| captured[color] + line.taken_by_hand()[color]);
        }
        let history = History {
            start: &start,
            moves: &moves,
            board: &board,
            captured,
        };
        let to_move = refereed::mover_at(stones, node, &board).unwrap_or(line.due);
        Some(Self::new(terms, &history, to_move))
    }

    /// The end of a game, as if its stones had been set up.
    pub fn of_line(line: &go::Line, terms: GoTerms) -> Self {
        let history = History {
            start: line.board(),
            moves: &[],
            board: line.board(),
            captured: Sides::from_fn(|color| line.captures(color)),
        };
        Self::new(terms, &history, line.turn())
    }

    pub(super) fn new(terms: GoTerms, history: &History, to_move: Color) -> Self {
        let mut position = Self {
            terms,
            start: history.start.clone(),
            moves: history.moves.to_vec(),
            to_move,
        };
        // The free board takes any move, and need not lift what it captures.
        let captured_in_moves = position.captures_on_the_way_to(history.board);
        if captured_in_moves.is_none() {
            position.start = history.board.clone();
            position.moves.clear();
        }
        if terms.rules == Rules::Japanese {
            let in_moves = captured_in_moves.unwrap_or_default();
            let earlier =
                |color| f64::from(history.captured[color].saturating_sub(in_moves[color]));
            position.terms.komi += earlier(Color::White) - earlier(Color::Black);
        }

        position.set_up_free_handicap();
        if !position.starts_with_handicap() {
            position.terms.komi += f64::from(terms.rules.compensation(terms.handicap));
            position.terms.handicap = 0;
        }
        position
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The stones after the last move.
    pub fn board(&self) -> Grid<Cell> {
        let mut board = self.start.clone();
        for play in &self.moves {
            if let Some(point) = play.point() {
                go::play(&mut board, point, play.color());
            }
        }
        board
    }

    /// Whether an engine can be given it: the start has no hole, and every chain a liberty.
    pub fn is_possible(&self) -> bool {
        is_go_position(&self.start)
    }

    /// The komi, together with what the rules give White for the handicap.
    pub fn whole_komi(&self) -> f64 {
        self.terms.komi + f64::from(self.terms.rules.compensation(self.terms.handicap))
    }

    /// The same board and score, as if the stones had been set up.
    #[must_use]
    pub fn without_moves(&self) -> Self {
        let board = self.board();
        let history = History {
            start: &board,
            moves: &[],
            board: &board,
            captured: self.captures_on_the_way_to(&board).unwrap_or_default(),
        };
        Self::new(self.terms, &history, self.to_move)
    }

    /// By how many points the side to move would win if the game ended here, and the stones were
    /// dead that this ownership gives to the other side.
    pub fn lead_if_counted(&self, ownership: &Grid<f32>) -> f64 {
        let GoTerms {
            rules,
            komi,
            handicap,
        } = self.terms;
        let board = self.board();
        let dead = go::dead_by_ownership(&board, rules, ownership);
        let captured = self.captures_on_the_way_to(&board).unwrap_or_default();
        let mut end = go::Line::new(rules, board, self.to_move);
        for color in COLORS {
            end.add_captures(color, captured[color]);
        }
        let count = end.count(&dead, komi, handicap);
        count.total(self.to_move) - count.total(self.to_move.opponent())
    }

    /// What each side captures in the moves, unless they do not lead to this board.
    fn captures_on_the_way_to(&self, end: &Grid<Cell>) -> Option<Sides<u32>> {
        let mut board = self.start.clone();
        let mut captured = Sides::<u32>::default();
        for play in &self.moves {
            let Some(point) = play.point() else { continue };
            if board.get(point) != Some(Cell::Empty) {
                return None;
            }
            for (_, lifted) in go::play(&mut board, point, play.color()) {
                captured[lifted.color()?.opponent()] += 1;
            }
        }
        (board == *end).then_some(captured)
    }

    /// Stones that Black placed as moves become part of the start, once they are all there.
    fn set_up_free_handicap(&mut self) {
        let count = self.terms.handicap as usize;
        let Some(stones) = self.moves.get(..count) else {
            return;
        };
        let is_black_stone = |play: &Move| play.color() == Color::Black && play.point().is_some();
        let is_empty = self.start.values().iter().all(|&cell| cell == Cell::Empty);
        if count < 2 || !is_empty || !stones.iter().all(is_black_stone) {
            return;
        }
        for point in self.moves.drain(..count).filter_map(|play| play.point()) {
            self.start.set(point, Cell::Black);
        }
    }

    fn starts_with_handicap(&self) -> bool {
        let cells = self.start.values();
        let black = cells.iter().filter(|&&cell| cell == Cell::Black).count();
        black >= 2 && black == self.terms.handicap as usize && !cells.contains(&Cell::White)
    }
}
