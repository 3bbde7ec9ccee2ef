//! Choosing the part of the board that a diagram shows.

use crate::Point;
use crate::record::crop::{self, Crop};
use crate::record::{Record, equipment};

/// How a diagram is cropped. Outside the stability promise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// As the record's `VW` says at the last node shown, or else not at all.
    #[default]
    Recorded,
    /// Not at all.
    Whole,
    /// Around the stones and the marks.
    Stones,
    /// To the part of this rectangle that is on the board.
    Rectangle(Crop),
}

impl Framing {
    /// Reads `none`, `auto`, or two opposite corners such as `A1-K10`, named as on this record's
    /// board.
    pub fn parse(text: &str, record: &Record) -> Option<Self> {
        match text {
            "none" => return Some(Self::Whole),
            "auto" => return Some(Self::Stones),
            _ => {}
        }
        let size = record.size();
        let names = equipment::coordinates(record);
        let point_named = |name: &str| {
            size.points().find(|&point| {
                names
                    .point_name(size, point)
                    .eq_ignore_ascii_case(name.trim())
            })
        };
        let (corner, opposite) = text.split_once(['-', ':'])?;
        Crop::bounding([point_named(corner)?, point_named(opposite)?]).map(Self::Rectangle)
    }

    /// `used` has the points on which the diagram has something to show.
    pub(super) fn crop(self, record: &Record, node: usize, used: Vec<Point>) -> Crop {
        let size = record.size();
        let crop = match self {
            Self::Recorded => crop::viewed(record, node),
            Self::Whole => None,
            Self::Stones => Some(Crop::around(size, used)),
            Self::Rectangle(crop) => crop.within(size),
        };
        crop.unwrap_or(Crop::whole(size))
    }
}
