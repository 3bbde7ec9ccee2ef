//! Reading an author's lines, and working out which of them are right.

use std::collections::VecDeque;
use std::rc::Rc;

use boardroom_games::record::{GameKind, Properties, Record};
use boardroom_games::{Cell, Color, Grid};

use super::extract::{Start, adds_stones, play_at};
use super::problem::LONGEST_LINE;
use super::{Problem, doubts};
use crate::log::{Play, ProblemNode, Worth};
use crate::message;
use crate::message::{Message, input};
use crate::rules::line_marks::{self, LineMark, Marked};
use crate::rules::sgf;

/// The largest problems of the classics have a few hundred.
const MOST_MOVES: usize = 10_000;

/// What reading them showed.
pub(super) struct Lines {
    pub has_right_mark: bool,
    /// How many moves the longest has.
    pub longest: usize,
}

/// A node of the problem whose children have yet to be read.
struct Unread {
    node: usize,
    depth: usize,
    /// The record's nodes that it stands for. A file may have one move twice.
    sources: Vec<usize>,
    board: Rc<Grid<Cell>>,
    before: Option<Rc<Grid<Cell>>>,
}

/// Gives a problem that has only its position the lines that follow it in a record. `stated` is who
/// the record says is to play.
pub(super) fn read(
    problem: &mut Problem,
    record: &Record,
    start: &Start,
    stated: Option<Color>,
) -> Result<Lines, Message> {
    let mut unread = VecDeque::from([Unread {
        node: 0,
        depth: 0,
        sources: vec![start.node],
        board: Rc::new(start.board.clone()),
        before: None,
    }]);
    let mut longest = 0;
    // Breadth first, which keeps the nodes in order of their parents.
    while let Some(parent) = unread.pop_front() {
        longest = parent.depth;
        let mut moves = next_moves(problem, record, &parent);
        if parent.node == 0 {
            choose_side(problem, &mut moves, stated);
        }
        if parent.depth == LONGEST_LINE && !moves.is_empty() {
            doubts::add(
                problem,
                message!("doubt-line-too-long", most = LONGEST_LINE),
            );
            continue;
        }
        for (play, sources) in moves {
            if problem.nodes.len() > MOST_MOVES {
                return Err(message!("doubt-too-many-moves", most = MOST_MOVES));
            }
            unread.push_back(add_move(problem, record, &parent, play, sources));
        }
    }
    let has_right_mark = judge(problem);
    doubts::check_lines(problem, has_right_mark, stated.is_some());
    Ok(Lines {
        has_right_mark,
        longest,
    })
}

/// The moves that follow a node, each with the record's nodes that make it. What the record says
/// between moves goes into the node's notes.
fn next_moves(problem: &mut Problem, record: &Record, parent: &Unread) -> Vec<(Play, Vec<usize>)> {
    let mut moves: Vec<(Play, Vec<usize>)> = Vec::new();
    let children_of = |node| record.children(node).collect::<Vec<_>>().into_iter().rev();
    let mut waiting: Vec<usize> = parent
        .sources
        .iter()
        .rev()
        .copied()
        .flat_map(children_of)
        .collect();
    while let Some(child) = waiting.pop() {
        if let Some(play) = play_at(record, child) {
            match moves.iter_mut().find(|(known, _)| *known == play) {
                Some((_, sources)) => sources.push(child),
                None => moves.push((play, vec![child])),
            }
            continue;
        }
        let notes = record.properties(child);
        // Lifting the stones that a move has captured changes nothing.
        let is_idle = notes
            .setup()
            .all(|(point, cell)| parent.board.get(point) == Some(cell));
        if is_idle && !adds_stones(record, child) {
            if parent.node > 0 {
                merge_notes(&mut problem.nodes[parent.node].notes, notes);
            }
            waiting.extend(children_of(child));
            continue;
        }
        // After the end of a line the next problem may be set up, but then something follows.
        let is_stray = adds_stones(record, child) && record.children(child).next().is_none();
        if parent.node > 0 && (is_stray || !problem.ends_line(parent.node)) {
            let line = doubts::line_to(problem, parent.node);
            doubts::add(problem, message!("doubt-set-up-in-line", line = line));
        }
    }
    moves
}

/// Settles who is to play, and keeps only their first moves. Many files state no turn, and some
/// state the wrong one, so the moves count for more.
fn choose_side(problem: &mut Problem, moves: &mut Vec<(Play, Vec<usize>)>, stated: Option<Color>) {
    let Some(&(Play(first, _), _)) = moves.first() else {
        return;
    };
    let has_moves = |side| moves.iter().any(|(play, _)| play.0 == side);
    match stated {
        _ if problem.kind == GameKind::Othello => {}
        Some(side) if has_moves(side) => problem.to_play = side,
        Some(side) => {
            problem.to_play = first;
            doubts::add(
                problem,
                message!("doubt-other-side-starts", stated = side, side = first),
            );
        }
        None => problem.to_play = first,
    }
    let other = problem.to_play.opponent();
    if has_moves(other) {
        doubts::add(problem, message!("doubt-both-sides-start", side = other));
    }
    moves.retain(|(play, _)| play.0 == problem.to_play);
}

fn add_move(
    problem: &mut Problem,
    record: &Record,
    parent: &Unread,
    play: Play,
    sources: Vec<usize>,
) -> Unread {
    let mut notes = Properties::default();
    for &source in &sources {
        merge_notes(&mut notes, record.properties(source));
    }
    let node = problem.nodes.len();
    problem.nodes.push(ProblemNode {
        parent: parent.node,
        play: Some(play),
        worth: None,
        notes,
    });
    if let Some(reason) = problem.objection(&parent.board, parent.before.as_deref(), play) {
        let line = doubts::line_to(problem, node);
        doubts::add(
            problem,
            message!("doubt-illegal-move", line = line, reason = reason),
        );
    }
    let mut board = Grid::clone(&parent.board);
    problem.play(&mut board, play);
    Unread {
        node,
        depth: parent.depth + 1,
        sources,
        board: Rc::new(board),
        before: Some(Rc::clone(&parent.board)),
    }
}

/// Adds what a node of a record says, but for its stones. Its comment follows any earlier one.
pub(super) fn merge_notes(notes: &mut Properties, more: &Properties) {
    if more.is_empty() {
        return;
    }
    let earlier = notes.comment();
    for (id, values) in more.entries() {
        notes
            .set(id, values)
            .expect("it was a property's name before");
    }
    if let (Some(earlier), Some(later)) = (earlier, more.comment())
        && earlier != later
        && earlier.len() < input::LONGEST_COMMENT
    {
        notes.set_comment(&format!("{earlier}\n{later}"));
    }
    sgf::unmark_as_move(notes);
}

impl Problem {
    /// A good move of the other side refutes a line, so for theirs only words count.
    pub(super) fn mark(&self, node: usize) -> Option<Marked> {
        let Play(color, _) = self.nodes[node].play?;
        if color == self.to_play {
            line_marks::of(self.notes(node))
        } else {
            line_marks::in_words(self.notes(node))
        }
    }

    fn ends_line(&self, node: usize) -> bool {
        self.mark(node).is_some_and(|marked| !marked.is_heading)
    }
}

/// Gives each node its worth. Returns whether any line is marked right.
fn judge(problem: &mut Problem) -> bool {
    let marks: Vec<Option<Marked>> = (0..problem.nodes.len())
        .map(|node| problem.mark(node))
        .collect();
    // Children come after their parents, so going backwards meets the deepest marks first.
    for (node, marked) in marks.iter().enumerate().skip(1).rev() {
        match marked {
            // A right line below it counts for more than its own mark.
            _ if problem.leads_to_answer(node) => {}
            None => {}
            Some(Marked {
                mark: LineMark::Wrong,
                ..
            }) => {
                problem.nodes[node].worth = Some(Worth::Fails);
            }
            Some(Marked {
                is_heading: true, ..
            }) => follow_to_answer(problem, node),
            Some(_) => problem.nodes[node].worth = Some(Worth::Solves),
        }
        if problem.leads_to_answer(node) {
            let parent = problem.nodes[node].parent;
            problem.nodes[parent].worth = Some(Worth::Right);
        }
    }
    let has_right_mark = problem.leads_to_answer(0);
    if !has_right_mark && first_open_line(problem, 0).is_some() {
        follow_to_answer(problem, 0);
    }
    has_right_mark
}

/// Makes the main line from a node an answer, to its end. It goes round what is marked wrong.
fn follow_to_answer(problem: &mut Problem, mut node: usize) {
    while let Some(next) = first_open_line(problem, node) {
        problem.nodes[node].worth = Some(Worth::Right);
        node = next;
    }
    problem.nodes[node].worth = Some(Worth::Solves);
}

/// The first move after a node whose line does not have to end in a wrong mark.
fn first_open_line(problem: &Problem, node: usize) -> Option<usize> {
    problem
        .children(node)
        .find(|&child| is_open(problem, child))
}

fn is_open(problem: &Problem, start: usize) -> bool {
    let mut waiting = vec![start];
    while let Some(node) = waiting.pop() {
        if problem.nodes[node].worth == Some(Worth::Fails) {
            continue;
        }
        if problem.children(node).is_empty() {
            return true;
        }
        waiting.extend(problem.children(node).rev());
    }
    false
}
