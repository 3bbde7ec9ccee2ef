//! Brings both dialects of SGF `GM[2]` to one form: the whole start on the root, letter pairs, and
//! no passes.

use super::referee::Referee;
use super::{FLIP, GOAL, HOLES};
use crate::othello::{Board, Flip, Start, parse_square};
use crate::phrase::{Phrase, phrase};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::sgf::points;
use crate::record::tree::Visit;
use crate::record::{Properties, ReadError, Record, reason};
use crate::{Cell, Color, Grid, Point, Size};

/// A move's square, or `None` for a pass.
pub(in crate::record) fn move_point(text: &str, size: Size) -> Result<Option<Point>, Phrase> {
    // This comes before the passes, because on the largest board pa in small letters is a square.
    if let Some(point) = points::parse(text)
        && size.contains(point)
    {
        return Ok(Some(point));
    }
    if matches!(text, "" | "tt") || super::is_pass(text) {
        return Ok(None);
    }
    // What is left is a square such as f5, or a pair of letters in capitals.
    match parse_square(text).or_else(|| points::parse(&text.to_ascii_lowercase())) {
        Some(point) if size.contains(point) => Ok(Some(point)),
        Some(_) => Err(phrase!(
            "file-othello-off-board",
            "{text} is off the board",
            text = quote(text)
        )),
        None => Err(phrase!(
            "file-othello-no-square",
            "{text} names no square",
            text = quote(text)
        )),
    }
}

/// A property's value with letter pairs in place of Edax's `d4`, if it names squares in that way.
pub(in crate::record) fn with_letter_pairs(id: &str, raw: &str) -> Option<String> {
    let pair = |name| parse_square(name).and_then(points::name);
    match id {
        "LB" => {
            let (square, label) = raw.split_once(':')?;
            Some(format!("{}:{label}", pair(square)?))
        }
        "AB" | "AW" | "AE" | HOLES | "TR" | "SQ" | "CR" | "MA" | "AR" | "LN" => {
            match raw.split_once(':') {
                Some((from, to)) => Some(format!("{}:{}", pair(from)?, pair(to)?)),
                None => pair(raw),
            }
        }
        _ => None,
    }
}

/// Checks every line of a game as it was parsed, and keeps it. `places` has each node's offset in
/// the text.
pub(in crate::record) fn end_game(
    mut parsed: Record,
    places: &[usize],
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    let at = places.first().copied();
    check_rules(parsed.properties(0)).map_err(|cause| reading.error(at, cause))?;
    complete_root(&mut parsed).map_err(|cause| reading.error(at, cause))?;
    reading.charge_replay(&parsed, |_, _, _| {})?;
    let empty = Board::from_grid(
        &Grid::new(parsed.size(), Cell::Empty),
        parsed.othello_rules(),
    );
    let board = empty.map_err(|error| reading.error(at, reason::of_setup(error)))?;
    let mut copy = CheckedCopy {
        record: Record::with_root_only(parsed.kind(), parsed.size()),
        referee: Referee {
            board,
            due: None,
            moves: 0,
        },
        node: 0,
        overwritten: Vec::new(),
    };
    // One for each node of the current line.
    let mut bookmarks = Vec::new();
    for visit in parsed.tour() {
        match visit {
            Visit::Enter(node) => {
                bookmarks.push(copy.bookmark());
                copy.enter(&parsed, node)
                    .map_err(|cause| reading.illegal_move(places.get(node).copied(), cause))?;
            }
            Visit::Leave(_) => {
                if let Some(bookmark) = bookmarks.pop() {
                    copy.return_to(bookmark);
                }
            }
        }
    }
    reading.keep_game(copy.record);
    Ok(())
}

fn check_rules(root: &Properties) -> Result<(), Phrase> {
    if root
        .text(FLIP)
        .is_some_and(|name| name.parse::<Flip>().is_err())
    {
        return Err(phrase!(
            "file-othello-bad-flip",
            "BRF is not understood: the flip rule must be standard, straight or cascade"
        ));
    }
    if root
        .text(GOAL)
        .is_some_and(|goal| !matches!(goal.to_ascii_lowercase().as_str(), "fewest" | "most"))
    {
        return Err(phrase!(
            "file-othello-bad-goal",
            "BRG is not understood: the goal must be fewest or most"
        ));
    }
    Ok(())
}

/// Who makes the first move. A move after a later set-up says nothing of who starts.
fn first_mover(record: &Record) -> Option<Color> {
    for node in record.main_line() {
        let properties = record.properties(node);
        if node != 0 && (properties.setup().next().is_some() || properties.to_play().is_some()) {
            return None;
        }
        if let Some(play) = record.play(node) {
            return Some(play.color());
        }
    }
    None
}

/// Spells out what a root only implies: the standard start, or that White is first.
fn complete_root(record: &mut Record) -> Result<(), Phrase> {
    let first_mover = first_mover(record);
    let side = record.size().width();
    let root = record.properties_mut(0);
    if ["AB", "AW", "AE"].iter().all(|id| root.text(id).is_none()) {
        let holes: Vec<_> = root.setup().map(|(hole, _)| hole).collect();
        let start = Start::STANDARD
            .grid(side, &holes)
            .map_err(reason::of_setup)?;
        root.set_setup(start.iter().filter(|&(_, cell)| cell != Cell::Empty));
    } else if root.to_play().is_none() && first_mover == Some(Color::White) {
        // A side that cannot move needs no PL to be passed over, and a record that was built so
        // must stay the same.
        let start = Record::othello_start(root, side);
        if start.is_some_and(|board| board.has_valid_move(Color::Black)) {
            root.set_to_play(first_mover);
        }
    }
    Ok(())
}

/// The game as it is kept, built node by node while its moves are checked.
struct CheckedCopy {
    record: Record,
    referee: Referee,
    /// Where the next node is added.
    node: usize,
    /// What the line so far has changed on the board, to take it back for the next variation.
    overwritten: Vec<(Point, Cell)>,
}

/// The state of a [`CheckedCopy`] before a node, to return to for the next variation.
struct Bookmark {
    node: usize,
    overwritten: usize,
    due: Option<Color>,
    moves: usize,
}

impl CheckedCopy {
    fn bookmark(&self) -> Bookmark {
        let Referee { due, moves, .. } = self.referee;
        Bookmark {
            node: self.node,
            overwritten: self.overwritten.len(),
            due,
            moves,
        }
    }

    fn return_to(&mut self, bookmark: Bookmark) {
        if bookmark.overwritten < self.overwritten.len() {
            self.referee
                .board
                .arrange(self.overwritten.drain(bookmark.overwritten..).rev());
        }
        self.node = bookmark.node;
        self.referee.due = bookmark.due;
        self.referee.moves = bookmark.moves;
    }

    fn enter(&mut self, parsed: &Record, node: usize) -> Result<(), Phrase> {
        let mut properties = parsed.properties(node).clone();
        self.set_up(&properties);
        if node == 0 {
            self.referee.due = Some(properties.to_play().unwrap_or(Color::Black));
            *self.record.properties_mut(0) = std::mem::take(&mut properties);
        }
        let play = parsed.play(node);
        if let Some(play) = play {
            // PL beside a move can mean the side that makes it or the side that answers.
            if properties.to_play() == Some(play.color()) {
                self.referee.due = Some(play.color());
            }
            let played = self.referee.play(Some(play.color()), play.point())?;
            if let Some(point) = play.point() {
                self.overwritten.push((point, Cell::Empty));
            }
            for point in played.flipped {
                self.overwritten
                    .push((point, played.side.opponent().into()));
            }
        }
        if let Some(side) = properties.to_play() {
            self.referee.due = Some(side);
        }

        let disc = play.filter(|play| play.point().is_some());
        // Edax puts the first move on the root and a semicolon after every move.
        let is_edax_tail = parsed.play(0).is_some() && parsed.first_child(node).is_none();
        // A node that was written empty is kept, but not one that is left empty by dropping a pass.
        let was_empty = node != 0 && play.is_none() && !is_edax_tail;
        if disc.is_some() || !properties.is_empty() || was_empty {
            self.node = self
                .record
                .add_node(self.node, disc, properties)
                .map_err(|error| error.phrase())?;
        }
        Ok(())
    }

    fn set_up(&mut self, properties: &Properties) {
        if properties.is_empty() {
            return;
        }
        let before = self.overwritten.len();
        for (point, _) in properties.setup() {
            if let Some(cell) = self.referee.board.cell(point) {
                self.overwritten.push((point, cell));
            }
        }
        if self.overwritten.len() > before {
            self.referee.board.arrange(properties.setup());
            self.referee.due = None;
        }
    }
}
