//! How far each pupil has got, and what else is said of a set as a whole.

use std::sync::Arc;

use crate::base::MemberId;
use crate::message;
use crate::message::Message;
use crate::problems::{Problems, Pupil, Slot, Standing};
use crate::view::Viewer;
use crate::wire::{self, Doubt, Progress, SetInfo};

/// How many different doubts are listed. Each problem's own are shown with it.
const MOST_DOUBTS: usize = 200;

/// The teacher's table. Only the row of a pupil who has done something is made anew.
#[derive(Default)]
pub(super) struct Rows {
    rows: Arc<Vec<Arc<wire::Pupil>>>,
    /// Each row's pupil, with their revision and the set's.
    made_with: Vec<(MemberId, u64, u64)>,
}

impl Rows {
    pub(super) fn update(&mut self, set: &Problems, viewer: &Viewer) -> Arc<Vec<Arc<wire::Pupil>>> {
        let mut rows = Vec::new();
        let mut made_with = Vec::new();
        for (index, pupil) in set.class(viewer.room.roster.host).enumerate() {
            let key = (pupil.member, pupil.revision, set.revision);
            made_with.push(key);
            if self.made_with.get(index) == Some(&key) {
                rows.push(Arc::clone(&self.rows[index]));
                continue;
            }
            rows.push(Arc::new(wire::Pupil {
                person: viewer.person(pupil.member),
                progress: progress(set, pupil, viewer),
                at: pupil.current.as_ref().map(|attempt| attempt.problem + 1),
            }));
        }
        if made_with != self.made_with {
            self.made_with = made_with;
            self.rows = Arc::new(rows);
        }
        Arc::clone(&self.rows)
    }
}

pub(super) fn progress(set: &Problems, pupil: &Pupil, viewer: &Viewer) -> Progress {
    let mut standings = String::with_capacity(set.slots.len());
    let mut solved = 0;
    let mut done = 0;
    let mut count = 0;
    for (place, slot) in set.slots.iter().enumerate() {
        let standing = pupil.standing(place);
        if slot.is_left_out {
            standings.push('-');
            continue;
        }
        standings.push(symbol(standing));
        count += 1;
        solved += usize::from(standing.is_solved());
        done += usize::from(standing == Standing::HandedIn);
    }
    let status = if done == 0 {
        message!("progress-solved", solved = solved, count = count)
    } else {
        message!("progress-done", done = solved + done, count = count)
    };
    Progress {
        standings,
        solved,
        to_repeat: pupil.missed().filter(|&place| set.offers(place)).count(),
        status: viewer.text(&status),
    }
}

fn symbol(standing: Standing) -> char {
    match standing {
        Standing::Untried => '.',
        Standing::Started => '~',
        Standing::Missed => 'x',
        Standing::Solved => 'o',
        Standing::SolvedAtOnce => '+',
        Standing::HandedIn => '?',
    }
}

pub(super) fn set_info(set: &Problems) -> SetInfo {
    SetInfo {
        count: set.slots.iter().filter(|slot| !slot.is_left_out).count(),
        options: set.options,
        has_endings: set.slots.iter().any(|slot| slot.problem.is_ending),
    }
}

pub(super) fn doubts_of(slot: &Slot) -> Vec<Message> {
    let mut doubts = slot.problem.doubts.clone();
    if slot.is_too_hard {
        doubts.push(message!("problem-too-hard"));
    }
    doubts
}

/// Problems with the same doubt share a line.
pub(super) fn doubts(set: &Problems, viewer: &Viewer) -> Vec<Doubt> {
    let mut grouped: Vec<(Message, Vec<usize>)> = Vec::new();
    for (number, slot) in (1..).zip(set.slots.iter()) {
        if slot.is_left_out {
            continue;
        }
        for doubt in doubts_of(slot) {
            if let Some((_, numbers)) = grouped.iter_mut().find(|(known, _)| *known == doubt) {
                numbers.push(number);
            } else if grouped.len() < MOST_DOUBTS {
                grouped.push((doubt, vec![number]));
            }
        }
    }
    let of_files = set
        .warnings
        .iter()
        .map(|warning| (warning.clone(), Vec::new()));
    let in_words = |(doubt, problems)| Doubt {
        text: viewer.text(&doubt),
        problems,
    };
    of_files.chain(grouped).map(in_words).collect()
}
