//! Reading the value of `--clock`.

use crate::client::new_room::TimeControl;

pub(super) fn parse(text: &str) -> Result<TimeControl, &'static str> {
    read(text).ok_or("give a time such as 10, 5+3, 10+5x30 or 10+20/5")
}

fn read(text: &str) -> Option<TimeControl> {
    let Some((main, overtime)) = text.split_once('+') else {
        return Some(TimeControl::Absolute {
            main: minutes_as_seconds(text)?,
        });
    };
    let main = minutes_as_seconds(main)?;
    if let Some((periods, seconds)) = overtime.split_once('x') {
        return Some(TimeControl::Byoyomi {
            main,
            periods: periods.parse().ok()?,
            period: seconds.parse().ok()?,
        });
    }
    if let Some((stones, minutes)) = overtime.split_once('/') {
        return Some(TimeControl::Canadian {
            main,
            stones: stones.parse().ok()?,
            period: minutes_as_seconds(minutes)?,
        });
    }
    Some(TimeControl::Fischer {
        main,
        increment: overtime.parse().ok()?,
    })
}

/// The minutes may have a fraction, as in `0.5`.
fn minutes_as_seconds(text: &str) -> Option<u32> {
    match text.parse::<f64>() {
        Ok(minutes) if minutes >= 0.0 => Some((60.0 * minutes).round() as u32),
        _ => None,
    }
}
