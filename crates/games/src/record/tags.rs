//! Lines such as `[Black "Ann"]`, as PlayOK writes before the moves of a game.

use super::Properties;
use super::othello::result;

/// What the tags so far have said of the next game.
#[derive(Default)]
pub(super) struct Tags<'a> {
    /// SGF's name for each, and its text.
    properties: Vec<(&'static str, &'a str)>,
    /// PlayOK's number for the game, and then its settings.
    game_type: &'a str,
}

impl<'a> Tags<'a> {
    pub(super) fn is_tag(line: &str) -> bool {
        name_and_value(line).is_some()
    }

    /// Notes what a line says, and returns whether it is a tag.
    pub(super) fn take(&mut self, line: &'a str) -> bool {
        let Some((name, value)) = name_and_value(line) else {
            return false;
        };
        let id = match name {
            "Black" => "PB",
            "White" => "PW",
            "Event" => "EV",
            "Date" => "DT",
            "Site" => "PC",
            "Result" => "RE",
            "GameType" => {
                self.game_type = value;
                return true;
            }
            _ => return true,
        };
        let is_repeated = self.properties.iter().any(|&(known, _)| known == id);
        if value != "?" && !is_repeated {
            self.properties.push((id, value));
        }
        true
    }

    /// The side of the board, if they say that the game is gomoku.
    pub(super) fn gomoku_side(&self) -> Option<u32> {
        self.game_type
            .strip_prefix("61,")?
            .split(',')
            .next()?
            .parse()
            .ok()
    }

    /// Gives them to the root of their game, and forgets them.
    pub(super) fn put_into(&mut self, root: &mut Properties) {
        self.game_type = "";
        for (id, value) in self.properties.drain(..) {
            if id == "RE" {
                root.put_text(id, &result::from_score(value));
            } else {
                root.put_text(id, value);
            }
        }
    }
}

fn name_and_value(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('[')?
        .strip_suffix("\"]")?
        .split_once(" \"")
}
