//! The worst that other rooms can do within the limits.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use serde_json::json;

use crate::clients::Api;
use crate::records;

/// How long a load goes on that could go on for ever.
const DURATION: Duration = Duration::from_secs(5);

pub(crate) struct Load {
    pub name: &'static str,
    /// Makes the rooms that it needs. The server is restarted afterwards.
    pub prepare: fn(Api) -> Result<Vec<String>>,
    /// Returns a few words on how it went.
    pub run: fn(Api, &[String]) -> Result<String>,
}

pub(crate) const LOADS: [Load; 12] = [
    Load {
        name: "300 join a lesson of 100,000 nodes",
        prepare: |api| Ok(vec![api.open(&records::long_line(100_000))?]),
        run: join_together,
    },
    Load {
        name: "200 downloads of a 60 MB room",
        prepare: |api| Ok(vec![api.open(&records::much_text())?]),
        run: |api, rooms| statuses(200, |_| api.get(&format!("rooms/{}/record", rooms[0]))),
    },
    Load {
        name: "16 uploads of 60 MB of comments",
        prepare: nothing,
        run: |api, _| upload(api, "open", &records::much_text()),
    },
    Load {
        name: "16 uploads of 5 million tiny properties",
        prepare: nothing,
        run: |api, _| upload(api, "open", &records::tiny_properties()),
    },
    Load {
        name: "16 uploads of 4 million nodes",
        prepare: nothing,
        run: |api, _| upload(api, "list", &records::most_nodes()),
    },
    Load {
        name: "16 uploads of 6 million values on one node",
        prepare: nothing,
        run: |api, _| upload(api, "open", &records::one_long_list()),
    },
    Load {
        name: "30 rooms at no-guess deals that fail",
        prepare: nothing,
        run: deal_in_vain,
    },
    Load {
        name: "Diagrams and exports in two rooms of 250,000 nodes",
        prepare: two_large_rooms,
        run: draw_and_export,
    },
    Load {
        name: "Removing and restoring 250,000 nodes in two rooms",
        prepare: two_large_rooms,
        run: remove_and_restore,
    },
    Load {
        name: "Loading two logs of 200,000 entries, and deleting them",
        prepare: two_long_logs,
        run: load_and_delete,
    },
    Load {
        name: "Flags on a 255x255 field with 300 people",
        prepare: nothing,
        run: flag_in_a_crowd,
    },
    Load {
        name: "110 Othello reviews",
        prepare: nothing,
        run: review,
    },
];

fn nothing(_: Api) -> Result<Vec<String>> {
    Ok(Vec::new())
}

fn two_large_rooms(api: Api) -> Result<Vec<String>> {
    let record = records::long_line(250_000);
    Ok(vec![api.open(&record)?, api.open(&record)?])
}

fn two_long_logs(api: Api) -> Result<Vec<String>> {
    together(2, |_| {
        let room = api.create(&json!({ "game": "board" }))?;
        let mut client = api.join(&room, "host")?;
        for _ in 0..1000 {
            for _ in 0..200 {
                client.start(&json!({ "type": "pass" }))?;
            }
            for _ in 0..200 {
                client.until("ack")?;
            }
        }
        Ok(room)
    })
}

fn join_together(api: Api, rooms: &[String]) -> Result<String> {
    let began = Instant::now();
    let all_are_in = Barrier::new(300);
    together(300, |index| {
        let joined = api.join(&rooms[0], &index.to_string());
        all_are_in.wait();
        joined.map(drop)
    })?;
    Ok(format!("all in after {:.1?}", began.elapsed()))
}

fn upload(api: Api, route: &str, file: &str) -> Result<String> {
    statuses(16, |_| Ok(api.post(&format!("records/{route}"), file)?.0))
}

/// Half of the boards are tiny, and the search for the others takes all that it is allowed.
fn deal_in_vain(api: Api, _: &[String]) -> Result<String> {
    let end = Instant::now() + DURATION;
    let counts = together(30, |index| {
        let height = if index % 2 == 0 { 2 } else { 60 };
        let mines = if index % 2 == 0 { 2 } else { 59 };
        let request = json!({ "game": "mines", "width": 2, "height": height, "mines": mines, "no_guess": true });
        let mut client = api.join(&api.create(&request)?, "host")?;
        repeat_until(end, || {
            client.start(&json!({ "type": "reveal", "point": [0, 0] }))?;
            client.until("refused")
        })
    })?;
    Ok(format!("{} deals", counts.iter().sum::<usize>()))
}

fn draw_and_export(api: Api, rooms: &[String]) -> Result<String> {
    let end = Instant::now() + DURATION;
    let counts = together(4, |index| {
        let file = if index < 2 {
            "record"
        } else {
            "diagram?at=250000"
        };
        repeat_until(end, || {
            let status = api.get(&format!("rooms/{}/{file}", rooms[index % 2]))?;
            ensure!(matches!(status, 200 | 503), "status {status}");
            Ok(())
        })
    })?;
    Ok(format!("{} requests", counts.iter().sum::<usize>()))
}

fn remove_and_restore(api: Api, rooms: &[String]) -> Result<String> {
    let end = Instant::now() + DURATION;
    let counts = together(2, |index| {
        let mut client = api.join(&rooms[index], "host")?;
        repeat_until(end, || {
            client.carry_out(&json!({ "type": "remove_branch", "at": 1 }))?;
            client.carry_out(&json!({ "type": "restore_branch", "node": 1 }))
        })
    })?;
    Ok(format!("{} times", counts.iter().sum::<usize>()))
}

fn load_and_delete(api: Api, rooms: &[String]) -> Result<String> {
    let began = Instant::now();
    let loaded = together(2, |index| {
        let mut client = api.join(&rooms[index], "host")?;
        let loaded = began.elapsed();
        client.carry_out(&json!({ "type": "delete" }))?;
        Ok(loaded)
    })?;
    Ok(format!("loaded in {:.1?}", loaded[0].max(loaded[1])))
}

fn flag_in_a_crowd(api: Api, _: &[String]) -> Result<String> {
    let request = json!({ "game": "mines", "width": 255, "mines": 12_000, "mode": "coop" });
    let room = api.create(&request)?;
    let mut host = api.join(&room, "host")?;
    host.carry_out(&json!({ "type": "reveal", "point": [100, 100] }))?;
    let mut crowd = together(299, |index| api.join(&room, &index.to_string()))?;
    let mut times = Vec::new();
    let end = Instant::now() + DURATION;
    thread::scope(|scope| {
        for client in &mut crowd {
            // Each reads until it is told that the room has been deleted.
            scope.spawn(|| client.until("error"));
        }
        let flagged = repeat_until(end, || {
            let began = Instant::now();
            let on = times.len() % 2 == 0;
            host.carry_out(&json!({ "type": "flag", "point": [0, 0], "on": on }))?;
            times.push(began.elapsed());
            Ok(())
        });
        host.carry_out(&json!({ "type": "delete" }))?;
        flagged
    })?;
    times.sort();
    Ok(format!("a flag takes {:.1?}", times[times.len() / 2]))
}

/// Meanwhile values must come, and level 1 must move.
fn review(api: Api, _: &[String]) -> Result<String> {
    let game = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b1";
    let study = || -> Result<_> {
        let mut client = api.join(&api.open(game)?, "host")?;
        client.carry_out(&json!({ "type": "study" }))?;
        Ok(client)
    };
    for _ in 0..110 {
        study()?.carry_out(&json!({ "type": "review" }))?;
    }
    let mut client = study()?;
    let began = Instant::now();
    client.carry_out(&json!({ "type": "values", "on": true }))?;
    client.until("patch")?;
    let values = began.elapsed();

    let request = json!({ "game": "othello", "seat": "black", "engine": "Computer, level 1" });
    let mut client = api.join(&api.create(&request)?, "host")?;
    let began = Instant::now();
    client.carry_out(&json!({ "type": "play", "point": [5, 4], "after": 0 }))?;
    client.until("patch")?;
    Ok(format!(
        "values in {values:.1?}, level 1 in {:.1?}",
        began.elapsed()
    ))
}

/// Makes so many requests at once, and says how they were answered.
fn statuses(count: usize, request: impl Fn(usize) -> Result<u16> + Sync) -> Result<String> {
    let statuses = together(count, request)?;
    let served = statuses.iter().filter(|&&status| status < 300).count();
    let put_off = statuses.iter().filter(|&&status| status == 503).count();
    ensure!(
        served > 0 && served + put_off == count,
        "statuses {statuses:?}"
    );
    Ok(format!("{served} served, {put_off} told to try again"))
}

fn together<T: Send>(count: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count)
            .map(|index| scope.spawn(move || work(index)))
            .collect();
        let ends = threads.into_iter().map(|thread| thread.join());
        ends.map(|end| end.map_err(|_| anyhow!("a client panicked"))?)
            .collect()
    })
}

/// Returns how many times.
fn repeat_until(end: Instant, mut work: impl FnMut() -> Result<()>) -> Result<usize> {
    let mut count = 0;
    while Instant::now() < end {
        work()?;
        count += 1;
    }
    Ok(count)
}
