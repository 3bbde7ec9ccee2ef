//! Seeded property tests: any record survives saving, and no damage to a file makes the reader
//! misbehave.

use std::fs;

use boardroom_games::record::{GameKind, Mark, Move, Properties, Record};
use boardroom_games::{Cell, Color, Grid, Point, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{data, game, invariants};

/// Mostly the characters that SGF treats specially.
const TEXT: &str = r"([\\:\]\[;() \r\n\ta]|\PC|.|CA\[gbk\]){0,12}";

fn properties() -> impl Strategy<Value = Properties> {
    let id = prop_oneof![
        select(&["C", "LB", "AP", "PB", "KM", "TR", "AR"][..]).prop_map(String::from),
        "X[A-Z]{0,3}"
    ];
    let setup = vec(
        (
            0..4u8,
            0..4u8,
            select(&[Cell::Empty, Cell::Black, Cell::White][..]),
        ),
        0..3,
    );
    (vec((id, vec(TEXT, 0..3)), 0..3), setup).prop_map(|(entries, setup)| {
        let mut properties = Properties::default();
        for (id, values) in entries {
            properties.set(&id, values).unwrap();
        }
        properties.set_setup(
            setup
                .into_iter()
                .map(|(column, row, cell)| (Point::new(column, row), cell)),
        );
        properties
    })
}

fn records() -> impl Strategy<Value = Record> {
    // Small boards have many captures, and large ones have tt and capital letters.
    let side = || prop_oneof![1..5u32, 1..=52u32];
    let play = proptest::option::of((
        select(&[Color::Black, Color::White][..]),
        proptest::option::of(any::<Index>()),
    ));
    let nodes = vec(
        (
            proptest::option::weighted(0.2, any::<Index>()),
            play,
            properties(),
        ),
        1..40,
    );
    (
        select(&[GameKind::Go, GameKind::Gomoku][..]),
        side(),
        side(),
        nodes,
    )
        .prop_map(|(kind, width, height, nodes)| {
            let mut record = Record::new(kind, Size::new(width, height).unwrap()).unwrap();
            let points: Vec<_> = record.size().points().collect();
            for (index, (fork, play, properties)) in nodes.into_iter().enumerate() {
                let play = play
                    .map(|(color, point)| Move::new(color, point.map(|point| *point.get(&points))));
                if index == 0 {
                    record.set_play(0, play).unwrap();
                    *record.properties_mut(0) = properties;
                } else {
                    record
                        .add_node(
                            fork.map_or(index - 1, |fork| fork.index(index)),
                            play,
                            properties,
                        )
                        .unwrap();
                }
            }
            record
        })
}

fn samples() -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = fs::read_dir(data("quirks"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    paths.sort();
    paths
        .into_iter()
        .map(|path| fs::read(path).unwrap())
        .filter(|bytes| bytes.len() < 1000)
        .collect()
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1919),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Where to cut, how many bytes to remove, and what to put there.
fn edit() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    (
        any::<Index>(),
        0..4usize,
        vec(prop_oneof![any::<u8>(), select(&b"()[];\\:\n"[..])], 0..3),
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_record_is_the_same_after_saving(record in records()) {
        invariants::assert_same_tree(&record, &game(record.to_sgf()));
    }

    #[test]
    fn properties_are_the_same_after_json(properties in properties()) {
        let json = serde_json::to_string(&properties).unwrap();
        prop_assert_eq!(serde_json::from_str::<Properties>(&json).unwrap(), properties);
    }

    #[test]
    fn typed_text_comes_back_from_a_file(text in TEXT) {
        let text = format!("<{text}>").replace("\r\n", "\n").replace('\r', "\n");
        let line = text.replace(['\n', '\t', '\x0b', '\x0c'], " ");
        let mut record = Record::new(GameKind::Go, Size::GO).unwrap();
        record.properties_mut(0).set_comment(&text);
        record.properties_mut(0).set_text("PB", &text).unwrap();
        record.properties_mut(0).set_mark(Point::new(0, 0), Some(Mark::Label(text.clone())));
        let saved = game(record.to_sgf());
        prop_assert_eq!(saved.properties(0).comment(), Some(text));
        prop_assert_eq!(saved.properties(0).text("PB"), Some(line.clone()));
        let mark = saved.properties(0).marks().next();
        prop_assert_eq!(mark, Some((Point::new(0, 0), Mark::Label(line))));
    }

    #[test]
    fn a_node_s_changes_are_the_difference_from_its_parent(record in records()) {
        record.walk(|node, changes| {
            let empty = Grid::new(record.size(), Cell::Empty);
            let mut board = record.parent(node).map_or(empty, |parent| record.position(parent));
            let after = record.position(node);
            let mut difference = Vec::new();
            for ((point, before), (_, after)) in board.iter().zip(after.iter()) {
                if before != after {
                    difference.push((point, before, after));
                }
            }
            difference.sort_by_key(|&(point, ..)| point);
            let listed: Vec<_> =
                changes.iter().map(|c| (c.point(), c.before(), c.after())).collect();
            assert_eq!(listed, difference);
            assert_eq!(record.apply(node, &mut board), changes);
        });
    }

    #[test]
    fn a_damaged_file_keeps_the_invariants(
        mut bytes in select(samples()),
        edits in vec(edit(), 1..5),
    ) {
        for (place, removed, added) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), added);
        }
        invariants::check(&bytes);
    }
}
