//! Diagrams, and games for printing.

use super::{Folder, GAME};

#[test]
fn a_diagram_numbers_all_moves_or_a_range_or_none() {
    let folder = Folder::new();
    let text = |options| folder.converted("game.sgf", "out.txt", options);
    assert!(
        text("--no-coordinates").ends_with("Moves 1-6\n\nX1 O2  .\nO4  . X5\n\n3 pass\n6 at 1\n")
    );
    assert!(text("--no-coordinates --moves 5-last").ends_with("Moves 5-6\n\nO6  O  .\n O  . X5\n"));
    assert!(
        text("--no-coordinates --move 2 --mirror --rotate 90")
            .ends_with("After move 2\n\n. .\n. O\n. X\n")
    );
    assert!(
        folder
            .converted("game.sgf", "out.svg", "")
            .contains("6 at 1")
    );
    assert!(
        folder
            .run("convert club.sgf out.svg")
            .err
            .contains("game 1 of 2; choose another with --game")
    );
}

#[test]
fn a_diagram_is_cropped_captioned_and_numbered_from_one() {
    let folder = Folder::new();
    let outcome =
        folder.run("convert game.sgf part.txt --moves 4-5 --from-one --crop A1-B2 --caption Ko");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let text = folder.read("part.txt");
    assert!(
        text.starts_with("Ko\n") && text.contains("1 O1  .  : 1") && text.contains("2 at C1"),
        "{text}"
    );

    let outcome = folder.run("convert game.sgf part.svg --crop A1-D4");
    assert!(
        outcome.status == 1 && outcome.err.contains("on its 3x2 board"),
        "{}",
        outcome.err
    );
    assert_eq!(
        folder.run("convert game.sgf copy.sgf --crop auto").status,
        2
    );
}

#[test]
fn a_move_that_is_saved_as_set_up_keeps_its_number() {
    let folder = Folder::new();
    folder.write("free.sgf", "(;SZ[3:1];W[aa];AB[ba]BRM[];AE[aa];W[ca])");
    assert_eq!(
        folder.run("convert free.sgf last.txt --moves 3-3").status,
        0
    );
    assert!(folder.read("last.txt").contains("1  .  X O3 1"));
    assert!(
        folder
            .run("show free.sgf --move 2")
            .out
            .contains("After move 2\n\n  A B C\n1 . X . 1")
    );
}

#[test]
fn a_game_is_printed_as_a_page_for_a_browser() {
    let folder = Folder::new();
    let outcome = folder.run("print game.sgf --output game.html --paper Letter");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let page = folder.read("game.html");
    for text in [
        "size: letter",
        "<title>game</title>",
        "Figure 1 (1–6)",
        "Atari",
    ] {
        assert!(page.contains(text), "{text}");
    }

    assert!(
        folder
            .run("print club.sgf -o club.html")
            .err
            .contains("game 1 of 2 is printed")
    );
    for bad in [
        "-o game.pdf",
        "-o a.html --paper a3",
        "-o a.html --per-figure 7",
    ] {
        assert_eq!(
            folder.run(&format!("print game.sgf {bad}")).status,
            2,
            "{bad}"
        );
    }
    folder.write("record.html", GAME);
    assert_eq!(folder.run("print record.html -o record.html").status, 1);
    assert_eq!(folder.read("record.html"), GAME);
}
