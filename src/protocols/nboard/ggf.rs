//! What NBoard needs from a game in GGF that a record does not keep: passes and times.

use std::time::Duration;

use boardroom_games::Color;

/// A `KEY[value]`.
struct Property<'a> {
    key: &'a str,
    value: &'a str,
}

fn properties(ggf: &str) -> Vec<Property<'_>> {
    let mut properties = Vec::new();
    for piece in ggf.split(']') {
        if let Some((key, value)) = piece.split_once('[') {
            properties.push(Property {
                key: key.trim(),
                value,
            });
        }
    }
    properties
}

/// Who made the last move or pass.
pub(super) fn last_mover(ggf: &str) -> Option<Color> {
    properties(ggf)
        .iter()
        .rev()
        .find_map(|property| match property.key {
            "B" => Some(Color::Black),
            "W" => Some(Color::White),
            _ => None,
        })
}

/// Black's and White's time left, if both have a clock.
pub(super) fn clocks(ggf: &str) -> Option<[Duration; 2]> {
    let properties = properties(ggf);
    let black = time_left(&properties, "TB", "B")?;
    let white = time_left(&properties, "TW", "W")?;
    Some([black, white])
}

/// One side's main time, less what its moves took. `TI` is the clock of a side that has none of its
/// own.
fn time_left(properties: &[Property], clock_key: &str, move_key: &str) -> Option<Duration> {
    let find = |key: &str| properties.iter().find(|property| property.key == key);
    let clock = find(clock_key).or(find("TI"))?;
    let mut left = parse_time(first_field(clock.value))?;
    if left.is_zero() {
        return None;
    }
    for property in properties {
        if property.key == move_key {
            left = left.saturating_sub(time_taken(property.value).unwrap_or_default());
        }
    }
    Some(left)
}

/// Moves and clocks are fields with slashes between them.
pub(super) fn first_field(text: &str) -> &str {
    text.split('/').next().unwrap_or(text)
}

/// The third field of a move such as `F5/1.5/12.3`.
pub(super) fn time_taken(text: &str) -> Option<Duration> {
    parse_time(text.split('/').nth(2)?)
}

/// Reads `90`, `1:30` or `0:01:30`.
fn parse_time(text: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for part in text.split(':') {
        seconds = 60.0 * seconds + part.trim().parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds).ok()
}
