//! A mark in its three forms: in a command, in the log and in a record.

use boardroom_games::record::Mark;
use serde::{Deserialize, Serialize};

use crate::log::Marking;
use crate::message;
use crate::message::{Refusal, input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
    /// The mark's `label`.
    Label,
}

/// What the sender of a command saw on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SeenMark {
    Empty,
    #[serde(untagged)]
    Shape(Shape),
}

impl Shape {
    pub(crate) fn of(marking: &Marking) -> Self {
        match marking {
            Marking::Triangle => Self::Triangle,
            Marking::Square => Self::Square,
            Marking::Circle => Self::Circle,
            Marking::Cross => Self::Cross,
            Marking::Label(_) => Self::Label,
        }
    }
}

pub(super) fn from_command(shape: Shape, label: Option<&str>) -> Result<Marking, Refusal> {
    Ok(match shape {
        Shape::Triangle => Marking::Triangle,
        Shape::Square => Marking::Square,
        Shape::Circle => Marking::Circle,
        Shape::Cross => Marking::Cross,
        Shape::Label => Marking::Label(input::line(
            message!("field-label"),
            label.unwrap_or_default(),
            input::LONGEST_LABEL,
        )?),
    })
}

pub(super) fn for_record(marking: Marking) -> Mark {
    match marking {
        Marking::Triangle => Mark::Triangle,
        Marking::Square => Mark::Square,
        Marking::Circle => Mark::Circle,
        Marking::Cross => Mark::Cross,
        Marking::Label(label) => Mark::Label(label),
    }
}

/// Nothing, for a kind of mark that rooms do not draw.
pub(crate) fn from_record(mark: Mark) -> Option<Marking> {
    Some(match mark {
        Mark::Triangle => Marking::Triangle,
        Mark::Square => Marking::Square,
        Mark::Circle => Marking::Circle,
        Mark::Cross => Marking::Cross,
        Mark::Label(label) => Marking::Label(label),
        _ => return None,
    })
}
