use boardroom_games::Color::{Black, White};

use crate::{BEFORE_PASS, START, WIPEOUT, game, games, moves, refusal, warnings};

fn lines_of_play(text: &str) -> Vec<String> {
    games(text).iter().map(moves).collect()
}

#[test]
fn one_game_is_read_however_it_is_pasted() {
    for text in [
        "F5d6C3d3C4",
        "f5 d6, c3-d3; c4\r\n",
        "\u{FEFF}1. F5 d6\n2. C3 d3\n3. C4 33-31",
        "Game 1: f5d6c3d3c4",
        "1.f5 2.d6 3.c3 4.d3 5.c4",
        "f5\nd6\nc3\nd3\nc4\n",
        "f5\n\nd6\n\nc3\n\nd3\n\nc4\n",
        "f5d6\nc3d3\nc4",
        "\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"",
        &format!("{START} X f5d6c3d3c4"),
        &format!("{START}Xf5d6\nc3d3c4"),
        &format!("{START} X;\nf5d6c3d3c4"),
    ] {
        assert_eq!(
            (moves(&game(text)), warnings(text)),
            ("f5d6c3d3c4".into(), String::new()),
            "{text}"
        );
    }
}

#[test]
fn a_line_starts_another_game_when_it_cannot_continue_the_last() {
    assert_eq!(
        lines_of_play("f5d6c3\nf5f6\nd3c3b3b2\n"),
        ["f5d6c3", "f5f6", "d3c3b3b2"]
    );
    assert_eq!(
        lines_of_play(&format!("{}\n{}\nc4", &WIPEOUT[..8], &WIPEOUT[8..])),
        [WIPEOUT, "c4"]
    );
    assert_eq!(lines_of_play("1. f5 f6\n1. e6 f4"), ["f5f6", "e6f4"]);
}

#[test]
fn a_line_that_could_be_either_gets_a_warning() {
    assert_eq!(lines_of_play("f5f6\ne6f4"), ["f5f6e6f4"]);
    assert_eq!(lines_of_play("f5f6\n\ne6f4"), ["f5f6", "e6f4"]);
    assert!(warnings("f5f6\ne6f4").contains("could continue the game or start another"));
}

#[test]
fn tags_name_the_players_and_other_text_is_left_out_with_a_warning() {
    let text = "Club night\n----------\n[Black \"Ann\"]\n[White \"?\"]\n[Result \"1-0\"]\n\n1. f5 d6\n[White \"Cy\"]\n1. d3";
    let players: Vec<_> = games(text)
        .iter()
        .map(|game| [Black, White].map(|side| game.facts().player(side)))
        .collect();
    assert_eq!(
        players,
        [[Some("Ann".into()), None], [None, Some("Cy".into())]]
    );
    assert!(
        warnings(text).starts_with("line 1, column 1: \"Club night\" is neither moves nor a board")
    );
}

#[test]
fn a_pass_may_be_spelled_out_only_when_it_is_forced() {
    for pass in ["", "PA", "ps", "--", " pass "] {
        assert_eq!(
            moves(&game(format!("{BEFORE_PASS}{pass}e3"))),
            format!("{BEFORE_PASS}e3")
        );
    }
    assert!(refusal("f5--d6").ends_with("move 2: White cannot pass with a legal move, such as f4"));
}

#[test]
fn an_illegal_move_is_reported_with_its_game_and_number() {
    for (text, message) in [
        (
            "f5d6a1",
            "game 1, line 1, column 5: move 3: Black cannot play a1: a disc there flips nothing",
        ),
        (
            "f5d6\nf5f6f5",
            "game 2, line 2, column 5: move 3: Black cannot play f5: that square is taken",
        ),
        (
            "f5d6\nc3d3\nf5",
            "game 1, line 3, column 1: move 5: Black cannot play f5: that square is taken",
        ),
        (
            "f5j6",
            "game 1, line 1, column 3: move 2: White cannot play j6: that square is off the board",
        ),
        (
            "f5d6cc d3",
            "game 1, line 1, column 5: move 3: \"cc\" is neither a square nor a pass",
        ),
        (
            "f5d6\ncc d3",
            "game 1, line 2, column 1: move 3: \"cc\" is neither a square nor a pass",
        ),
        (
            &format!("{WIPEOUT}a1"),
            "game 1, line 1, column 19: move 10: White cannot play a1: the game is over",
        ),
    ] {
        assert_eq!(refusal(text), message);
    }
}

#[test]
fn a_board_string_has_several_spellings_and_layouts() {
    let rows: Vec<_> = START
        .as_bytes()
        .chunks(8)
        .map(String::from_utf8_lossy)
        .collect();
    for text in [
        format!("{START}O"),
        format!(
            "{} w",
            START.replace('X', "b").replace('O', "w").replace('-', ".")
        ),
        format!("{} O", rows.join(" ").replace('X', "*")),
        format!("{} O", rows.join("\n")),
        format!(
            "{}\r\nW\r\n",
            rows.join("\r\n")
                .replace('X', "B")
                .replace('O', "W")
                .replace('-', ".")
        ),
    ] {
        assert_eq!(
            game(&text).to_sgf(),
            "(;GM[2]FF[4]CA[UTF-8]SZ[8]AB[de][ed]AW[dd][ee]PL[W])\n",
            "{text}"
        );
    }
    assert!(refusal(START).contains("no side to move"));
    assert!(refusal(format!("{} X", &START[2..])).contains("63 symbols"));
    assert!(refusal(format!("{START} -")).contains("the side to move must be"));
}

#[test]
fn obf_has_a_position_on_each_line_and_keeps_its_scores_as_a_comment() {
    let positions = games(format!("{START} X; F5:+0; D3:+0;\n\n{START} O;\n"));
    let read: Vec<_> = positions
        .iter()
        .map(|game| (game.othello_turn(0), game.properties(0).comment()))
        .collect();
    assert_eq!(
        read,
        [
            (Some(Black), Some("F5:+0; D3:+0;".into())),
            (Some(White), None)
        ]
    );
}

#[test]
fn names_and_remarks_are_passed_over_and_a_final_score_is_kept() {
    let facts = |text: &str| {
        let game = &boardroom_games::record::read(text.as_bytes())
            .unwrap()
            .into_records()[0];
        (game.facts().moves(), game.facts().result())
    };
    for text in [
        "Ann vs Bob f5d6c3d3c4",
        "f5d6c3d3c4 +12",
        "1. f5 d6! 2. c3?! d3 3. c4",
    ] {
        assert_eq!(facts(text), (5, None), "{text}");
    }
    for (ending, result) in [
        (" 33-31", "B+2"),
        (" (20 – 44)", "W+24"),
        (" 32:32", "0"),
        (" 0-1", "W+"),
        (" 1/2-1/2", "0"),
        (" Black wins", "B+"),
        (" White wins 40-24", "W+16"),
        (" draw", "0"),
        ("\r\n33-31\r\n", "B+2"),
        ("\nWhite won 24-40", "W+16"),
    ] {
        let text = format!("f5d6c3d3c4{ending}");
        assert_eq!(facts(&text), (5, Some(result.into())), "{text}");
        assert_eq!(warnings(&text).len(), 0, "{text}");
    }
    assert_eq!(facts("1. f5 d6 3-3\n2. c3 d3"), (4, None), "play went on");
    assert_eq!(facts(&format!("{WIPEOUT} 0-64")).1, None, "the board tells");
    for (score, result) in [("24-40", "W+16"), ("32-32", "0"), ("1-0", "B+")] {
        assert_eq!(
            facts(&format!("[Result \"{score}\"]\n\n1. f5 d6")),
            (2, Some(result.into()))
        );
    }
    for slip in ["f5d6 white wins c3d3", "x5 d6 c3 d3 c4 f4"] {
        assert!(
            boardroom_games::record::read(slip.as_bytes()).is_err(),
            "{slip}"
        );
    }
}
