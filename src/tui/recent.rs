//! The rooms that this user has sat in from a terminal, the latest first.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use boardroom_room::wire::{TableView, View};
use boardroom_room::{Catalogue, Message, Timestamp, message};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::client::Link;
use crate::sys::{files, folders, time};

const FILE: &str = "recent.jsonl";

const MINUTES_AN_HOUR: u64 = 60;
const MINUTES_A_DAY: u64 = 24 * MINUTES_AN_HOUR;

/// A line of the file. The fields are a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct RecentRoom {
    pub id: String,
    /// Absent for a local game.
    pub link: Option<String>,
    pub title: String,
    /// How the game stood, as a sentence in the language of the time.
    pub status: String,
    pub at: Timestamp,
}

pub(super) struct Recent {
    /// Without one, the list is always empty.
    folder: Option<PathBuf>,
}

impl Recent {
    pub(super) fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub(super) fn rooms(&self) -> Vec<RecentRoom> {
        self.read()
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect()
    }

    /// Puts a room at the top of the list. A club stands there for all its rooms.
    pub(super) fn remember(&self, link: &Link, view: &View, catalogue: &Catalogue) {
        if view.about.in_club {
            return;
        }
        let room = RecentRoom {
            id: link.id.clone(),
            link: link.public_url(),
            title: view.about.title.to_string(),
            status: status(view, catalogue),
            at: time::now(),
        };
        self.put_first(&[room]);
    }

    /// Adds the rooms of another device that are not in the list yet.
    pub(super) fn add(&self, links: &[Link]) -> io::Result<()> {
        let known = self.rooms();
        let mut text = String::new();
        for link in links {
            if known.iter().all(|room| room.id != link.id) {
                // The menu asks the server for the rest.
                let room = RecentRoom {
                    id: link.id.clone(),
                    link: link.public_url(),
                    title: String::new(),
                    status: String::new(),
                    at: 0,
                };
                text += &(serde_json::to_string(&room)? + "\n");
            }
        }
        self.write(&(text + &self.read()))
    }

    pub(super) fn put_first(&self, rooms: &[RecentRoom]) {
        if rooms.is_empty() {
            return;
        }
        let mut lines: Vec<String> = rooms.iter().map(|room| json!(room).to_string()).collect();
        // Other lines are copied as text, so that what a later version wrote there is kept.
        for line in self.read().lines() {
            let is_replaced = serde_json::from_str::<RecentRoom>(line)
                .is_ok_and(|other| rooms.iter().any(|room| room.id == other.id));
            if !is_replaced {
                lines.push(line.to_owned());
            }
        }
        // A list that cannot be written is no reason to stop a game.
        let _ = self.write(&(lines.join("\n") + "\n"));
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        folders::create_private(folder)?;
        files::write_privately(&folder.join(FILE), text.as_bytes())
    }

    /// A file that is missing or cannot be read is an empty list.
    fn read(&self) -> String {
        let Some(folder) = &self.folder else {
            return String::new();
        };
        let bytes = fs::read(folder.join(FILE)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

fn status(view: &View, catalogue: &Catalogue) -> String {
    match &view.table {
        TableView::Mines(table) => table.field.status.to_string(),
        TableView::Problems(table) => table.progress.status.clone(),
        TableView::Club(table) => table.me.status.clone(),
        TableView::Stones(table) => {
            let status = match &table.contest {
                Some(contest) => contest.status.to_string(),
                None => table.position.status.to_string(),
            };
            catalogue
                .text(&message!(
                    "terminal-recent-status",
                    number = table.position.moves,
                    status = status
                ))
                .into()
        }
    }
}

impl RecentRoom {
    /// How the game stood when the user left it.
    pub(super) fn description(&self) -> Message {
        let (status, age) = (self.status.as_str(), age(self.at));
        if status.is_empty() {
            message!("terminal-recent-unanswered")
        } else if self.link.is_some() {
            message!("terminal-recent-shared", age = age, status = status)
        } else {
            message!("terminal-recent-local", age = age, status = status)
        }
    }
}

pub(super) fn age(at: Timestamp) -> Message {
    let minutes = time::now().saturating_sub(at) / 60_000;
    if minutes == 0 {
        message!("terminal-just-now")
    } else if minutes < MINUTES_AN_HOUR {
        message!("terminal-minutes-ago", count = minutes)
    } else if minutes < 2 * MINUTES_A_DAY {
        message!("terminal-hours-ago", count = minutes / MINUTES_AN_HOUR)
    } else {
        message!("terminal-days-ago", count = minutes / MINUTES_A_DAY)
    }
}
