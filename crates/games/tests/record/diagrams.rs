use std::collections::HashSet;
use std::ops::RangeInclusive;

use boardroom_games::record::{Diagram, DiagramOptions, Orientation};

use crate::{game, invariants};

/// A ko that is taken three times, with a pass between.
const KO: &str = "(;SZ[4:3]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[bb];B[];W[da];B[cb]LB[dc:a])";

fn numbered(file: &str, moves: RangeInclusive<usize>) -> Diagram {
    Diagram::new(
        &game(file),
        DiagramOptions::default().numbered(moves).coordinates(false),
    )
}

/// The text without the line of players.
fn lines(diagram: &Diagram) -> Vec<String> {
    diagram
        .to_text()
        .lines()
        .skip(1)
        .filter(|line| !line.is_empty())
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_point_played_twice_gets_a_note_and_an_unnumbered_stone_a_free_letter() {
    let board = [" .  X  O O4", " X Ob X1  O", " .  X  O  ."];
    let notes = ["2 at b", "3 pass", "5 at 1", "Label \"a\" at D1"];
    assert_eq!(
        lines(&numbered(KO, 1..=99)),
        [&["Moves 1-5"][..], &board, &notes].concat()
    );
}

#[test]
fn a_range_starts_from_the_position_with_earlier_captures_lifted() {
    assert_eq!(
        lines(&numbered(KO, 2..=2)),
        ["Move 2", " .  X  O  .", " X O2  X  O", " .  X  O  ."]
    );
}

#[test]
fn a_range_without_moves_is_a_plain_position() {
    assert_eq!(
        lines(&numbered(KO, 0..=0)),
        ["Starting position", ". X O .", "X O . O", ". X O ."]
    );
    assert_eq!(
        lines(&numbered(KO, 6..=9))[..3],
        ["After move 5", ". X O O", "X . X O"]
    );
}

#[test]
fn a_variation_is_drawn_with_its_own_marks() {
    let record = game("(;SZ[3:1](;B[aa]TR[aa])(;B[ca]SQ[ca][zz]AR[aa:ca]))");
    let diagram = Diagram::new(&record, DiagramOptions::default().line_to(2));
    assert_eq!(
        lines(&diagram),
        [
            "After move 1",
            "  A B C",
            "1 . . X 1",
            "  A B C",
            "Square at C1",
            "Arrow from A1 to C1"
        ]
    );
}

#[test]
fn set_up_inside_a_range_is_drawn_or_admitted() {
    let diagram = numbered("(;SZ[4:1];B[aa];AW[da]AE[aa];W[ba])", 1..=2);
    assert_eq!(
        lines(&diagram),
        [
            "Moves 1-2",
            "X1 O2  .  O",
            "Set-up on numbered points is not shown"
        ]
    );
}

#[test]
fn the_eight_orientations_differ_and_points_keep_their_names() {
    let record = game("(;SZ[3:2]AB[aa]AW[ba])");
    let shown = |turns, mirrored| {
        lines(&Diagram::new(
            &record,
            DiagramOptions::default().orientation(Orientation::new(turns, mirrored)),
        ))
    };
    assert_eq!(
        shown(1, false)[1..5],
        ["  1 2", "A . X A", "B . O B", "C . . C"]
    );
    assert_eq!(shown(0, true)[1..4], ["  C B A", "2 . O X 2", "1 . . . 1"]);
    assert_eq!(
        (0..8)
            .map(|index| shown(index, index >= 4))
            .collect::<HashSet<_>>()
            .len(),
        8
    );
}

#[test]
fn the_svg_has_every_number_on_a_stone_of_the_other_colour() {
    let svg = numbered(KO, 1..=5).to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        ["width", "height", "viewBox"]
            .iter()
            .all(|&name| document.root_element().has_attribute(name))
    );
    assert!(svg.contains("<desc>2 at b; 3 pass; 5 at 1</desc>"));
    for number in 1..=5 {
        let text = document
            .descendants()
            .find(|node| node.text() == Some(&number.to_string()))
            .unwrap();
        let stone = text.prev_sibling_element().unwrap();
        let fills = [stone, text].map(|element| element.attribute("fill").unwrap());
        assert_eq!(
            fills,
            if number % 2 == 1 {
                ["#000", "#fff"]
            } else {
                ["#fff", "#000"]
            }
        );
        assert_eq!(stone.attribute("cx"), text.attribute("x"));
    }
}

#[test]
fn a_record_s_text_stays_text() {
    let file = "(;PB[</text><script>&]PW[\x1b[2J\0\u{202e}\u{ffff}]LB[aa:<a>\x07])";
    invariants::check(file.as_bytes());
    let diagram = numbered(file, 1..=1);
    assert!(
        diagram
            .to_svg()
            .contains("&lt;/text&gt;&lt;script&gt;&amp;")
    );
    assert!(
        diagram
            .to_text()
            .starts_with("X </text><script>&   O �[2J���\n")
    );
}
