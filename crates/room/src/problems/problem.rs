//! One problem: its position, and the way through its author's lines.

use std::ops::Range;

use boardroom_games::go::{self, IllegalMove};
use boardroom_games::othello::Board;
use boardroom_games::record::equipment::Coordinates;
use boardroom_games::record::{GameKind, Properties, Record};
use boardroom_games::{Cell, Color, Grid, Point};

use super::Problem;
use crate::log::{CorruptLog, Play, ProblemNode, Worth};
use crate::message;
use crate::message::Message;
use crate::rules::line_marks;

/// No line is longer. A ladder across the whole board has about seventy moves.
pub(super) const LONGEST_LINE: usize = 200;

/// What a node takes in a log, beside its notes.
const BYTES_PER_NODE: usize = 60;

impl Problem {
    /// What its file calls it, or else the name of that file.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn to_play(&self) -> Color {
        self.to_play
    }

    /// What its author should look at.
    pub fn doubts(&self) -> &[Message] {
        &self.doubts
    }

    /// A move as players say it.
    pub fn move_name(&self, point: Option<Point>) -> Message {
        match point {
            Some(point) => Message::verbatim(self.coordinates().point_name(self.size, point)),
            None => message!("problem-pass"),
        }
    }

    pub(crate) fn coordinates(&self) -> Coordinates {
        if self.kind == GameKind::Othello {
            Coordinates::Othello
        } else {
            Coordinates::Go
        }
    }

    pub(crate) fn notes(&self, node: usize) -> &Properties {
        &self.nodes[node].notes
    }

    /// What the author says at a node. An ending's is never shown, since OBF has the scores of its
    /// moves there.
    pub(crate) fn comment(&self, node: usize) -> String {
        if self.is_ending {
            return String::new();
        }
        let comment = self.notes(node).comment().unwrap_or_default();
        if node > 0 {
            return line_marks::without_keywords(&comment);
        }
        // The screen and the paper say whose turn it is, and many questions open by saying so too.
        let turn = format!("{} to play", self.to_play.name());
        let (opening, rest) = comment.split_once(['.', '\n']).unwrap_or((&comment, ""));
        if opening.trim().eq_ignore_ascii_case(&turn) {
            return rest.trim_start().to_owned();
        }
        comment
    }

    pub(crate) fn has_answer(&self) -> bool {
        self.is_ending || self.leads_to_answer(0)
    }

    pub(crate) fn leads_to_answer(&self, node: usize) -> bool {
        matches!(self.nodes[node].worth, Some(Worth::Right | Worth::Solves))
    }

    pub(super) fn has_pass(&self) -> bool {
        let pass = Some(Play(self.to_play, None));
        let is_answer = |node: usize| self.nodes[node].play == pass && self.leads_to_answer(node);
        (0..self.nodes.len()).any(is_answer)
    }

    /// About how long it is as text.
    pub(crate) fn bytes(&self) -> usize {
        let bytes = |node: &ProblemNode| BYTES_PER_NODE + node.notes.bytes();
        self.nodes.iter().map(bytes).sum()
    }

    pub(super) fn children(&self, node: usize) -> Range<usize> {
        let moves = &self.nodes[1..];
        let first = 1 + moves.partition_point(|other| other.parent < node);
        let end = 1 + moves.partition_point(|other| other.parent <= node);
        first..end
    }

    /// The moves of one side that follow a node.
    pub(super) fn children_of_side(&self, node: usize, side: Color) -> impl Iterator<Item = usize> {
        let is_theirs =
            move |&child: &usize| self.nodes[child].play.is_some_and(|play| play.0 == side);
        self.children(node).filter(is_theirs)
    }

    pub(crate) fn child(&self, node: usize, play: Play) -> Option<usize> {
        self.children(node)
            .find(|&child| self.nodes[child].play == Some(play))
    }

    /// The node that these moves reach, unless they leave the author's lines.
    pub(crate) fn follow(&self, moves: &[Play]) -> Option<usize> {
        let mut node = 0;
        for &play in moves {
            node = self.child(node, play)?;
        }
        Some(node)
    }

    pub(super) fn moves_to(&self, mut node: usize) -> Vec<Play> {
        let mut moves = Vec::new();
        while node > 0 {
            moves.extend(self.nodes[node].play);
            node = self.nodes[node].parent;
        }
        moves.reverse();
        moves
    }

    pub(crate) fn start(&self) -> Grid<Cell> {
        let mut board = Grid::new(self.size, Cell::Empty);
        for (point, cell) in self.notes(0).setup() {
            board.set(point, cell);
        }
        board
    }

    pub(crate) fn board_after(&self, moves: &[Play]) -> Grid<Cell> {
        let mut board = self.start();
        for &play in moves {
            self.play(&mut board, play);
        }
        board
    }

    /// Makes a move, whether or not the rules allow it.
    pub(crate) fn play(&self, board: &mut Grid<Cell>, Play(color, point): Play) {
        let Some(point) = point else {
            return;
        };
        if self.kind == GameKind::Go {
            go::play(board, point, color);
            return;
        }
        if let Some(othello) = self.othello_board(board) {
            for flipped in othello.converted_by(point, color).unwrap_or_default() {
                board.set(flipped, color.into());
            }
        }
        board.set(point, color.into());
    }

    /// Why a move is against the rules, if it is. `before` is the position one move ago.
    pub(super) fn objection(
        &self,
        board: &Grid<Cell>,
        before: Option<&Grid<Cell>>,
        play: Play,
    ) -> Option<Message> {
        let Play(color, Some(point)) = play else {
            return (self.kind != GameKind::Go).then(|| message!("illegal-pass-here"));
        };
        if let Some(othello) = self.othello_board(board) {
            return Some(Message::from(&othello.converted_by(point, color).err()?));
        }
        let mut after = board.clone();
        self.play(&mut after, play);
        let reason = if board.get(point) != Some(Cell::Empty) {
            IllegalMove::Occupied
        } else if after.get(point) == Some(Cell::Empty) {
            IllegalMove::Suicide
        } else if before == Some(&after) {
            IllegalMove::Ko
        } else {
            return None;
        };
        Some(Message::from(&reason))
    }

    /// A position under the problem's rules, if it is one of Othello.
    pub(crate) fn othello_board(&self, board: &Grid<Cell>) -> Option<Board> {
        if self.kind != GameKind::Othello {
            return None;
        }
        Board::from_grid(board, self.notes(0).othello_rules()).ok()
    }

    /// Who is next where one person plays both sides.
    pub(crate) fn due_after(&self, moves: &[Play]) -> Color {
        let due = moves.last().map_or(self.to_play, |play| play.0.opponent());
        match self.othello_board(&self.board_after(moves)) {
            Some(board) => board.next_to_move(due).unwrap_or(due),
            None => due,
        }
    }

    /// What the methods above rely on, and a damaged log might lack.
    pub(super) fn check(&self) -> Result<(), CorruptLog> {
        let is_in_order = self.nodes.is_sorted_by_key(|node| node.parent);
        let mut moves = self.nodes.iter().enumerate().skip(1);
        let follows_parent = moves.all(|(index, node)| node.parent < index);
        let has_board = Record::new(self.kind, self.size).is_ok()
            && self.crop.within(self.size) == Some(self.crop);
        if self.nodes.is_empty() || !is_in_order || !follows_parent || !has_board {
            return Err(CorruptLog::new("a problem contradicts itself"));
        }
        Ok(())
    }
}
