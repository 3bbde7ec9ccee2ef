//! Messages as JSON. What several people are sent is compared and serialised once, and if it is
//! large they share its bytes.

use std::any::Any;
use std::sync::{Arc, Weak};

use bytes::Bytes;
use serde::Serialize;

/// A text of so many bytes is shared between messages. A shorter one is copied into each.
pub(super) const LARGE: usize = 4096;

/// A move's patch fits without growing.
const USUAL_BYTES: usize = 384;

/// One message. Its pieces are UTF-8, and never end inside a JSON string.
#[derive(Clone)]
pub struct Text {
    /// Most messages have none.
    first: Vec<Bytes>,
    last: Bytes,
}

impl Text {
    pub fn bytes(&self) -> usize {
        self.first.iter().map(Bytes::len).sum::<usize>() + self.last.len()
    }

    pub fn into_pieces(self) -> impl Iterator<Item = Bytes> {
        self.first.into_iter().chain([self.last])
    }

    pub fn into_bytes(self) -> Bytes {
        if self.first.is_empty() {
            return self.last;
        }
        self.into_pieces().collect::<Vec<_>>().concat().into()
    }

    pub fn pieces_mut(&mut self) -> impl Iterator<Item = &mut Bytes> {
        self.first.iter_mut().chain([&mut self.last])
    }
}

impl From<String> for Text {
    fn from(json: String) -> Self {
        Self {
            first: Vec::new(),
            last: json.into(),
        }
    }
}

/// Writes one JSON object, a field at a time.
pub(crate) struct Writer {
    pieces: Vec<Bytes>,
    open_piece: Vec<u8>,
    fields: usize,
}

impl Writer {
    pub(crate) fn new() -> Self {
        let mut open_piece = Vec::with_capacity(USUAL_BYTES);
        open_piece.push(b'{');
        Self {
            pieces: Vec::new(),
            open_piece,
            fields: 0,
        }
    }

    /// How many fields have been written.
    pub(crate) fn fields(&self) -> usize {
        self.fields
    }

    pub(crate) fn field(&mut self, name: &str, value: &(impl Serialize + ?Sized)) {
        self.name(name);
        write_json(&mut self.open_piece, value);
    }

    /// Starts a field. Its value must follow.
    #[inline]
    pub(super) fn name(&mut self, name: &str) {
        if self.open_piece.last() != Some(&b'{') {
            self.punctuation(",");
        }
        self.punctuation("\"");
        self.punctuation(name);
        self.punctuation("\":");
        self.fields += 1;
    }

    pub(super) fn punctuation(&mut self, text: &str) {
        self.open_piece.extend_from_slice(text.as_bytes());
    }

    /// Adds JSON that other messages may hold too.
    pub(super) fn shared(&mut self, json: &Bytes) {
        if json.len() < LARGE {
            self.open_piece.extend_from_slice(json);
            return;
        }
        if !self.open_piece.is_empty() {
            self.pieces
                .push(std::mem::take(&mut self.open_piece).into());
        }
        self.pieces.push(json.clone());
    }

    pub(crate) fn finish(mut self) -> Text {
        self.punctuation("}");
        Text {
            first: self.pieces,
            last: self.open_piece.into(),
        }
    }
}

/// Remembers the JSON of the parts that views share, by their addresses.
#[derive(Default)]
pub(crate) struct Encoder(Vec<Encoded>);

struct Encoded {
    /// The part that it is a change from, if it is not whole. A weak reference keeps its address
    /// from being used again.
    old: Option<Weak<dyn Any + Send + Sync>>,
    new: Weak<dyn Any + Send + Sync>,
    /// `None` if nothing changed.
    json: Option<Bytes>,
}

impl Encoder {
    /// Writes a part whole, unless it equals `old`.
    pub(super) fn part<T: Serialize + PartialEq + Send + Sync + 'static>(
        &mut self,
        out: &mut Writer,
        name: &str,
        old: Option<&Arc<T>>,
        new: &Arc<T>,
    ) {
        if old.is_some_and(|old| Arc::ptr_eq(old, new) || old == new) {
            return;
        }
        self.write(out, name, None, new, || Some(&**new));
    }

    /// Writes what `describe` makes of a change from one part to another, if it makes anything.
    pub(super) fn change<T: Send + Sync + 'static, Change: Serialize>(
        &mut self,
        out: &mut Writer,
        name: &str,
        (old, new): (&Arc<T>, &Arc<T>),
        describe: impl FnOnce(&T, &T) -> Option<Change>,
    ) {
        if !Arc::ptr_eq(old, new) {
            self.write(out, name, Some(old), new, || describe(old, new));
        }
    }

    /// Forgets all but the large parts that are still in use, which the next to join will need.
    pub(crate) fn shrink(&mut self) {
        self.0.retain(|encoded| {
            let is_large = encoded
                .json
                .as_ref()
                .is_some_and(|json| json.len() >= LARGE);
            is_large && encoded.old.is_none() && encoded.new.strong_count() > 0
        });
        if self.0.is_empty() {
            self.0 = Vec::new();
        }
    }

    fn write<T: Send + Sync + 'static, Value: Serialize>(
        &mut self,
        out: &mut Writer,
        name: &str,
        old: Option<&Arc<T>>,
        new: &Arc<T>,
        value: impl FnOnce() -> Option<Value>,
    ) {
        let old_address = old.map(|old| Arc::as_ptr(old).addr());
        let known = self.0.iter().rposition(|encoded| {
            encoded.new.as_ptr().addr() == Arc::as_ptr(new).addr()
                && encoded.old.as_ref().map(|old| old.as_ptr().addr()) == old_address
        });
        let place = known.unwrap_or(self.0.len());
        if known.is_none() {
            let weak = |part: &Arc<T>| -> Weak<dyn Any + Send + Sync> { Arc::<T>::downgrade(part) };
            self.0.push(Encoded {
                old: old.map(weak),
                new: weak(new),
                json: value().map(|value| to_json(&value)),
            });
        }
        if let Some(json) = &self.0[place].json {
            out.name(name);
            out.shared(json);
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> Bytes {
    let mut json = Vec::with_capacity(USUAL_BYTES);
    write_json(&mut json, value);
    json.into()
}

pub(super) fn write_json(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    serde_json::to_writer(out, value).expect("a message has only string keys");
}
