//! A node's properties, and the stable form in which they are serialised.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sgf::value;

/// Everything on a node except its move: an ordered list of SGF identifiers, each with one or more
/// values.
///
/// The root's `GM`, `FF`, `CA` and `SZ` belong to the [`Record`](super::Record), which writes its
/// own.
///
/// # Stored form
///
/// This is a stable format. Properties are serialised as a map from identifier to a list of
/// strings, in order: `{"C":["Good [shape]"],"AB":["dd","pp:qq"]}`. An identifier is one or more of
/// `A` to `Z`, and is never `B` or `W`. A string is the text between SGF's brackets, whatever the
/// identifier, with these changes:
///
/// - Every line break is `\n`, and soft line breaks are gone.
/// - Escapes are resolved, so `\]` is `]` and `\\` is one backslash.
/// - Except that the backslashes directly before a colon stay as SGF has them. Only they tell a
///   colon in the text (`\:`) from the one that divides a composed value, as in the label
///   `aa:x\:y`.
///
/// Points and point lists stay as they were written. [`text`](Self::text), [`marks`](Self::marks)
/// and the other typed methods hide all of this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    entries: Vec<(Box<str>, Vec<String>)>,
}

/// An identifier that [`Properties`] cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} cannot name a property: a name is capital letters, and B and W are kept for moves")]
pub struct IdentifierError(String);

impl Properties {
    /// Whether there is no property.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Each identifier with its values in the stored form, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[String])> {
        self.entries
            .iter()
            .map(|(id, values)| (&**id, values.as_slice()))
    }

    /// A property's values in the stored form. There is at least one.
    pub fn get(&self, id: &str) -> Option<&[String]> {
        self.position(id)
            .map(|index| self.entries[index].1.as_slice())
    }

    /// Replaces a property's values, keeping its place in the order. No values removes it. Fails if
    /// `id` is not capital letters, or is `B` or `W`.
    pub fn set(
        &mut self,
        id: &str,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), IdentifierError> {
        if id.is_empty()
            || !id.bytes().all(|byte| byte.is_ascii_uppercase())
            || matches!(id, "B" | "W")
        {
            return Err(IdentifierError(id.to_owned()));
        }
        self.put(
            id,
            values
                .into_iter()
                .map(|text| value::unify_line_breaks(text.into())),
        );
        Ok(())
    }

    /// Removes a property and returns its values.
    pub fn remove(&mut self, id: &str) -> Option<Vec<String>> {
        self.position(id).map(|index| self.entries.remove(index).1)
    }

    /// A property as plain text, or `None` if it is absent or blank.
    ///
    /// The comments `C` and `GC` keep their lines, and a repeated comment follows the first on a
    /// new line. Any other property gives its first value that is not blank, on one line and
    /// trimmed.
    pub fn text(&self, id: &str) -> Option<String> {
        let mut texts = self
            .get(id)?
            .iter()
            .filter(|text| !text.trim().is_empty())
            .map(|text| value::to_text(text));
        if matches!(id, "C" | "GC") {
            let mut comment = texts.next()?;
            for text in texts {
                comment.push('\n');
                comment.push_str(&text);
            }
            Some(comment)
        } else {
            texts.next().map(|text| value::on_one_line(&text))
        }
    }

    /// Sets a property to plain text, or removes it if the text is blank. Fails as
    /// [`set`](Self::set) does.
    pub fn set_text(&mut self, id: &str, text: &str) -> Result<(), IdentifierError> {
        self.set(id, value::from_text(text))
    }

    /// The node's comment, if it has one.
    pub fn comment(&self) -> Option<String> {
        self.text("C")
    }

    /// Replaces the comment, or removes it if the text is blank.
    pub fn set_comment(&mut self, text: &str) {
        self.put_text("C", text);
    }

    /// Replaces a property's values without a check. The identifier and the values must be in the
    /// stored form.
    pub(super) fn put(&mut self, id: &str, values: impl IntoIterator<Item = String>) {
        let values: Vec<_> = values.into_iter().collect();
        if values.is_empty() {
            self.remove(id);
        } else if let Some(index) = self.position(id) {
            self.entries[index].1 = values;
        } else {
            // Most nodes have one property at most, and there can be millions of nodes.
            self.entries.reserve_exact(1);
            self.entries.push((id.into(), values));
        }
    }

    /// Sets a property to plain text, or removes it if the text is blank. The identifier is not
    /// checked.
    pub(super) fn put_text(&mut self, id: &str, text: &str) {
        self.put(id, value::from_text(text));
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds a value after those that the property already has.
    pub(super) fn push(&mut self, id: &str, value: String) {
        match self.position(id) {
            Some(index) => self.entries[index].1.push(value),
            None => self.put(id, [value]),
        }
    }

    /// A property's values; none if it is absent.
    pub(super) fn values(&self, id: &str) -> impl Iterator<Item = &str> {
        self.get(id).unwrap_or_default().iter().map(String::as_str)
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|(own, _)| **own == *id)
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PropertiesVisitor)
    }
}

/// Reads a map without losing the order of its keys.
struct PropertiesVisitor;

impl<'de> Visitor<'de> for PropertiesVisitor {
    type Value = Properties;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from SGF identifiers to lists of strings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Properties, A::Error> {
        let mut properties = Properties::default();
        while let Some((id, values)) = map.next_entry::<String, Vec<String>>()? {
            properties.set(&id, values).map_err(A::Error::custom)?;
        }
        Ok(properties)
    }
}
