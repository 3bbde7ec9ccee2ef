//! How engines write colours, points, rules and komi. KataGo's analysis protocol does as GTP does.

use boardroom_games::go::{self, Rules};
use boardroom_games::{Color, Point, Size};

/// KataGo takes no more for either side.
const MOST_USUAL_KOMI: f64 = 150.0;

pub(in crate::engines) const fn color_letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}

/// Nothing for a pass, or for anything else that is no point of this board.
pub(in crate::engines) fn point_named(name: &str, size: Size) -> Option<Point> {
    let (letter, number) = name.split_at_checked(1)?;
    let is_named = |&column: &u8| go::column_name(column).eq_ignore_ascii_case(letter);
    let column = (0..size.width()).find(is_named)?;
    let row = size.height().checked_sub(number.parse().ok()?)?;
    let point = Point::new(column, row);
    size.contains(point).then_some(point)
}

pub(in crate::engines) const fn katago_rules(rules: Rules) -> &'static str {
    match rules {
        // KataGo's plain "chinese" has no superko.
        Rules::Chinese => "chinese-ogs",
        Rules::Aga => "aga",
        Rules::NewZealand => "new-zealand",
        _ => "japanese",
    }
}

pub(super) const fn kgs_rules(rules: Rules) -> &'static str {
    match rules {
        Rules::Chinese => "chinese",
        Rules::Aga => "aga",
        Rules::NewZealand => "new_zealand",
        _ => "japanese",
    }
}

/// The nearest komi that KataGo takes. A score is a whole number, so any fraction decides the same
/// games as a half.
pub(in crate::engines) fn nearest_usual_komi(komi: f64) -> f64 {
    let usual = if komi.fract() == 0.0 {
        komi
    } else {
        komi.floor() + 0.5
    };
    usual.clamp(-MOST_USUAL_KOMI, MOST_USUAL_KOMI)
}
