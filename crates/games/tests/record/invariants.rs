//! What must hold for any input at all. The tests and the fuzzers share it.

use boardroom_games::record::{
    self, Collection, Diagram, DiagramOptions, Framing, Move, Orientation, Properties, Record,
};

/// Reading fails with a printable message, or gives games that can be saved, read again and drawn.
pub(crate) fn check(bytes: &[u8]) {
    if let Some(collection) = check_reading(bytes) {
        assert_drawable(&collection.records()[0], bytes.len());
    }
}

pub(crate) fn check_reading(bytes: &[u8]) -> Option<Collection> {
    let collection = match record::read(bytes) {
        Ok(collection) => collection,
        Err(error) => {
            assert_printable(&error.to_string());
            return None;
        }
    };
    for warning in collection.warnings() {
        assert_printable(&warning.to_string());
    }
    assert_survives_saving(&collection);
    assert_survives_othello_formats(&collection.records()[0]);
    Some(collection)
}

pub(crate) fn assert_survives_saving(collection: &Collection) {
    let saved = collection.to_sgf();
    let again = record::read(saved.as_bytes()).unwrap_or_else(|error| panic!("{error} in {saved}"));
    assert_eq!(again.records().len(), collection.records().len());
    for (before, after) in collection.records().iter().zip(again.records()) {
        assert_same_tree(before, after);
    }
    assert_eq!(again.to_sgf(), saved);
}

/// A format may refuse a game, but what it writes ends in the same position.
fn assert_survives_othello_formats(game: &Record) {
    for text in [game.to_ggf(), game.to_transcript()].into_iter().flatten() {
        let again = record::read(text.as_bytes())
            .unwrap_or_else(|error| panic!("{error} in {text}"))
            .into_records();
        let ends: Vec<_> = again
            .iter()
            .map(|copy| copy.position(copy.last_node()))
            .collect();
        assert_eq!(ends, [game.position(game.last_node())], "{text}");
    }
}

pub(crate) fn assert_same_tree(before: &Record, after: &Record) {
    assert_eq!((before.kind(), before.size()), (after.kind(), after.size()));
    assert_eq!(outline(before), outline(after));
}

/// The nodes in depth-first order, each with its number of children, which fixes the tree whatever
/// its indices.
fn outline(record: &Record) -> Vec<(usize, Option<Move>, &Properties)> {
    let mut nodes = Vec::new();
    record.walk(|node, _| {
        nodes.push((
            record.children(node).count(),
            record.play(node),
            record.properties(node),
        ))
    });
    assert_eq!(nodes.len(), record.node_count());
    nodes
}

/// `variety` is any number. It chooses the orientation, the crop and the first numbered move.
fn assert_drawable(record: &Record, variety: usize) {
    let orientation = Orientation::new(variety as u8, variety % 8 >= 4);
    let options = DiagramOptions::default()
        .numbered(variety % 3..=usize::MAX)
        .framing([Framing::Recorded, Framing::Stones][variety / 8 % 2])
        .orientation(orientation)
        .line_to(record.node_count() - 1);
    let diagram = Diagram::new(record, options.clone());
    for line in diagram.to_text().lines() {
        assert_printable(line);
    }
    if let Ok(text) = Diagram::for_senseis(record, options) {
        text.lines().for_each(assert_printable);
    }
    let svg = diagram.to_svg();
    let document =
        roxmltree::Document::parse(&svg).unwrap_or_else(|error| panic!("{error} in {svg}"));
    for element in document.descendants().filter(roxmltree::Node::is_element) {
        assert!(
            ["svg", "title", "desc", "rect", "path", "circle", "text"]
                .contains(&element.tag_name().name())
        );
        for attribute in element.attributes() {
            assert!(
                attribute.name() != "style"
                    && !["NaN", "inf"]
                        .iter()
                        .any(|bad| attribute.value().contains(bad))
            );
        }
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}
