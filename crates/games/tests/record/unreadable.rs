//! A file that holds no record is refused in the terms of what it does hold.

use boardroom_games::mines;
use boardroom_games::record::{self, ReadOptions};

/// What a person is told of a file, whichever reader it is for.
fn told(name: &str, bytes: &[u8]) -> String {
    if mines::is_meant_as_board(name, bytes) {
        return mines::read_named(name, bytes).unwrap_err().to_string();
    }
    let options = ReadOptions {
        name,
        ..ReadOptions::default()
    };
    record::read_with(bytes, options).unwrap_err().to_string()
}

#[test]
fn an_error_names_the_kind_of_file() {
    let files: [(&str, &[u8], &str); 15] = [
        ("", b"1. d4 d5 2. c4 e6\n3. a3 Qe7", "a game of chess"),
        (
            "",
            b"PK\x05\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            "holds no game records",
        ),
        ("", b"Level: Beginner\nBoard:\n0*\n", "no Width line"),
        ("", b"1. e4 e5 2. Nf3 Nc6", "a game of chess"),
        ("game.sgf", b"<!DOCTYPE html><p>Log in", "a web page"),
        ("game.sgf", b"\x89PNG\r\n", "a picture"),
        ("games.rar", b"Rar!\x1A\x07(;B[aa])", "compressed archive"),
        ("book.lib", b"\xFFRenLib\xFF\x03", "a RenLib library"),
        ("game.GIB", b"\\H", "named like Tygem GIB"),
        ("game.ugi", b"[Head", "named like Pandanet UGI"),
        (
            "",
            b"*rmv\0\x01\0",
            "RMV replay of Minesweeper is cut short",
        ),
        (
            "",
            b"\x11Minesweeper Cl",
            "MVF replay of Minesweeper is cut short",
        ),
        ("game.avf", b"4", "AVF replay of Minesweeper is damaged"),
        ("", b"RawVF_Version: Rev5\nWidth: 8\n", "no Board: line"),
        ("", b"9x9x10\nHHHHHHHHH\n", "row"),
    ];
    for (name, bytes, kind) in files {
        let error = told(name, bytes);
        assert!(error.contains(kind), "{error}");
        assert!(!error.contains("Othello"), "{error}");
    }
}

#[test]
fn a_minesweeper_board_that_is_cut_anywhere_gets_no_list_of_go_formats() {
    for name in ["expert.mbf", "expert.mine", "lab-plain.sgt"] {
        let whole = std::fs::read(crate::data("mines/boards").join(name)).unwrap();
        for length in 1..whole.trim_ascii_end().len() {
            let cut = &whole[..length];
            assert!(mines::is_meant_as_board(name, cut), "{name} at {length}");
        }
    }
}
