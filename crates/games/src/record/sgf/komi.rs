//! Komi as people and servers write it.

use crate::record::Properties;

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

/// The komi in points, if the Fox server wrote this root and put hundredths in `KM`.
///
/// Only a whole number counts, so a value with a decimal point is never corrected.
pub(super) fn from_fox(root: &Properties) -> Option<f64> {
    let written_by = |name| {
        root.values("AP")
            .any(|program| program.to_ascii_lowercase().contains(name))
    };
    let least = if written_by("foxwq") {
        25
    } else if written_by("sgfc:2.0") {
        // Some sites pass Fox's games through SGFC 2.0, which signs them. It signs other games too,
        // hence more caution.
        250
    } else {
        return None;
    };
    let hundredths: i32 = root.text("KM")?.parse().ok()?;
    if hundredths.unsigned_abs() < least {
        return None;
    }
    // Chinese rules count in stones, worth two points each. Quarters occur only there, and so does
    // a komi near 3.5.
    let chinese = root
        .text("RU")
        .is_some_and(|rules| rules.eq_ignore_ascii_case("chinese"));
    let in_stones = (hundredths % 50).abs() == 25 || (chinese && (250..=400).contains(&hundredths));
    let per_point = if in_stones { 50.0 } else { 100.0 };
    Some(f64::from(hundredths) / per_point)
}

/// Gives a komi that is meant in points a decimal point, if without one it would be read as Fox's
/// hundredths.
pub(super) fn keep_in_points(root: &mut Properties) {
    if let Some(points) = root.text("KM")
        && from_fox(root).is_some()
    {
        root.put_text("KM", &(points + ".0"));
    }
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
