//! Text for people as an id with named arguments, so that Boardroom can show it in the reader's
//! language. This module and the methods that return a [`Phrase`] are outside the stability
//! promise.

use std::fmt;

/// A message, as Boardroom's catalogue knows it. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The message's id in the catalogue.
    pub id: &'static str,
    /// What the message is filled in with, by name.
    pub arguments: Vec<(&'static str, Argument)>,
    pub(crate) english: String,
}

/// A value in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text that is shown as it is, or a key that chooses between variants of the message.
    Text(String),
    /// A finite number.
    Number(f64),
    /// Another message.
    Phrase(Phrase),
}

// Numbers are finite, so each equals itself.
impl Eq for Argument {}

/// Makes a [`Phrase`] from its id, its English and its arguments:
/// `phrase!("file-row-length", "the row has {cells} cells", cells = row.len())`.
///
/// The English is a format string, which can name the arguments and any variable in scope. Write
/// the id and the names literally, because a test finds them in the source and compares them with
/// the catalogue.
macro_rules! phrase {
    ($id:literal, $english:literal $(,)?) => {
        $crate::phrase::Phrase { id: $id, arguments: Vec::new(), english: format!($english) }
    };
    ($id:literal, $english:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        // One `let` for all, so that no argument's name hides a variable from a later value.
        let ($($name,)+) = ($($crate::phrase::Argument::from($value),)+);
        let english = format!($english);
        let arguments = vec![$((stringify!($name), $name)),+];
        $crate::phrase::Phrase { id: $id, arguments, english }
    }};
}
pub(crate) use phrase;

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Phrase(phrase) => phrase.fmt(f),
        }
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! argument_from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
argument_from_numbers!(u8, u32, u64, usize, i32, f64);
