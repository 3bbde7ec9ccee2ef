//! Minesweeper's hints: a whole sentence for each kind of proof, with noun phrases as arguments.

use boardroom_games::mines::Hint;
use boardroom_games::mines::explanation::{Alternative, Clue, Clues, Explanation, Which};

use crate::message;
use crate::message::Message;

impl From<&Hint> for Message {
    fn from(hint: &Hint) -> Self {
        match hint.explanation() {
            Some(explanation) => sentence(explanation),
            None => Self::verbatim(""),
        }
    }
}

pub(super) fn sentence(explanation: &Explanation) -> Message {
    match *explanation {
        Explanation::Blank => message!("hint-blank"),
        Explanation::Satisfied {
            premises: None,
            clue,
            safe,
        } => {
            message!(
                "hint-satisfied",
                clue = name(clue),
                mines = clue.number,
                safe = safe
            )
        }
        Explanation::Satisfied {
            premises: Some(premises),
            clue,
            safe,
        } => message!(
            "hint-satisfied-after-premises",
            premises = list(premises),
            clue = name(clue),
            mines = clue.number,
            safe = safe,
        ),
        Explanation::Shared {
            premises: None,
            giver,
            receiver,
            mines,
            is_short_of_room,
            safe,
        } => message!(
            "hint-shared",
            giver = name(giver),
            receiver = name(receiver),
            mines = mines,
            short = is_short_of_room,
            safe = safe,
        ),
        Explanation::Shared {
            premises: Some(premises),
            giver,
            receiver,
            mines,
            is_short_of_room,
            safe,
        } => message!(
            "hint-shared-after-premises",
            premises = list(premises),
            giver = name(giver),
            receiver = name(receiver),
            mines = mines,
            short = is_short_of_room,
            safe = safe,
        ),
        Explanation::Together { clues, safe } => {
            message!("hint-together", clues = list(clues), safe = safe)
        }
        Explanation::Counted { clues, mines, safe } => {
            message!(
                "hint-counted",
                clues = list(clues),
                mines = mines,
                safe = safe
            )
        }
        Explanation::AllMinesFound => message!("hint-all-mines-found"),
        Explanation::OnlyMinesHidden => message!("hint-only-mines-hidden"),
        Explanation::Guess { percent } => message!("hint-guess", chance = chance(percent)),
        Explanation::Hindsight {
            percent,
            ref alternative,
        } => hindsight(percent, alternative),
    }
}

/// `percent` is the chance of a mine that the opened cell had.
fn hindsight(percent: u8, alternative: &Alternative) -> Message {
    let cell = if percent == 100 {
        message!("hindsight-cell-certain")
    } else {
        message!("hindsight-cell", chance = chance(percent))
    };
    match alternative {
        Alternative::Logic(hint) => message!(
            "hindsight-no-need-to-guess",
            cell = cell,
            hint = sentence(hint)
        ),
        &Alternative::SaferGuess { percent } => {
            message!("hindsight-safer-guess", cell = cell, percent = percent)
        }
        Alternative::BadLuck => message!("hindsight-bad-luck", cell = cell),
    }
}

pub(super) fn chance(percent: u8) -> Message {
    message!("hint-chance", percent = percent)
}

fn name(clue: Clue) -> Message {
    let which = match clue.which {
        Which::Only => "only",
        Which::Upper => "upper",
        Which::Lower => "lower",
        Which::Left => "left",
        Which::Right => "right",
        Which::Other => "between",
    };
    message!("hint-clue", number = clue.number, which = which)
}

fn list(clues: Clues) -> Message {
    match clues {
        Clues::One(a) => message!("hint-clues-one", a = name(a)),
        Clues::Two([a, b]) => message!("hint-clues-two", a = name(a), b = name(b)),
        Clues::Three([a, b, c]) => message!("hint-clues-three", a = a, b = b, c = c),
        Clues::Four([a, b, c, d]) => message!("hint-clues-four", a = a, b = b, c = c, d = d),
        Clues::Five([a, b, c, d, e]) => {
            message!("hint-clues-five", a = a, b = b, c = c, d = d, e = e)
        }
        Clues::Many(count) => message!("hint-clues-many", count = count),
    }
}
