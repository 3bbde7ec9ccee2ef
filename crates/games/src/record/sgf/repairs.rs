//! What a Go record means but does not say: its komi in points, and its handicap stones.

use super::komi::{self, Meant, Written};
use super::{AS_WRITTEN, check};
use crate::go::{self, Rules};
use crate::phrase::{Phrase, phrase};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::servers::settle_third_stone;
use crate::record::{GameKind, Record};
use crate::{Cell, Color, Point};

/// `komi_at` is the place of `KM`.
pub(in crate::record) fn repair(record: &mut Record, komi_at: usize, reading: &mut Reading<'_>) {
    let root = record.properties_mut(0);
    // Nihon Ki-in files state the komi in KO, which otherwise has no value or a point.
    if root.text("KM").is_none()
        && let Some(points) = root.text("KO").as_deref().and_then(komi::parse)
    {
        root.put_text("KM", &points.to_string());
    }
    if record.kind() == GameKind::Go && !record.properties(0).has(AS_WRITTEN) {
        repair_komi(record, komi_at, reading);
        if let Some(stones) = missing_handicap(record) {
            place_handicap(record, stones, reading);
        }
    }
    if let Some(text) = record.facts().text("KM") {
        check::komi(komi_at, &text, reading);
    }
}

/// Sees to it that a record which has been read stays the same in being saved and read again.
pub(in crate::record) fn prevent_more(record: &mut Record) {
    if would_be_repaired(record) {
        record.properties_mut(0).put_text(AS_WRITTEN, "1");
    }
    // These nodes may have gained properties.
    put_turn_last(record, 0);
    if let Some(node) = record.facts().node_with("KM") {
        put_turn_last(record, node);
    }
}

/// `PL` is written after the node of its move. This is the order in which it will be read again.
pub(super) fn put_turn_last(record: &mut Record, node: usize) {
    if record.play(node).is_none() {
        return;
    }
    let properties = record.properties_mut(node);
    if let Some(turn) = properties.remove("PL") {
        properties.put("PL", turn.first());
    }
}

/// Whether the record would be changed in being read again, if it did not say to leave it so.
pub(super) fn would_be_repaired(record: &Record) -> bool {
    record.kind() == GameKind::Go
        && (komi::meant(record).is_some() || missing_handicap(record).is_some())
}

fn repair_komi(record: &mut Record, at: usize, reading: &mut Reading<'_>) {
    let (Some(meant), Some(node)) = (komi::meant(record), record.facts().node_with("KM")) else {
        return;
    };
    let stated = record.facts().text("KM").unwrap_or_default();
    reading.warn(at, || komi_warning(&stated, meant));
    let has_rules = record.facts().rules().is_some();
    let properties = record.properties_mut(node);
    properties.put_text("KM", &meant.points.to_string());
    // No other rules count in stones.
    let is_in_stones = [Written::InStones, Written::InHundredthsOfStones].contains(&meant.written);
    if is_in_stones && !has_rules {
        properties.put_text("RU", Rules::Chinese.sgf_name());
    }
}

fn komi_warning(stated: &str, Meant { points, written }: Meant) -> Phrase {
    match written {
        Written::InHundredthsOfPoints | Written::InHundredthsOfStones => phrase!(
            "file-sgf-fox-komi",
            "the komi {text} is how the Fox server writes {points} points",
            text = quote(stated),
            points = points,
        ),
        Written::InStones => phrase!(
            "file-sgf-komi-in-stones",
            "the komi {text} is in stones, as Chinese rules count, and was read as {points} points",
            text = quote(stated),
            points = points,
        ),
        Written::AsZero => phrase!(
            "file-sgf-komi-left-out",
            "the komi is given as 0, which cannot lead to this result; the Fox server's usual \
             {points} is assumed",
            points = points,
        ),
    }
}

/// The stones that `HA` announces, if White moves first on an empty board. With Black first, they
/// are Black's first moves, or there are none.
fn missing_handicap(record: &Record) -> Option<u32> {
    let stones = record.facts().handicap().filter(|&stones| stones >= 2)?;
    let mut first = None;
    for node in record.main_line() {
        if record.properties(node).setup().next().is_some() {
            return None;
        }
        first = first.or(record.properties(node).to_play());
        // Some programs have Black pass, to give White the move.
        if let Some(play) = record.play(node).filter(|play| play.point().is_some()) {
            first = Some(play.color());
            break;
        }
    }
    (first == Some(Color::White)).then_some(stones)
}

fn place_handicap(record: &mut Record, stones: u32, reading: &mut Reading<'_>) {
    let points = go::fixed_handicap(record.size(), stones).unwrap_or_default();
    let set_up = points.iter().map(|&point| (point, Cell::Black));
    record.properties_mut(0).set_setup(set_up);
    if stones == 3 {
        settle_third_stone(record, reading);
    }
    if points.is_empty() || is_played_over(record) {
        record.properties_mut(0).set_setup([]);
        let cause = phrase!(
            "file-sgf-handicap-unknown",
            "the handicap of {stones} has no stones (AB), and the usual points do not fit this \
             game, so they are missing from the board",
            stones = stones,
        );
        reading.warn_always(None, cause);
        return;
    }
    let cause = phrase!(
        "file-sgf-handicap-placed",
        "the handicap of {stones} has no stones (AB), so they were put on the usual star points",
        stones = stones,
    );
    reading.warn_always(None, cause);
}

/// Whether an early move is on a handicap stone, which shows that the stones stood elsewhere.
fn is_played_over(record: &Record) -> bool {
    /// Later on, the stone may have been captured.
    const EARLY_MOVES: usize = 20;
    let stones: Vec<Point> = record
        .properties(0)
        .setup()
        .map(|(point, _)| point)
        .collect();
    let moves = record
        .main_line()
        .filter_map(|node| record.play(node)?.point());
    moves.take(EARLY_MOVES).any(|point| stones.contains(&point))
}
