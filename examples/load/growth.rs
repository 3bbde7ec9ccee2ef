//! Whether ten times the work costs about ten times, in play and when the room is loaded again.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};

use crate::clients::Api;
use crate::records;
use crate::servers::{BASELINE, Kind, Servers, Subject};

/// Ten times the work may take so many times as long.
const MOST_GROWTH: f64 = 15.0;

/// So many commands are sent ahead of their answers, so that the disk's syncs hide nothing.
const IN_FLIGHT: usize = 100;

struct Work {
    name: &'static str,
    /// How many commands the larger run has.
    count: usize,
    /// The moves that the room's record has for each command.
    moves_each: usize,
    /// With more work, each command is longer itself, or sends its client more of the outline.
    is_each_larger: bool,
    /// Makes a command from its number and the count.
    command: fn(usize, usize) -> Value,
}

const WORKS: [Work; 5] = [
    Work {
        name: "Toggling one mark",
        count: 50_000,
        moves_each: 0,
        is_each_larger: false,
        command: |number, _| {
            let shape = (number % 2 == 0).then_some("circle");
            json!({ "type": "mark", "point": [3, 3], "shape": shape })
        },
    },
    Work {
        name: "Arrows on one node",
        count: 30_000,
        moves_each: 0,
        is_each_larger: false,
        command: |number, _| {
            let (from, to) = (number % 180, 181 + number / 180);
            let point = |index: usize| [index % 19, index / 19];
            json!({ "type": "arrow", "from": point(from), "to": point(to), "present": true })
        },
    },
    Work {
        name: "Jumps between the ends of a line of ten moves for each",
        count: 20_000,
        moves_each: 10,
        is_each_larger: false,
        command: |number, count| json!({ "type": "show", "at": number % 2 * 10 * count }),
    },
    Work {
        name: "Removing and restoring a line of ten moves for each",
        count: 2000,
        moves_each: 10,
        is_each_larger: true,
        command: |number, _| match number % 2 {
            0 => json!({ "type": "remove_branch", "at": 1 }),
            _ => json!({ "type": "restore_branch", "node": 1 }),
        },
    },
    Work {
        name: "Saves of a comment, 20 characters longer each time",
        count: 1000,
        moves_each: 0,
        is_each_larger: true,
        command: |number, _| json!({ "type": "comment", "text": "Twenty characters.. ".repeat(number + 1) }),
    },
];

/// The target is for loading, and for play wherever a command's own effect does not grow with the
/// work.
pub(crate) fn measure(subjects: &[Subject]) -> Result<bool> {
    println!("A tenth of the work, and all of it");
    let mut is_met = true;
    for work in &WORKS {
        println!("  {}, {} commands", work.name, work.count);
        for subject in subjects {
            if !matches!(subject.kind, Kind::Sqlite) {
                continue;
            }
            let [play, load] = run(subject, work, work.count / 10)?;
            let [more_play, more_load] = run(subject, work, work.count)?;
            println!(
                "    {}: played in {play:.0?} and {more_play:.0?}; loaded in {load:.0?} and \
                 {more_load:.0?}",
                subject.name
            );
            let is_within = more_load < load.mul_f64(MOST_GROWTH)
                && (more_play < play.mul_f64(MOST_GROWTH) || work.is_each_larger);
            is_met &= is_within || subject.name == BASELINE;
        }
    }
    Ok(is_met)
}

/// Returns how long the commands took, and then the first view after a restart.
fn run(subject: &Subject, work: &Work, count: usize) -> Result<[Duration; 2]> {
    let mut servers = Servers::start(subject)?;
    let api = Api(servers.port(0));
    let room = api.open(&records::long_line(work.moves_each * count))?;
    let mut client = api.join(&room, "host")?;
    let began = Instant::now();
    for number in 0..count + IN_FLIGHT {
        if number < count {
            client.start(&(work.command)(number, count))?;
        }
        if number >= IN_FLIGHT {
            client.until("ack")?;
        }
    }
    let play = began.elapsed();

    servers.restart()?;
    let began = Instant::now();
    Api(servers.port(0)).get(&format!("rooms/{room}"))?;
    Ok([play, began.elapsed()])
}
