//! What an author should look at again. Logs hold these messages, so their ids start with `doubt-`.

use boardroom_games::record::GameKind;
use boardroom_games::{Cell, Grid, go};

use super::Problem;
use crate::log::{Play, Worth};
use crate::message;
use crate::message::Message;
use crate::rules::line_marks::LineMark;

/// More would hide the first, which is usually the cause of the rest.
const MOST_DOUBTS: usize = 5;

pub(super) fn add(problem: &mut Problem, doubt: Message) {
    if problem.doubts.len() < MOST_DOUBTS && !problem.doubts.contains(&doubt) {
        problem.doubts.push(doubt);
    }
}

/// The moves that lead to a node, as in `S1 S2 O1`.
pub(super) fn line_to(problem: &Problem, node: usize) -> String {
    if problem.doubts.len() >= MOST_DOUBTS {
        return String::new();
    }
    let name = |Play(_, point)| problem.move_name(point).to_string();
    let names: Vec<String> = problem.moves_to(node).into_iter().map(name).collect();
    names.join(" ")
}

pub(super) fn check_lines(problem: &mut Problem, has_right_mark: bool, states_turn: bool) {
    // These matter most, so they come first and are never crowded out.
    if !problem.has_answer() {
        if problem.nodes.len() == 1 && !states_turn {
            problem.doubts.insert(0, message!("doubt-no-turn"));
        }
        problem.doubts.insert(0, message!("doubt-no-answer"));
    } else if !has_right_mark {
        problem.doubts.insert(0, message!("doubt-nothing-marked"));
    }
    for node in 1..problem.nodes.len() {
        if let Some(doubt) = doubt_at(problem, node, has_right_mark) {
            add(problem, doubt);
        }
    }
}

fn doubt_at(problem: &Problem, node: usize, has_right_mark: bool) -> Option<Message> {
    let Play(color, _) = problem.nodes[node].play?;
    let parent = &problem.nodes[problem.nodes[node].parent];
    let is_marked_wrong = problem
        .mark(node)
        .is_some_and(|marked| marked.mark == LineMark::Wrong);
    if is_marked_wrong && problem.leads_to_answer(node) {
        return Some(message!(
            "doubt-right-below-wrong",
            line = line_to(problem, node)
        ));
    }
    // In Othello a pass is not written.
    if parent.play.is_some_and(|play| play.0 == color) && problem.kind != GameKind::Othello {
        return Some(message!(
            "doubt-two-in-a-row",
            line = line_to(problem, node),
            side = color
        ));
    }
    let is_reply_to_right_move = color != problem.to_play && parent.worth == Some(Worth::Right);
    if has_right_mark && is_reply_to_right_move && !problem.leads_to_answer(node) {
        return Some(message!(
            "doubt-reply-unanswered",
            line = line_to(problem, node)
        ));
    }
    None
}

pub(super) fn check_position(problem: &mut Problem, board: &Grid<Cell>) {
    if problem.kind != GameKind::Go {
        return;
    }
    let mut is_seen = Grid::new(board.size(), false);
    for (point, cell) in board.iter() {
        let Some(color) = cell.color() else {
            continue;
        };
        if is_seen.get(point) == Some(true) {
            continue;
        }
        for stone in go::group(board, point) {
            is_seen.set(stone, true);
        }
        // Playing a stone again lifts its group, or a neighbour, that has no liberty.
        if let Some(&(dead, _)) = go::play(&mut board.clone(), point, color).first() {
            add(
                problem,
                message!("doubt-no-liberty", point = problem.move_name(Some(dead))),
            );
            return;
        }
    }
}
