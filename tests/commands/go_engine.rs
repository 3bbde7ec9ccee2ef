//! `boardroom go engine`.

use crate::support::{Outcome, command};

/// The responses to these commands, which are separated by semicolons.
fn responses(options: &str, commands: &str) -> Vec<String> {
    let input = commands.replace(';', "\n") + "\n";
    let output = Outcome::of(command(&format!("go engine {options}")), input).clean_output();
    let responses = output.split_terminator("\n\n");
    responses.map(|text| text.trim_end().to_owned()).collect()
}

fn check(options: &str, dialogue: &[(&str, &str)]) {
    let (commands, expected): (Vec<&str>, Vec<&str>) = dialogue.iter().copied().unzip();
    assert_eq!(responses(options, &commands.join(";")), expected);
}

#[test]
fn it_plays_undoes_and_refuses() {
    check(
        "",
        &[
            ("7 protocol_version", "=7 2"),
            ("known_command final_status_list", "= true"),
            ("boardsize 26", "? unacceptable size"),
            ("boardsize 0", "? unacceptable size"),
            ("rectangular_boardsize 3 2", "="),
            ("undo", "? cannot undo"),
            ("play B a2", "="),
            ("play white A2", "? illegal move"),
            ("play white J9", "? illegal move"),
            ("play white B2", "="),
            ("play white A1 # captures", "="),
            ("showboard", "= \n   A B C\n 2 . O .\n 1 O . ."),
            ("undo", "="),
            ("showboard", "= \n   A B C\n 2 X O .\n 1 . . ."),
            ("komi nan", "? syntax error"),
            ("genmove", "? syntax error"),
            ("final_status_list ill", "? syntax error"),
            ("dance", "? unknown command"),
            ("quit", "="),
        ],
    );
}

#[test]
fn handicaps_are_placed_once_and_checked() {
    check(
        "",
        &[
            ("fixed_handicap 1", "? invalid number of stones"),
            ("fixed_handicap 10", "? invalid number of stones"),
            ("place_free_handicap 361", "? invalid number of stones"),
            ("set_free_handicap a1 a1", "? bad vertex list"),
            ("set_free_handicap a1 pass", "? bad vertex list"),
            ("fixed_handicap 3", "= D4 Q16 D16"),
            ("place_free_handicap 2", "? board not empty"),
            ("undo", "? cannot undo"),
            ("clear_board", "="),
            ("place_free_handicap 2", "= D4 Q16"),
            ("clear_board", "="),
            ("set_free_handicap c3 k10", "="),
            ("play w k10", "? illegal move"),
        ],
    );
}

#[test]
fn it_answers_a_pass_in_a_finished_game_and_counts_by_its_rules() {
    let mut commands = "boardsize 7;komi 0.5;play b g4".to_owned();
    for row in 1..=7 {
        commands += &format!(";play b d{row};play w e{row}");
    }
    commands += ";play b pass;genmove w;final_status_list dead;final_score";
    for (options, result) in [("", "= B+6.5"), ("--rules japanese", "= B+5.5")] {
        let answers = responses(options, &commands);
        assert_eq!(answers[answers.len() - 3..], ["= pass", "= G4", result]);
    }
}

#[test]
fn it_plays_a_whole_game_against_itself() {
    let commands = "boardsize 5".to_owned() + &";genmove b;genmove w".repeat(40);
    let answers = responses("--level 1", &commands);
    assert!(answers.iter().all(|answer| answer.starts_with('=')));
    assert_ne!(answers[1], "= pass");
    assert_eq!(answers[79..], ["= pass", "= pass"]);
}

#[test]
fn a_clock_that_has_run_out_cuts_an_hour_s_thought_short() {
    let commands = "time_settings 600 0 0;time_left b 0 0;reg_genmove b;final_status_list alive";
    let answers = responses("--move-time 3600000 --threads 2", commands);
    assert!(answers[2].starts_with("= ") && answers[2] != "= pass");
    assert_eq!(answers[3], "=");
}

#[test]
fn an_unknown_level_is_bad_usage() {
    Outcome::of(command("go engine --level 7"), "").assert_fails(2, "the levels are 1 to 6");
}
