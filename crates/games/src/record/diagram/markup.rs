//! The marks, arrows and lines of a diagram.

use super::printable;
use crate::record::crop::Crop;
use crate::record::{Mark, Properties};
use crate::{Point, Size};

/// More arrows, or more lines, than this would only blacken the board.
const MAX_STROKES: usize = 1000;
const LONGEST_LABEL: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Markup {
    pub(super) marks: Vec<(Point, Mark)>,
    pub(super) arrows: Vec<(Point, Point)>,
    pub(super) lines: Vec<(Point, Point)>,
}

impl Markup {
    /// What a node has on the board, with its labels made fit to print.
    pub(super) fn of(properties: &Properties, size: Size) -> Self {
        let mut marks = Vec::new();
        for (point, mark) in properties.marks() {
            if !size.contains(point) {
                continue;
            }
            match mark {
                Mark::Label(text) if text.is_empty() => {}
                Mark::Label(text) => {
                    marks.push((point, Mark::Label(printable(&text, LONGEST_LABEL))));
                }
                shape => marks.push((point, shape)),
            }
        }
        let drawable =
            |&(from, to): &(Point, Point)| from != to && size.contains(from) && size.contains(to);
        Self {
            marks,
            arrows: properties
                .arrows()
                .filter(drawable)
                .take(MAX_STROKES)
                .collect(),
            lines: properties
                .lines()
                .filter(drawable)
                .take(MAX_STROKES)
                .collect(),
        }
    }

    /// Adds the markup of an earlier node. It gives way where its point or its label is taken.
    pub(super) fn add_earlier(&mut self, mut earlier: Self) {
        earlier.marks.retain(|(point, mark)| {
            let is_label = matches!(mark, Mark::Label(_));
            let clashes =
                |(taken, later): &(Point, Mark)| taken == point || (is_label && later == mark);
            !self.marks.iter().any(clashes)
        });
        earlier.arrows.retain(|arrow| !self.arrows.contains(arrow));
        earlier.lines.retain(|line| !self.lines.contains(line));
        self.marks.extend(earlier.marks);
        self.arrows.extend(earlier.arrows);
        self.lines.extend(earlier.lines);
    }

    pub(super) fn has_label(&self, text: &str) -> bool {
        self.marks
            .iter()
            .any(|(_, mark)| matches!(mark, Mark::Label(label) if label == text))
    }

    /// Every point that is marked, or where a stroke ends.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let ends = self.arrows.iter().chain(&self.lines);
        let marked = self.marks.iter().map(|&(point, _)| point);
        marked.chain(ends.flat_map(|&(from, to)| [from, to]))
    }

    pub(super) fn crop(&mut self, crop: Crop) {
        let is_inside = |&(from, to): &(Point, Point)| crop.contains(from) && crop.contains(to);
        self.marks.retain(|&(point, _)| crop.contains(point));
        self.arrows.retain(is_inside);
        self.lines.retain(is_inside);
    }
}
