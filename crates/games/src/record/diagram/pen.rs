//! The SVG shapes that a diagram is made of. They use presentation attributes only, so they need no
//! style sheet.

use super::figure::Stone;
use crate::Color;
use crate::record::Mark;

pub(super) const BLACK: &str = "#000";
pub(super) const WHITE: &str = "#fff";

/// A place on the page, in pixels from the top left.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Spot {
    pub(super) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(super) fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub(super) fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

#[derive(Default)]
pub(super) struct Pen {
    pub(super) svg: String,
}

impl Pen {
    pub(super) fn disc(&mut self, centre: Spot, radius: f64, fill: &str) {
        let Spot { x, y } = centre;
        self.svg +=
            &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{fill}\"/>\n");
    }

    pub(super) fn ring(&mut self, centre: Spot, radius: f64, fill: &str, ink: &str, width: f64) {
        let Spot { x, y } = centre;
        self.svg += &format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{fill}\" \
             stroke=\"{ink}\" stroke-width=\"{width:.1}\"/>\n"
        );
    }

    /// Straight strokes through each list of spots. One that ends where it began is closed.
    pub(super) fn strokes(
        &mut self,
        strokes: &[impl AsRef<[Spot]>],
        fill: &str,
        ink: &str,
        width: f64,
    ) {
        self.svg += "<path d=\"";
        for stroke in strokes {
            let spots = stroke.as_ref();
            for (index, &spot) in spots.iter().enumerate() {
                let Spot { x, y } = spot;
                if index == 0 {
                    self.svg += &format!("M{x:.1} {y:.1}");
                } else if index == spots.len() - 1 && spot == spots[0] {
                    self.svg += "Z";
                } else {
                    self.svg += &format!("L{x:.1} {y:.1}");
                }
            }
        }
        self.svg += &format!("\" fill=\"{fill}\" stroke=\"{ink}\" stroke-width=\"{width:.1}\"/>\n");
    }

    /// Text whose capitals and digits are centred on a spot.
    pub(super) fn text(&mut self, spot: Spot, size: f64, ink: &str, text: &str) {
        self.text_with(spot, size, ink, text, "");
    }

    /// Black text that starts at a spot.
    pub(super) fn text_from(&mut self, spot: Spot, size: f64, text: &str) {
        self.text_with(spot, size, BLACK, text, " text-anchor=\"start\"");
    }

    /// The largest text up to a size that fits a width.
    pub(super) fn text_within(&mut self, spot: Spot, size: f64, width: f64, ink: &str, text: &str) {
        self.text(spot, size.min(width / text_width(text)), ink, text);
    }

    pub(super) fn stone(&mut self, spot: Spot, radius: f64, stone: Stone) {
        let fill = if stone.color == Color::Black {
            BLACK
        } else {
            WHITE
        };
        self.ring(spot, radius - 0.6, fill, BLACK, 1.2);
        if let Some(text) = stone.text() {
            self.text_within(
                spot,
                1.15 * radius,
                1.55 * radius,
                ink_on(Some(stone.color)),
                &text,
            );
        }
    }

    /// A mark that fits a stone of this radius.
    pub(super) fn mark(&mut self, spot: Spot, radius: f64, ink: &str, mark: &Mark) {
        let width = (radius / 8.0).max(1.2);
        // A place that is given in radii from the middle.
        let at = |right: f64, down: f64| spot.moved(right * radius, down * radius);
        match mark {
            Mark::Triangle => {
                let outline = [
                    at(0.0, -0.64),
                    at(0.55, 0.32),
                    at(-0.55, 0.32),
                    at(0.0, -0.64),
                ];
                self.strokes(&[outline], "none", ink, width);
            }
            Mark::Square => self.strokes(
                &[rectangle(at(-0.45, -0.45), at(0.45, 0.45))],
                "none",
                ink,
                width,
            ),
            Mark::Circle => self.ring(spot, 0.5 * radius, "none", ink, width),
            Mark::Cross => {
                let diagonals = [
                    [at(-0.45, -0.45), at(0.45, 0.45)],
                    [at(0.45, -0.45), at(-0.45, 0.45)],
                ];
                self.strokes(&diagonals, "none", ink, width);
            }
            Mark::Label(text) => self.text_within(spot, 1.25 * radius, 1.7 * radius, ink, text),
        }
    }

    /// A line with a white edge, so that it shows on black stones too.
    pub(super) fn line(&mut self, from: Spot, to: Spot, arrowhead: bool) {
        const HALF_WIDTH: f64 = 1.3;
        let length = from.distance_to(to);
        let dx = (to.x - from.x) / length;
        let dy = (to.y - from.y) / length;
        // A place so far back from the tip, and so far to one side of the line.
        let behind = |back: f64, aside: f64| {
            Spot::new(to.x - back * dx - aside * dy, to.y - back * dy + aside * dx)
        };
        let mut outline = vec![behind(length, HALF_WIDTH), behind(length, -HALF_WIDTH)];
        if arrowhead {
            outline.extend([
                behind(12.0, -HALF_WIDTH),
                behind(14.0, -6.0),
                to,
                behind(14.0, 6.0),
                behind(12.0, HALF_WIDTH),
            ]);
        } else {
            outline.extend([behind(0.0, -HALF_WIDTH), behind(0.0, HALF_WIDTH)]);
        }
        outline.push(outline[0]);
        self.strokes(&[&outline], WHITE, WHITE, 2.4);
        self.strokes(&[&outline], BLACK, "none", 0.0);
    }

    fn text_with(&mut self, spot: Spot, size: f64, ink: &str, text: &str, attributes: &str) {
        let x = spot.x;
        // Not every renderer knows dominant-baseline.
        let baseline = spot.y + 0.35 * size;
        self.svg += &format!(
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\" \
             fill=\"{ink}\"{attributes}>{}</text>\n",
            escape(text)
        );
    }
}

/// The closed outline of a rectangle.
pub(super) const fn rectangle(top_left: Spot, bottom_right: Spot) -> [Spot; 5] {
    let top_right = Spot::new(bottom_right.x, top_left.y);
    let bottom_left = Spot::new(top_left.x, bottom_right.y);
    [top_left, top_right, bottom_right, bottom_left, top_left]
}

/// The ink that shows on a stone, or on the bare board.
pub(super) fn ink_on(color: Option<Color>) -> &'static str {
    if color == Some(Color::Black) {
        WHITE
    } else {
        BLACK
    }
}

/// About how many ems a text takes in Helvetica. Nothing here can measure the reader's font.
pub(super) fn text_width(text: &str) -> f64 {
    let width = |c| match c {
        ' ' | 'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | '.' | ',' | '(' | ')' => 0.32,
        'm' | 'w' | 'M' | 'W' | '@' => 0.9,
        'A'..='Z' => 0.72,
        '\0'..='\x7F' => 0.56,
        '\u{80}'..='\u{10FF}' => 0.66,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// Breaks a text into lines of at most so many ems: at a space, or in a line with none, anywhere.
pub(super) fn wrap(mut text: &str, ems: f64) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut width = 0.0;
        let mut end = text.len();
        for (index, c) in text.char_indices() {
            width += text_width(&text[index..index + c.len_utf8()]);
            if width > ems && index > 0 {
                end = text[..index].rfind(' ').unwrap_or(index);
                break;
            }
        }
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
