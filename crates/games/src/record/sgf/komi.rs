//! Komi as people and servers write it.

use crate::go::Rules;
use crate::record::Record;

/// Reads `6.5`, `6,5`, `6.5 points`, `5 1/2`, `5½` and `黒6目半`.
pub(in crate::record) fn parse(text: &str) -> Option<f64> {
    let text: String = text.chars().map(normalize).collect();
    let text = text.trim().trim_start_matches(['黒', '黑', '贴', '貼']);
    let text = without_suffix(text, &["points", "point", "pts", "moku"]);
    let whole = without_suffix(text, &["1/2", "½", "半"]);
    let has_half = whole.len() < text.len();
    let digits = without_suffix(whole, &["目", "집"]);
    if digits.is_empty() && has_half {
        return Some(0.5);
    }
    // Rust would also take "inf" and "1e3".
    if digits.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let number: f64 = digits.parse().ok()?;
    if !number.is_finite() {
        return None;
    }
    let half = if has_half { 0.5 } else { 0.0 };
    Some(number + f64::copysign(half, number))
}

/// The small ASCII character that this one stands for in a number, if any.
fn normalize(c: char) -> char {
    /// How far Unicode's full-width forms are from their ASCII characters.
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '０'..='９' | '．' | '－' => {
            char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c)
        }
        ',' => '.',
        '−' => '-',
        _ => c.to_ascii_lowercase(),
    }
}

fn without_suffix<'a>(text: &'a str, suffixes: &[&str]) -> &'a str {
    suffixes
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .unwrap_or(text)
        .trim_end()
}

/// No game is played with a komi this large, so such a number is in some other unit.
pub(super) const UNBELIEVABLE: f64 = 200.0;

/// More stones than any komi has been.
const MOST_STONES: f64 = 5.0;

/// What the Fox server gives White in an even game, by territory and by area.
const FOX_KOMI: f64 = 6.5;
const FOX_CHINESE_KOMI: f64 = 7.5;

/// A komi that `KM` gives in some other way than as its points.
#[derive(Clone, Copy)]
pub(super) struct Meant {
    pub(super) points: f64,
    pub(super) written: Written,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    InHundredthsOfPoints,
    InHundredthsOfStones,
    /// Chinese rules count in these. Each is worth two points.
    InStones,
    /// Although the result shows that there was a komi.
    AsZero,
}

/// What a Go record means by its `KM`, unless that is just what it says.
pub(super) fn meant(record: &Record) -> Option<Meant> {
    let meant = |points, written| Some(Meant { points, written });
    let text = record.facts().text("KM")?;
    if let Some(stones) = stones(&text).filter(|stones| stones.abs() < MOST_STONES) {
        return meant(2.0 * stones, Written::InStones);
    }
    let number = parse(&text)?;
    if number == 0.0 {
        return meant(left_out_by_fox(record)?, Written::AsZero);
    }
    // Fox writes 50 for half a point. From any other program, that is 50 points.
    let is_fox_s_own = is_signed_by_fox(record) && !text.contains(['.', ',']);
    let least = if is_fox_s_own {
        25.0
    } else {
        UNBELIEVABLE + 25.0
    };
    if number.abs() < least || number % 25.0 != 0.0 {
        return None;
    }
    // Quarters occur only in stones, and under Chinese rules so does a komi near 3.5.
    let rules = record.facts().rules().and_then(|name| name.parse().ok());
    let is_small_for_chinese = rules == Some(Rules::Chinese) && (250.0..=400.0).contains(&number);
    if is_quarter(number / 100.0) || is_small_for_chinese {
        meant(number / 50.0, Written::InHundredthsOfStones)
    } else {
        meant(number / 100.0, Written::InHundredthsOfPoints)
    }
}

/// The points of a result's margin, which may be in stones and have a remark after it.
pub(in crate::record) fn margin(text: &str) -> Option<f64> {
    let text = text.split(['{', '(']).next()?.trim();
    match stones(text) {
        Some(stones) => Some(2.0 * stones),
        None => parse(text),
    }
}

/// Reads `3.75`, `3 3/4`, `3¾` and `3又3/4子`. A number that is no quarter must name its unit.
fn stones(text: &str) -> Option<f64> {
    let number = without_suffix(text, &["子"]);
    let names_unit = number.len() < text.len();
    let mut whole = number;
    let mut fraction = 0.0;
    for (names, value) in [(["1/4", "¼"], 0.25), (["3/4", "¾"], 0.75)] {
        if names.iter().any(|name| number.ends_with(name)) {
            whole = without_suffix(without_suffix(number, &names), &["又"]);
            fraction = value;
        }
    }
    let stones = if whole.is_empty() { 0.0 } else { parse(whole)? } + fraction;
    (names_unit || is_quarter(stones)).then_some(stones)
}

/// Whether a number ends in .25 or .75, which no count in points does.
fn is_quarter(number: f64) -> bool {
    (2.0 * number).fract().abs() == 0.5
}

/// Fox often writes `KM[0]` for an even game. Without komi, the margin would be a whole number.
fn left_out_by_fox(record: &Record) -> Option<f64> {
    let root = record.properties(0);
    let facts = record.facts();
    // Sites that pass Fox's games on sign them anew, but leave its own names for byo-yomi.
    let is_from_fox = is_signed_by_fox(record) || (root.has("TC") && root.has("TT"));
    let has_handicap = facts.handicap().is_some_and(|stones| stones > 0) || root.has("AB");
    if !is_from_fox || has_handicap {
        return None;
    }
    let margin = parse(facts.result()?.split_once('+')?.1)?;
    if is_quarter(margin) {
        Some(FOX_CHINESE_KOMI)
    } else if margin.fract() == 0.5 {
        Some(FOX_KOMI)
    } else {
        None
    }
}

/// Fox's files name two programs.
fn is_signed_by_fox(record: &Record) -> bool {
    let mut programs = record.properties(0).values("AP");
    programs.any(|name| name.to_ascii_lowercase().contains("foxwq"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn komi_is_read_in_its_everyday_spellings() {
        for text in [
            "6.5",
            "6.500000",
            "+6.5",
            "6,5",
            "6.5 points",
            "6 1/2",
            "6½",
            "黒6目半",
            "６目半",
            "6집半",
        ] {
            assert_eq!(parse(text), Some(6.5), "{text}");
        }
        assert_eq!(
            ["-5 1/2", "半", "0"].map(parse),
            [Some(-5.5), Some(0.5), Some(0.0)]
        );
        assert_eq!(
            [
                "",
                "none",
                "inf",
                "NaN",
                "1e3",
                "3又3/4子",
                &"9".repeat(400)
            ]
            .map(parse),
            [None; 7]
        );
    }
}
