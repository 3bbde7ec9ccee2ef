//! Warnings about values that are kept as they are but will not have the effect that their writer
//! meant.

use super::syntax::Value;
use super::{komi, points};
use crate::Size;
use crate::phrase::phrase;
use crate::record::markup::parse_label;
use crate::record::othello::HOLES;
use crate::record::problem::quote;
use crate::record::reading::Reading;

pub(super) fn points(value: &Value<'_>, size: Size, reading: &mut Reading<'_>) {
    let corners = match &*value.id {
        "AB" | "AW" | "AE" | HOLES | "TR" | "SQ" | "CR" | "MA" => {
            points::parse_rectangle(value.raw)
        }
        "AR" | "LN" => points::parse_pair(value.raw),
        "LB" => parse_label(value.raw).map(|(point, _)| (point, point)),
        _ => return,
    };
    if let Some((first, second)) = corners {
        if !size.contains(first) || !size.contains(second) {
            reading.warn(value.at, || {
                phrase!(
                    "file-sgf-value-off-board",
                    "the {property} value {text} reaches off the board, where it has no effect",
                    property = &*value.id,
                    text = quote(value.raw),
                )
            });
        }
    } else if !value.raw.trim().is_empty() {
        reading.warn(value.at, || {
            phrase!(
                "file-sgf-value-no-point",
                "the {property} value {text} names no point, so it has no effect",
                property = &*value.id,
                text = quote(value.raw),
            )
        });
    }
}

pub(super) fn komi(at: usize, text: &str, reading: &mut Reading<'_>) {
    match komi::parse(text) {
        None => reading.warn(at, || {
            phrase!(
                "file-sgf-komi-no-number",
                "the komi {text} is not a number, so it counts as not given",
                text = quote(text),
            )
        }),
        Some(points) if points.abs() >= komi::UNBELIEVABLE => reading.warn(at, || {
            phrase!(
                "file-sgf-komi-large",
                "the komi {text} is very large; it is taken as points",
                text = quote(text)
            )
        }),
        Some(_) => {}
    }
}
