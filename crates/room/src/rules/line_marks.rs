//! How the authors of problems mark a line as right or wrong.

use boardroom_games::record::Properties;
use serde::{Deserialize, Serialize};

use super::sgf;
use crate::tree::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum LineMark {
    Right,
    Wrong,
}

/// What a node says of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marked {
    pub mark: LineMark,
    /// It stands over a line, whose moves are yet to be played. Otherwise it ends one.
    pub is_heading: bool,
}

/// Words in capitals that are meant for a program, anywhere in a comment.
const RIGHT: &str = "RIGHT";
const WRONG: &str = "WRONG";
const KEYWORDS: [&str; 5] = [RIGHT, WRONG, "CHOICE", "FORCE", "NOTTHIS"];

/// What a comment or a node's name starts with, in small letters.
const VERDICTS: [(&str, LineMark); 5] = [
    ("correct", LineMark::Right),
    ("also correct", LineMark::Right),
    ("wrong", LineMark::Wrong),
    ("incorrect", LineMark::Wrong),
    ("failure", LineMark::Wrong),
];

/// What Chinese, Japanese and Korean books call the diagram of an answer, and of a failure.
const HEADINGS: [(&str, LineMark); 6] = [
    ("正解", LineMark::Right),
    ("정해", LineMark::Right),
    ("정답", LineMark::Right),
    ("失败", LineMark::Wrong),
    ("失敗", LineMark::Wrong),
    ("실패", LineMark::Wrong),
];

/// Longer than any of those words, in characters.
const OPENING: usize = 16;

/// What a node's comment or name says. A keyword counts before anything else.
pub(crate) fn in_words(notes: &Properties) -> Option<Marked> {
    if notes.is_empty() {
        return None;
    }
    let comment = notes.comment().unwrap_or_default();
    let ending = |mark| Marked {
        mark,
        is_heading: false,
    };
    if find_keyword(&comment, RIGHT).is_some() {
        return Some(ending(LineMark::Right));
    }
    if find_keyword(&comment, WRONG).is_some() {
        return Some(ending(LineMark::Wrong));
    }
    if let Some(mark) = opening_word(&comment, &VERDICTS) {
        return Some(ending(mark));
    }
    let name = sgf::node_name(notes);
    let mark = opening_word(&comment, &HEADINGS)
        .or(opening_word(&name, &HEADINGS))
        .or(opening_word(&name, &VERDICTS))?;
    Some(Marked {
        mark,
        is_heading: true,
    })
}

/// What a node says in words, or else by calling its move good or bad.
pub(crate) fn of(notes: &Properties) -> Option<Marked> {
    if let Some(marked) = in_words(notes) {
        return Some(marked);
    }
    let mark = if sgf::is_good_move(notes) {
        LineMark::Right
    } else if sgf::is_bad_move(notes) {
        LineMark::Wrong
    } else {
        return None;
    };
    Some(Marked {
        mark,
        is_heading: true,
    })
}

/// The mark of a node in a room's tree. No line leads to one before the first move.
pub(crate) fn after_move(node: &Node) -> Option<LineMark> {
    if node.moves == 0 {
        return None;
    }
    Some(of(&node.notes)?.mark)
}

/// A comment as people are to read it.
pub(crate) fn without_keywords(comment: &str) -> String {
    without(comment, &KEYWORDS)
}

/// A comment with this mark's keyword in place of any other's.
pub(crate) fn with_keyword(comment: &str, mark: Option<LineMark>) -> String {
    let rest = without(comment, &[RIGHT, WRONG]);
    let keyword = match mark {
        Some(LineMark::Right) => RIGHT,
        Some(LineMark::Wrong) => WRONG,
        None => return rest,
    };
    format!("{keyword}\n{rest}").trim_end().to_owned()
}

fn without(comment: &str, keywords: &[&str]) -> String {
    let mut text = comment.to_owned();
    for keyword in keywords {
        let mut kept = String::new();
        let mut rest = text.as_str();
        while let Some(start) = find_keyword(rest, keyword) {
            kept += &rest[..start];
            rest = rest[start + keyword.len()..].trim_start_matches(['!', '.', ':', ',', ' ']);
        }
        text = kept + rest;
    }
    text.trim().to_owned()
}

/// Programs join a keyword to the next word or keyword. But "COPYRIGHT" holds none.
fn find_keyword(comment: &str, keyword: &str) -> Option<usize> {
    let is_own_word = |&start: &usize| {
        let before = &comment[..start];
        !before.ends_with(|c: char| c.is_ascii_uppercase())
            || KEYWORDS.iter().any(|other| before.ends_with(other))
    };
    let mut starts = comment.match_indices(keyword).map(|(start, _)| start);
    starts.find(is_own_word)
}

fn opening_word(text: &str, words: &[(&str, LineMark)]) -> Option<LineMark> {
    let opening: String = text.trim_start().chars().take(OPENING).collect();
    let opening = opening.to_lowercase();
    let &(_, mark) = words.iter().find(|(word, _)| opening.starts_with(word))?;
    Some(mark)
}
