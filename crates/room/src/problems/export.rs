//! A problem as a record, which reads back as the same problem.

use boardroom_games::record::crop::Crop;
use boardroom_games::record::{Move, Properties, Record};

use super::Problem;
use crate::log::Play;
use crate::rules::sgf::{self, Fact};

impl Problem {
    /// With all its author's lines and notes.
    pub(crate) fn record(&self) -> Record {
        let mut record = self.record_with(self.notes(0).clone());
        let root = record.properties_mut(0);
        Fact::GameName.put_among(root, &self.name);
        if self.crop != Crop::whole(self.size) {
            sgf::set_view(root, self.crop.top_left, self.crop.bottom_right);
        }
        // Nodes are added in their own order, so they keep their indices.
        for node in &self.nodes[1..] {
            add_move(&mut record, node.parent, node.play, node.notes.clone());
        }
        record
    }

    pub(super) fn record_with(&self, mut root: Properties) -> Record {
        let mut record =
            Record::new(self.kind, self.size).expect("a problem's board has been checked");
        root.set_to_play(Some(self.to_play));
        *record.properties_mut(0) = root;
        record
    }
}

/// A move that a damaged log has off the board is written as a pass.
pub(super) fn add_move(
    record: &mut Record,
    parent: usize,
    play: Option<Play>,
    notes: Properties,
) -> usize {
    let size = record.size();
    let play = play
        .map(|Play(color, point)| Move::new(color, point.filter(|&point| size.contains(point))));
    record
        .add_node(parent, play, notes)
        .expect("the parent is there, and the move is on the board")
}
