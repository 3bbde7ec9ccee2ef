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
        "01x\n01F\n01x",
        "01■\n01⚑\n01■",
    ] {
        assert!(mines::looks_like_board(file.as_bytes()), "{file}");
        let reading = invariants::check(file.as_bytes()).unwrap();
        assert_eq!(reading.position().unwrap().rows(), ["01?"; 3], "{file}");
        assert_eq!(reading.flags(), [at(2, 1)], "{file}");
        assert!(reading.warnings()[0].contains("a first line such as 3x3x2"));

        let with_total = invariants::check(format!("3x3x4\n{file}").as_bytes()).unwrap();
        assert_eq!(with_total.position().unwrap().rows(), ["01?"; 3], "{file}");
        assert_eq!(
            (with_total.flags(), with_total.setup().mines()),
            (reading.flags(), 4)
        );
        assert_eq!(with_total.warnings(), [""; 0]);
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
fn the_fewest_numbers_that_contradict_each_other_are_found() {
    let clash = |rows: &[&str]| Position::from_rows(rows, 3).unwrap().contradiction();
    assert_eq!(clash(&["13?", "12?"]), [at(0, 0)]);
    assert_eq!(clash(&["1???????", "1??2?40?"]), [at(5, 1), at(6, 1)]);
    // Only the total is wrong.
    assert_eq!(clash(&["1?", "??"]), []);
}

#[test]
fn a_hint_can_be_asked_for_near_a_cell() {
    let position = Position::from_rows(&["0?????????0"], 1).unwrap();
    for (near, safe) in [(2, 1), (8, 9)] {
        assert_eq!(
            position.hint_near(at(near, 0), &[]).unwrap().safe(),
            [at(safe, 0)]
        );
    }
}
