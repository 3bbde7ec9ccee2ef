//! Writes a record as SGF.

use super::{AS_WRITTEN, HEADER, OF_LAST_MOVE, game_number, points, repairs, value};
use crate::Cell;
use crate::record::equipment::PENTE;
use crate::record::tree::Visit;
use crate::record::{GameKind, Properties, Record};

/// A line of the file ends before the next node once it is this long.
const LINE_LENGTH: usize = 72;

impl Record {
    /// The record as an SGF FF\[4\] file in UTF-8. A pass is written as `[]`.
    pub fn to_sgf(&self) -> String {
        let mut out = String::new();
        // 0 while the line is the root's, which has one to itself.
        let mut line_start = 0;
        for visit in self.tour() {
            match visit {
                Visit::Enter(0) => self.write_root(&mut out),
                Visit::Enter(node) => {
                    let forks = self.starts_variation(node);
                    if forks || line_start == 0 || out.len() - line_start >= LINE_LENGTH {
                        out.push('\n');
                        line_start = out.len();
                    }
                    out.push_str(if forks { "(;" } else { ";" });
                    self.write_move(node, &mut out);
                    self.write_properties(node, self.properties(node), &mut out);
                    self.write_turn_after_move(node, &mut out);
                }
                Visit::Leave(node) if self.starts_variation(node) => out.push(')'),
                Visit::Leave(_) => {}
            }
        }
        out + ")\n"
    }

    fn starts_variation(&self, node: usize) -> bool {
        self.parent(node)
            .is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    fn write_root(&self, out: &mut String) {
        let width = self.size().width();
        let height = self.size().height();
        let size = if width == height {
            width.to_string()
        } else {
            format!("{width}:{height}")
        };
        out.push_str(&format!(
            "(;GM[{}]FF[4]CA[UTF-8]SZ[{size}]",
            game_number(self.kind())
        ));
        let mut root = self.properties(0).clone();
        if repairs::would_be_repaired(self) {
            root.put_text(AS_WRITTEN, "1");
        }
        // Only the name of the rules tells Pente from gomoku.
        if self.kind() == GameKind::Pente {
            root.put_text("RU", PENTE);
        }
        for id in HEADER {
            root.remove(id);
        }
        self.write_properties(0, &root, out);
        self.write_move(0, out);
        self.write_turn_after_move(0, out);
    }

    fn write_properties(&self, node: usize, properties: &Properties, out: &mut String) {
        for (id, values) in properties.entries() {
            if id != "PL" || self.play(node).is_none() {
                write_property(id, values, out);
            }
        }
    }

    fn write_turn_after_move(&self, node: usize, out: &mut String) {
        let properties = self.properties(node);
        if self.play(node).is_some() && properties.has("PL") {
            out.push(';');
            write_property("PL", properties.values("PL").take(1), out);
            write_property(OF_LAST_MOVE, ["1"].into_iter(), out);
        }
    }

    fn write_move(&self, node: usize, out: &mut String) {
        let Some(play) = self.play(node) else { return };
        out.push(Cell::from(play.color()).symbol());
        out.push('[');
        if let Some(letters) = play.point().and_then(points::letters) {
            out.extend(letters);
        }
        out.push(']');
    }
}

fn write_property<'a>(id: &str, values: impl Iterator<Item = &'a str>, out: &mut String) {
    out.push_str(id);
    for stored in values {
        out.push('[');
        value::write_raw(stored, out);
        out.push(']');
    }
}
