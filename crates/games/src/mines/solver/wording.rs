//! A hint in English, for the library's own users.

use std::fmt;

use super::explanation::{Alternative, Clue, Clues, Explanation, Which};

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => write!(f, "A blank touches no mine, so all around it is safe."),
            Self::Satisfied {
                premises,
                clue,
                safe,
            } => {
                write_opening(f, *premises)?;
                match clue.number {
                    1 => write!(f, "{clue} has its mine already, ")?,
                    mines => write!(f, "{clue} has its {mines} mines already, ")?,
                }
                write!(f, "so {}.", others_are_safe(*safe))
            }
            Self::Shared {
                premises,
                giver,
                receiver,
                mines,
                is_short_of_room,
                safe,
            } => {
                write_opening(f, *premises)?;
                write!(f, "{giver} ")?;
                if *is_short_of_room {
                    write!(f, "is short of room and ")?;
                }
                let mines = count_mines((*mines).into());
                write!(f, "must share {mines} with the {receiver}, ")?;
                write!(f, "which then has enough, so {}.", others_are_safe(*safe))
            }
            Self::Together { clues, safe } => {
                let cells = marked_cells(*safe);
                write!(
                    f,
                    "No way to satisfy {clues} together puts a mine on {cells}."
                )
            }
            Self::Counted { clues, mines, safe } => {
                let mines = count_mines(*mines);
                let cells = marked_cells(*safe);
                write!(
                    f,
                    "With {mines} left, no way to satisfy {clues} puts one on {cells}."
                )
            }
            Self::AllMinesFound => {
                write!(f, "All the mines are found, so every other cell is safe.")
            }
            Self::OnlyMinesHidden => write!(f, "Every hidden cell is a mine."),
            Self::Guess { percent } => {
                write!(f, "Nothing is safe; the marked cell is the best guess, ")?;
                write!(f, "with {} chance of a mine.", a_percent(*percent))
            }
            Self::Hindsight {
                percent: 100,
                alternative,
            } => {
                write!(f, "That cell was sure to be a mine. {alternative}")
            }
            Self::Hindsight {
                percent,
                alternative,
            } => {
                write!(
                    f,
                    "That cell had {} chance of a mine. {alternative}",
                    a_percent(*percent)
                )
            }
        }
    }
}

impl fmt::Display for Alternative {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Logic(hint) => write!(f, "There was no need to guess. {hint}"),
            Self::SaferGuess { percent } => {
                write!(
                    f,
                    "Nothing was safe, but the marked cell had only {percent}%."
                )
            }
            Self::BadLuck => write!(f, "Nothing was safe, so that was bad luck."),
        }
    }
}

/// Without its article, which has a capital at the start of a sentence: "upper 2".
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let adjective = match self.which {
            Which::Only => "",
            Which::Upper => "upper ",
            Which::Lower => "lower ",
            Which::Left => "left ",
            Which::Right => "right ",
            Which::Other => "other ",
        };
        write!(f, "{adjective}{}", self.number)
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(clue) => write!(f, "the {clue}"),
            Self::Two([first, second]) => write!(f, "the {first} and the {second}"),
            Self::Three([a, b, c]) => write!(f, "the {a}, {b} and {c}"),
            Self::Four([a, b, c, d]) => write!(f, "the {a}, {b}, {c} and {d}"),
            Self::Five([a, b, c, d, e]) => write!(f, "the {a}, {b}, {c}, {d} and {e}"),
            Self::Many(count) => write!(f, "these {count} numbers"),
        }
    }
}

/// The start of a proof, up to the article of the clue that it is about.
fn write_opening(f: &mut fmt::Formatter<'_>, premises: Option<Clues>) -> fmt::Result {
    match premises {
        Some(premises) => write!(
            f,
            "Every hidden cell around {premises} is a mine; then the "
        ),
        None => write!(f, "The "),
    }
}

fn others_are_safe(safe: usize) -> &'static str {
    if safe == 1 {
        "its other neighbour is safe"
    } else {
        "its other neighbours are safe"
    }
}

fn marked_cells(safe: usize) -> &'static str {
    if safe == 1 {
        "the marked cell"
    } else {
        "the marked cells"
    }
}

fn count_mines(mines: u32) -> String {
    if mines == 1 {
        "one mine".into()
    } else {
        format!("{mines} mines")
    }
}

/// "A 20%", but "an 8%".
fn a_percent(percent: u8) -> String {
    let article = if matches!(percent, 8 | 11 | 18 | 80..=89) {
        "an"
    } else {
        "a"
    };
    format!("{article} {percent}%")
}
