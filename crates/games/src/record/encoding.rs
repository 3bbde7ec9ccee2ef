//! Turns a file's bytes into text. That must come before any syntax, because in Shift_JIS, GBK and
//! Big5 the second byte of a character can be a backslash or a bracket.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::ReadError;
use super::problem::quote;
use super::sgf::charset;
use crate::phrase::{Phrase, phrase};

/// The most that the detector reads.
const SAMPLE_BYTES: usize = 16 << 10;

/// Switches ISO-2022-JP, which is written in ASCII bytes, to Japanese.
const ESCAPE: u8 = 0x1B;

pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(super) warnings: Vec<Phrase>,
}

/// Decodes by a byte order mark, or else as UTF-8 if that is valid, or else as the file declares,
/// or else by a guess.
pub(crate) fn decode(bytes: &[u8]) -> Decoded<'_> {
    if let Some(decoded) = decode_by_mark(bytes) {
        return decoded;
    }
    if bytes.is_ascii() && !bytes.contains(&ESCAPE) {
        // Every encoding gives the same text, so there is no need to search for a declaration.
        return convert(bytes, UTF_8, None);
    }
    let mut declarations = charset::declarations(bytes);
    let declared = charset::of_ugf(bytes).or(declarations.next());
    if bytes.is_ascii() {
        return convert(bytes, declared.unwrap_or(UTF_8), None);
    }
    if str::from_utf8(bytes).is_ok() {
        let overruled = declared.filter(|&declared| declared != UTF_8);
        return convert(bytes, UTF_8, overruled.map(overruled_warning));
    }
    if let Some(declared) = declared {
        let other = declarations.find(|&other| other != declared);
        return convert(
            bytes,
            declared,
            other.map(|other| mixed_warning(declared, other)),
        );
    }
    let guessed = guess(bytes);
    convert(bytes, guessed, Some(guess_warning(guessed)))
}

/// Decodes by a byte order mark, or else in the encoding that the caller names.
pub(super) fn decode_as<'a>(bytes: &'a [u8], name: &str) -> Result<Decoded<'a>, ReadError> {
    let Some(encoding) = charset::parse(name.as_bytes()) else {
        return Err(ReadError::of_file(phrase!(
            "file-unknown-encoding",
            "no encoding is called {name}; common ones are UTF-8, GBK, Big5, Shift_JIS, EUC-KR \
             and windows-1252",
            name = quote(name),
        )));
    };
    Ok(decode_by_mark(bytes).unwrap_or_else(|| convert(bytes, encoding, None)))
}

fn decode_by_mark(bytes: &[u8]) -> Option<Decoded<'_>> {
    let (encoding, mark_length) = Encoding::for_bom(bytes)?;
    let (text, has_errors) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    let mut warnings = Vec::new();
    if has_errors {
        // A mark overrides the caller too, so naming another encoding is no remedy here.
        warnings.push(phrase!(
            "file-damaged-text",
            "some bytes are not valid {encoding}, which the file's byte order mark states, and \
             were replaced with \u{FFFD}; repair them in a text editor",
            encoding = encoding.name(),
        ));
    }
    Some(Decoded { text, warnings })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is far slower than the readers, so it is spared the moves: of the lines and the
    // nodes, it gets those that are not ASCII. Two letters before the first accent are its context.
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(2);
    let pieces = bytes[start..].split_inclusive(|byte| matches!(byte, b'\n' | b';'));
    let sample: Vec<u8> = pieces
        .filter(|piece| !piece.is_ascii())
        .flatten()
        .copied()
        .take(SAMPLE_BYTES)
        .collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not the last bytes: the sample, like a broken download, may end inside a character.
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// `doubt` is a warning about the choice of this encoding.
fn convert<'a>(bytes: &'a [u8], encoding: &'static Encoding, doubt: Option<Phrase>) -> Decoded<'a> {
    let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
    let mut warnings: Vec<Phrase> = doubt.into_iter().collect();
    if has_errors {
        warnings.push(phrase!(
            "file-encoding-does-not-fit",
            "some bytes are not valid {encoding} and were replaced with \u{FFFD}; if the text \
             looks wrong, open the file again in another encoding (--encoding on the command line)",
            encoding = encoding.name(),
        ));
    }
    Decoded { text, warnings }
}

fn guess_warning(guessed: &'static Encoding) -> Phrase {
    phrase!(
        "file-encoding-guessed",
        "the text's encoding is not stated; {encoding} was guessed; if the text looks wrong, open \
         the file again in another encoding (--encoding on the command line)",
        encoding = guessed.name(),
    )
}

fn overruled_warning(declared: &'static Encoding) -> Phrase {
    phrase!(
        "file-encoding-overruled",
        "the text is declared as {declared} but looks like UTF-8, and was read so; if the text \
         looks wrong, open the file again in another encoding (--encoding on the command line)",
        declared = declared.name(),
    )
}

fn mixed_warning(first: &'static Encoding, other: &'static Encoding) -> Phrase {
    phrase!(
        "file-encoding-mixed",
        "the file declares both {first} and {other}, and all of it was read as {first}; if the \
         text looks wrong, open the file again in another encoding (--encoding on the command \
         line)",
        first = first.name(),
        other = other.name(),
    )
}
