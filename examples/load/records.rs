//! Large records, each within the limits on a file.

use std::fmt::Write;

/// One line of moves on a 19x19 board.
pub(crate) fn long_line(moves: usize) -> String {
    line_with_notes(moves, "")
}

/// About 60 MB, nearly all of it comments.
pub(crate) fn much_text() -> String {
    line_with_notes(20_000, &format!("C[{}]", "A comment. ".repeat(272)))
}

/// As many nodes as a room takes, with as many properties as a file may have.
pub(crate) fn tiny_properties() -> String {
    let mut notes = String::new();
    for letter in 'A'..='J' {
        write!(notes, "X{letter}[1234567]").unwrap();
    }
    line_with_notes(499_000, &notes)
}

/// As many nodes as a file may have. No room takes it, but it can be listed.
pub(crate) fn most_nodes() -> String {
    line_with_notes(3_990_000, "").replacen(
        "SZ[19]",
        &format!("SZ[19]C[{}]", "x".repeat(38 << 20)),
        1,
    )
}

/// As many values as a file may have, all on its root.
pub(crate) fn one_long_list() -> String {
    format!("(;SZ[19]XA{})", "[12345678]".repeat(5_990_000))
}

fn line_with_notes(moves: usize, notes: &str) -> String {
    let letter = |line: usize| char::from(b'a' + line as u8);
    let mut text = "(;SZ[19]".to_owned();
    for number in 0..moves {
        let color = if number % 2 == 0 { 'B' } else { 'W' };
        let point = number * 37 % 361;
        write!(
            text,
            ";{color}[{}{}]{notes}",
            letter(point % 19),
            letter(point / 19)
        )
        .unwrap();
    }
    text + ")"
}
