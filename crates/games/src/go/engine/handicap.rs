//! Placing a free handicap.

use fastrand::Rng;

use super::search::{distance, line_number};
use crate::go::fixed_handicap;
use crate::{Grid, Point, Size};

/// Where Black puts so many handicap stones: on the customary points as far as the board has them,
/// and then wherever there is most room. One point is always left empty, so a small board may get
/// fewer stones.
pub fn place_handicap(size: Size, stones: usize, seed: u64) -> Vec<Point> {
    let stones = stones.min(size.area() - 1);
    let mut customary = Vec::new();
    for count in 2..=stones.min(9) {
        if let Ok(points) = fixed_handicap(size, count as u32) {
            customary = points;
        }
    }

    // A point's room is its distance to the nearest stone, or less if it is near the edge.
    let mut room = Grid::new(size, 0);
    for point in size.points() {
        room.set(point, room_to_edge(size, point));
    }
    let mut candidates: Vec<Point> = size.points().collect();
    Rng::with_seed(seed).shuffle(&mut candidates);

    let mut placed = Vec::new();
    while placed.len() < stones {
        let roomiest = candidates.iter().max_by_key(|&&point| room.get(point));
        let Some(&stone) = customary.get(placed.len()).or(roomiest) else {
            break;
        };
        placed.push(stone);
        for &point in &candidates {
            let before = room.get(point).unwrap_or(0);
            room.set(point, before.min(distance(stone, point)));
        }
    }
    placed
}

/// The first two lines are used only when the rest is crowded.
fn room_to_edge(size: Size, point: Point) -> u32 {
    match line_number(size, point) {
        1 => 1,
        2 => 3,
        line => 3 * u32::from(line),
    }
}
