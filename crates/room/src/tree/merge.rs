//! Two people typing in one comment.

/// How many characters beside a change are looked for in the other person's text, most first.
const CONTEXTS: [usize; 6] = [64, 32, 16, 8, 4, 2];

/// One person's change: `removed` gave way to `added`, between text that stayed.
pub(super) struct Edit<'a> {
    pub before: &'a str,
    pub removed: &'a str,
    pub added: &'a str,
    pub after: &'a str,
}

/// The text to keep when someone changed `was` to `wanted` while it had become `current`.
///
/// Their change is made where its surroundings now are. Two who both write on from the same word
/// get a line each, and if the place is gone the new words go at the end, so nobody's are lost.
pub(super) fn merge(was: &str, wanted: &str, current: &str) -> String {
    if current.trim() == was.trim() || current == wanted {
        return wanted.to_owned();
    }
    let edit = Edit::between(was, wanted);
    let mut end_of_line = current.len();
    if let Some(place) = edit.place_in(current) {
        if let Some(offset) = current[place..].find('\n') {
            end_of_line = place + offset;
        }
        let is_appended = edit.removed.is_empty() && edit.after.is_empty();
        let both_wrote_on = is_appended && place < end_of_line;
        if !both_wrote_on {
            return [
                &current[..place],
                edit.added,
                &current[place + edit.removed.len()..],
            ]
            .concat();
        }
    }
    if edit.added.trim().is_empty() {
        return current.to_owned();
    }
    let (above, below) = current.split_at(end_of_line);
    let line_break = if above.is_empty() { "" } else { "\n" };
    [above, line_break, edit.added.trim_start(), below].concat()
}

impl<'a> Edit<'a> {
    pub(super) fn between(was: &'a str, wanted: &'a str) -> Self {
        let start = shared_bytes(was.chars(), wanted.chars());
        let end = shared_bytes(was[start..].chars().rev(), wanted[start..].chars().rev());
        Self {
            before: &was[..start],
            removed: &was[start..was.len() - end],
            added: &wanted[start..wanted.len() - end],
            after: &was[was.len() - end..],
        }
    }

    /// Where `removed` starts in another text, if what stood beside it is there exactly once.
    fn place_in(&self, text: &str) -> Option<usize> {
        for length in CONTEXTS {
            let before =
                &self.before[self.before.len() - bytes(self.before.chars().rev().take(length))..];
            if let Some(place) = only_place(text, &[before, self.removed].concat()) {
                return Some(place + before.len());
            }
            let after = &self.after[..bytes(self.after.chars().take(length))];
            if let Some(place) = only_place(text, &[self.removed, after].concat()) {
                return Some(place);
            }
        }
        None
    }
}

fn bytes(text: impl Iterator<Item = char>) -> usize {
    text.map(char::len_utf8).sum()
}

/// The length of what two texts start with alike.
fn shared_bytes(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
    bytes(a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a))
}

fn only_place(text: &str, part: &str) -> Option<usize> {
    let first = text.find(part)?;
    if part.is_empty() || text.rfind(part) != Some(first) {
        return None;
    }
    Some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each step is one person's whole text at a save, with `0` or `1` for who saved it.
    fn together(start: &str, steps: &[(usize, &str)]) -> String {
        let mut own = [start; 2];
        let mut current = start.to_owned();
        for &(who, text) in steps {
            current = merge(own[who], text, &current);
            own[who] = text;
        }
        current
    }

    #[test]
    fn two_who_type_at_once_get_a_line_each() {
        let steps = [
            (0, "Why not "),
            (1, "Black should "),
            (0, "Why not the side"),
            (1, "Black should wait."),
            (0, "Why not the side?"),
        ];
        assert_eq!(
            together("", &steps),
            "Why not the side?\nBlack should wait."
        );
        let steps = [
            (0, "Slow. Try"),
            (1, "Slow. Why?"),
            (0, "Slow. Try 三々."),
            (1, "Slow. Why? I see."),
        ];
        assert_eq!(together("Slow.", &steps), "Slow. Try 三々.\nWhy? I see.");
    }

    #[test]
    fn a_correction_is_made_in_place() {
        assert_eq!(
            together(
                "Teh corner\nlives",
                &[(0, "Teh corner\nlives in ko"), (1, "The corner\nlives")]
            ),
            "The corner\nlives in ko"
        );
    }

    #[test]
    fn words_whose_place_is_gone_go_at_the_end() {
        assert_eq!(
            together("Bad move", &[(0, "碁"), (1, "Bad move, really")]),
            "碁\n, really"
        );
    }
}
