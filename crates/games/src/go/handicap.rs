use crate::{Point, Size};

/// A board has no customary places for so many handicap stones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} board has room for {}, not {stones}", describe_limit(*.most))]
pub struct HandicapError {
    size: Size,
    stones: u32,
    most: u32,
}

impl HandicapError {
    /// The board, the stones asked for, and the most that fit. It is for Boardroom's translations,
    /// and outside the stability promise.
    #[doc(hidden)]
    pub const fn details(&self) -> (Size, u32, u32) {
        (self.size, self.stones, self.most)
    }
}

fn describe_limit(most: u32) -> String {
    if most == 0 {
        "no fixed handicap stones".to_owned()
    } else {
        format!("at most {most} fixed handicap stones")
    }
}

/// Where Black's handicap stones go, as the Go Text Protocol places them. A handicap of 0 or 1 has
/// no stones.
///
/// Sides of 7 or more have room for four stones, and odd sides of 9 or more for nine. More than
/// that is an error.
///
/// ```
/// use boardroom_games::{Size, go};
///
/// let stones = go::fixed_handicap(Size::GO, 3)?;
/// let names: Vec<_> = stones.iter().map(|&stone| go::point_name(Size::GO, stone)).collect();
/// assert_eq!(names, ["D4", "Q16", "D16"]);
/// # Ok::<(), go::HandicapError>(())
/// ```
pub fn fixed_handicap(size: Size, stones: u32) -> Result<Vec<Point>, HandicapError> {
    if stones < 2 {
        return Ok(Vec::new());
    }
    let most = most_stones(size.width()).min(most_stones(size.height()));
    if stones > most {
        return Err(HandicapError { size, stones, most });
    }

    let [left, centre, right] = handicap_lines(size.width());
    let [top, middle, bottom] = handicap_lines(size.height());
    let mut points = vec![
        Point::new(left, bottom),
        Point::new(right, top),
        Point::new(left, top),
        Point::new(right, bottom),
        Point::new(left, middle),
        Point::new(right, middle),
        Point::new(centre, bottom),
        Point::new(centre, top),
    ];
    // The sides are filled in pairs, so beyond the corners an odd stone goes in the centre.
    if stones >= 5 && stones % 2 == 1 {
        points.truncate(stones as usize - 1);
        points.push(Point::new(centre, middle));
    } else {
        points.truncate(stones as usize);
    }
    Ok(points)
}

/// The largest fixed handicap that a side of this length allows.
fn most_stones(length: u8) -> u32 {
    match length {
        0..7 => 0,
        9.. if length % 2 == 1 => 9,
        _ => 4,
    }
}

/// The near, middle and far line for handicap stones along a side, counted from 0.
fn handicap_lines(length: u8) -> [u8; 3] {
    let near = if length < 12 { 2 } else { 3 };
    [near, length / 2, length - 1 - near]
}
