use crate::{Cell, Color, Grid, Point};

/// Places a stone and returns the stones that this lifts, each with the cell that stood there.
///
/// Nothing is refused: the stone replaces whatever was on the point. Opposing groups without a
/// liberty are lifted first, then the stone's own group if it has none. Off the board nothing
/// happens.
///
/// ```
/// use boardroom_games::{Cell, Color, Grid, Point, Size, go};
///
/// let mut board = Grid::new(Size::new(3, 1)?, Cell::Empty);
/// go::play(&mut board, Point::new(0, 0), Color::White);
/// let lifted = go::play(&mut board, Point::new(1, 0), Color::Black);
/// assert_eq!(lifted, [(Point::new(0, 0), Cell::White)]);
/// assert_eq!(board.rows(), [".B."]);
/// # Ok::<(), boardroom_games::SizeError>(())
/// ```
pub fn play(board: &mut Grid<Cell>, point: Point, color: Color) -> Vec<(Point, Cell)> {
    let mut lifted = Vec::new();
    play_into(board, point, color, &mut lifted);
    lifted
}

/// How many stones a reader of files looks at to replay a move on this board. Outside the stability
/// promise.
#[doc(hidden)]
pub fn stones_examined(board: &Grid<Cell>, point: Point, color: Color) -> usize {
    play_into(&mut board.clone(), point, color, &mut Vec::new())
}

/// [`play`], appending to a list that the caller reuses. Returns how many stones it had to look at.
pub(crate) fn play_into(
    board: &mut Grid<Cell>,
    point: Point,
    color: Color,
    lifted: &mut Vec<(Point, Cell)>,
) -> usize {
    if board.set(point, color.into()).is_none() {
        return 0;
    }
    let mut examined = 0;
    for neighbor in neighbors(point) {
        if board.get(neighbor) == Some(color.opponent().into()) {
            examined += lift_if_dead(board, neighbor, color.opponent(), lifted);
        }
    }
    examined + lift_if_dead(board, point, color, lifted)
}

/// Lifts the chain on `start` if it has no liberty. Returns how many stones it had to look at.
fn lift_if_dead(
    board: &mut Grid<Cell>,
    start: Point,
    color: Color,
    lifted: &mut Vec<(Point, Cell)>,
) -> usize {
    if neighbors(start)
        .iter()
        .any(|&neighbor| board.get(neighbor) == Some(Cell::Empty))
    {
        return 1;
    }
    // A flood fill that allocates nothing. The tail of `lifted` is its queue, and a visited stone
    // takes the other colour until the end, in place of a set of visited points.
    let own = Cell::from(color);
    let visited = Cell::from(color.opponent());
    let first = lifted.len();
    board.set(start, visited);
    lifted.push((start, own));
    let mut next = first;
    let mut alive = false;
    while !alive && let Some(&(stone, _)) = lifted.get(next) {
        next += 1;
        for neighbor in neighbors(stone) {
            let cell = board.get(neighbor);
            alive |= cell == Some(Cell::Empty);
            if cell == Some(own) {
                board.set(neighbor, visited);
                lifted.push((neighbor, own));
            }
        }
    }
    let examined = lifted.len() - first;
    for &(stone, _) in &lifted[first..] {
        board.set(stone, if alive { own } else { Cell::Empty });
    }
    if alive {
        lifted.truncate(first);
    }
    examined
}

/// The four points next to one, on the board or not. Stepping off the top or left edge wraps to
/// 255, which is on no board.
pub(super) fn neighbors(point: Point) -> [Point; 4] {
    let column = point.column();
    let row = point.row();
    [
        Point::new(column, row.wrapping_sub(1)),
        Point::new(column.wrapping_sub(1), row),
        Point::new(column.wrapping_add(1), row),
        Point::new(column, row.wrapping_add(1)),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    /// The rows after a move, and how many stones it lifted.
    fn after(rows: &[&str], column: u8, row: u8, color: Color) -> (Vec<String>, usize) {
        let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
        let mut board = Grid::new(size, Cell::Empty);
        for (point, symbol) in size.points().zip(rows.concat().chars()) {
            let cell = match symbol {
                'B' => Cell::Black,
                'W' => Cell::White,
                _ => Cell::Empty,
            };
            board.set(point, cell);
        }
        let lifted = play(&mut board, Point::new(column, row), color);
        (board.rows(), lifted.len())
    }

    #[test]
    fn a_capture_comes_before_the_stone_s_own_liberties() {
        assert_eq!(
            after(&[".WB", "WWB", "BB."], 0, 0, Color::Black),
            (vec!["B.B".into(), "..B".into(), "BB.".into()], 3)
        );
    }

    #[test]
    fn a_suicide_lifts_the_whole_group() {
        assert_eq!(
            after(&["B.W", "WW."], 1, 0, Color::Black),
            (vec!["..W".into(), "WW.".into()], 2)
        );
    }

    #[test]
    fn a_distant_liberty_keeps_a_group_as_it_was() {
        assert_eq!(
            after(&["..WWW."], 1, 0, Color::Black),
            (vec![".BWWW.".into()], 0)
        );
    }

    #[test]
    fn a_stone_replaces_another_and_is_ignored_off_the_board() {
        assert_eq!(after(&["W."], 0, 0, Color::Black), (vec!["B.".into()], 0));
        assert_eq!(
            after(&["W."], 255, 255, Color::Black),
            (vec!["W.".into()], 0)
        );
    }
}
