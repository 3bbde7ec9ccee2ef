//! What a review writes into a record, whichever game it is of.

use super::{Move, Properties, Record};

impl Properties {
    /// Notes what a move was worth. A comment that is there already stays, and a second review does
    /// not repeat its sentence. Outside the stability promise.
    #[doc(hidden)]
    pub fn add_verdict(&mut self, sentence: &str, for_black: f64, is_mistake: bool) {
        let comment = match self.comment() {
            None => sentence.to_owned(),
            Some(old) if old.contains(sentence) => old,
            Some(old) => format!("{old}\n\n{sentence}"),
        };
        self.set_comment(&comment);
        // Only a bad name for a property is refused.
        let _ = self.set_text("V", &for_black.to_string());
        if is_mistake && !self.has("BM") {
            let _ = self.set("BM", ["1"]);
        }
    }
}

impl Record {
    /// Adds a variation in the place of a node, following any of its moves that the record has.
    /// Outside the stability promise.
    #[doc(hidden)]
    pub fn add_line_beside(&mut self, node: usize, line: &[Move]) {
        let Some(mut parent) = self.parent(node) else {
            return;
        };
        for &play in line {
            let existing = self
                .children(parent)
                .find(|&child| self.play(child) == Some(play));
            if let Some(child) = existing {
                parent = child;
                continue;
            }
            let Ok(added) = self.add_node(parent, Some(play), Properties::default()) else {
                return;
            };
            parent = added;
        }
    }
}
