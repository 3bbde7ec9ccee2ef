//! A zip of records.

use std::io::{Cursor, Write};

use boardroom_games::record::{GameKind, MAX_BYTES};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{black, read, refusal, warnings};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn its_files_are_one_collection_in_the_order_of_their_names() {
    let games = read(zip(&[
        ("club/10.sgf", b"(;PB[Ten])"),
        ("club/2.sgf", b"(;PB[Two])(;PB[Too])"),
        ("__MACOSX/club/._2.sgf", b"\0\x05\x16\x07"),
        ("club/photo.jpg", b"\xFF\xD8\xFF"),
        ("README.txt", b"Round A1 was played first."),
        ("results.csv", b"A1,B2\nC3,H9"),
        ("othello.txt", b"f5d6"),
        ("renju.txt", b"h8i9"),
    ]));
    let listed: Vec<_> = (0..)
        .zip(games.records())
        .map(|(index, game)| (games.path_in_zip(index).unwrap(), game.kind(), black(game)))
        .collect();
    assert_eq!(
        listed,
        [
            ("club/2.sgf", GameKind::Go, "Two".into()),
            ("club/2.sgf", GameKind::Go, "Too".into()),
            ("club/10.sgf", GameKind::Go, "Ten".into()),
            ("othello.txt", GameKind::Othello, "".into()),
            ("renju.txt", GameKind::Gomoku, "".into()),
        ]
    );
    assert_eq!(warnings(&games), "");
}

#[test]
fn each_file_has_its_own_encoding() {
    let (japanese, ..) = encoding_rs::SHIFT_JIS.encode("(;CA[Shift_JIS]PB[本因坊])");
    let (korean, ..) = encoding_rs::EUC_KR.encode("(;CA[EUC-KR]PB[이세돌])");
    let games = read(zip(&[("a.sgf", &japanese), ("b.sgf", &korean)]));
    let players: Vec<_> = games.records().iter().map(black).collect();
    assert_eq!(players, ["本因坊", "이세돌"]);
}

#[test]
fn a_bad_file_is_named_and_costs_none_of_the_others() {
    let games = read(zip(&[
        ("a.sgf", b"(;B[aa])"),
        ("b.sgf", b"(;SZ[99])"),
        ("c.sgf", b"(;KM[750])"),
    ]));
    assert_eq!(games.records().len(), 2);
    let [of_komi, of_bad_file] = games.warnings() else {
        panic!("{}", warnings(&games));
    };
    assert_eq!(of_komi.game(), Some(1));
    assert!(of_komi.to_string().contains("c.sgf"), "{of_komi}");
    assert!(
        of_bad_file.to_string().contains("left out; in \"b.sgf\""),
        "{of_bad_file}"
    );
}

#[test]
fn a_zip_without_games_says_why() {
    let whole = zip(&[("a.sgf", b"(;B[aa])")]);
    // Its method is named in the file's own header, and again in the list of files.
    let mut bzip2 = whole.clone();
    let list = whole
        .windows(4)
        .position(|four| four == b"PK\x01\x02")
        .unwrap();
    bzip2[8] = 12;
    bzip2[list + 10] = 12;
    for (file, cause) in [
        (bzip2, "packed in a way that is not read"),
        (
            zip(&[("a.rmv", b"*rmv\nh8 i9 j7")]),
            "this is a Minesweeper file",
        ),
        (zip(&[]), "holds no game records"),
        (
            zip(&[("a.mine", b"2x1x1\n1H")]),
            "in \"a.mine\": this is a Minesweeper file",
        ),
        (zip(&[("inner.zip", &whole)]), "unpack it first"),
        (whole[..whole.len() - 9].to_vec(), "damaged or cut short"),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}

#[test]
fn the_limit_on_a_file_s_size_holds_for_all_that_is_unpacked() {
    let half = vec![0xFF; MAX_BYTES / 2 + 1];
    let picture = [b"\x89PNG", half.as_slice()].concat();
    let file = zip(&[("a.sgf", &picture), ("b.sgf", &picture)]);
    assert!(refusal(file).contains("unpacks to more than 64 MiB"));
}
