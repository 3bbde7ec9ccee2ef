use crate::{Point, Size};

/// The letter I is left out because it looks like J and 1.
const COLUMN_LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The points that a board of this size marks with a dot, row by row.
///
/// They lie on the fourth line where a side has 12 lines or more, and on the third where it has 7
/// or more. A board with two odd sides of 5 or more has one in its centre, and an odd side of 15 or
/// more has one in its middle.
pub fn star_points(size: Size) -> Vec<Point> {
    let columns = star_lines(size.width());
    let rows = star_lines(size.height());
    let has_middle = |length: u8| length >= 5 && length % 2 == 1;
    let has_centre = has_middle(size.width()) && has_middle(size.height());
    let centre = Point::new(size.width() / 2, size.height() / 2);

    let mut stars = Vec::new();
    for point in size.points() {
        let is_crossing = columns.contains(&point.column()) && rows.contains(&point.row());
        if is_crossing || (has_centre && point == centre) {
            stars.push(point);
        }
    }
    stars
}

/// The lines, counted from 0, that have star points along a side of this length.
fn star_lines(length: u8) -> Vec<u8> {
    match length {
        0..7 => vec![],
        7..12 => vec![2, length - 3],
        15.. if length % 2 == 1 => vec![3, length / 2, length - 4],
        _ => vec![3, length - 4],
    }
}

/// A column's name: A to Z without I, then AA, AB and so on.
pub fn column_name(column: u8) -> String {
    let column = usize::from(column);
    let letters = COLUMN_LETTERS.len();
    let mut name = String::new();
    if column >= letters {
        name.push(COLUMN_LETTERS[column / letters - 1].into());
    }
    name.push(COLUMN_LETTERS[column % letters].into());
    name
}

/// A point's name as players say it: its column, then its row counted from 1 at the bottom.
///
/// ```
/// use boardroom_games::{Point, Size, go};
///
/// assert_eq!(go::point_name(Size::GO, Point::new(15, 3)), "Q16");
/// ```
pub fn point_name(size: Size, point: Point) -> String {
    format!(
        "{}{}",
        column_name(point.column()),
        i16::from(size.height()) - i16::from(point.row())
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stars(width: u32, height: u32) -> String {
        let size = Size::new(width, height).unwrap();
        star_points(size)
            .into_iter()
            .map(|point| point_name(size, point))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn boards_have_their_customary_star_points() {
        assert_eq!(stars(19, 19), "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4");
        assert_eq!(stars(13, 13), "D10 K10 G7 D4 K4");
        assert_eq!(stars(9, 9), "C7 G7 E5 C3 G3");
        assert_eq!(stars(19, 8), "D6 K6 Q6 D3 K3 Q3");
        assert_eq!(stars(5, 5), "C3");
        assert_eq!(stars(1, 255), "");
    }

    #[test]
    fn columns_skip_i_and_go_on_with_two_letters() {
        assert_eq!(
            [0, 7, 8, 24, 25, 33, 50, 255].map(column_name),
            ["A", "H", "J", "Z", "AA", "AJ", "BA", "KF"]
        );
    }
}
