//! What to tell someone whose file holds no record, in the terms of what it does hold.

use super::lines::lines;
use super::{archive, problem};
use crate::mines;
use crate::phrase::{Phrase, phrase};

/// How far into a text its kind shows.
const LINES_SEARCHED: usize = 40;

/// Each extension that is of one format only, and that format's name.
const FORMATS: [(&str, &str); 9] = [
    ("sgf", "SGF"),
    ("gib", "Tygem GIB"),
    ("ngf", "wBaduk NGF"),
    ("ugf", "Pandanet UGF"),
    ("ugi", "Pandanet UGI"),
    ("psq", "Gomocup PSQ"),
    ("ggf", "GGF"),
    ("obf", "OBF"),
    ("wtb", "WTHOR"),
];

/// In small letters. It is empty if the name has none.
pub(crate) fn extension(name: &str) -> String {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    extension.to_ascii_lowercase()
}

/// For the files that must not be searched for text. An archive can hold a game uncompressed, and
/// reading only that one would hide the rest.
pub(crate) fn by_signature(bytes: &[u8]) -> Option<Phrase> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|start| bytes.starts_with(start));
    if archive::is_zip(bytes) || starts(&[b"\x1F\x8B", b"7z\xBC\xAF", b"Rar!\x1A"]) {
        Some(phrase!(
            "file-archive",
            "the file is a compressed archive; unpack it first"
        ))
    } else if starts(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a", b"%PDF-"]) {
        Some(phrase!(
            "file-picture",
            "the file is a picture or a PDF, and a board cannot be read from one; open the game's \
             own file"
        ))
    } else if starts(&[b"\xFFRenLib\xFF"]) {
        Some(phrase!(
            "file-renlib",
            "the file is a RenLib library, which is not read; save the game as SGF, or paste its \
             moves, such as h8i9j7"
        ))
    } else {
        None
    }
}

/// Whether the text names points, which are nonetheless no moves of Othello or gomoku.
pub(super) fn is_of_another_game(text: &str) -> bool {
    is_chess(text) || mines::is_board_text(text)
}

pub(super) fn of_minesweeper() -> Phrase {
    phrase!(
        "file-of-minesweeper",
        "this is a Minesweeper file, which is opened by itself and holds no game with stones"
    )
}

pub(super) fn why(name: &str, bytes: &[u8], text: &str) -> Phrase {
    if text.trim().is_empty() {
        return problem::empty_file();
    }
    if mines::is_of_minesweeper(name, bytes) {
        return of_minesweeper();
    }
    if is_chess(text) {
        return phrase!(
            "file-of-chess",
            "this is a game of chess, which Boardroom does not read"
        );
    }
    let start: String = text.trim_start().chars().take(20).collect();
    if ["<!doctype html", "<html"]
        .iter()
        .any(|tag| start.to_ascii_lowercase().starts_with(tag))
    {
        return phrase!(
            "file-web-page",
            "the file is a web page with no game in it; download the game itself from that page"
        );
    }
    let extension = extension(name);
    if let Some(&(_, format)) = FORMATS.iter().find(|(own, _)| *own == extension) {
        return phrase!(
            "file-no-record-of-format",
            "no game record was found: the file is named like {format}, but does not start as one; \
             it may be damaged or cut short",
            format = format,
        );
    }
    phrase!(
        "file-no-record",
        "no game record was found: the file is none of the records of Go (SGF, GIB, NGF, UGF, a \
         Sensei's Library diagram), gomoku (h8i9j7, PSQ) or Othello (f5d6c3, a board, GGF, WTHOR), \
         and no Minesweeper file"
    )
}

/// No other game's moves have a piece's letter before their square, or castle.
fn is_chess(text: &str) -> bool {
    let is_piece_move = |word: &str| {
        let play = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        play == "O-O"
            || matches!(
                play.as_bytes(),
                [b'N' | b'Q' | b'R' | b'K', b'a'..=b'h', b'1'..=b'8']
            )
    };
    let start = lines(text).take(LINES_SEARCHED);
    let mut moves = start.skip_while(|line| !line.text.starts_with("1."));
    moves.any(|line| line.text.split_whitespace().any(is_piece_move))
}
