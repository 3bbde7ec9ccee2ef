//! The properties that name points or a side: set-up stones, marks, arrows and who plays next.

use std::collections::BTreeMap;

use super::Properties;
use super::othello::HOLES;
use super::sgf::points::{self, PointSet};
use super::sgf::value;
use crate::{Cell, Color, Point};

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A triangle.
    Triangle,
    /// A square.
    Square,
    /// A circle.
    Circle,
    /// A diagonal cross.
    Cross,
    /// A letter, a number or a short text.
    Label(String),
}

/// Where a node names a point twice, the later of these wins.
const SETUP: [(&str, Cell); 4] = [
    ("AE", Cell::Empty),
    ("AB", Cell::Black),
    ("AW", Cell::White),
    (HOLES, Cell::Hole),
];

/// `M` is the cross of FF\[1\] to FF\[3\]. It comes last, so that a new cross is written as `MA`.
const SHAPES: [(&str, Mark); 5] = [
    ("TR", Mark::Triangle),
    ("SQ", Mark::Square),
    ("CR", Mark::Circle),
    ("MA", Mark::Cross),
    ("M", Mark::Cross),
];

/// Properties do not know their board. These readers skip a value that names no point but keep a
/// point that is off the board, and the writers ignore a point beyond
/// [`MAX_SIDE`](super::MAX_SIDE).
impl Properties {
    /// The stones and holes that the node sets up or clears, each point once. Only Othello's replay
    /// makes the holes.
    pub fn setup(&self) -> impl Iterator<Item = (Point, Cell)> + use<> {
        let mut setup = Vec::new();
        let mut taken = PointSet::default();
        for (id, cell) in SETUP.into_iter().rev() {
            if !self.has(id) {
                continue;
            }
            for point in self.points(id).iter() {
                if taken.insert(point) {
                    setup.push((point, cell));
                }
            }
        }
        setup.into_iter()
    }

    /// Replaces the whole set-up. Of two cells for one point, the later counts.
    pub fn set_setup(&mut self, setup: impl IntoIterator<Item = (Point, Cell)>) {
        let cells: BTreeMap<Point, Cell> = setup.into_iter().collect();
        for (id, wanted) in SETUP {
            let matching = cells.iter().filter(|&(_, &cell)| cell == wanted);
            self.put(id, matching.filter_map(|(&point, _)| points::name(point)));
        }
    }

    /// The side that the node says is to play.
    pub fn to_play(&self) -> Option<Color> {
        match self.text("PL")?.as_str() {
            "B" | "b" | "1" => Some(Color::Black),
            "W" | "w" | "2" => Some(Color::White),
            _ => None,
        }
    }

    /// Says who is to play, or takes that back.
    pub fn set_to_play(&mut self, color: Option<Color>) {
        self.put(
            "PL",
            color.map(|color| Cell::from(color).symbol().to_string()),
        );
    }

    /// The shapes, then the labels. A file may give a point several shapes and one label.
    pub fn marks(&self) -> impl Iterator<Item = (Point, Mark)> + use<> {
        let mut marks = Vec::new();
        for (id, shape) in SHAPES {
            marks.extend(self.points(id).iter().map(|point| (point, shape.clone())));
        }
        let mut labelled = PointSet::default();
        for (point, text) in self
            .values("LB")
            .filter_map(parse_label)
            .chain(self.old_labels())
        {
            if labelled.insert(point) {
                marks.push((point, Mark::Label(text)));
            }
        }
        marks.into_iter()
    }

    /// Replaces every mark on a point with this one, or with none. A blank label is no mark.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>) {
        let Some(name) = points::name(point) else {
            return;
        };
        self.remove_shapes(point);
        self.remove_label(point);
        let Some(mark) = mark else { return };
        if let Mark::Label(text) = &mark {
            if !text.trim().is_empty() {
                let label = value::from_composed_text(&value::on_one_line(text));
                self.push("LB", &format!("{name}:{label}"));
            }
        } else if let Some((id, _)) = SHAPES.iter().find(|(_, shape)| *shape == mark) {
            self.push(id, &name);
        }
    }

    /// Gives a node that has no marks all of these at once. A label needs no escapes.
    pub(super) fn put_marks<'a>(&mut self, marks: impl Iterator<Item = (Point, &'a Mark)>) {
        let mut values: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (point, mark) in marks {
            let name = points::name(point).unwrap_or_default();
            if let Mark::Label(text) = mark {
                values
                    .entry("LB")
                    .or_default()
                    .push(format!("{name}:{text}"));
            } else if let Some((id, _)) = SHAPES.iter().find(|(_, shape)| shape == mark) {
                values.entry(id).or_default().push(name);
            }
        }
        for (id, values) in values {
            self.put(id, values);
        }
    }

    /// The arrows, each from its tail to its head.
    pub fn arrows(&self) -> impl Iterator<Item = (Point, Point)> {
        self.values("AR").filter_map(points::parse_pair)
    }

    /// The plain lines, each by its two ends.
    pub fn lines(&self) -> impl Iterator<Item = (Point, Point)> {
        self.values("LN").filter_map(points::parse_pair)
    }

    /// Draws or removes an arrow. SGF allows none from a point to itself, so that one is never
    /// drawn.
    pub fn set_arrow(&mut self, from: Point, to: Point, present: bool) {
        let Some(tail) = points::name(from) else {
            return;
        };
        let Some(head) = points::name(to) else { return };
        let mut arrows: Vec<String> = self.values("AR").map(str::to_owned).collect();
        arrows.retain(|arrow| points::parse_pair(arrow) != Some((from, to)));
        if present && from != to {
            arrows.push(format!("{tail}:{head}"));
        }
        self.put("AR", arrows);
    }

    /// Replaces all the arrows, and keeps any value that names none. Outside the stability promise.
    #[doc(hidden)]
    pub fn set_arrows(&mut self, arrows: impl IntoIterator<Item = (Point, Point)>) {
        let name = |(from, to)| Some(format!("{}:{}", points::name(from)?, points::name(to)?));
        let mut values: Vec<String> = self
            .values("AR")
            .filter(|value| points::parse_pair(value).is_none())
            .map(str::to_owned)
            .collect();
        values.extend(arrows.into_iter().filter_map(name));
        self.put("AR", values);
    }

    fn remove_shapes(&mut self, point: Point) {
        for (id, _) in SHAPES {
            let marked = self.points(id);
            if marked.contains(point) {
                self.put(
                    id,
                    marked
                        .iter()
                        .filter(|&other| other != point)
                        .filter_map(points::name),
                );
            }
        }
    }

    fn remove_label(&mut self, point: Point) {
        let mut labels: Vec<String> = self.values("LB").map(str::to_owned).collect();
        // An old label's letter depends on its place in the list, so all are spelled out before one
        // is removed.
        for (labelled, letter) in self.old_labels() {
            if let Some(name) = points::name(labelled) {
                labels.push(format!("{name}:{letter}"));
            }
        }
        labels.retain(|label| parse_label(label).is_none_or(|(labelled, _)| labelled != point));
        self.put("LB", labels);
        self.remove("L");
    }

    fn points(&self, id: &str) -> PointSet {
        self.values(id)
            .filter_map(points::parse_rectangle)
            .collect()
    }

    /// FF\[1\] to FF\[3\] list points under `L`, to be lettered in that order.
    fn old_labels(&self) -> impl Iterator<Item = (Point, String)> {
        let letters = ('a'..='z').chain('A'..='Z').map(String::from);
        self.values("L").filter_map(points::parse).zip(letters)
    }
}

pub(super) fn parse_label(label: &str) -> Option<(Point, String)> {
    let (point, text) = label.split_once(':')?;
    Some((
        points::parse(point)?,
        value::on_one_line(&value::to_text(text)),
    ))
}
