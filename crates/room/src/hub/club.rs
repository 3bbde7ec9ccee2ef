//! What a club and its rooms have heard from each other.
//!
//! The hub keeps the latest of each, and takes from it what is news in any round. So a round that
//! fails, or is played again, loses nothing.

use std::sync::Arc;

use smol_str::SmolStr;

use super::Hub;
use crate::base::Timing;
use crate::club::{Brief, Report};

impl Hub {
    /// For a club.
    pub fn hear_report(&mut self, watch_id: SmolStr, report: Report) {
        let reports = Arc::make_mut(self.reports.get_or_insert_default());
        reports.by_room.insert(watch_id, Arc::new(report));
        reports.revision += 1;
        self.views_are_stale = true;
    }

    /// For a club that no longer follows a room.
    pub fn forget_report(&mut self, watch_id: &str) {
        if let Some(reports) = &mut self.reports {
            Arc::make_mut(reports).by_room.remove(watch_id);
        }
    }

    /// For a club's room. Briefs may come out of order.
    pub fn hear_brief(&mut self, brief: Box<Brief>) {
        if self
            .brief
            .as_ref()
            .is_none_or(|known| known.seq <= brief.seq)
        {
            self.brief = Some(brief);
        }
    }

    /// Makes entries of what has been heard and is not in the log yet.
    pub fn take_club_news(&mut self, timing: Timing) {
        if let Some(brief) = self.brief.take() {
            // A flag that is down falls before the game is paused.
            self.wake(timing);
            if let Some(entry) = self.room.take_brief(&brief, timing) {
                self.keep(&entry);
            }
            self.brief = Some(brief);
        }
        if let Some(reports) = self.reports.clone() {
            for (watch_id, report) in &reports.by_room {
                if let Some(entry) = self.room.take_report(watch_id, report, timing) {
                    self.keep(&entry);
                }
            }
        }
    }
}
