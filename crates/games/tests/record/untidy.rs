//! SGF that breaks the grammar: what is made of it, and what the user is told.

use boardroom_games::record::GameKind;

use crate::{game, read, refusal, tree, warnings};

#[test]
fn harmless_untidiness_is_read_in_silence() {
    for (file, expected) in [
        ("(;B[aa](W[bb])(W[cc]))", "(;B[aa](;W[bb])(;W[cc]))"),
        (
            "Hi (;-) (see [1]) (Black [3k]) (;B[aa]) bye (;-)",
            "(;B[aa])",
        ),
        (
            "(;\u{a0}B[ aa ]\u{3000};W[b\nb];B[c\\\nc])",
            "(;B[aa];W[bb];B[cc])",
        ),
        (r"(;SZ[9]\r\nC[x]\n;B[aa])", "(;SZ[9]C[x];B[aa])"),
        ("(;SZ[]GM[]AB[aa]AB[bb])", "(;AB[aa][bb])"),
        ("(;SZ[9x7])", "(;SZ[9:7])"),
        ("(;B[aa]())", "(;B[aa])"),
        ("(;C[a])\u{feff}(;C[b])", "(;C[a])(;C[b])"),
        ("(;C[\n\\\\HS\n])", "(;C[\\\\HS])"),
    ] {
        assert_eq!(
            (tree(&read(file)), warnings(&read(file))),
            (expected.to_owned(), String::new()),
            "{file}"
        );
    }
}

#[test]
fn a_repair_comes_with_a_warning() {
    for (file, expected, warning) in [
        (
            "(;PB[Ann [3k]]PW[Bo];B[aa])",
            r"(;PB[Ann [3k\]]PW[Bo];B[aa])",
            "column 13: this \"]\" has no backslash",
        ),
        (
            "(;C[ann [3k]: hi :] ok];B[aa])",
            r"(;C[ann [3k\]: hi :\] ok];B[aa])",
            "read as part of the text",
        ),
        (
            "(;C[a] oops! B[aa];W[bb])",
            "(;C[a]B[aa];W[bb])",
            "\"oops!\" is not SGF",
        ),
        ("(;C[a] oops;B[aa])", "(;C[a];B[aa])", "\"oops\" is not SGF"),
        (
            r"(;C[dir\];B[aa];W[bb])",
            r"(;C[dir\];B[aa];W[bb])",
            "column 12: this looks like a property",
        ),
        (
            "(;PB[Ann PW[Bo])",
            "(;PB[Ann PW[Bo])",
            "may be missing or escaped",
        ),
        (
            "(;B[aa]W[bb];B[cc])",
            "(;B[aa];W[bb];B[cc])",
            "a second move",
        ),
        (
            "(;sz[9];b[aa])",
            "(;SZ[9];B[aa])",
            "\"sz\" was read as \"SZ\"",
        ),
        ("(;Sz[9])", "(;SZ[9])", "\"Sz\" was read as \"SZ\""),
        (
            "(;X2B[aa];B[bb])",
            "(;;B[bb])",
            "\"X2B\" cannot name a property",
        ),
        ("(;B[PD];W[pass])", "(;B[pd];W[])", "in capitals"),
        (
            "(;PB[a];SZ[9];B[aa])",
            "(;SZ[9]PB[a];SZ[9];B[aa])",
            "taken from the second node",
        ),
        ("(;SZ[9]SZ[13])", "(;SZ[9])", "SZ is given twice"),
        (
            "(;B[aa](;W[bb]);W[cc])",
            "(;B[aa](;W[bb])(;W[cc]))",
            "follow a closed variation",
        ),
        ("(;B[aa]);W[bb])", "(;B[aa])", "outside any game"),
        (
            "(;B[aa])(;W[bb]))",
            "(;B[aa])(;W[bb])",
            "game 2, line 1, column 9: this game starts with a move",
        ),
        (
            "(;B[aa](;GM[1];B[bb]))",
            "(;B[aa];GM[1];B[bb])",
            "a \")\" may be missing",
        ),
        ("(;SZ[9]AB[zz])", "(;SZ[9]AB[zz])", "reaches off the board"),
        ("(;LB[a])", "(;LB[a])", "names no point"),
        ("(;KM[lots])", "(;KM[lots])", "not a number"),
        ("(;KM[361])", "(;KM[361])", "very large"),
        (
            "(;B[aa];W[aa])",
            "(;B[aa];W[aa])",
            "move 2 at A19 replaces a stone",
        ),
    ] {
        let games = read(file);
        assert_eq!(tree(&games), expected);
        assert!(
            warnings(&games).contains(warning),
            "{file}: {}",
            warnings(&games)
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    for (file, start) in [
        ("", "the file is empty"),
        ("Dear Ann (hello)", "no game record was found"),
        ("PK\x03\x04(;B[aa])", "the zip is damaged"),
        (
            "(;SZ[53])",
            "line 1, column 3: the board is 53x53, but each side must be from 1 to 52",
        ),
        ("(;SZ[0])", "line 1, column 3: the board is 0x0"),
        (
            "(;\r\nC[é]SZ[big])",
            "line 2, column 5: the board size \"big\"",
        ),
        (
            "(;)\r(;GM[3])",
            "game 2, line 2, column 3: the game (GM) is \"3\"",
        ),
        (
            "(;B[Q16])",
            "line 1, column 3: the move \"Q16\" names no point",
        ),
        ("(;B[aa;W[bb])", "line 1, column 3: the move \"aa;W[bb\""),
        ("(;B[\x1b[2J])", "line 1, column 3: the move \"\\u{1b}[2J\""),
    ] {
        assert!(
            refusal(file).starts_with(start),
            "{file}: {}",
            refusal(file)
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_or_warned_of() {
    let file = "(;SZ[9]PB[Zoë];B[aa]C[a\\]b](;W[bb])(;W[cc]AB[dd][ee]))(;SZ[9];B[aa])".as_bytes();
    let between_games = file.len() - "(;SZ[9];B[aa])".len();
    for length in (0..file.len()).filter(|&length| length != between_games) {
        if let Ok(games) = boardroom_games::record::read(&file[..length]) {
            assert!(
                warnings(&games).contains("ends in the middle"),
                "{}",
                String::from_utf8_lossy(&file[..length])
            );
        }
    }
}

#[test]
fn a_cut_is_reported_even_after_many_other_warnings() {
    let told = warnings(&read(format!("(;SZ[9]{};B[a", ";B[zz]".repeat(500))));
    assert_eq!(told.lines().count(), 12);
    assert!(
        told.contains("ends in the middle") && told.ends_with("further warnings not shown: 490")
    );
}

#[test]
fn a_header_in_the_second_node_keeps_what_the_root_said() {
    for file in [
        "(;GM[4];SZ[9];B[aa])",
        "(;SZ[9];GM[4];B[aa])",
        "(;;GM[4]SZ[9];B[aa])",
    ] {
        assert_eq!(
            (game(file).kind(), game(file).size().width()),
            (GameKind::Gomoku, 9),
            "{file}"
        );
    }
}
