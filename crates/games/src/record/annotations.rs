//! What SGF's annotations say of a move and of the position after it.

use super::Properties;
use crate::phrase::{Phrase, phrase};

impl Properties {
    /// What the node says of its move and its position. Outside the stability promise.
    #[doc(hidden)]
    pub fn annotations(&self) -> Vec<Phrase> {
        let mut annotations = Vec::new();
        for (id, mut values) in self.entries() {
            // 2 is the emphatic form. TE with any other text is a title, in Nihon Ki-in files.
            match values.next().unwrap_or_default().trim() {
                "" | "1" => annotations.extend(plain(id)),
                "2" => annotations.extend(emphatic(id).or(plain(id))),
                _ => {}
            }
        }
        annotations
    }
}

fn plain(id: &str) -> Option<Phrase> {
    Some(match id {
        "TE" => phrase!("file-annotation-good-move", "Good move (!)"),
        "BM" => phrase!("file-annotation-bad-move", "Bad move (?)"),
        "IT" => phrase!("file-annotation-interesting-move", "Interesting move (!?)"),
        "DO" => phrase!("file-annotation-doubtful-move", "Doubtful move (?!)"),
        "GB" => phrase!("file-annotation-good-for-black", "Good for Black"),
        "GW" => phrase!("file-annotation-good-for-white", "Good for White"),
        "DM" => phrase!("file-annotation-even", "Even position"),
        "UC" => phrase!("file-annotation-unclear", "Unclear position"),
        _ => return None,
    })
}

fn emphatic(id: &str) -> Option<Phrase> {
    Some(match id {
        "TE" => phrase!("file-annotation-very-good-move", "Very good move (!!)"),
        "BM" => phrase!("file-annotation-very-bad-move", "Very bad move (??)"),
        "GB" => phrase!("file-annotation-very-good-for-black", "Very good for Black"),
        "GW" => phrase!("file-annotation-very-good-for-white", "Very good for White"),
        _ => return None,
    })
}
