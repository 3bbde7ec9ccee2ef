use std::fs;
use std::path::{Path, PathBuf};

use boardroom_games::mines::{self, Game, Layout, Reading};
use boardroom_games::record;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{DATA, at, game_on, invariants};

const REPLAY: &[u8] =
    b"RawVF_Version: Rev6\nPlayer: \xCD\xF5\nWidth: 3\nHeight: 2\nMines: 1\nSquareSize: 24\r\n\
    Board:\n*00\n000\nEvents:\n-0.01 mv 0 0 (1 1)\n0.00 lc 2 1 (50 30)\n0.00 lr 2 1 (50 30) (l)\n";

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{DATA}/boards/{name}")).unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    assert!(mines::looks_like_board(bytes.as_ref()));
    invariants::check(bytes.as_ref()).unwrap()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn every_row_of_the_expected_table_holds() {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 13);
    for row in table.lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let layout = read(sample(file)).into_layout().unwrap();
        let size = layout.setup().size();
        let mines = layout.setup().mines();
        let measures = [
            size.width().into(),
            size.height().into(),
            mines,
            layout.bbbv(),
            layout.openings(),
        ];
        assert_eq!(
            format!(
                "{file}\t{}",
                measures.map(|measure| measure.to_string()).join("\t")
            ),
            row
        );
    }
}

#[test]
fn one_board_is_the_same_in_every_format_and_is_written_as_other_programs_write_it() {
    let expert = read(sample("expert.url")).into_layout().unwrap();
    assert_eq!(expert.to_mine().into_bytes(), sample("expert.mine"));
    assert_eq!(read(sample("expert.mbf")).layout(), Some(&expert));
    let lab = read(sample("lab.mine")).into_layout().unwrap();
    assert_eq!(lab.to_mbf(), sample("lab.mbf"));
    assert_eq!(read(sample("lab-plain.sgt")).layout(), Some(&lab));
}

#[test]
fn a_masked_id_starts_on_a_blank() {
    for (file, start) in [
        ("beginner-masked.sgt", at(1, 1)),
        ("dense-masked.sgt", at(3, 9)),
    ] {
        let reading = read(sample(file));
        assert_eq!(reading.start(), Some(start));
        assert!(
            game_on(reading.into_layout().unwrap())
                .reveal(start)
                .unwrap()
                .len()
                >= 9
        );
    }
}

#[test]
fn a_replay_gives_its_board_and_takes_its_start_from_the_pixels() {
    let reading = read(REPLAY);
    assert_eq!(reading.start(), Some(at(2, 1)));
    assert_eq!(reading.layout().unwrap().rows(), ["*..", "..."]);
}

#[test]
fn text_is_read_as_editors_and_browsers_leave_it() {
    let utf16: Vec<u8> = "\u{FEFF}3x1x1\r\nF10\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read(utf16).layout().unwrap().rows(), ["*.."]);
    for text in [
        "\u{FEFF}\n 3 X 1 x 1 \rf10\r\r\x1A",
        "3x1x1\nH10",
        "3x1:8",
        "3x1n1a:2,0,u8\r\n",
        "https://example.org/puzzles/js/mines.html#3x1%3A2%2C0%2Cu8",
        "https://example.org/play?m=G&amp;b=31#top",
        "b=003001&m=g",
    ] {
        let reading = read(text);
        assert_eq!(
            (reading.layout().map(Layout::rows), reading.warnings()),
            (Some(vec!["*..".into()]), &[][..])
        );
    }
}

#[test]
fn a_position_has_a_layout_only_if_it_shows_every_mine_where_the_numbers_allow() {
    let partial = read("4x1x2\nF1HH");
    assert_eq!(partial.position().unwrap().rows(), ["?1??"]);
    assert_eq!(
        (partial.layout(), partial.flags(), partial.warnings()),
        (None, &[at(0, 0)][..], &[][..])
    );
    assert_eq!(read("4x1x2\nF1H?").layout().unwrap().rows(), ["*..*"]);
    let wrong = read("4x1x2\nF1FH");
    assert_eq!(wrong.layout(), None);
    assert!(wrong.warnings()[0].contains("the number at [1, 0] does not fit"));
    assert_eq!(Game::new(wrong.setup()).flags_left(), 2);
}

#[test]
fn what_is_doubtful_gets_a_warning() {
    for (text, warning) in [
        ("3x1n2:8", "says 2 mines, but its layout has 1"),
        ("3x1:0,0,u8", "the start cell [0, 0] is a mine"),
        (
            "3x1:8\n\n3x1:4",
            "line 3: everything after the first board is ignored",
        ),
        (
            "3x1x1\n19H",
            "line 2, column 2: '9' is read as a hidden cell",
        ),
    ] {
        assert!(read(text).warnings()[0].contains(warning), "{text}");
    }
}

#[test]
fn an_error_names_the_place_and_the_cause() {
    for (bytes, cause) in [
        (&b""[..], "the file is empty"),
        (b"hello", "not a Minesweeper board"),
        (
            b"\x03\x03\x00\x02\x00\x00",
            "mine count of 2 needs 8 bytes, not 6",
        ),
        (
            b"\x03\x03\x00\x01\x03\x00",
            "the mine at [3, 0] is off the 3x3 board",
        ),
        (
            b"\x03\x03\x00\x02\x01\x01\x01\x01",
            "the mine at [1, 1] is given twice",
        ),
        (b"3x2x1\nHHH\nHH", "line 3: the row has 2 cells, not 3"),
        (b"3x2x1\nHHH", "ends after 1 of the 2 rows"),
        (
            b"3x2x6\nHHH\nHHH",
            "line 1: 6 is too many mines for a 3x2 board",
        ),
        (b"300x2x6", "line 1: a board cannot be 300x2"),
        (b"9x9n10#12345", "holds no layout"),
        (b"9x9:r10,u,ab12", "holds no layout"),
        (b"3x1:3,0,u8", "the start cell 3,0 is off the 3x1 board"),
        (b"3x3:u8", "take 3 digits, but there are 1"),
        (b"?b=31&m=z", "character 1 of the mines is 'z'"),
        (b"?b=310&m=g", "b= must be 1, 2, 3"),
        (
            b"RawVF_Version: Rev6\nWidth: 2\nBoard:\n*0",
            "no Height line",
        ),
        (
            b"RawVF_Version: Rev6\nWidth: 2\nHeight: 1\nBoard:\n*0\n00",
            "line 6: the board has more rows",
        ),
    ] {
        let error = mines::read(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_input_that_fuzzing_found_keeps_the_invariants() {
    for path in files_under(&Path::new(DATA).join("../fuzz")) {
        crate::invariants::check(&fs::read(path).unwrap());
    }
}

#[test]
fn no_record_is_taken_for_a_board() {
    let files = files_under(Path::new(DATA).parent().unwrap());
    let others: Vec<_> = files
        .iter()
        .filter(|path| !path.starts_with(DATA) && !path.ends_with("rawvf-no-version.rawvf"))
        .collect();
    assert!(others.len() > 20);
    for path in others {
        assert!(
            !mines::looks_like_board(&fs::read(path).unwrap()),
            "{}",
            path.display()
        );
    }
    let rows = "        \n".repeat(3) + "   WB   \n   BW   \n" + &"        \n".repeat(3);
    for text in [
        "(;C[see ?b=31&m=g])".to_owned(),
        format!("3x1:8\nBob\nBob\n{rows}"),
    ] {
        assert!(
            record::read(text.as_bytes()).is_ok() && !mines::looks_like_board(text.as_bytes()),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_board_is_refused_or_survives_saving(
        file in prop::sample::select(&["lab.mbf", "lab.mine", "beginner-masked.sgt", "expert.url", "replay"]),
        changes in prop::collection::vec(any::<(prop::sample::Index, Option<u8>)>(), 1..4),
    ) {
        let mut bytes = if file == "replay" { REPLAY.to_vec() } else { sample(file) };
        for (place, byte) in changes {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, byte);
        }
        invariants::check(&bytes);
    }
}
