//! The facts in a GIB's header. Most are there twice, and a recent file has only the second copy.

use crate::Color;
use crate::phrase::phrase;
use crate::record::Properties;
use crate::record::reading::Reading;
use crate::record::servers::{iso_date, set_player};

#[derive(Default)]
pub(super) struct Header<'a> {
    /// Each field's name and value.
    pub(super) fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Header<'a> {
    /// Puts the header's facts on the root.
    pub(super) fn describe(&self, root: &mut Properties, reading: &mut Reading<'_>) {
        for color in [Color::Black, Color::White] {
            let (name, rank) = self.player(color);
            set_player(root, color, name, &rank);
        }
        root.put("KM", self.komi().map(tenths));
        root.put_text("RE", &self.result());
        root.put("DT", self.date());
        for (id, field, key) in [("GN", "GAMENAME", "GNAME:"), ("PC", "GAMEPLACE", "GPLC:")] {
            let text = self.field(field).or(self.item("GAMEINFOSUB", key));
            root.put_text(id, text.unwrap_or_default());
        }
        root.put_text("OT", self.field("GAMETIME").unwrap_or_default());
        let remarks: Vec<_> = ["GAMECONDITION", "GAMECOMMENT"]
            .iter()
            .filter_map(|field| self.field(field))
            .collect();
        root.put_text("GC", &remarks.join("\n"));
        if let Some(points) = self.number("DUM:", "D")
            && points != 0
        {
            reading.warn(None, || {
                phrase!(
                    "file-gib-allowance",
                    "the file gives a further allowance (DUM) of {points}, which is not in the \
                     komi",
                    points = points,
                )
            });
        }
    }

    /// A player's name and rank. Either may be empty.
    fn player(&self, color: Color) -> (&'a str, String) {
        let (word, letter) = match color {
            Color::Black => ("BLACK", 'B'),
            Color::White => ("WHITE", 'W'),
        };
        let own_field = |name: &str| self.field(&format!("GAME{word}{name}"));
        if let Some(player) = own_field("NAME").or(own_field("NICK")) {
            // A rank follows the name in parentheses.
            let name_and_rank = player
                .strip_suffix(')')
                .and_then(|rest| rest.rsplit_once('('));
            let (name, rank) = name_and_rank.unwrap_or((player, ""));
            return (name, rank.to_owned());
        }
        let info = |key: &str| {
            self.item(&format!("{letter}USERINFO"), &format!("{letter}{key}:"))
                .filter(|value| !value.trim().is_empty())
        };
        let name = info("ID").or(info("NICK")).unwrap_or_default();
        let level = info("LV").and_then(|level| level.trim().parse().ok());
        (name, level.map(rank_of_level).unwrap_or_default())
    }

    /// The komi in tenths of a point.
    fn komi(&self) -> Option<i32> {
        self.number("GONGJE:", "G")
            .or_else(|| self.field("GAMEGONGJE")?.parse().ok())
    }

    fn date(&self) -> Option<String> {
        if let Some(date) = self.field("GAMEDATE").and_then(iso_date) {
            return Some(date);
        }
        let listed = self.item("GAMEINFOSUB", "GDATE:");
        iso_date(listed.or(self.item("GAMETAG", "C"))?)
    }

    /// The result in SGF's form if its code is known, or else in the file's own words.
    fn result(&self) -> String {
        let margin = match self.number("ZIPSU:", "Z") {
            Some(margin) if margin > 0 => tenths(margin),
            _ => String::new(),
        };
        match self.number("GRLT:", "W") {
            Some(0) => format!("B+{margin}"),
            Some(1) => format!("W+{margin}"),
            Some(3) => "B+R".into(),
            Some(4) => "W+R".into(),
            Some(7) => "B+T".into(),
            Some(8) => "W+T".into(),
            _ => self.field("GAMERESULT").unwrap_or_default().into(),
        }
    }

    /// The main facts are listed twice, under long and short keys, and a file may have either list.
    fn number(&self, long: &str, short: &str) -> Option<i32> {
        self.item("GAMEINFOMAIN", long)
            .or_else(|| self.item("GAMETAG", short))?
            .trim()
            .parse()
            .ok()
    }

    /// What follows a key in a field that is a list with commas.
    pub(super) fn item(&self, field: &str, key: &str) -> Option<&'a str> {
        self.field(field)?
            .split(',')
            .find_map(|item| item.trim().strip_prefix(key))
    }

    /// The first value of a field that is not blank.
    fn field(&self, name: &str) -> Option<&'a str> {
        let (_, value) = self
            .fields
            .iter()
            .find(|(own, value)| *own == name && !value.trim().is_empty())?;
        Some(value.trim())
    }
}

/// Tygem counts its ranks up from 18 kyu.
fn rank_of_level(level: u32) -> String {
    match level {
        0..=17 => format!("{}K", 18 - level),
        18..=26 => format!("{}D", level - 17),
        27..=35 => format!("{}P", level - 26),
        _ => String::new(),
    }
}

fn tenths(number: i32) -> String {
    (f64::from(number) / 10.0).to_string()
}
