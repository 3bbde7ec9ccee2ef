//! The line-based formats of three Go servers. None is documented by its maker; what is read here
//! is what real files show and other programs agree on.

pub(super) mod gib;
pub(super) mod ngf;
pub(super) mod ugf;

use super::lines::{Line, lines};
use super::problem::quote;
use super::reading::Reading;
use super::{Properties, ReadError, Record};
use crate::phrase::{Phrase, phrase};
use crate::{Cell, Color, Point};

pub(super) fn set_player(root: &mut Properties, color: Color, name: &str, rank: &str) {
    let (name_id, rank_id) = if color == Color::Black {
        ("PB", "BR")
    } else {
        ("PW", "WR")
    };
    root.put_text(name_id, name.trim());
    root.put_text(rank_id, rank.trim());
}

pub(super) fn unknown_line(line: Line<'_>) -> Phrase {
    phrase!(
        "file-unknown-line",
        "the line {text} is not understood and was left out",
        text = quote(line.text)
    )
}

/// Finds the year, month and day at the start of `20170316 [09:37]`, `2015- 8-29-22-56` or
/// `2012年11月22日`.
fn iso_date(text: &str) -> Option<String> {
    let mut numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    let first = numbers.next()?;
    let (year, month, day) = if first.len() == 8 {
        (&first[..4], &first[4..6], &first[6..])
    } else {
        (first, numbers.next()?, numbers.next()?)
    };
    let month: u8 = month.parse().ok()?;
    let day: u8 = day.parse().ok()?;
    if year.len() != 4 || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    Some(format!("{year}-{month:02}-{day:02}"))
}

/// These files give only the number of handicap stones. The third goes to the top left, not the
/// bottom right.
fn place_handicap(
    at: usize,
    record: &mut Record,
    stones: u32,
    reading: &Reading<'_>,
) -> Result<(), ReadError> {
    if stones < 2 {
        return Ok(());
    }
    let side = record.size().width();
    if stones > 9 || side < 7 || (stones > 4 && side.is_multiple_of(2)) {
        let cause = phrase!(
            "file-handicap-placement",
            "a handicap of {stones} has no known placement on a {size} board",
            stones = stones,
            size = record.size().to_string(),
        );
        return Err(reading.error(at, cause));
    }
    let near = if side < 12 { 2 } else { 3 };
    let middle = side / 2;
    let far = side - 1 - near;
    // The corners come first, then the centre if the number is odd, then the sides.
    let mut points = vec![(far, near), (near, far), (near, near), (far, far)];
    if stones % 2 == 1 {
        points.push((middle, middle));
    }
    points.extend([(near, middle), (far, middle), (middle, near), (middle, far)]);
    points.truncate(stones as usize);
    let root = record.properties_mut(0);
    root.put_text("HA", &stones.to_string());
    root.set_setup(
        points
            .into_iter()
            .map(|(column, row)| (Point::new(column, row), Cell::Black)),
    );
    Ok(())
}

/// Programs disagree on the corner of a third stone. A move on the top left star point shows that
/// it was free.
pub(super) fn settle_third_stone(record: &mut Record, reading: &mut Reading<'_>) {
    // Set-up is listed row by row, so the top left stone is the first.
    let mut stones: Vec<_> = record.properties(0).setup().collect();
    let Some(&(top_left, black)) = stones.first() else {
        return;
    };
    let bottom_right = Point::new(
        record.size().width() - 1 - top_left.column(),
        record.size().height() - 1 - top_left.row(),
    );
    let first_played = record
        .main_line()
        .filter_map(|node| record.play(node)?.point())
        .find(|&point| point == top_left || point == bottom_right);
    if first_played == Some(top_left) {
        stones[0] = (bottom_right, black);
        record.properties_mut(0).set_setup(stones);
    } else if first_played.is_none() {
        reading.warn(None, || {
            phrase!(
                "file-ngf-third-stone",
                "the file does not place its third handicap stone; the top left is assumed"
            )
        });
    }
}
