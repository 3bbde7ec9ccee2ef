//! Pages for paper. A browser test prints them, and counts their pages.

use boardroom_games::record::crop::Crop;
use boardroom_games::record::{self, Record};
use boardroom_games::{Color, Point};

use crate::print::{self, Exercise, GameOptions, SheetOptions};
use crate::{Catalogue, Code, Message};

fn read(sgf: &str) -> Record {
    record::read(sgf.as_bytes())
        .unwrap()
        .into_records()
        .remove(0)
}

fn game(sgf: &str, per_figure: &str) -> String {
    let options = GameOptions {
        per_figure: per_figure.parse().unwrap(),
        ..GameOptions::default()
    };
    print::game("Title", &read(sgf), options, Catalogue::english()).unwrap()
}

/// Each text that stands between these two.
fn all_between<'a>(page: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let pieces = page.split(start).skip(1);
    pieces
        .map(|piece| piece.split_once(end).unwrap().0)
        .collect()
}

fn exercise(number: usize) -> Exercise {
    let root = "(;SZ[19]AB[ba][bb]AW[aa][ab]TR[aa]";
    let question = read(&format!("{root})"));
    Exercise {
        number,
        to_play: Color::Black,
        task: "Take\n\n<two> stones".into(),
        crop: Crop::around(question.size(), [Point::new(1, 1)]),
        question,
        solutions: vec![
            read(&format!("{root};B[ac];W[];B[aa]C[Well <done>])")),
            read(&format!("{root};B[ja])")),
        ],
        remark: Some(Message::verbatim("Worth four points")),
    }
}

fn sheet_options(per_page: usize) -> SheetOptions {
    SheetOptions {
        per_page: per_page.try_into().unwrap(),
        ..SheetOptions::default()
    }
}

#[test]
fn a_game_is_cut_into_figures_and_each_comment_goes_with_its_own() {
    let mut sgf = "(;GM[4]SZ[19]PB[Ann]BR[2d]RE[W+R]C[Before]".to_owned();
    for (index, point) in ('a'..='s')
        .flat_map(|x| ('a'..='f').map(move |y| format!("{x}{y}")))
        .enumerate()
    {
        sgf += &format!(";{}[{point}]", ["B", "W"][index % 2]);
        match index + 1 {
            50 => sgf += "C[Fifty]",
            51 => sgf += "C[Try A]LB[ss:A]",
            _ => {}
        }
    }
    sgf += ")";
    let page = game(&sgf, "50");
    let captions = ["Figure 1 (1–50)", "Figure 2 (51–100)", "Figure 3 (101–114)"];
    assert_eq!(all_between(&page, "<h2>", "</h2>"), captions);
    let figures = all_between(&page, "<section", "</section>");
    assert_eq!(
        all_between(figures[0], "<bdi>", "</bdi>"),
        ["Before", "Fifty"]
    );
    assert!(figures[1].contains("<b>Black 51.</b> <bdi>Try A</bdi>\n<i>A at T1</i>"));
    assert!(page.contains("Black: Ann (2d)") && page.contains("White wins by resignation"));
    assert_eq!(game(&sgf, "100").matches("<svg").count(), 2);
}

#[test]
fn a_cleared_board_starts_a_new_figure_and_a_record_without_moves_is_a_position() {
    let page = game(
        "(;SZ[5];B[aa];W[bb];AE[aa][bb];B[bb];W[cc];AE[bb][cc]C[End])",
        "50",
    );
    assert_eq!(
        all_between(&page, "<h2>", "</h2>"),
        ["Figure 1 (1–2)", "Figure 2 (3–4)"]
    );
    assert_eq!(page.matches("r=\"14.9\"").count(), 4);
    assert!(page.contains("<b>After 4.</b> <bdi>End"));
    assert!(game("(;SZ[5]AB[aa])", "50").contains("<h2>Position</h2>"));
}

#[test]
fn a_record_s_text_stays_text_on_paper() {
    let page = game(
        "(;PB[<x>]BR[<x>]EV[<x>]RE[<x>]RU[<x>]DT[<x>];B[aa]C[<x>&]LB[bb:<x>])",
        "50",
    );
    assert!(!page.contains("<x>") && page.contains("&lt;x&gt;&amp;"));
    for sheet in [print::worksheet, print::answer_sheet] {
        let page = sheet(
            "</title><x>",
            &[exercise(1)],
            sheet_options(6),
            Catalogue::english(),
        );
        assert!(
            ["<x>", "<two>", "<done>"]
                .iter()
                .all(|markup| !page.contains(markup))
        );
    }
}

#[test]
fn a_game_that_is_too_long_is_refused() {
    let cleared_often = ";B[aa];W[cc];AE[aa][cc]".repeat(101);
    for moves in [";B[];W[]".repeat(1500), cleared_often] {
        let record = read(&format!("(;SZ[5]{moves})"));
        let page = print::game("", &record, GameOptions::default(), Catalogue::english());
        assert_eq!(page.unwrap_err().code, Code::TooLarge);
    }
}

#[test]
fn a_worksheet_has_so_many_problems_a_page_with_stones_of_one_size() {
    let mut exercises: Vec<_> = (1..=25).map(exercise).collect();
    for exercise in &mut exercises[3..10] {
        exercise.crop.bottom_right = Point::new(9, 7);
    }
    for per_page in 6..=12 {
        let page = print::worksheet(
            "Set",
            &exercises,
            sheet_options(per_page),
            Catalogue::english(),
        );
        let pages = all_between(&page, "<section", "</section>");
        assert_eq!(pages.len(), 25_usize.div_ceil(per_page));
        assert_eq!(pages[0].matches("<svg").count(), per_page);
        assert!(pages[1].contains(&format!("Page 2 of {}", pages.len())));
        assert!(pages[0].contains("<b>1</b> Black to play") && pages[0].contains(">Take &lt;two"));

        let number = |text: &&str| text.parse::<f64>().unwrap();
        let printed = all_between(&page, "<svg width=\"", "mm");
        let drawn = all_between(&page, "viewBox=\"0 0 ", " ");
        let scale = |index| number(&printed[index]) / number(&drawn[index]);
        assert!(drawn[3] != drawn[0] && (scale(3) / scale(0) - 1.0).abs() < 0.01);
    }
}

#[test]
fn a_worksheet_is_the_same_whatever_the_answers_are() {
    let unanswered = Exercise {
        solutions: Vec::new(),
        remark: None,
        ..exercise(1)
    };
    let sheet =
        |exercise| print::worksheet("Set", &[exercise], sheet_options(6), Catalogue::english());
    assert_eq!(sheet(exercise(1)), sheet(unanswered));
}

#[test]
fn an_answer_sheet_has_every_solution_whole() {
    let unanswered = Exercise {
        solutions: Vec::new(),
        ..exercise(2)
    };
    let page = print::answer_sheet(
        "Set",
        &[exercise(1), unanswered],
        sheet_options(6),
        Catalogue::english(),
    );
    let answers = all_between(&page, "<article", "</article>");
    assert_eq!(answers.len(), 3);
    for text in ["2 pass", "3 at a", "Worth four points", "Well &lt;done&gt;"] {
        assert!(answers[0].contains(text), "{text}");
    }
    // Its move lies outside the problem's crop.
    assert!(answers[1].contains("Another answer") && answers[1].contains(">1</text>"));
    assert!(answers[2].contains("The problem gives no answer."));
}
