//! A result in words, in English, Chinese, Japanese or Korean.

use crate::{Cell, Color};

/// Turns `Black wins by 0.5!`, `백 불계승` or `黒2目半勝ち` into SGF's form. `None` for anything less clear.
pub(super) fn standard_result(text: &str) -> Option<String> {
    // The two totals may follow ">>".
    let text = text.split(">>").next()?.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let (winner, after_color) = winner(&text)?;
    let winner = Cell::from(winner).symbol();
    if has(&["resign", "中盘", "中盤", "中押", "불계"]) {
        return Some(format!("{winner}+R"));
    }
    if has(&["time", "时", "時", "시간"]) {
        return Some(format!("{winner}+T"));
    }
    // A margin in stones (子) is not one in points.
    if has(&["子", "/"]) {
        return None;
    }
    // A number before the colour counts the moves.
    let digits = after_color
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .find(|digits| !digits.is_empty());
    let mut points: f64 = digits.unwrap_or("0").parse().ok()?;
    if has(&["半", "반"]) {
        points += 0.5;
    }
    if points > 0.0 {
        Some(format!("{winner}+{points}"))
    } else {
        None
    }
}

/// Who has won by a text in small letters, and the text from the colour's name on.
pub(super) fn winner(text: &str) -> Option<(Color, &str)> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let black = find(&["black", "黑", "黒", "흑"]);
    let white = find(&["white", "白", "백"]);
    let wins = has(&["win", "胜", "勝", "승"]);
    let loses = has(&["lose", "负", "負", "패"]);
    // A clear result names one colour, and says either that it wins or that it loses.
    if black.is_some() == white.is_some() || wins == loses {
        return None;
    }
    let winner = if black.is_some() == wins {
        Color::Black
    } else {
        Color::White
    };
    Some((winner, &text[black.or(white)?..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_in_four_languages_take_sgf_s_form() {
        for (text, result) in [
            ("White wins by  resign!", "W+R"),
            ("White loses on time", "B+T"),
            ("Black Win 6.5 >> White(50):Black(63)", "B+6.5"),
            ("232手完、黒2目半勝ち", "B+2.5"),
            ("백 반집승", "W+0.5"),
            ("黑中盘胜", "B+R"),
        ] {
            assert_eq!(standard_result(text).as_deref(), Some(result), "{text}");
        }
        for unclear in [
            "Progressing!",
            "白胜12子",
            "Black wins",
            "White resigns, Black wins",
        ] {
            assert_eq!(standard_result(unclear), None, "{unclear}");
        }
    }
}
