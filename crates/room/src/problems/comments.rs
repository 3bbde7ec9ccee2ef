//! Keeping an author's comments true when their problem is turned, or has its colours swapped.

use super::Problem;

/// What comments call the two sides.
const COLOR_WORDS: [(&str, &str); 3] = [("Black", "White"), ("black", "white"), ("BLACK", "WHITE")];
const COLOR_SIGNS: [(char, char); 3] = [('黒', '白'), ('黑', '白'), ('흑', '백')];

/// How other languages' words for the two sides start. They are inflected, so they are not swapped.
const OTHER_COLOR_STEMS: [&str; 12] = [
    "schwarz", "weiß", "weiss", "noir", "blanc", "negr", "branc", "bianc", "zwart", "черн", "чёрн",
    "czarn",
];

/// "Right" alone is mostly a verdict.
const PLACE_WORDS: [&str; 12] = [
    "left",
    "top",
    "bottom",
    "upper",
    "lower",
    "above",
    "below",
    "links",
    "rechts",
    "gauche",
    "droite",
    "rightmost",
];
const PLACE_PHRASES: [&str; 9] = [
    "right side",
    "right edge",
    "right corner",
    "on the right",
    "to the right",
    "左",
    "右",
    "좌",
    "우변",
];

/// What a problem's comments tie it to.
#[derive(Clone, Copy, Default)]
pub(super) struct Ties {
    /// They name a point or a direction, so it is not turned.
    pub to_place: bool,
    /// They name a side in words that cannot be swapped.
    pub to_colors: bool,
}

impl Ties {
    pub(super) fn of(problem: &Problem) -> Self {
        let mut ties = Self::default();
        if problem.is_ending {
            return ties;
        }
        for comment in problem.nodes.iter().filter_map(|node| node.notes.comment()) {
            let comment = comment.to_lowercase();
            ties.to_place |= PLACE_PHRASES.iter().any(|phrase| comment.contains(phrase));
            for word in comment.split(|c: char| !c.is_alphanumeric()) {
                ties.to_place |= PLACE_WORDS.contains(&word) || is_point_name(word);
                ties.to_colors |= OTHER_COLOR_STEMS.iter().any(|stem| word.starts_with(stem));
            }
        }
        ties
    }
}

/// Such as `d1` or `q16`.
fn is_point_name(word: &str) -> bool {
    let row = word.strip_prefix(|c: char| c.is_ascii_lowercase());
    row.is_some_and(|row| row.parse::<u8>().is_ok())
}

/// An author's comment, for a board whose colours are swapped.
pub(crate) fn with_colors_swapped(comment: &str) -> String {
    // Japanese and Chinese write white alike, and black differently.
    let has_kana = comment.chars().any(|c| ('ぁ'..='ヶ').contains(&c));
    let signs = if has_kana || comment.contains('黒') {
        &COLOR_SIGNS[..]
    } else {
        &COLOR_SIGNS[1..]
    };
    let mut swapped = String::new();
    for piece in comment.split_inclusive(|c: char| !c.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        swapped += other_of(word, &COLOR_WORDS);
        swapped.extend(
            piece[word.len()..]
                .chars()
                .map(|sign| other_of(sign, signs)),
        );
    }
    swapped
}

/// The other half of the first pair that has this, or else itself.
fn other_of<T: Copy + PartialEq>(one: T, pairs: &[(T, T)]) -> T {
    for &(black, white) in pairs {
        if one == black {
            return white;
        }
        if one == white {
            return black;
        }
    }
    one
}
