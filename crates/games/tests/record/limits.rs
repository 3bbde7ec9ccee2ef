use std::thread;

use boardroom_games::record::{
    Diagram, DiagramOptions, MAX_BYTES, MAX_CHANGES, MAX_GAMES, MAX_NODES, MAX_VALUES,
};

use crate::{game, invariants, read, refusal};

const NODES: usize = 100_000;

/// Reads, saves, walks, draws and drops a game on a stack that recursion would overflow at once.
fn handle_on_a_small_stack(file: String, moves: usize) {
    let work = move || {
        let games = read(file);
        invariants::assert_survives_saving(&games);
        let record = games.records()[0].clone();
        assert_eq!(
            (record.node_count(), record.facts().moves()),
            (NODES + 1, moves)
        );
        let svg =
            Diagram::new(&record, DiagramOptions::default().numbered(1..=usize::MAX)).to_svg();
        assert!(svg.len() < 500_000);
    };
    thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(work)
        .unwrap()
        .join()
        .unwrap();
}

fn node(index: usize) -> String {
    let letter = |line: usize| char::from(b'a' + (line % 19) as u8);
    format!(
        ";{}[{}{}]",
        ["B", "W"][index % 2],
        letter(index * 7),
        letter(index / 19)
    )
}

#[test]
fn a_line_of_100_000_nested_variations_needs_no_stack() {
    let opened: String = (0..NODES)
        .map(|index| format!("({}", node(index)))
        .collect();
    handle_on_a_small_stack(format!("(;{opened}{})", ")".repeat(NODES)), NODES);
}

#[test]
fn a_tree_that_forks_at_every_move_needs_no_stack() {
    let opened: String = (0..NODES / 2)
        .map(|index| format!("({}", node(index)))
        .collect();
    let closed: String = (0..NODES / 2)
        .map(|index| format!(")({})", node(index)))
        .collect();
    handle_on_a_small_stack(format!("(;{opened}{closed})"), NODES / 2);
}

#[test]
fn a_node_may_have_100_000_children() {
    let children: String = (0..NODES)
        .map(|index| format!("({})", node(index)))
        .collect();
    handle_on_a_small_stack(format!("(;{children})"), 1);
}

fn assert_refused(file: impl AsRef<[u8]>, limit: usize, things: &str) {
    let message = refusal(file);
    assert!(
        message.contains(&format!("more than {limit} {things}, which is the limit")),
        "{message}"
    );
}

#[test]
fn a_file_is_read_up_to_each_limit_and_refused_past_it() {
    assert_refused(vec![b' '; MAX_BYTES + 1], 64, "MiB");
    assert_eq!(read("(;)".repeat(MAX_GAMES)).records().len(), MAX_GAMES);
    assert_refused("(;)".repeat(MAX_GAMES + 1), MAX_GAMES, "games");
    assert_eq!(
        game(format!("({})", ";".repeat(MAX_NODES))).node_count(),
        MAX_NODES
    );
    assert_refused(
        format!("({})", ";".repeat(MAX_NODES + 1)),
        MAX_NODES,
        "nodes",
    );
    assert_refused(
        format!("(;{}", "(".repeat(MAX_NODES + 1)),
        MAX_NODES,
        "nodes",
    );
    assert_refused(
        format!("(;C{})", "[]".repeat(MAX_VALUES + 1)),
        MAX_VALUES,
        "property values",
    );
    let identifiers: String = (1..=129).map(|length| "X".repeat(length) + "[]").collect();
    assert_refused(format!("(;{identifiers})"), 128, "different properties");
}

#[test]
fn a_small_file_cannot_make_replay_costly() {
    assert_refused(
        format!("(;SZ[52]{})", ";AB[aa:ZZ];AE[aa:ZZ]".repeat(2000)),
        MAX_CHANGES,
        "points",
    );
    // Each variation captures the whole board.
    assert_refused(
        format!("(;SZ[52]AB[aa:ZZ]{})", "(;W[aa])".repeat(4000)),
        MAX_CHANGES,
        "points",
    );
    // Each move searches the whole board for its one liberty, and changes nothing.
    assert_refused(
        format!("(;SZ[52]AB[aa:ZY][aZ:YZ]{})", ";B[aa]".repeat(50_000)),
        100_000_000,
        "points",
    );
}

#[test]
fn overlapping_rectangles_give_each_point_once() {
    let record = game(format!("(;SZ[52]AB{0}TR{0})", "[aa:ZZ]".repeat(10_000)));
    assert_eq!(
        (
            record.properties(0).setup().count(),
            record.properties(0).marks().count()
        ),
        (52 * 52, 52 * 52)
    );
}
