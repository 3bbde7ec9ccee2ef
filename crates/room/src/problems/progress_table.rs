//! The teacher's table of pupils by problems, as CSV.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Problems, Standing};
use crate::base::Roster;
use crate::message;
use crate::message::Catalogue;

/// Without it, Excel reads the file in the computer's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

impl Problems {
    pub(crate) fn progress_table(&self, roster: &Roster, catalogue: &Catalogue) -> String {
        let text = |message| String::from(catalogue.text(&message));
        let problems: Vec<usize> = (0..self.slots.len())
            .filter(|&problem| self.offers(problem))
            .collect();
        let mut heading = vec![
            text(message!("table-name")),
            text(message!("table-solved")),
            text(message!("table-solved-at-once")),
            text(message!("table-missed")),
        ];
        heading.extend(problems.iter().map(|problem| (problem + 1).to_string()));
        let words = [
            (Standing::Started, text(message!("table-cell-started"))),
            (Standing::Missed, text(message!("table-cell-missed"))),
            (Standing::Solved, text(message!("table-cell-solved"))),
            (
                Standing::SolvedAtOnce,
                text(message!("table-cell-solved-at-once")),
            ),
            (Standing::HandedIn, text(message!("table-cell-handed-in"))),
        ];

        // Quotes keep a name whole in a spreadsheet that divides at semicolons.
        let mut writer = WriterBuilder::new()
            .quote_style(QuoteStyle::NonNumeric)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let mut write = |row: Vec<String>| {
            writer
                .write_record(row)
                .expect("rows of one length fit in memory")
        };
        write(heading);
        for pupil in self.class(roster.host) {
            let standings: Vec<Standing> = problems
                .iter()
                .map(|&problem| pupil.standing(problem))
                .collect();
            let count = |wanted: Standing| {
                standings
                    .iter()
                    .filter(|&&standing| standing == wanted)
                    .count()
            };
            let mut row = vec![
                as_text(&roster.name(pupil.member)),
                (count(Standing::Solved) + count(Standing::SolvedAtOnce)).to_string(),
                count(Standing::SolvedAtOnce).to_string(),
                count(Standing::Missed).to_string(),
            ];
            for standing in &standings {
                let word = words.iter().find(|(known, _)| known == standing);
                row.push(word.map(|(_, word)| word.clone()).unwrap_or_default());
            }
            write(row);
        }
        let bytes = writer.into_inner().expect("the table fits in memory");
        String::from_utf8(bytes).expect("every cell is UTF-8")
    }
}

/// A spreadsheet takes what starts with `=` or the like for a formula, `007` for a number and
/// `May 4` for a date, even in quotes. An apostrophe says that it is text.
fn as_text(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false"].contains(&name.to_lowercase().as_str());
    if is_plain {
        name.to_owned()
    } else {
        format!("'{name}")
    }
}
