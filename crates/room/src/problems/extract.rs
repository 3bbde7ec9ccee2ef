//! Finding the problems in a record.
//!
//! A problem starts wherever set-up stones are followed by moves. So one tree can hold many, as the
//! variations of an empty root or one after another in a study.

use std::rc::Rc;

use boardroom_games::record::crop::{self, Crop};
use boardroom_games::record::{GameKind, Properties, Record};
use boardroom_games::{Cell, Color, Grid, Point};

use super::{Problem, doubts, lines};
use crate::analysis::ending;
use crate::log::{Play, ProblemNode};
use crate::message;
use crate::message::{Message, input};
use crate::rules::line_marks::{self, LineMark};
use crate::rules::sgf::{self, Fact};

/// With no set-up stones and no mark, a line this long is a game.
const MOVES_OF_A_GAME: usize = 30;

/// How many more lines a crop gets on every side, if the answer needs more space than the stones.
const WIDER: u8 = 2;

/// What a comment says of the turn, in small letters.
const TURNS: [(Color, [&str; 4]); 2] = [
    (Color::Black, ["black to ", "黒先", "黑先", "흑선"]),
    (Color::White, ["white to ", "白先", "白番", "백선"]),
];

/// Where a problem starts in a record.
pub(super) struct Start {
    pub node: usize,
    pub board: Grid<Cell>,
    /// The part of the board that the record says is to be shown.
    viewed: Option<Crop>,
}

/// Whether a file's records are more likely problems to solve than games to go through.
pub fn looks_like_problems(records: &[Record]) -> bool {
    let mut positions = 0;
    for record in records.iter().take(3) {
        let has_player = record.facts().player(Color::Black).is_some();
        if (has_player && record.is_finished()) || record.facts().moves() >= MOVES_OF_A_GAME {
            return false;
        }
        for start in starts(record, 3) {
            if sgf::has_set_up(record.properties(start.node)) {
                // With players, set-up stones are as likely a handicap.
                positions += usize::from(!has_player);
                if (0..record.node_count()).any(|node| is_marked_right(record, node)) {
                    return true;
                }
            }
        }
    }
    positions > 1
}

/// The first `most` places where a problem starts, in the order of the file.
pub(super) fn starts(record: &Record, most: usize) -> Vec<Start> {
    if record.kind() == GameKind::Othello {
        return othello_start(record).into_iter().collect();
    }
    // Whether a line is marked right below each node, before any further set-up.
    let mut has_answer = vec![false; record.node_count()];
    for node in (1..record.node_count()).rev() {
        let is_answer = has_answer[node] || is_marked_right(record, node);
        if is_answer && !adds_stones(record, node) {
            has_answer[record.parent(node).unwrap_or(0)] = true;
        }
    }

    let mut found = Vec::new();
    // Whether a move leads to each node, and whether stones have been set up since the last one.
    let mut follows_move = vec![false; record.node_count()];
    let mut is_set_up = vec![true; record.node_count()];
    let mut waiting = vec![(0, Rc::new(Grid::new(record.size(), Cell::Empty)), None)];
    while let Some((node, mut board, mut viewed)) = waiting.pop() {
        record.apply(node, Rc::make_mut(&mut board));
        if sgf::has_view(record.properties(node)) {
            viewed = crop::viewed(record, node);
        }
        if let Some(parent) = record.parent(node) {
            let is_move = play_at(record, node).is_some();
            follows_move[node] = is_move || follows_move[parent];
            is_set_up[node] = !is_move && (is_set_up[parent] || adds_stones(record, node));
        }
        let mut children: Vec<usize> = record.children(node).collect();
        let has_moves = children
            .iter()
            .any(|&child| play_at(record, child).is_some());
        let is_start = if follows_move[node] {
            has_moves && has_answer[node]
        } else {
            has_moves || children.is_empty()
        };
        if is_set_up[node] && is_start {
            if found.len() == most {
                break;
            }
            found.push(Start {
                node,
                board: Grid::clone(&board),
                viewed,
            });
            // A comment on the next node is part of this problem, and starts no other.
            is_set_up[node] = false;
            follows_move[node] = true;
        }
        children.reverse();
        waiting.extend(
            children
                .into_iter()
                .map(|child| (child, Rc::clone(&board), viewed)),
        );
    }
    found
}

/// The root, unless the record is a game on its way to an ending.
fn othello_start(record: &Record) -> Option<Start> {
    let board = record.othello_board(0)?;
    let is_ending = ending::empty_squares(&board) <= ending::most_empty_squares(&board);
    let is_marked = (1..record.node_count()).any(|node| is_marked_right(record, node));
    let is_played_out = record.othello_turn(record.last_node()).is_none();
    let node = if is_ending || is_marked || is_played_out {
        0
    } else {
        record.last_node()
    };
    let board = record.position(node);
    Some(Start {
        node,
        board,
        viewed: None,
    })
}

/// The problem at a start, or why there is none.
pub(super) fn problem(record: &Record, start: &Start, file_name: &str) -> Result<Problem, Message> {
    if record.kind() == GameKind::Pente {
        return Err(message!("doubt-other-game"));
    }
    let notes = notes_at(record, start);
    let stated = stated_turn(record, start.node);
    let name = Some(sgf::node_name(record.properties(start.node)))
        .filter(|name| !name.is_empty())
        .or(Fact::GameName.among(record.properties(0)))
        .unwrap_or(file_name.to_owned());
    let mut problem = Problem {
        name: name.chars().take(input::LONGEST_TITLE).collect(),
        kind: record.kind(),
        size: record.size(),
        to_play: stated.unwrap_or(Color::Black),
        crop: Crop::whole(record.size()),
        is_ending: false,
        nodes: vec![ProblemNode {
            parent: 0,
            play: None,
            worth: None,
            notes,
        }],
        doubts: Vec::new(),
    };
    let is_othello = record.kind() == GameKind::Othello;
    if is_othello {
        let turn = record.othello_turn(start.node);
        problem.to_play = turn.ok_or_else(|| message!("doubt-game-over"))?;
    }
    let lines = lines::read(&mut problem, record, start, stated)?;
    if is_othello && !lines.has_right_mark {
        return as_ending(problem, &start.board);
    }

    let has_stones = start.board.values().iter().any(|&cell| cell != Cell::Empty);
    let is_long = lines.longest >= MOVES_OF_A_GAME;
    if !has_stones && problem.nodes.len() == 1 {
        return Err(message!("doubt-empty-board"));
    }
    if !lines.has_right_mark && is_long && (!has_stones || Fact::Result.is_in(record)) {
        return Err(message!("doubt-is-a-game"));
    }
    if !is_othello {
        problem.crop = crop_for(&mut problem, start.viewed);
    }
    doubts::check_position(&mut problem, &start.board);
    Ok(problem)
}

fn as_ending(mut problem: Problem, board: &Grid<Cell>) -> Result<Problem, Message> {
    let Some(board) = problem.othello_board(board) else {
        return Err(message!("doubt-other-game"));
    };
    let empty = ending::empty_squares(&board);
    let most = ending::most_empty_squares(&board);
    if empty > most {
        return Err(message!("doubt-too-many-empty", empty = empty, most = most));
    }
    problem.is_ending = true;
    problem.nodes.truncate(1);
    problem.nodes[0].worth = None;
    problem.doubts.clear();
    Ok(problem)
}

/// A node's move. Our own download writes one as set-up, where a free board lifted nothing.
pub(super) fn play_at(record: &Record, node: usize) -> Option<Play> {
    if let Some(play) = record.play(node) {
        return Some(Play(play.color(), play.point()));
    }
    let notes = record.properties(node);
    if !sgf::is_marked_as_move(notes) {
        return None;
    }
    let mut set_up = notes.setup();
    set_up.find_map(|(point, cell)| Some(Play(cell.color()?, Some(point))))
}

/// Whether a node is no move, and puts stones on the board.
pub(super) fn adds_stones(record: &Record, node: usize) -> bool {
    let notes = record.properties(node);
    !notes.is_empty()
        && play_at(record, node).is_none()
        && notes.setup().any(|(_, cell)| cell.color().is_some())
}

fn is_marked_right(record: &Record, node: usize) -> bool {
    node > 0
        && line_marks::of(record.properties(node))
            .is_some_and(|marked| marked.mark == LineMark::Right)
}

/// The start, and the nodes before it that are only about this problem, the latest first.
fn own_nodes(record: &Record, start: usize) -> Vec<usize> {
    let mut nodes = vec![start];
    let mut node = start;
    while let Some(parent) = record.parent(node)
        && play_at(record, parent).is_none()
        && record.children(parent).nth(1).is_none()
    {
        nodes.push(parent);
        node = parent;
    }
    nodes
}

/// The notes of a problem's position: all that its nodes say, with every stone as set-up.
fn notes_at(record: &Record, start: &Start) -> Properties {
    let mut notes = Properties::default();
    for node in own_nodes(record, start.node).into_iter().rev() {
        lines::merge_notes(&mut notes, record.properties(node));
    }
    if record.kind() == GameKind::Othello && start.node > 0 {
        // Only the rules are wanted of a game that leads to an ending.
        notes = match record.othello_board(start.node) {
            Some(board) => Record::othello(&board).properties(0).clone(),
            None => notes,
        };
    }
    sgf::take_out_game_facts(&mut notes);
    notes.set_to_play(None);
    notes.set_setup(start.board.iter().filter(|&(_, cell)| cell != Cell::Empty));
    notes
}

/// Who the record says is to play, by `PL` or else in a comment.
fn stated_turn(record: &Record, start: usize) -> Option<Color> {
    let nodes = own_nodes(record, start);
    let notes = || nodes.iter().map(|&node| record.properties(node));
    if let Some(color) = notes().find_map(Properties::to_play) {
        return Some(color);
    }
    if let Some(Play(mover, _)) = play_at(record, start) {
        return Some(mover.opponent());
    }
    let comment = notes().find_map(Properties::comment)?.to_lowercase();
    // The first counts, as in "Black to play and force White to connect".
    let mut first: Option<(usize, Color)> = None;
    for (color, phrases) in TURNS {
        for place in phrases.iter().filter_map(|phrase| comment.find(phrase)) {
            if first.is_none_or(|(earlier, _)| place < earlier) {
                first = Some((place, color));
            }
        }
    }
    first.map(|(_, color)| color)
}

/// The part of the board that pupils are shown.
///
/// It must not point at the answer, so it follows the stones alone. Where an answer does not fit, it
/// grows on every side, which says no more than that.
fn crop_for(problem: &mut Problem, viewed: Option<Crop>) -> Crop {
    let mut needed = Vec::new();
    for (index, node) in problem.nodes.iter().enumerate() {
        if let Some(Play(_, Some(point))) = node.play
            && problem.leads_to_answer(index)
        {
            needed.push(point);
        }
    }
    let is_enough = |crop: &Crop| needed.iter().all(|&point| crop.contains(point));
    if let Some(viewed) = viewed {
        if is_enough(&viewed) {
            return viewed;
        }
        problem.doubts.push(message!("doubt-view-hides-answer"));
    }
    let size = problem.size;
    let notes = problem.notes(0);
    let stones = notes.setup().map(|(point, _)| point);
    let close = Crop::around(size, stones.chain(notes.marks().map(|(point, _)| point)));
    let Crop {
        top_left,
        bottom_right,
    } = close;
    let wider = Crop {
        top_left: Point::new(
            top_left.column().saturating_sub(WIDER),
            top_left.row().saturating_sub(WIDER),
        ),
        bottom_right: Point::new(bottom_right.column() + WIDER, bottom_right.row() + WIDER),
    };
    let mut crops = [Some(close), wider.within(size)].into_iter().flatten();
    crops.find(is_enough).unwrap_or(Crop::whole(size))
}
