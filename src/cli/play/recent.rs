//! The rooms that this user has sat in from a terminal, the latest first.

use std::fs;
use std::path::PathBuf;

use boardroom_room::Timestamp;
use boardroom_room::wire::TableView;
use serde::{Deserialize, Serialize};

use crate::sys::time::now;
use crate::sys::{files, folders};
use crate::tui::Session;

/// A line of the file. The fields are a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Room {
    pub id: String,
    /// Absent for a local game.
    pub link: Option<String>,
    pub title: String,
    status: String,
    at: Timestamp,
}

pub(super) struct Recent(Option<PathBuf>);

impl Recent {
    pub(super) fn in_folder(folder: Option<PathBuf>) -> Self {
        Self(folder)
    }

    pub(super) fn rooms(&self) -> Vec<Room> {
        self.text().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// A list that cannot be written is no reason to stop a game.
    pub(super) fn note(&self, Session { link, view, .. }: &Session) {
        let status = match &view.table {
            TableView::Mines(table) => table.field.status.clone(),
            TableView::Stones(table) => {
                let status = table.contest.as_ref().map_or(&table.position.status, |contest| &contest.status);
                format!("Move {}, {status}", table.position.moves)
            }
        };
        let room =
            Room { id: link.id.clone(), link: link.to_send(), title: view.about.title.to_string(), status, at: now() };
        let (Some(folder), Ok(line)) = (&self.0, serde_json::to_string(&room)) else { return };
        let is_other = |line: &&str| !serde_json::from_str::<Room>(line).is_ok_and(|other| other.id == room.id);
        let text = self.text().lines().filter(is_other).fold(line + "\n", |text, line| text + line + "\n");
        let _ =
            folders::create_private(folder).and_then(|()| files::write_privately(&folder.join(FILE), text.as_bytes()));
    }

    fn text(&self) -> String {
        let bytes = self.0.as_ref().and_then(|folder| fs::read(folder.join(FILE)).ok());
        String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
    }
}

const FILE: &str = "recent.jsonl";

impl Room {
    pub(super) fn describe(&self) -> String {
        let age = match now().saturating_sub(self.at) / 60_000 {
            0 => "just now".into(),
            minutes @ ..60 => format!("{minutes} min ago"),
            minutes @ ..2880 => format!("{} h ago", minutes / 60),
            minutes => format!("{} days ago", minutes / 1440),
        };
        format!("{age}{} · {}", if self.link.is_some() { ", shared" } else { "" }, self.status)
    }
}
