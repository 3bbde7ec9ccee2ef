use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::{DATA, run, run_with};

#[test]
fn show_gives_the_fixed_fields_and_the_measures() {
    let layout = json!({
        "file": "-", "number": 1, "game": "mines", "width": 4, "height": 1, "moves": 0,
        "rows": ["????"], "black": null, "white": null, "komi": null, "result": null,
        "mines": 1, "bbbv": 2, "openings": 1, "layout": [".*.."], "start": [3, 0],
    });
    assert_eq!(
        run("record show - --json", "4x1:3,0,u4").objects(),
        [layout]
    );
    let position = &run("record show - --json", "4x1x2\nF1HH").objects()[0];
    assert_eq!(
        json!([position["rows"], position["bbbv"], position["layout"]]),
        json!([["F1??"], null, null])
    );
    let facts = "File     -\nGame     Minesweeper, 4x1\nMines    1\n3BV      2\n\
                 Openings 1\nStart    row 0, column 3\n";
    assert_eq!(
        run("record show -", "4x1:3,0,u4").out,
        format!("{facts}\n. * . .\n")
    );
}

#[test]
fn convert_writes_mbf_and_mine_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    let convert = |input: &str, output: &str, piped: &str| {
        run_with(
            [
                "record",
                "convert",
                input,
                folder.path().join(output).to_str().unwrap(),
            ],
            piped,
        )
    };
    for name in ["lab.mbf", "lab.mine"] {
        assert_eq!(convert("lab-plain.sgt", name, "").status, 0);
        assert_eq!(
            fs::read(folder.path().join(name)).unwrap(),
            fs::read(format!("{DATA}/boards/{name}")).unwrap()
        );
    }
    convert("lab.mbf", "out.sgf", "").assert_fails(
        1,
        "lab.mbf: a Minesweeper board is written as .mbf or .mine",
    );
    convert("-", "out.mbf", "(;B[aa])")
        .assert_fails(1, ".mbf and .mine are for Minesweeper boards");
    convert("-", "out.mbf", "3x1x1\nHHH").assert_fails(1, "does not show where all its mines are");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_damaged_board_gets_the_error_of_its_own_format() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("cut.mbf");
    fs::write(&path, b"\x09\x09\x00\x0A\x01\x01").unwrap();
    run_with(["record", "show", path.to_str().unwrap()], "")
        .assert_fails(1, "cut.mbf: this is not a sound MBF board");
    run("record show -", "3x2x1\nHHH\nH").assert_fails(1, "-: line 3: the row has 1 cells, not 3");
    run("record show lab.mbf --move 3", "").assert_fails(1, "there is no move 3");
}
