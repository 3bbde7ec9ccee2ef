//! SGF's punctuation, for any game: parentheses, nodes, identifiers and values. It is read without
//! recursion.

use std::borrow::Cow;

use super::scan::{
    find_game, find_node, is_cut_off_start, is_never_space, is_prose, skip_space, starts_property,
    swallowed_property, word,
};
use crate::phrase::phrase;
use crate::record::ReadError;
use crate::record::limits::{Limit, MAX_NODES, MAX_VALUES};
use crate::record::problem::{cut_short, quote};
use crate::record::reading::Reading;

/// One value with its identifier, still escaped.
#[derive(Clone)]
pub(super) struct Value<'a> {
    pub(super) id: Cow<'a, str>,
    pub(super) raw: &'a str,
    pub(super) at: usize,
}

pub(super) enum Event {
    /// A variation starts.
    Open,
    /// A variation ends.
    Close,
    /// A node at this offset, whose values are in the caller's list.
    Node(usize),
}

pub(super) struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// How many parentheses are open, the game's own included.
    depth: usize,
    /// The values of the whole file so far.
    values: usize,
    /// No value before this offset is worth extending. Remembering that keeps the search linear.
    extension_fails_until: usize,
}

impl<'a> Parser<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            depth: 0,
            values: 0,
            extension_fails_until: 0,
        }
    }

    /// Skips the text before the next game and returns where that starts.
    pub(super) fn next_game(&mut self, reading: &mut Reading<'_>) -> Option<usize> {
        let found = find_game(self.rest());
        let outside = &self.rest()[..found.unwrap_or(self.rest().len())];
        if let Some(node) = find_node(outside) {
            reading.warn(self.at + node, || {
                phrase!(
                    "file-sgf-outside-game",
                    "{text} is outside any game and was left out; check the parentheses",
                    text = quote(&outside[node..]),
                )
            });
        }
        if found.is_none() && is_cut_off_start(outside) {
            let cause = phrase!(
                "file-sgf-cut-off-start",
                "the file ends in the middle of a further game's first word"
            );
            reading.warn_always(self.text.len(), cause);
        }
        let start = self.at + found?;
        self.at = start + 1;
        self.depth = 1;
        Some(start)
    }

    /// The next part of the current game, or `None` at its end.
    pub(super) fn next_event(
        &mut self,
        values: &mut Vec<Value<'a>>,
        reading: &mut Reading<'_>,
    ) -> Result<Option<Event>, ReadError> {
        while self.depth > 0 {
            let at = self.skip_space();
            match self.peek() {
                None => {
                    self.depth = 0;
                    reading.warn_always(at, cut_short());
                }
                Some(b'(') if self.depth > MAX_NODES => {
                    return Err(reading.error(at, Limit::Nodes.refusal()));
                }
                Some(b'(') => {
                    self.at += 1;
                    self.depth += 1;
                    return Ok(Some(Event::Open));
                }
                Some(b')') => {
                    self.at += 1;
                    self.depth -= 1;
                    if self.depth > 0 {
                        return Ok(Some(Event::Close));
                    }
                }
                Some(first) => {
                    // Some programs leave out the semicolon after a parenthesis.
                    let has_semicolon = first == b';';
                    if has_semicolon {
                        self.at += 1;
                    }
                    self.read_node(values, reading)?;
                    // An empty node counts, unless it is the stump of a file that breaks off.
                    if !values.is_empty() || (has_semicolon && self.peek().is_some()) {
                        return Ok(Some(Event::Node(at)));
                    }
                }
            }
        }
        Ok(None)
    }

    fn read_node(
        &mut self,
        values: &mut Vec<Value<'a>>,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        values.clear();
        loop {
            let at = self.skip_space();
            if matches!(self.peek(), None | Some(b';' | b'(' | b')')) {
                return Ok(());
            }
            let name = word(self.rest());
            self.at += name.len();
            self.skip_space();
            if self.peek() != Some(b'[') {
                self.skip_stray(at, reading);
                continue;
            }
            let id = identifier(name, at, reading);
            while self.peek() == Some(b'[') {
                let Some(raw) = self.read_value(id.as_deref(), reading) else {
                    break;
                };
                self.values += 1;
                if self.values > MAX_VALUES {
                    return Err(reading.error(at, Limit::Values.refusal()));
                }
                if let Some(id) = &id {
                    values.push(Value {
                        id: id.clone(),
                        raw,
                        at,
                    });
                }
                self.skip_space();
            }
        }
    }

    /// Skips text that is neither a property nor punctuation.
    fn skip_stray(&mut self, start: usize, reading: &mut Reading<'_>) {
        while !matches!(self.peek(), None | Some(b';' | b'(' | b')' | b'['))
            && !starts_property(self.rest())
        {
            // A word is skipped whole, so that its end is not taken for an identifier.
            let character = self.rest().chars().next().map_or(0, char::len_utf8);
            self.at += word(self.rest()).len().max(character);
        }
        // At the end of the file it is the start of something cut off, which has its own warning.
        if self.peek().is_some() {
            let stray = self.text[start..self.at].trim_end();
            reading.warn(start, || {
                phrase!(
                    "file-sgf-stray-text",
                    "{text} is not SGF and was left out",
                    text = quote(stray)
                )
            });
        }
    }

    /// Returns `None` if the file ends inside the value.
    fn read_value(&mut self, id: Option<&str>, reading: &mut Reading<'_>) -> Option<&'a str> {
        let start = self.at + 1;
        let Some(mut end) = self.closing_bracket(start) else {
            self.at = self.text.len();
            return None;
        };
        // Some programs do not escape a "]" in a comment, or one that closes a "[" of the text.
        if !self.syntax_follows(end)
            && (matches!(id, Some("C" | "GC")) || self.text[start..end].contains('['))
            && let Some(later) = self.later_end(end)
        {
            reading.warn(end, || {
                phrase!(
                    "file-sgf-bare-bracket",
                    "this \"]\" has no backslash before it, but was read as part of the text"
                )
            });
            end = later;
        }
        self.at = end + 1;
        let raw = &self.text[start..end];
        if let Some(bracket) = swallowed_property(raw) {
            reading.warn(start + bracket, || {
                phrase!(
                    "file-sgf-swallowed-property",
                    "this looks like a property, but was read as text; a \"]\" before it may be \
                     missing or escaped"
                )
            });
        }
        Some(raw)
    }

    /// Where a text with a bare "]" in it really ends, as in `PB[Ann [3k]]`. It swallows no node or
    /// property.
    fn later_end(&mut self, mut end: usize) -> Option<usize> {
        if end < self.extension_fails_until {
            return None;
        }
        while let Some(next) = self.closing_bracket(end + 1)
            && is_prose(&self.text[end..next])
        {
            if self.syntax_follows(next) {
                return Some(next);
            }
            end = next;
        }
        self.extension_fails_until = end + 1;
        None
    }

    /// The offset of the next "]" that is not escaped.
    fn closing_bracket(&self, mut at: usize) -> Option<usize> {
        loop {
            match self.text.as_bytes().get(at)? {
                b']' => return Some(at),
                b'\\' => at += 2,
                _ => at += 1,
            }
        }
    }

    /// Whether what follows a "]" can follow a value.
    fn syntax_follows(&self, bracket: usize) -> bool {
        let rest = skip_space(&self.text[bracket + 1..]);
        rest.is_empty() || rest.starts_with([';', '(', ')', '[']) || starts_property(rest)
    }

    /// Moves past any white space, and returns the new offset.
    fn skip_space(&mut self) -> usize {
        if !self.peek().is_some_and(is_never_space) {
            self.at = self.text.len() - skip_space(self.rest()).len();
        }
        self.at
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }
}

/// The identifier that a name stands for. Before FF\[4\] a name could be padded with small letters:
/// `AddBlack` is `AB`.
fn identifier<'a>(name: &'a str, at: usize, reading: &mut Reading<'_>) -> Option<Cow<'a, str>> {
    let capitals = name.bytes().filter(u8::is_ascii_uppercase).count();
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        reading.warn(at, || {
            phrase!(
                "file-sgf-bad-identifier",
                "a value was left out, because {text} cannot name a property",
                text = quote(name),
            )
        });
        None
    } else if capitals == name.len() {
        Some(name.into())
    } else if capitals == 0 || name.len() == 2 {
        let id = name.to_ascii_uppercase();
        reading.warn(at, || {
            phrase!(
                "file-sgf-identifier-case",
                "the property {text} was read as {property}",
                text = quote(name),
                property = quote(&id),
            )
        });
        Some(id.into())
    } else {
        Some(name.chars().filter(char::is_ascii_uppercase).collect())
    }
}
