//! The arrows of a node. A record's properties are only a list, so a node whose arrows have been
//! edited keeps them apart, where one can be found and removed without going through the others.

use std::collections::BTreeMap;
use std::sync::Arc;

use boardroom_games::Point;
use boardroom_games::record::Properties;

use super::Node;

/// Its tail and its head.
type Arrow = (Point, Point);

#[derive(Clone, Default)]
pub(crate) struct Arrows {
    /// In the order of drawing.
    by_number: BTreeMap<u64, Arrow>,
    numbers: BTreeMap<Arrow, u64>,
}

impl Arrows {
    fn set(&mut self, arrow: Arrow, is_present: bool) {
        if let Some(number) = self.numbers.remove(&arrow) {
            self.by_number.remove(&number);
        }
        if is_present {
            let number = self.by_number.keys().next_back().map_or(0, |last| last + 1);
            self.by_number.insert(number, arrow);
            self.numbers.insert(arrow, number);
        }
    }
}

impl Node {
    pub(crate) fn arrows(&self) -> Box<dyn Iterator<Item = Arrow> + '_> {
        match &self.edited_arrows {
            Some(arrows) => Box::new(arrows.by_number.values().copied()),
            None => Box::new(self.notes.arrows()),
        }
    }

    /// Its notes with all its arrows, as a record holds them.
    pub(crate) fn whole_notes(&self) -> Properties {
        let mut notes = self.notes.clone();
        if self.edited_arrows.is_some() {
            notes.set_arrows(self.arrows());
        }
        notes
    }

    pub(super) fn has_arrow(&self, arrow: Arrow) -> bool {
        match &self.edited_arrows {
            Some(arrows) => arrows.numbers.contains_key(&arrow),
            None => self.notes.arrows().any(|own| own == arrow),
        }
    }

    pub(super) fn set_arrow(&mut self, arrow: Arrow, is_present: bool) {
        let notes = &mut self.notes;
        let arrows = self.edited_arrows.get_or_insert_with(|| {
            let mut arrows = Arrows::default();
            for arrow in notes.arrows() {
                arrows.set(arrow, true);
            }
            Arc::new(arrows)
        });
        let arrows = Arc::make_mut(arrows);
        arrows.set(arrow, is_present);
        // One arrow stays among the notes. It keeps the arrows' place there, and shows that the node
        // is not bare.
        notes.set_arrows(arrows.by_number.values().next().copied());
    }
}
