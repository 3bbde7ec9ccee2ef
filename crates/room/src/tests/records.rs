//! A record goes into a room and comes out again.

use crate::Room;
use boardroom_games::record::{self, Diagram, DiagramOptions};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{HOST, Table, any_command, at, plain, seeded, sender, set, stones};

fn download(table: &Table) -> String {
    table.hub.room().record().unwrap().to_sgf()
}

/// What a visitor sees at every node, depth first, with no ids.
fn tour(table: &mut Table) -> Vec<Value> {
    table.connect(1, HOST);
    let outline = table.mail(1).swap_remove(0)["outline"].take();
    let (mut waiting, mut sights) = (vec![(json!(0), true)], Vec::new());
    while let Some((id, is_main)) = waiting.pop() {
        table.act(HOST, at(&id, plain("show")));
        assert_eq!(table.offers(HOST).contains(&"promote".into()), !is_main);
        let (node, view) = (
            outline
                .as_array()
                .unwrap()
                .iter()
                .find(|node| node["id"] == id)
                .unwrap(),
            table.view(HOST),
        );
        let children = node["children"].as_array().unwrap();
        sights.push(json!([
            view.rows,
            stones(&view).notes,
            stones(&view).position.moves,
            stones(&view).position.lids,
            node["color"],
            node["point"],
            children.len()
        ]));
        waiting.extend(
            children
                .iter()
                .enumerate()
                .map(|(rank, child)| (child.clone(), is_main && rank == 0)),
        );
    }
    sights
}

#[test]
fn every_readable_quirk_comes_out_of_a_room_as_it_went_in() {
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../games/tests/data/quirks");
    let files = folder
        .read_dir()
        .unwrap()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    let games: Vec<_> = files
        .filter_map(|file| record::read(&file).ok())
        .flat_map(|file| file.into_records())
        .collect();
    assert!(games.len() >= 30);
    for game in games {
        let mut table = Table::open(&game.to_sgf());
        assert_eq!(download(&table), game.to_sgf());
        let end = game.main_line().last().unwrap();
        table.act("ann", at(end, plain("show")));
        assert_eq!(*table.view("ann").rows, game.position(end).rows());
    }
}

#[test]
fn a_move_on_the_root_and_unknown_properties_are_kept() {
    let table = Table::open("(;SZ[3]XY[1][2]B[aa];W[bb]AB[cc]WL[30.5])");
    assert_eq!(
        (table.board(), table.stones(HOST).position.moves),
        ("B../.../...".into(), 1)
    );
    assert_eq!(table.sgf(), "XY[1][2]B[aa];W[bb]AB[cc]WL[30.5]");
}

#[test]
fn a_room_is_named_after_the_players_the_event_or_the_file() {
    let title = |sgf| Table::open(sgf).view(HOST).about.title.clone();
    assert_eq!(
        [
            title("(;PB[A]PW[B]EV[Cup])"),
            title("(;PB[A]EV[Cup])"),
            title("(;SZ[9])")
        ],
        ["A vs B", "Cup", "file"]
    );
}

#[test]
fn a_line_of_100_000_moves_opens_is_travelled_and_is_saved_on_a_small_stack() {
    let work = || {
        let sgf = format!("(;SZ[3]{};W[cc])", ";B[aa];AE[aa]".repeat(50_000));
        let mut table = Table::open(&sgf);
        table.act("ann", at(100_001, plain("show")));
        assert_eq!(table.board(), ".../.../..W");
        table.act("ann", at(1, plain("remove_branch")));
        table.act("ann", plain("undo"));
        assert_eq!(format!("(;SZ[3]{})", table.sgf()), sgf);
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn a_game_that_no_room_can_hold_is_refused_with_the_limit() {
    let refusal = |sgf: String| {
        let record = &record::read(sgf.as_bytes()).unwrap().into_records()[0];
        Room::open(sender(HOST).member, record, &[], "file", 0)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal(format!("({})", ";".repeat(500_001))),
        "This game has 500001 positions, and a room holds at most 500000."
    );
    assert!(
        refusal(format!("(;SZ[52]{})", ";AB[aa:ZZ];AE[aa:ZZ]".repeat(400)))
            .contains("at most 2000000")
    );
}

#[test]
fn a_diagram_of_the_free_board_numbers_a_move_that_go_would_capture_with() {
    let mut table = Table::new(3, 2);
    for command in [
        set(1, 0, "black"),
        set(0, 0, "white"),
        set(0, 1, "black"),
        at(1, set(2, 1, "white")),
    ] {
        table.act("ann", command);
    }
    let line = table.hub.room().line(None).unwrap();
    let diagram = Diagram::new(
        &line,
        DiagramOptions::default().numbered(1..=9).coordinates(false),
    )
    .to_text();
    let end = "O2 X1  .\nX3  .  .\n\nSurrounded stones stay on the board\n";
    assert!(diagram.ends_with(end), "{diagram}");
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_rooms_download_opens_again_as_the_same_tree(commands in prop::collection::vec((any::<bool>(), any_command()), 0..120)) {
        let mut table = Table::new(3, 3);
        for (is_ann, command) in commands {
            let _ = table.attempt(if is_ann { "ann" } else { "bob" }, command);
        }
        let mut reopened = Table::open(&download(&table));
        prop_assert_eq!(download(&reopened), download(&table));
        prop_assert_eq!(tour(&mut reopened), tour(&mut table));
    }
}
