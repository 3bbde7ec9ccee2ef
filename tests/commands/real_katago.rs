//! `boardroom go review` and `go score`, with the real KataGo.

#[path = "../program/support/katago.rs"]
mod katago;

use boardroom_games::record;
use serde_json::json;

use crate::support::{Outcome, command};
use katago::{katago_network, katago_program};

/// Black's fourth move, in the corner, leaves the stone on E5 to be captured.
const BLUNDER: &str =
    "(;SZ[9]KM[7]RU[Chinese]PB[Ann];B[ee];W[de];B[ff];W[ed];B[dg];W[fe];B[aa]C[Oops];W[ef];B[])";

fn with_katago(arguments: &str, input: &str) -> Outcome {
    let mut command = command(arguments);
    command.env("BOARDROOM_NO_KATAGO", "false");
    command.args([
        "--katago",
        &katago_program(),
        "--katago-model",
        &katago_network(),
    ]);
    Outcome::of(command, input)
}

#[test]
#[ignore = "needs KataGo"]
fn a_review_gives_each_moves_loss_and_writes_it_into_the_record() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("reviewed.sgf");
    let arguments = format!(
        "go review - --visits 20 --json --output {}",
        output.display()
    );
    let moves = with_katago(&arguments, BLUNDER).objects();
    assert_eq!((moves.len(), &moves[8]["move"]), (9, &json!("pass")));
    let blunder = &moves[6];
    assert_eq!(
        (&blunder["move"], &blunder["best"]),
        (&json!("A9"), &json!("E4"))
    );
    assert!(
        blunder["loss"].as_f64() > Some(5.0) && blunder["for_black"].as_f64() < Some(-5.0),
        "{blunder}"
    );
    assert!(
        moves
            .iter()
            .all(|reviewed| reviewed["loss"].as_f64() >= Some(0.0))
    );

    let written = record::read(&std::fs::read(output).unwrap()).unwrap();
    let written = &written.into_records()[0];
    let notes = written.properties(written.node_after(7).unwrap());
    assert!(
        notes
            .comment()
            .unwrap()
            .starts_with("Oops\n\nA9 loses about")
    );
    assert!(["BM", "V", "SBKV"].iter().all(|id| notes.get(id).is_some()));
    assert_eq!(written.children(written.node_after(6).unwrap()).count(), 2);
    assert_eq!(written.facts().moves(), 9);
}

#[test]
#[ignore = "needs KataGo"]
fn a_review_to_a_time_names_each_sides_worst_moves() {
    let text = with_katago("go review - --seconds 2", BLUNDER).clean_output();
    assert!(
        text.contains("Ann (Black) lost") && text.contains("\nMove 7: A9 loses about"),
        "{text}"
    );
}

#[test]
#[ignore = "needs KataGo"]
fn it_takes_any_komi_and_a_board_that_is_set_up_or_played_out_of_turn() {
    let lead = |komi: f64| {
        // BRE keeps these from being read as stones or hundredths.
        let game =
            format!("(;SZ[7:5]KM[{komi}]BRE[1]RU[Japanese]AB[bb][cc];B[ee];B[dd];AW[aa];W[fb])");
        let moves = with_katago("go review - --visits 1 --json", &game).objects();
        assert_eq!(moves.len(), 3);
        moves[2]["for_black"].as_f64().unwrap()
    };
    assert!(lead(0.25) - lead(400.0) > 250.0);
}

#[test]
#[ignore = "needs KataGo"]
fn an_estimate_of_the_score_is_about_what_a_review_expects() {
    let opening = "(;SZ[9]KM[7]RU[Chinese];B[ee];W[aa];B[gg];W[ai];B[cc];W[ia])";
    let sheet = with_katago("go score - --json", opening)
        .objects()
        .remove(0);
    let review = with_katago("go review - --visits 40 --json", opening).objects();
    let estimate: f64 = sheet["result"]
        .as_str()
        .unwrap()
        .strip_prefix("B+")
        .unwrap()
        .parse()
        .unwrap();
    let expected = review[5]["for_black"].as_f64().unwrap();
    assert_eq!(sheet["unfinished"], true);
    assert!(
        (estimate - expected).abs() < expected / 2.0,
        "{estimate} against {expected}"
    );
}
