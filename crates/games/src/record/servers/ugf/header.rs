//! The `Name=value` lines of a UGF's header. A value is a list with commas.

use crate::Color;
use crate::go::Rules;
use crate::phrase::{Phrase, phrase};
use crate::record::Properties;
use crate::record::limits::MAX_IDENTIFIERS;
use crate::record::lines::Line;
use crate::record::problem::quote;
use crate::record::servers::{iso_date, set_player};
use crate::record::sgf::komi;

pub(super) struct Header<'a> {
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Header<'a> {
    pub(super) fn new(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let fields = lines.filter_map(|line| line.text.split_once('='));
        Self {
            fields: fields.take(MAX_IDENTIFIERS).collect(),
        }
    }

    /// The side of the board. It fails for a file whose moves cannot be read at all.
    pub(super) fn side(&self) -> Result<u32, Phrase> {
        if !matches!(self.item("Crypt", 0), "" | "0") {
            return Err(phrase!(
                "file-ugf-encrypted",
                "this UGF is encrypted, and only Pandanet's own program reads it"
            ));
        }
        match self.field("Size") {
            "" => Ok(19),
            size => size.parse().map_err(|_| {
                phrase!(
                    "file-ugf-bad-size",
                    "the board size {text} is not a number",
                    text = quote(size)
                )
            }),
        }
    }

    /// The other type is `JPN`, which is also what a file without one has.
    pub(super) fn has_rows_from_bottom(&self) -> bool {
        self.field("CoordinateType").eq_ignore_ascii_case("IGS")
    }

    pub(super) fn handicap(&self) -> u32 {
        self.item("Hdcp", 0).parse().unwrap_or(0)
    }

    /// Pandanet's own program leaves it at 0.
    pub(super) fn moves(&self) -> usize {
        self.field("Moves").parse().unwrap_or(0)
    }

    /// Puts the facts on the root.
    pub(super) fn describe(&self, root: &mut Properties) {
        for (color, field) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
            set_player(root, color, self.item(field, 0), self.item(field, 1));
        }
        let komi = komi::parse(self.item("Hdcp", 1));
        root.put("KM", komi.map(|points| points.to_string()));
        if self.handicap() > 0 {
            root.put_text("HA", &self.handicap().to_string());
        }
        let rules = self.field("Rule");
        match rules.parse::<Rules>() {
            Ok(known) => root.put_text("RU", known.sgf_name()),
            Err(_) => root.put_text("RU", rules),
        }
        root.put_text("RE", &self.result());
        root.put("DT", iso_date(self.field("Date")));
        let mut title: Vec<_> = self.field("Title").split(',').map(str::trim).collect();
        title.retain(|part| !part.is_empty());
        root.put_text("EV", &title.join(" "));
        for (id, field) in [("PC", "Place"), ("CP", "Copyright"), ("GC", "Comment")] {
            root.put_text(id, self.field(field));
        }
    }

    /// In SGF's form. It is empty for a game that is adjourned or still being played.
    fn result(&self) -> String {
        let winner = match self.item("Winner", 0) {
            winner @ ("B" | "W") => winner,
            "D" => return "0".to_owned(),
            "N" | "N1" | "O" => return "Void".to_owned(),
            _ => return String::new(),
        };
        let how = self.item("Winner", 1);
        match (how.chars().next(), komi::parse(how)) {
            (_, Some(margin)) if margin > 0.0 => format!("{winner}+{margin}"),
            // For chuuoshi, a win by resignation.
            (Some('C' | 'c' | 'R'), _) => format!("{winner}+R"),
            (Some(reason @ ('T' | 'F')), _) => format!("{winner}+{reason}"),
            _ => format!("{winner}+"),
        }
    }

    /// It is empty if the header lacks it.
    fn field(&self, name: &str) -> &'a str {
        let mut fields = self.fields.iter();
        let found = fields.find(|(own, _)| own.trim().eq_ignore_ascii_case(name));
        found.map_or("", |(_, value)| value.trim())
    }

    fn item(&self, name: &str, index: usize) -> &'a str {
        let item = self.field(name).split(',').nth(index);
        item.unwrap_or_default().trim()
    }
}
