//! A table with a heading, for paper or for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::Paper;
use super::document::{document, escape, say};
use crate::message::{Catalogue, Message};

/// Without it, Excel reads the file in the computer's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A table with more columns than this is set in smaller type.
const MANY_COLUMNS: usize = 14;

pub struct Table {
    pub(crate) title: Message,
    /// On paper they stand under the title.
    pub(crate) notes: Vec<Message>,
    pub(crate) heading: Vec<Message>,
    /// Each is as long as the heading.
    pub(crate) rows: Vec<Vec<Cell>>,
}

pub(crate) enum Cell {
    /// What someone wrote.
    Text(String),
    /// A sentence of ours, which may start with someone's name.
    Sentence(String),
    /// A number, or another short code of our own.
    Code(String),
    /// On paper it stands at the left, near the name that it belongs to.
    Rank(String),
    /// On paper, space to write in.
    Blank,
}

impl Cell {
    pub(crate) const EMPTY: Self = Self::Code(String::new());

    pub(crate) fn number(number: impl ToString) -> Self {
        Self::Code(number.to_string())
    }
}

impl Table {
    pub(crate) fn new(title: Message) -> Self {
        Self {
            title,
            notes: Vec::new(),
            heading: Vec::new(),
            rows: Vec::new(),
        }
    }

    pub fn title(&self) -> &Message {
        &self.title
    }

    pub(crate) fn to_csv(&self, catalogue: &Catalogue) -> String {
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
        let heading = self.heading.iter().map(|label| catalogue.text(label));
        write(heading.map(String::from).collect());
        for row in &self.rows {
            write(row.iter().map(in_spreadsheet).collect());
        }
        let bytes = writer.into_inner().expect("the table fits in memory");
        String::from_utf8(bytes).expect("every cell is UTF-8")
    }

    /// `owner` says whose it is, above the title.
    pub fn to_html(&self, owner: &str, paper: Paper, catalogue: &Catalogue) -> String {
        let title = catalogue.text(&self.title);
        let mut body = format!(
            "<header>\n<p dir=\"auto\">{}</p>\n<h1 dir=\"auto\">{}</h1>\n",
            escape(owner),
            escape(&title)
        );
        for note in &self.notes {
            body += &format!("<p>{}</p>\n", say(catalogue, note));
        }
        let class = if self.heading.len() > MANY_COLUMNS {
            "sheet crowded"
        } else {
            "sheet"
        };
        body += &format!("</header>\n<table class=\"{class}\">\n<thead>\n<tr>");
        for (index, label) in self.heading.iter().enumerate() {
            let is_code = |row: &Vec<Cell>| matches!(row[index], Cell::Code(_));
            let class = if self.rows.iter().all(is_code) {
                "code"
            } else {
                "text"
            };
            body += &format!("<th class=\"{class}\">{}</th>", say(catalogue, label));
        }
        body += "</tr>\n</thead>\n<tbody>\n";
        for row in &self.rows {
            let cells: String = row.iter().map(on_paper).collect();
            body += &format!("<tr>{cells}</tr>\n");
        }
        body += "</tbody>\n</table>\n";
        document(&title, &body, paper, catalogue)
    }
}

fn on_paper(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) | Cell::Sentence(text) | Cell::Rank(text) => {
            format!("<td class=\"text\"><bdi>{}</bdi></td>", escape(text))
        }
        Cell::Code(code) => format!("<td class=\"code\">{}</td>", escape(code)),
        Cell::Blank => "<td class=\"blank\"></td>".into(),
    }
}

fn in_spreadsheet(cell: &Cell) -> String {
    match cell {
        Cell::Sentence(text) if text.starts_with(char::is_alphabetic) => text.clone(),
        Cell::Text(text) | Cell::Sentence(text) => as_text(text),
        Cell::Code(code) | Cell::Rank(code) => code.clone(),
        Cell::Blank => String::new(),
    }
}

/// A spreadsheet takes what starts with `=` or the like for a formula, `007` for a number and
/// `May 4` for a date, even in quotes. An apostrophe says that it is text.
fn as_text(text: &str) -> String {
    // No date ends in a bracket, as a second Ben's name does.
    let is_plain = text.starts_with(char::is_alphabetic)
        && (!text.contains(char::is_numeric) || text.ends_with(')'))
        && !["true", "false"].contains(&text.to_lowercase().as_str());
    if is_plain {
        text.to_owned()
    } else {
        format!("'{text}")
    }
}
