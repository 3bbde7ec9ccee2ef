use std::collections::HashSet;
use std::ops::RangeInclusive;

use boardroom_games::record::{Diagram, DiagramOptions, Framing, Orientation};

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
fn set_up_inside_a_range_is_drawn_or_told() {
    let diagram = numbered("(;SZ[4:1];B[aa];AW[da]AE[aa];W[ba])", 1..=2);
    assert_eq!(
        lines(&diagram),
        [
            "Moves 1-2",
            " . O2  .  O",
            "Played and taken off again: 1 (A1)"
        ]
    );
    let diagram = numbered("(;SZ[5:1]AW[ea];B[aa];AW[aa];AE[ea];B[ca])", 1..=2);
    assert_eq!(
        lines(&diagram),
        [
            "Moves 1-2",
            "X1  . X2  .  O",
            "Empty at the end: E1",
            "White at the end: A1"
        ]
    );
}

#[test]
fn stones_that_slide_together_keep_their_numbers() {
    let diagram = numbered("(;SZ[3:2];B[aa];W[ba];AE[aa][ba]AB[bb]AW[cb])", 1..=2);
    assert_eq!(lines(&diagram), ["Moves 1-2", " .  .  .", " . X1 O2"]);
}

#[test]
fn a_range_can_be_numbered_from_one() {
    let options = DiagramOptions::default()
        .numbered(2..=5)
        .numbered_from_one(true);
    let shown = lines(&Diagram::new(&game(KO), options.coordinates(false)));
    assert_eq!(
        shown[..5],
        [
            "Moves 2-5, numbered from 1",
            " .  X  O O3",
            " X O1 Xb  O",
            " .  X  O  .",
            "2 pass"
        ]
    );
}

#[test]
fn the_marks_of_the_start_give_way_to_those_of_the_end() {
    let diagram = numbered("(;SZ[4:1]TR[aa][ba]LB[ca:A];B[aa]SQ[ba]LB[da:A])", 1..=1);
    assert_eq!(
        lines(&diagram)[2..],
        ["Square at B1", "Label \"A\" at D1", "Triangle at A1"]
    );
}

const CORNER: &str = "(;SZ[19]VW[aq:cs]AW[as][jj];B[bs]TR[jj]AR[as:jj];W[pd])";

#[test]
fn a_view_crops_the_board_and_a_move_outside_it_becomes_a_note() {
    let options = DiagramOptions::default().numbered(1..=2);
    let expected = [
        "Moves 1-2",
        "   A  B  C",
        "   ~  ~  ~  ~",
        "3  .  .  .  : 3",
        "2  .  .  .  : 2",
        "1  O X1  .  : 1",
        "   A  B  C",
        "2 at Q16",
    ];
    assert_eq!(lines(&Diagram::new(&game(CORNER), options)), expected);
}

#[test]
fn a_crop_is_read_in_the_board_s_own_names_and_turns_with_it() {
    let record = game(CORNER);
    let shown = |crop: &str, turns| {
        let options = DiagramOptions::default()
            .framing(Framing::parse(crop, &record).unwrap())
            .orientation(Orientation::new(turns, false));
        lines(&Diagram::new(&record, options.coordinates(false)))
    };
    assert_eq!(shown("b2-A1", 1)[1..], ["O . :", "X . :", "~ ~ ~"]);
    assert_eq!(shown("none", 0).len(), 1 + 19);
    for bad in ["", "A1", "A1-A20", "A1-I3", "A1-B2-C3"] {
        assert_eq!(Framing::parse(bad, &record), None, "{bad}");
    }
}

#[test]
fn only_the_board_s_own_edges_are_thick() {
    let thick_lines = |view: &str| {
        let svg = numbered(&format!("(;SZ[9]VW[{view}])"), 0..=0).to_svg();
        let edges = svg
            .lines()
            .find(|line| line.contains("stroke-width=\"2.0\""));
        edges.unwrap().matches('M').count()
    };
    assert_eq!(
        ["", "aa:ci", "aa:cc", "ba:cc", "bb:cc"].map(thick_lines),
        [4, 3, 2, 1, 0]
    );
}

#[test]
fn a_long_caption_is_broken_into_lines_and_stays_text() {
    let caption = format!("<b>Black\nlives</b> {}", "黒先活".repeat(20));
    let diagram = Diagram::new(
        &game("(;SZ[3])"),
        DiagramOptions::default().caption(&caption),
    );
    assert!(diagram.to_text().starts_with("<b>Black lives</b> 黒先活"));
    let svg = diagram.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let long: Vec<_> = texts
        .filter_map(|node| node.text())
        .filter(|text| text.len() > 1)
        .collect();
    assert_eq!(long.len(), 5);
    assert_eq!(long.concat(), caption.replace('\n', " ").replace("> ", ">"));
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
