//! How a node's properties lie in memory.
//!
//! A file can have millions of tiny values, and a `String` for each would take forty times its
//! size. So a node's properties are one text, such as `AB\r[dd\r[pp\r;C\r[Good`. No value holds a
//! carriage return, since every line break is stored as `\n`.

use std::sync::Arc;

use smol_str::SmolStr;

const BEFORE_VALUE: &str = "\r[";
const BETWEEN_PROPERTIES: &str = "\r;";

/// Up to so many bytes, it costs little to search a node's text, or to write it anew.
const SHORT: usize = 4096;

/// Equal properties are packed alike. A clone shares the text.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Packed {
    Short(SmolStr),
    /// A text for each property, so that changing one does not copy the others.
    Long(Box<[Arc<String>]>),
}

/// One identifier with its values.
#[derive(Clone, Copy)]
pub(super) struct Property<'a>(&'a str);

/// Gathers a node's values in whatever order they come.
#[derive(Default)]
pub(in crate::record) struct Packer(Vec<String>);

impl Default for Packed {
    fn default() -> Self {
        Self::Short(SmolStr::default())
    }
}

impl Packed {
    fn of(properties: Vec<Arc<String>>) -> Self {
        if properties.iter().map(|text| text.len()).sum::<usize>() > SHORT {
            return Self::Long(properties.into());
        }
        let texts: Vec<&str> = properties.iter().map(|text| text.as_str()).collect();
        Self::Short(texts.join(BETWEEN_PROPERTIES).into())
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Short(text) => text.len(),
            Self::Long(properties) => properties
                .iter()
                .map(|text| text.len() + BETWEEN_PROPERTIES.len())
                .sum(),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Property<'_>> {
        let (short, long) = match self {
            Self::Short(text) => (text.as_str(), &[][..]),
            Self::Long(properties) => ("", &properties[..]),
        };
        split_properties(short).chain(long.iter().map(|text| Property(text)))
    }

    pub(super) fn find(&self, id: &str) -> Option<Property<'_>> {
        self.iter().find(|property| property.has_id(id))
    }

    /// Replaces a property, which keeps its place. No values removes it.
    pub(super) fn put(&mut self, id: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut text = id.to_owned();
        for value in values {
            push_value(&mut text, value.as_ref());
        }
        let has_values = text.len() > id.len();
        let place = self.iter().position(|property| property.has_id(id));
        if place.is_none() && !has_values {
            return;
        }
        let mut properties: Vec<Arc<String>> = match self {
            Self::Short(text) => split_properties(text)
                .map(|Property(text)| Arc::new(text.to_owned()))
                .collect(),
            Self::Long(properties) => properties.to_vec(),
        };
        match place {
            Some(place) if has_values => properties[place] = Arc::new(text),
            Some(place) => {
                properties.remove(place);
            }
            None => properties.push(Arc::new(text)),
        }
        *self = Self::of(properties);
    }
}

impl<'a> Property<'a> {
    pub(super) fn id(self) -> &'a str {
        self.0.split('\r').next().unwrap_or_default()
    }

    pub(super) fn values(self) -> impl Iterator<Item = &'a str> {
        // Each piece after the identifier starts with the bracket.
        self.0.split('\r').skip(1).map(|piece| &piece[1..])
    }

    fn has_id(self, id: &str) -> bool {
        self.0
            .strip_prefix(id)
            .is_some_and(|rest| rest.starts_with('\r'))
    }
}

impl Packer {
    /// Adds a value, in the stored form, after those that its property has.
    pub(in crate::record) fn push(&mut self, id: &str, value: &str) {
        let known = self.0.iter().rposition(|text| Property(text).has_id(id));
        let place = known.unwrap_or(self.0.len());
        if known.is_none() {
            let mut text = String::with_capacity(id.len() + BEFORE_VALUE.len() + value.len());
            text.push_str(id);
            self.0.push(text);
        }
        push_value(&mut self.0[place], value);
    }

    /// How many different identifiers it has.
    pub(in crate::record) fn len(&self) -> usize {
        self.0.len()
    }

    /// Drops the values that a property has so far.
    pub(super) fn remove(&mut self, id: &str) {
        self.0.retain(|text| !Property(text).has_id(id));
    }

    pub(super) fn finish(self) -> Packed {
        if self.0.iter().map(String::len).sum::<usize>() <= SHORT {
            return Packed::Short(self.0.join(BETWEEN_PROPERTIES).into());
        }
        let shared = |mut text: String| {
            text.shrink_to_fit();
            Arc::new(text)
        };
        Packed::Long(self.0.into_iter().map(shared).collect())
    }
}

fn push_value(property: &mut String, value: &str) {
    property.push_str(BEFORE_VALUE);
    if value.contains('\r') {
        property.push_str(&value.replace("\r\n", "\n").replace('\r', "\n"));
    } else {
        property.push_str(value);
    }
}

fn split_properties(mut text: &str) -> impl Iterator<Item = Property<'_>> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let end = text
            .match_indices('\r')
            .map(|(at, _)| at)
            .find(|&at| text[at..].starts_with(BETWEEN_PROPERTIES));
        let (property, rest) = match end {
            Some(end) => (&text[..end], &text[end + BETWEEN_PROPERTIES.len()..]),
            None => (text, ""),
        };
        text = rest;
        Some(Property(property))
    })
}
