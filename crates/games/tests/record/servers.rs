//! Tygem's GIB and wBaduk's NGF.

use std::fs;

use crate::{data, game, read, refusal, tree, warnings};

fn gib(header: &str, moves: &str) -> String {
    format!("\\HS\n{header}\n\\HE\n\\GS\n2 1 0\n{moves}\n\\GE\n")
}

fn ngf(size: u8, handicap: u8, announced: usize, moves: &str) -> String {
    format!(
        "\n{size}\nAnn Lee  3D*\nBo Kim\n\n{handicap}\n0\n0\n\
         20200102 [10:00]\n5\n\n{announced}\n{moves}\n"
    )
}

#[test]
fn handicaps_are_placed_as_the_servers_do() {
    for (stones, expected) in [
        (2, "[dp][pd]"),
        (5, "[dd][dp][jj][pd][pp]"),
        (6, "[dd][dj][dp][pd][pj][pp]"),
        (8, "[dd][dj][dp][jd][jp][pd][pj][pp]"),
        (9, "[dd][dj][dp][jd][jj][jp][pd][pj][pp]"),
    ] {
        assert_eq!(
            tree(&read(gib("", &format!("INI 0 1 {stones} &4")))),
            format!("(;HA[{stones}]AB{expected})")
        );
    }
    assert!(tree(&read(ngf(9, 2, 0, ""))).contains("AB[cg][gc]"));
    assert!(refusal(gib("", "INI 0 1 10 &4")).contains("a handicap of 10 has no known placement"));
}

#[test]
fn the_moves_of_an_ngf_game_show_which_corner_was_free() {
    assert!(tree(&read(ngf(19, 3, 1, "PMABWQQQQ"))).contains("AB[dd][dp][pd];W[pp]"));
    assert!(tree(&read(ngf(19, 3, 1, "PMABWEEEE"))).contains("AB[dp][pd][pp];W[dd]"));
    assert!(warnings(&read(ngf(19, 3, 0, ""))).contains("the top left is assumed"));
}

#[test]
fn a_gib_header_may_have_only_the_short_list() {
    let header = "\\[GAMEBLACKNAME=a(;B[x] (1D)\\]\n\
        \\[GAMETAG=S0,R0,D0,G65,W0,Z15,T30-3-600,\t\tC2020:06:04:01:26\\]";
    let games = read(gib(header, "SKI 0 2\nSKI 0 3"));
    assert_eq!(
        tree(&games),
        r"(;PB[a(;B[x\]]BR[1D]KM[6.5]RE[B+1.5]DT[2020-06-04];B[];W[])"
    );
    assert_eq!(warnings(&games), "");
}

#[test]
fn a_recent_gib_names_its_players_only_in_their_own_lists() {
    let header = "\\[GAMEINFOMAIN=GONGJE:65,LINE:13\\]\n\
        \\[GAMEINFOSUB=GNAME:League,GDATE:2025-03-04-10-00-00,GPLC:Seoul\\]\n\
        \\[WUSERINFO=WID:bo,WLV:20,WNICK:Bo\\]\n\\[BUSERINFO=BID:,BLV:12,BNICK:Ann\\]";
    assert_eq!(
        tree(&read(gib(header, "STO 0 2 1 12 0"))),
        "(;SZ[13]PB[Ann]BR[6K]PW[bo]WR[3D]KM[6.5]DT[2025-03-04]GN[League]PC[Seoul];B[ma])"
    );
}

#[test]
fn gib_files_joined_end_to_end_are_a_collection() {
    assert_eq!(
        tree(&read(gib("", "STO 0 2 1 0 1") + &gib("", "STO 0 2 2 2 3"))),
        "(;;B[ab])(;;W[cd])"
    );
}

#[test]
fn ngf_keeps_a_name_with_a_space_and_empty_lines_in_its_header() {
    for line_break in ["\n", "\r", "\r\n", "\r\r\n"] {
        let games = read(ngf(13, 0, 1, "PMABBBCCB\nPMACWAAAA").replace('\n', line_break));
        assert_eq!(
            tree(&games),
            "(;SZ[13]PB[Bo Kim]PW[Ann Lee]WR[3D]KM[0.5]DT[2020-01-02];B[ab];W[])"
        );
        assert_eq!(warnings(&games), "");
    }
}

#[test]
fn the_older_ngf_layout_has_its_result_in_a_closing_remark() {
    let record = game(fs::read(data("servers/prefixed.ngf")).unwrap());
    assert_eq!(
        (
            record.size().width(),
            record.facts().moves(),
            record.facts().komi()
        ),
        (9, 2, Some(6.5))
    );
    assert_eq!(
        [record.facts().result(), record.properties(2).comment()].map(Option::unwrap),
        ["B+R", "黑中盘胜"]
    );
}

#[test]
fn missing_moves_and_strange_lines_are_warned_of() {
    for (file, warning) in [
        (
            gib("", "STO 0 2 1 0 0\nSTO 0 4 1 1 1"),
            "line 7, column 1: the moves are not numbered in order",
        ),
        (gib("", "XYZ 0 2"), "\"XYZ 0 2\" is not understood"),
        (gib("\\[GAMEINFOMAIN=DUM:5\\]", ""), "(DUM) of 5"),
        (
            "\\HS\n\\GS\nSTO 0 2 1 0 0\nSTO 0 3 2".to_owned(),
            "may be cut short",
        ),
        (
            ngf(19, 0, 3, "PMABBBBBB\nPMAC"),
            "announces 3 moves, but the file has 1",
        ),
    ] {
        assert!(warnings(&read(&file)).contains(warning), "{file}");
    }
}

#[test]
fn a_bad_move_is_refused_with_its_line() {
    assert!(
        refusal(gib("", "STO 0 2 1 19 0"))
            .starts_with("line 6, column 1: \"STO 0 2 1 19 0\" is not a move")
    );
    assert!(
        refusal(ngf(9, 0, 1, "PMABBQQQQ"))
            .starts_with("line 13, column 1: \"PMABBQQQQ\" is not a move on a 9x9")
    );
    assert!(refusal(ngf(9, 0, 1, "PMABBCCCC").repeat(2)).contains("a second game starts here"));
}
