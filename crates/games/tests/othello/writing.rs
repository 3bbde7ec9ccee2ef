use boardroom_games::record::{Diagram, DiagramOptions, Orientation};

use crate::{BEFORE_PASS, START, WIPEOUT, game};

#[test]
fn a_transcript_has_a_board_string_only_when_it_needs_one() {
    assert_eq!(
        game(format!("{BEFORE_PASS} PA E3"))
            .to_transcript()
            .unwrap(),
        format!("{BEFORE_PASS}e3\n")
    );
    assert_eq!(
        game("(;GM[2]BRH[aa];B[fe])").to_transcript().unwrap(),
        format!("#{} X f5\n", &START[1..])
    );
    assert_eq!(
        game("(;GM[2])").to_transcript().unwrap(),
        format!("{START} X\n")
    );
}

#[test]
fn ggf_spells_out_passes_and_awards_the_empty_squares() {
    assert_eq!(
        game("(;GM[2]SZ[4]PB[a[1\\]]RE[W+R];B[ab])")
            .to_ggf()
            .unwrap(),
        "(;GM[Othello]PB[a(1)]TY[4]RE[-16.000:r]BO[4 ---- -O*- -*O- ---- *]B[a2];)\n"
    );
    assert!(
        game(BEFORE_PASS)
            .to_ggf()
            .unwrap()
            .ends_with("W[c1]B[PA];)\n")
    );
    assert!(
        game(format!("{BEFORE_PASS}e3"))
            .to_ggf()
            .unwrap()
            .ends_with("W[c1]B[PA]W[e3];)\n")
    );
    assert!(game(WIPEOUT).to_ggf().unwrap().contains("RE[+64.000]"));
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let ggf = |sgf| game(sgf).to_ggf().unwrap_err().to_string();
    assert_eq!(
        ggf("(;GM[2]BRH[aa])"),
        "GGF cannot hold a board with holes; SGF can"
    );
    assert_eq!(
        ggf("(;GM[2]BRF[cascade])"),
        "GGF cannot hold the cascade flip rule; SGF can"
    );
    assert_eq!(ggf("(;SZ[8])"), "GGF cannot hold a game of go; SGF can");
    let transcript = |sgf| game(sgf).to_transcript().unwrap_err().to_string();
    assert!(transcript("(;GM[2]BRG[fewest])").contains("the fewest discs win"));
    assert!(transcript("(;GM[2];B[fe];AB[aa])").contains("set up during the game"));
}

#[test]
fn a_diagram_names_squares_from_the_top_and_numbers_moves_in_their_player_s_colour() {
    let record = game("(;GM[2]SZ[4]BRH[da];B[ab];W[aa]TR[bb])");
    let text = |options| {
        Diagram::new(&record, options)
            .to_text()
            .lines()
            .skip(3)
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(
        text(DiagramOptions::default().numbered(1..=2)),
        "   a  b  c  d|1 O2  .  .  # 1|2 X1  O  X  . 2|3  .  X  O  . 3|4  .  .  .  . 4|   a  b  c  d||Triangle at b2"
    );
    assert!(
        text(DiagramOptions::default().orientation(Orientation::new(2, false)))
            .contains("|1 # . . O 1|  d c b a")
    );
}
