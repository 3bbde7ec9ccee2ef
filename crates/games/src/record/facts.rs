//! The players, the result and the other facts of a game, read from its properties.

use super::Record;
use super::equipment::move_of;
use super::sgf::komi;
use crate::Color;

/// What a record says about its game. Each text is on one line, and is `None` when absent or blank.
#[derive(Clone, Copy, Debug)]
pub struct Facts<'a>(&'a Record);

impl Record {
    /// The players, the result and so on, each from the first node of the main line that states it.
    pub const fn facts(&self) -> Facts<'_> {
        Facts(self)
    }
}

impl Facts<'_> {
    /// The number of moves in the main line. That includes passes, which an Othello record does not
    /// hold.
    pub fn moves(self) -> usize {
        self.0
            .main_line()
            .filter(|&node| move_of(self.0, node).is_some())
            .count()
    }

    /// A player's name.
    pub fn player(self, color: Color) -> Option<String> {
        self.text(if color == Color::Black { "PB" } else { "PW" })
    }

    /// A player's rank, as the file spells it.
    pub fn rank(self, color: Color) -> Option<String> {
        self.text(if color == Color::Black { "BR" } else { "WR" })
    }

    /// The points that White receives, if the file gives a number.
    pub fn komi(self) -> Option<f64> {
        komi::parse(&self.text("KM")?)
    }

    /// The handicap that the file states.
    pub fn handicap(self) -> Option<u32> {
        self.text("HA")?.parse().ok()
    }

    /// The result, usually in the form `B+R` or `W+3.5`.
    pub fn result(self) -> Option<String> {
        self.text("RE")
    }

    /// By how many points the result has Black ahead, if it is a count. Outside the stability
    /// promise.
    #[doc(hidden)]
    pub fn blacks_lead(self) -> Option<f64> {
        let result = self.result()?.to_ascii_lowercase();
        if matches!(result.as_str(), "0" | "draw" | "jigo") {
            return Some(0.0);
        }
        let (winner, margin) = result.split_once('+')?;
        let mut margin = komi::parse(margin)?;
        // Chinese results are in stones, which are worth two points.
        if komi::is_quarter(margin) {
            margin *= 2.0;
        }
        match winner.trim() {
            "b" | "black" => Some(margin),
            "w" | "white" => Some(-margin),
            _ => None,
        }
    }

    /// When the game was played, usually in the form `2020-07-25`.
    pub fn date(self) -> Option<String> {
        // Nihon Ki-in files have their own names for the date and the event.
        self.text("DT").or_else(|| self.text("RD"))
    }

    /// The event, or else the game's own name.
    pub fn event(self) -> Option<String> {
        if let Some(name) = self.text("EV").or_else(|| self.text("GN")) {
            return Some(name);
        }
        // Anywhere but on the root, and as a number, TE marks a good move.
        self.0
            .properties(0)
            .text("TE")
            .filter(|title| title.parse::<u8>().is_err())
    }

    /// The name of the rules.
    pub fn rules(self) -> Option<String> {
        self.text("RU")
    }

    fn text(self, id: &str) -> Option<String> {
        self.0
            .main_line()
            .map(|node| self.0.properties(node))
            .filter(|node| !node.is_empty())
            .find_map(|node| node.text(id))
    }
}
