//! A hint marks a few points, of which one is right. The move itself would be the answer, which is
//! the teacher's to allow.

use boardroom_games::{Cell, Grid, Point};

use super::{Attempt, Problem, Slot};
use crate::log::Play;

const POINTS_MARKED: usize = 3;

pub(super) enum Hint {
    /// None, if the right move is a pass.
    Points(Vec<Point>),
    /// An earlier move was wrong.
    TooLate,
    /// The solver is still at work.
    NotKnown,
}

/// The same position always gets the same points. Two different hints would have only the right
/// move in common.
pub(super) fn hint(slot: &Slot, attempt: &Attempt) -> Hint {
    let problem = &*slot.problem;
    let mut tempting = Vec::new();
    let right = if problem.is_ending {
        match slot.solutions.best_after(&attempt.moves) {
            Some(best) => best,
            None => return Hint::NotKnown,
        }
    } else {
        let node = problem.follow(&attempt.moves);
        let tries = node
            .into_iter()
            .flat_map(|node| problem.children_of_side(node, problem.to_play));
        let (right, wrong): (Vec<usize>, Vec<usize>) =
            tries.partition(|&child| problem.leads_to_answer(child));
        tempting.extend(
            wrong
                .into_iter()
                .filter_map(|child| problem.nodes[child].play?.1),
        );
        match right.first().and_then(|&child| problem.nodes[child].play) {
            Some(play) => play,
            None => return Hint::TooLate,
        }
    };
    let Play(_, Some(right)) = right else {
        return Hint::Points(Vec::new());
    };

    let board = problem.board_after(&attempt.moves);
    let mut points = vec![right];
    for decoy in tempting.into_iter().chain(busy_points(problem, &board)) {
        if points.len() == POINTS_MARKED {
            break;
        }
        let play = Play(problem.to_play, Some(decoy));
        let is_playable =
            problem.crop.contains(decoy) && problem.objection(&board, None, play).is_none();
        if is_playable && !points.contains(&decoy) {
            points.push(decoy);
        }
    }
    // Their order must not tell them apart.
    points.sort();
    Hint::Points(points)
}

/// The empty points, those with the most stones around them first.
fn busy_points(problem: &Problem, board: &Grid<Cell>) -> Vec<Point> {
    let stones_around = |centre: Point| {
        let mut count = 0_u8;
        for column in centre.column().saturating_sub(1)..=centre.column() + 1 {
            for row in centre.row().saturating_sub(1)..=centre.row() + 1 {
                let cell = board.get(Point::new(column, row));
                count += u8::from(cell.and_then(Cell::color).is_some());
            }
        }
        count
    };
    let empty = board
        .iter()
        .filter(|&(point, cell)| cell == Cell::Empty && problem.crop.contains(point));
    let mut points: Vec<Point> = empty.map(|(point, _)| point).collect();
    points.sort_by_cached_key(|&point| std::cmp::Reverse(stones_around(point)));
    points
}
