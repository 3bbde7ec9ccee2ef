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
        // After a space, only a colour with nothing else is taken for an option.
        let line = match line.trim() {
            color @ ("B" | "W") => color,
            _ => line,
        };
        let (options, text) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match Self::of_options(options.trim_end_matches([':', ','])) {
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

    pub(super) fn has_color(line: &str) -> bool {
        Title::parse(line).first.is_some()
    }

    /// Each is optional, and they come in this order: the colour, `c` for coordinates, the size,
    /// and `m` with a number. People put the `c` anywhere.
    fn of_options(options: &str) -> Option<Self> {
        let options = options.replace('c', "");
        let (first, rest) = match options.split_at_checked(1) {
            Some(("B" | "b", rest)) => (Some(Color::Black), rest),
            Some(("W" | "w", rest)) => (Some(Color::White), rest),
            _ => (None, options.as_str()),
        };
        let (side, first_number) = rest.split_once('m').unwrap_or((rest, ""));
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
        let text = self.text.replace(['@', '='], " at ");
        // A hyphen stays in its word, since 3-3 is a point and no move.
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric() && c != '-')
            .filter(|word| !word.is_empty())
            .collect();
        let mut notes = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let note = match words[index + 1..] {
                ["at", place, ..]
                | ["connects" | "fills" | "takes" | "retakes", "at", place, ..] => {
                    self.place(place)
                }
                ["pass" | "passes" | "elsewhere" | "tenuki", ..] => Some(Note::Elsewhere),
                _ => None,
            };
            if let (Some(symbol), Some(note)) = (self.symbol(word), note) {
                notes.push((symbol, note));
            }
        }
        notes.sort_by_key(|&(symbol, _)| symbol);
        notes
    }

    fn place(&self, word: &str) -> Option<Note> {
        match word.parse::<char>() {
            Ok(letter @ 'a'..='z') => Some(Note::AtLetter(letter)),
            _ => self.symbol(word).map(Note::AtMove),
        }
    }

    /// A title names a move as `5` or `B5`, by its number in the game or else by its symbol.
    fn symbol(&self, word: &str) -> Option<u32> {
        let number: u32 = word.trim_start_matches(['B', 'W', 'b', 'w']).parse().ok()?;
        let moves_before = self.first_number.unwrap_or(1).saturating_sub(1);
        if number > moves_before {
            Some(number - moves_before)
        } else {
            (1..=10).contains(&number).then_some(number)
        }
    }
}
