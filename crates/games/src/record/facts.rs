//! The players, the result and the other facts of a game, read from its properties.

use super::Record;
use super::equipment::move_of;
use super::sgf::komi;
use super::spoken_result;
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

    /// Whether the result is a count, and not the one that has Black ahead by so many points.
    /// Outside the stability promise.
    #[doc(hidden)]
    pub fn disagrees_with(self, blacks_lead: f64) -> bool {
        let result = self.result().unwrap_or_default();
        let result = spoken_result::standard_result(&result).unwrap_or(result);
        let result = result.to_lowercase();
        if matches!(result.as_str(), "0" | "draw" | "jigo") {
            return blacks_lead != 0.0;
        }
        let (winner, how) = match result.split_once('+') {
            Some(("b" | "black", how)) => (Color::Black, how.trim()),
            Some(("w" | "white", how)) => (Color::White, how.trim()),
            _ => match spoken_result::winner(&result) {
                Some((winner, words)) => {
                    (winner, words.trim_start_matches(|c: char| !c.is_numeric()))
                }
                None => return false,
            },
        };
        // By resignation, on time or by forfeit.
        if how.starts_with(char::is_alphabetic) {
            return false;
        }
        let lead = if winner == Color::Black {
            blacks_lead
        } else {
            -blacks_lead
        };
        match komi::margin(how) {
            Some(margin) => (lead - margin).abs() > 0.01,
            None => lead <= 0.0,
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

    pub(super) fn text(self, id: &str) -> Option<String> {
        self.0.properties(self.node_with(id)?).text(id)
    }

    /// The first node of the main line that gives this fact.
    pub(super) fn node_with(self, id: &str) -> Option<usize> {
        self.0.main_line().find(|&node| {
            let properties = self.0.properties(node);
            !properties.is_empty() && properties.text(id).is_some()
        })
    }
}
