//! A node's properties, and the stable form in which they are serialised.

mod packed;
mod stored;

use std::fmt;
use std::sync::OnceLock;

use super::sgf::value;
use packed::Packed;
pub(super) use packed::Packer;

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
#[derive(Default)]
pub struct Properties {
    packed: Packed,
    /// A copy as strings, made only for [`iter`](Self::iter) and [`get`](Self::get), which lend them.
    unpacked: OnceLock<Box<Unpacked>>,
}

struct Unpacked(Vec<(String, Vec<String>)>);

/// An identifier that [`Properties`] cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} cannot name a property: a name is capital letters, and B and W are kept for moves")]
pub struct IdentifierError(String);

impl Properties {
    /// Whether there is no property.
    pub fn is_empty(&self) -> bool {
        self.packed.bytes() == 0
    }

    /// Each identifier with its values in the stored form, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[String])> {
        let unpack = || {
            let mut entries = Vec::new();
            for (id, values) in self.entries() {
                entries.push((id.to_owned(), values.map(str::to_owned).collect()));
            }
            Box::new(Unpacked(entries))
        };
        let Unpacked(entries) = &**self.unpacked.get_or_init(unpack);
        entries
            .iter()
            .map(|(id, values)| (id.as_str(), values.as_slice()))
    }

    /// A property's values in the stored form. There is at least one.
    pub fn get(&self, id: &str) -> Option<&[String]> {
        self.packed.find(id)?;
        let (_, values) = self.iter().find(|&(own, _)| own == id)?;
        Some(values)
    }

    /// As [`iter`](Self::iter), with no copy made. Outside the stability promise.
    #[doc(hidden)]
    pub fn entries(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.packed
            .iter()
            .map(|property| (property.id(), property.values()))
    }

    /// As [`get`](Self::get), with no copy made. Outside the stability promise.
    #[doc(hidden)]
    pub fn values<'a>(&'a self, id: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let property = self.packed.find(id);
        property.into_iter().flat_map(|property| property.values())
    }

    /// Whether it has a property. Outside the stability promise.
    #[doc(hidden)]
    pub fn has(&self, id: &str) -> bool {
        self.packed.find(id).is_some()
    }

    /// At least its length in SGF, before escapes are added. It does not go through the values.
    /// Outside the stability promise.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        self.packed.bytes()
    }

    /// Replaces a property's values, keeping its place in the order. No values removes it. Fails if
    /// `id` is not capital letters, or is `B` or `W`.
    pub fn set(
        &mut self,
        id: &str,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<(), IdentifierError> {
        check_identifier(id)?;
        self.put(id, values.into_iter().map(Into::<String>::into));
        Ok(())
    }

    /// Removes a property and returns its values.
    pub fn remove(&mut self, id: &str) -> Option<Vec<String>> {
        let values = self.packed.find(id)?.values().map(str::to_owned).collect();
        self.put(id, None::<&str>);
        Some(values)
    }

    /// A property as plain text, or `None` if it is absent or blank.
    ///
    /// The comments `C` and `GC` keep their lines, and a repeated comment follows the first on a
    /// new line. Any other property gives its first value that is not blank, on one line and
    /// trimmed.
    pub fn text(&self, id: &str) -> Option<String> {
        let mut texts = self
            .values(id)
            .filter(|text| !text.trim().is_empty())
            .map(value::to_text);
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
    pub(super) fn put(&mut self, id: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        self.packed.put(id, values);
        self.unpacked.take();
    }

    /// Sets a property to plain text, or removes it if the text is blank. The identifier is not
    /// checked.
    pub(super) fn put_text(&mut self, id: &str, text: &str) {
        self.put(id, value::from_text(text));
    }

    /// Adds a value after those that the property already has.
    pub(super) fn push(&mut self, id: &str, value: &str) {
        let before = self.clone();
        self.put(id, before.values(id).chain([value]));
    }

    pub(super) fn from_packer(packer: Packer) -> Self {
        Self {
            packed: packer.finish(),
            unpacked: OnceLock::new(),
        }
    }
}

fn check_identifier(id: &str) -> Result<(), IdentifierError> {
    let is_capitals = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_uppercase());
    if !is_capitals || matches!(id, "B" | "W") {
        return Err(IdentifierError(id.to_owned()));
    }
    Ok(())
}

impl Clone for Properties {
    fn clone(&self) -> Self {
        Self {
            packed: self.packed.clone(),
            unpacked: OnceLock::new(),
        }
    }
}

impl PartialEq for Properties {
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
    }
}

impl Eq for Properties {}

impl fmt::Debug for Properties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
