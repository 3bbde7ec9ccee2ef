//! What Linux says that processes use. The files are described in proc(5).

use std::fs;

use anyhow::{Context, Result};

/// Linux reports processor time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

pub(crate) fn processor_seconds(process_id: u32) -> Result<f64> {
    seconds_in(&fs::read_to_string(format!("/proc/{process_id}/stat"))?)
}

/// The processor time of every PostgreSQL process on this computer.
pub(crate) fn postgres_seconds() -> Result<f64> {
    let mut seconds = 0.0;
    for entry in fs::read_dir("/proc")? {
        // Not every entry is a process, and a process may have ended since it was listed.
        if let Ok(stat) = fs::read_to_string(entry?.path().join("stat"))
            && stat.contains("(postgres)")
        {
            seconds += seconds_in(&stat)?;
        }
    }
    Ok(seconds)
}

/// For each core of a virtual computer, how long its host has kept it from running.
pub(crate) fn stolen_seconds() -> Result<Vec<f64>> {
    let stat = fs::read_to_string("/proc/stat")?;
    let mut seconds = Vec::new();
    // The first line is the sum of all cores.
    for line in stat.lines().filter(|line| line.starts_with("cpu")).skip(1) {
        let steal = line.split_whitespace().nth(8).context("no steal time")?;
        seconds.push(steal.parse::<f64>()? / TICKS_A_SECOND);
    }
    Ok(seconds)
}

pub(crate) fn resident_kilobytes(process_id: u32) -> Result<f64> {
    kilobytes(process_id, "VmRSS:")
}

/// The most that a process has had resident at any time.
pub(crate) fn peak_kilobytes(process_id: u32) -> Result<f64> {
    kilobytes(process_id, "VmHWM:")
}

fn kilobytes(process_id: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process_id}/status"))?;
    let size = status
        .lines()
        .find_map(|line| line.strip_prefix(field))
        .context("the process has ended")?;
    Ok(size.trim_end_matches("kB").trim().parse()?)
}

/// Time in the program and in the kernel, for a process and for its children that have ended.
fn seconds_in(stat: &str) -> Result<f64> {
    // The second field is a name in brackets, which may hold spaces. The times are fields 14 to 17.
    let (_, from_third_field) = stat
        .rsplit_once(')')
        .context("no name in a process's stat")?;
    let mut ticks = 0.0;
    for field in from_third_field.split_whitespace().skip(11).take(4) {
        ticks += field.parse::<f64>()?;
    }
    Ok(ticks / TICKS_A_SECOND)
}
