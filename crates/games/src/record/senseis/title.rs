//! A diagram's first line, such as `$$Wc13m21 Ko fight (24 at 21)`.

use crate::Color;

#[derive(Default)]
pub(super) struct Title<'a> {
    /// Who makes the move that is shown as 1.
    pub(super) first: Option<Color>,
    pub(super) side: Option<u32>,
    /// The number in the game of the move that is shown as 1.
    pub(super) first_number: Option<u32>,
    pub(super) text: &'a str,
}

/// Where the title says that a move was played which the picture cannot show.
#[derive(Clone, Copy)]
pub(super) enum Note {
    /// On the point of the move with this symbol.
    AtMove(u32),
    AtLetter(char),
    /// A pass, or a move outside the picture.
    Elsewhere,
}

impl<'a> Title<'a> {
    /// `line` is what follows the `$$`.
    pub(super) fn parse(line: &'a str) -> Self {
        let (options, text) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match Self::of_options(options) {
            Some(title) => Self {
                text: text.trim(),
                ..title
            },
            None => Self {
                text: line.trim(),
                ..Self::default()
            },
        }
    }

    /// Each is optional, and they come in this order: the colour, `c` for coordinates, the size,
    /// and `m` with a number.
    fn of_options(options: &str) -> Option<Self> {
        let (first, rest) = match options.split_at_checked(1) {
            Some(("B", rest)) => (Some(Color::Black), rest),
            Some(("W", rest)) => (Some(Color::White), rest),
            _ => (None, options),
        };
        // People also put the c last.
        let rest = rest.replace('c', "");
        let (side, first_number) = rest.split_once('m').unwrap_or((&rest, ""));
        let optional = |digits: &str| match digits {
            "" => Some(None),
            _ => digits.parse().ok().map(Some),
        };
        Some(Self {
            first,
            side: optional(side)?,
            first_number: optional(first_number)?,
            text: "",
        })
    }

    /// Each move that the title places, by the symbol that it would have had.
    pub(super) fn notes(&self) -> Vec<(u32, Note)> {
        let words: Vec<&str> = self
            .text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let mut notes = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let note = match words[index + 1..] {
                ["at", place, ..] => self.place(place),
                ["pass" | "passes" | "elsewhere" | "tenuki", ..] => Some(Note::Elsewhere),
                _ => None,
            };
            if let (Some(symbol), Some(note)) = (self.symbol(word), note) {
                notes.push((symbol, note));
            }
        }
        notes
    }

    fn place(&self, word: &str) -> Option<Note> {
        match word.parse::<char>() {
            Ok(letter @ 'a'..='z') => Some(Note::AtLetter(letter)),
            _ => self.symbol(word).map(Note::AtMove),
        }
    }

    /// A title names a move as `5` or `B5`, by its number in the game.
    fn symbol(&self, word: &str) -> Option<u32> {
        let number: u32 = word.trim_start_matches(['B', 'W']).parse().ok()?;
        let moves_before = self.first_number.unwrap_or(1).saturating_sub(1);
        number
            .checked_sub(moves_before)
            .filter(|&symbol| symbol > 0)
    }
}
