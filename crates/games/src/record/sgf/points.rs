//! Points as SGF spells them: two letters, `a` to `z` and then `A` to `Z`, the column first.

use crate::Point;
use crate::record::MAX_SIDE;

const LETTERS: &[u8; MAX_SIDE as usize] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn letters(point: Point) -> Option<[char; 2]> {
    let letter = |line: u8| LETTERS.get(usize::from(line)).copied().map(char::from);
    Some([letter(point.column())?, letter(point.row())?])
}

pub(in crate::record) fn name(point: Point) -> Option<String> {
    letters(point).map(String::from_iter)
}

pub(in crate::record) fn parse(text: &str) -> Option<Point> {
    let mut letters = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let column = line_of(letters.next()?)?;
    let row = line_of(letters.next()?)?;
    if letters.next().is_some() {
        return None;
    }
    Some(Point::new(column, row))
}

const fn line_of(letter: u8) -> Option<u8> {
    match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    }
}

pub(in crate::record) fn parse_pair(text: &str) -> Option<(Point, Point)> {
    let (first, second) = text.split_once(':')?;
    Some((parse(first)?, parse(second)?))
}

/// One value of a point list, as two opposite corners.
pub(in crate::record) fn parse_rectangle(text: &str) -> Option<(Point, Point)> {
    match parse(text) {
        Some(point) => Some((point, point)),
        None => parse_pair(text),
    }
}

/// A bit for each point that SGF can name, so that a list of rectangles costs the same however much
/// they overlap. Each word is a row.
pub(in crate::record) struct PointSet([u64; MAX_SIDE as usize]);

impl Default for PointSet {
    fn default() -> Self {
        Self([0; MAX_SIDE as usize])
    }
}

impl PointSet {
    pub(in crate::record) fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.row())] >> point.column() & 1 == 1
    }

    /// Returns whether the point is new.
    pub(in crate::record) fn insert(&mut self, point: Point) -> bool {
        let new = !self.contains(point);
        self.0[usize::from(point.row())] |= 1 << point.column();
        new
    }

    pub(in crate::record) fn iter(&self) -> impl Iterator<Item = Point> {
        (0..MAX_SIDE).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                if bits == 0 {
                    return None;
                }
                let column = bits.trailing_zeros() as u8;
                // Clears the lowest bit that is set.
                bits &= bits - 1;
                Some(Point::new(column, row))
            })
        })
    }
}

impl FromIterator<(Point, Point)> for PointSet {
    fn from_iter<I: IntoIterator<Item = (Point, Point)>>(rectangles: I) -> Self {
        let mut set = Self::default();
        for (a, b) in rectangles {
            let left = a.column().min(b.column());
            let right = a.column().max(b.column());
            // The bits from `left` to `right`, both included.
            let columns = (2 << right) - (1 << left);
            for row in a.row().min(b.row())..=a.row().max(b.row()) {
                set.0[usize::from(row)] |= columns;
            }
        }
        set
    }
}
