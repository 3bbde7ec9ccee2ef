use boardroom_games::Point;
use boardroom_games::mines::{Game, Layout};
use serde_json::json;

use super::run;

#[test]
fn odds_are_json_for_scripts_and_a_grid_for_people() {
    let position = "3x2x2\nFHH\n121\n";
    let object = json!({ "probabilities": [[1.0, 0.0, 1.0], [null, null, null]], "best": [1, 0] });
    assert_eq!(run("mines odds - --json", position).objects(), [object]);
    let text = run("mines odds -", position).out;
    assert!(
        text.contains("  0 100%   0%*100% \n  1    1    2    1 \n"),
        "{text}"
    );
    assert!(
        text.ends_with("so its other neighbour is safe. Open row 0, column 1.\n"),
        "{text}"
    );
}

#[test]
fn odds_need_a_position_that_can_be() {
    run("mines odds -", "3x2x2\nHHH\n131\n")
        .assert_fails(1, "no layout of mines fits these numbers");
    run("mines odds lab.mbf", "").assert_fails(1, "Give a .mine position");
}

#[test]
fn dealt_boards_repeat_with_their_seed_and_need_no_guess() {
    let command =
        "mines deal --json --width 16 --height 12 --mines 50 --no-guess --count 3 --seed 5";
    let boards = run(command, "").objects();
    assert_eq!(boards.len(), 3);
    assert_eq!(boards, run(command, "").objects());
    assert_ne!(boards[0], boards[1]);
    for board in boards {
        let layout = Layout::from_rows(
            &serde_json::from_value::<Vec<String>>(board["layout"].clone()).unwrap(),
        )
        .unwrap();
        assert_eq!(layout.setup().to_string(), "16x12 with 50 mines");
        let mut game = Game::new(layout.setup());
        game.lay(layout);
        game.reveal(serde_json::from_value::<Point>(board["start"].clone()).unwrap())
            .unwrap();
        while game.outcome().is_none() {
            game.reveal(game.position().hint(&[]).unwrap().safe()[0])
                .unwrap();
        }
        assert_eq!(game.safe_left(), 0);
    }
}

#[test]
fn a_board_that_cannot_be_dealt_is_refused() {
    run("mines deal --width 2 --height 2 --mines 1 --no-guess", "")
        .assert_fails(1, "try fewer mines");
    run("mines deal --width 3 --height 3", "").assert_fails(1, "too many mines");
    run("mines autoplay --games 0", "").assert_fails(2, "--games");
}

#[test]
fn autoplay_wins_about_nine_in_ten_beginners_games() {
    let report = &run(
        "mines autoplay --json --width 9 --height 9 --mines 10 --games 400 --seed 1",
        "",
    )
    .objects()[0];
    assert_eq!(report["games"], 400);
    assert!(
        (350..=385).contains(&report["wins"].as_u64().unwrap()),
        "{report}"
    );
}

#[test]
fn the_console_gives_hints_and_odds() {
    let out = run("console mines --board lab.mbf", "r 0 0\nhint\nodds\nq\n").out;
    assert!(
        out.contains(" is safe.\nClues: 3 at (8 5), 2 at (7 6)\nMines: "),
        "{out}"
    );
    assert!(
        out.contains("\n8|    |    |    |    |   1|   3|100%|  0%|100%|  0%|\n"),
        "{out}"
    );
    let out = run(
        "console mines --no-guess --difficulty hard --seed 3",
        "hint\nr 0 0\nhint\n",
    )
    .out;
    assert!(
        out.contains("The first reveal is safe") && out.contains("\nSafe: "),
        "{out}"
    );
}
