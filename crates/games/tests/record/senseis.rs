//! The diagrams of Sensei's Library, read and written.

use boardroom_games::record::{
    Diagram, DiagramOptions, Framing, GameKind, Move, Properties, Record,
};
use boardroom_games::{Cell, Color, Size};

use crate::{at, game, last_rows, read, refusal, tree, warnings};

const CORNER: &str = "\
$$W Kill
$$ +------
$$ | . X O
$$ | X X O
";

fn written(sgf: &str, options: DiagramOptions) -> String {
    Diagram::for_senseis(&game(sgf), options).unwrap()
}

#[test]
fn a_corner_is_the_same_however_it_was_pasted() {
    let expected = "(;GN[Kill]C[Kill]AB[ab][ba][bb]AW[ca][cb]PL[W]VW[aa:cb])";
    for file in [
        CORNER.to_owned(),
        CORNER.replace('\n', "\r\n\r\n"),
        CORNER.replace("$$", "> $$"),
        CORNER.replace(' ', "\u{a0}"),
        CORNER.replace("------", "———"),
        CORNER.replace(" X", "X").replace(" O", "O"),
        format!("See: [GO]{}[/GO] and now?", CORNER.trim_end()),
        format!("<pre>{}</pre>", CORNER.trim_end()),
        format!("```{CORNER}```"),
        format!("{CORNER}$$\n"),
        CORNER.replace("$$W", "$$cw:"),
        CORNER.replace("$$ ", "$$ _ ").replace("| .", "| _"),
        format!("Look at this:\n[go]{}[/go]\nAny ideas?", CORNER.trim_end()),
    ] {
        assert_eq!(tree(&read(&file)), expected, "{file}");
        assert_eq!(warnings(&read(&file)), "", "{file}");
    }
}

#[test]
fn a_part_of_a_board_lies_against_the_edges_that_it_shows() {
    for (rows, expected) in [
        ("$$\n$$ . X |\n$$ ----+", "AB[ss]VW[rs:ss]"),
        ("$$9\n$$ ----\n$$ . X |", "SZ[9]AB[ia]VW[ha:ia]"),
        ("$$13\n$$ | X .\n$$ ----", "SZ[13]AB[am]VW[am:bm]"),
        ("$$\n$$ . X .\n$$ -----", "AB[js]VW[is:ks]"),
        ("$$\n$$ . X .", "AB[jj]VW[ij:kj]"),
        ("$$ -----\n$$ | . X . . . |", "SZ[5]AB[ba]VW[aa:ea]"),
        (
            "$$ ---\n$$ | . X . |\n$$ | . . . |\n$$ ---",
            "SZ[3:2]AB[ba]",
        ),
    ] {
        assert_eq!(tree(&read(rows)), format!("(;{expected})"), "{rows}");
    }
}

#[test]
fn numbers_are_moves_and_the_title_places_those_that_are_hidden() {
    let file = "$$Wm21 Ko (24 at 21, 25 pass, 26 at a)\n$$ ------\n$$ | 1 2 3 a";
    let moves = tree(&read(file));
    assert!(
        moves.ends_with(";W[aa]MN[21];B[ba];W[ca];B[aa];W[];B[da]LB[da:a])"),
        "{moves}"
    );
    let gap = read("$$B\n$$ ---\n$$ | 1 3");
    assert!(tree(&gap).ends_with(";B[aa];W[];B[ba])"));
    assert!(warnings(&gap).contains("does not show its move 2"));
}

#[test]
fn a_title_places_a_move_in_any_usual_way_and_its_other_numbers_place_none() {
    let last_move = |title: &str| {
        let record = game(format!("$$B{title}\n$$ ---\n$$ | 1 2 3"));
        (
            record.facts().moves(),
            record.play(record.last_node()).unwrap().point(),
        )
    };
    for title in [
        " 4@1",
        " 4=1",
        " W4 connects at 1",
        " :w4: at :b1:",
        "m51 4 at 1",
        "m51 54 at 51",
    ] {
        assert_eq!(last_move(title), (4, Some(at("aa"))), "{title}");
    }
    for title in [
        " 4-4 tenuki joseki",
        " Dia. 7: tenuki",
        " Move 52 elsewhere",
    ] {
        assert_eq!(last_move(title), (3, Some(at("ca"))), "{title}");
    }
}

#[test]
fn a_wrapped_title_and_a_caption_are_no_rows() {
    let record = game(CORNER.replace("Kill", "White\n$$ to play and kill."));
    assert_eq!(last_rows(&record), last_rows(&game(CORNER)));
    assert_eq!(
        record.properties(0).comment().unwrap(),
        "White\nto play and kill."
    );
    assert_eq!(
        read(format!("{CORNER}$$ -----\n$$ Black dies"))
            .records()
            .len(),
        1
    );
}

#[test]
fn small_letters_are_stones_only_where_there_are_no_others() {
    let games = read(CORNER.replace('X', "x").replace('O', "o"));
    assert_eq!(tree(&games), tree(&read(CORNER)));
    assert!(warnings(&games).contains("read as stones"));
    assert!(tree(&read("$$\n$$ X x o .")).contains("LB["));
}

#[test]
fn every_mark_is_read_and_written_again() {
    let diagram = "\
$$B5
$$ +-----------+
$$ | C B W a . |
$$ | S # @ . . |
$$ | T Y Q . . |
$$ | M Z P . . |
$$ | . . . . . |
$$ +-----------+
$$ {AR 1:5 5:5}
";
    let record = game(diagram);
    assert_eq!(last_rows(&record)[..4], [".BW.."; 4]);
    assert_eq!(record.properties(0).marks().count(), 13);
    let options = DiagramOptions::default().coordinates(false);
    assert_eq!(Diagram::for_senseis(&record, options).unwrap(), diagram);
}

#[test]
fn a_page_with_several_diagrams_is_a_collection() {
    let page = format!(
        "{CORNER}\nWhite fails.\n\n{}",
        CORNER.replace("Kill", "Live")
    );
    assert_eq!(read(&page).records().len(), 2);
    assert_eq!(read(format!("{CORNER}\n{CORNER}")).records().len(), 2);
    let untitled = CORNER.replace("$$W Kill\n", "");
    let once = tree(&read(&untitled));
    assert_eq!(
        tree(&read(format!("{untitled}\n{untitled}"))),
        once.repeat(2)
    );
    assert_eq!(read(CORNER.repeat(2)).records().len(), 2);
}

#[test]
fn a_faulty_diagram_is_refused_as_a_diagram() {
    for (file, cause) in [
        (
            format!("{CORNER}$$ | O O"),
            "line 5, column 1: this row of the diagram has 2 points",
        ),
        (format!("{CORNER}$$ | O O %"), "\"%\" is no symbol"),
        (
            format!("{CORNER}$$ | 0 0 ."),
            "a white stone is the letter O",
        ),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}

#[test]
fn a_cropped_diagram_has_only_the_edges_in_sight() {
    let options = DiagramOptions::default()
        .framing(Framing::Recorded)
        .numbered(1..=3);
    assert_eq!(
        written("(;AB[sa]VW[qa:sb];W[ra];B[jj];W[sb])", options),
        "$$Wc (2 elsewhere)\n$$ ------+\n$$ . 1 X |\n$$ . . 3 |\n"
    );
}

#[test]
fn othello_has_no_such_diagram() {
    let error = Diagram::for_senseis(&game("f5"), DiagramOptions::default()).unwrap_err();
    assert!(error.to_string().contains("cannot show Othello"));
}

/// A game of legal or illegal moves on free points, with a pass now and then.
fn random_game(random: &mut fastrand::Rng) -> Record {
    let size = Size::new(random.u32(2..=9), random.u32(2..=9)).unwrap();
    let mut record = Record::new(GameKind::Go, size).unwrap();
    let mut color = Color::Black;
    for node in 0..random.usize(1..60) {
        let board = record.position(node);
        let free: Vec<_> = board
            .iter()
            .filter(|&(_, cell)| cell == Cell::Empty)
            .collect();
        let mut point = random.choice(free).map(|(point, _)| point);
        if random.u8(..10) == 0 {
            point = None;
        }
        let play = Move::new(color, point);
        record
            .add_node(node, Some(play), Properties::default())
            .unwrap();
        if random.u8(..20) > 0 {
            color = color.opponent();
        }
    }
    record
}

#[test]
fn a_series_of_diagrams_holds_every_move_of_its_game() {
    let moves = |record: &Record| -> Vec<Move> {
        let nodes = record.main_line();
        nodes.filter_map(|node| record.play(node)).collect()
    };
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let record = random_game(&mut random);
        let options = DiagramOptions::default().numbered(1..=usize::MAX);
        let text = Diagram::for_senseis(&record, options).unwrap();
        let series = read(&text);
        assert_eq!(warnings(&series), "", "{text}");
        let all_moves: Vec<Move> = series.records().iter().flat_map(moves).collect();
        assert_eq!(all_moves, moves(&record), "{text}");
        let last = series.records().last().unwrap();
        assert_eq!(last_rows(last), last_rows(&record), "{text}");
    }
}
