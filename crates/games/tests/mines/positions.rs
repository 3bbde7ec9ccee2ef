//! Positions as other programs save them, and as people type them.

use boardroom_games::mines::{self, Position};

use crate::{at, invariants};

#[test]
fn a_typed_grid_is_the_same_with_any_usual_symbols() {
    for file in [
        "01?\n01F\n01?",
        "0 1 H\r\n0 1 *\r\n0 1 H\r\n",
        "0\t1\t#\n0\t1\tm\n0\t1\t#",
        "0,1,-\n0,1,!\n0,1,-",
        "|0|1|.|\n|0|1|F|\n|0|1|.|",
        ". 1 _\n. 1 F\n. 1 _",
        "01■\n01⚑\n01■",
    ] {
        assert!(mines::looks_like_board(file.as_bytes()), "{file}");
        let reading = invariants::check(file.as_bytes()).unwrap();
        assert_eq!(reading.position().unwrap().rows(), ["01?"; 3], "{file}");
        assert_eq!(reading.flags(), [at(2, 1)], "{file}");
        assert!(reading.warnings()[0].contains("a first line such as 3x3x2"));
    }
}

#[test]
fn a_grid_of_a_usual_size_has_that_level_s_mines() {
    let file = format!("1{}\n", "?".repeat(29)).repeat(16);
    assert_eq!(mines::read(file.as_bytes()).unwrap().setup().mines(), 99);
}

#[test]
fn a_row_that_is_too_short_is_named() {
    let error = mines::read(b"01?\n 1?\n01?").unwrap_err().to_string();
    assert!(
        error.starts_with("line 2: this row of the Minesweeper position has 2"),
        "{error}"
    );
}

#[test]
fn a_number_that_cannot_have_its_mines_is_found() {
    let position = |rows: [&str; 2]| Position::from_rows(&rows, 2).unwrap();
    assert_eq!(
        position(["13?", "12?"]).first_short_of_room(),
        Some(at(0, 0))
    );
    assert_eq!(position(["02?", "02?"]).first_short_of_room(), None);
}
