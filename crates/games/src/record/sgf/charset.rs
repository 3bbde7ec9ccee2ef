//! The encoding that an SGF game declares in `CA`, found in its bytes before they can be decoded.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252};

const LONGEST_LABEL: usize = 40;

/// Knows the web's names, and the Windows code pages and loose spellings that Go programs write.
pub(in crate::record) fn parse(label: &[u8]) -> Option<&'static Encoding> {
    if let Some(encoding) = Encoding::for_label_no_replacement(label) {
        return Some(encoding);
    }
    let mut plain = label.to_ascii_lowercase();
    plain.retain(u8::is_ascii_alphanumeric);
    match plain.as_slice() {
        b"utf8" | b"utf8bom" | b"cp65001" => Some(UTF_8),
        b"cp936" | b"ms936" | b"windows936" | b"gb2312" | b"euccn" => Some(GBK),
        b"cp932" | b"windows932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => Some(EUC_KR),
        b"cp950" | b"ms950" | b"windows950" | b"big5" => Some(BIG5),
        b"eucjp" => Some(EUC_JP),
        b"latin1" | b"iso88591" => Some(WINDOWS_1252),
        _ => None,
    }
}

/// The encoding that the line `Lang=` of a UGF's header names.
pub(in crate::record) fn of_ugf(bytes: &[u8]) -> Option<&'static Encoding> {
    /// The line is among the first few.
    const LINES_SEARCHED: usize = 40;
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    let label = lines
        .take(LINES_SEARCHED)
        .find_map(|line| line.strip_prefix(b"Lang="))?;
    parse(label).filter(|encoding| encoding.output_encoding() == *encoding)
}

/// Each `CA` that names a known encoding, in the order of the file.
pub(in crate::record) fn declarations(bytes: &[u8]) -> impl Iterator<Item = &'static Encoding> {
    (0..bytes.len()).filter_map(|at| declaration_at(bytes, at))
}

fn declaration_at(bytes: &[u8], at: usize) -> Option<&'static Encoding> {
    let value = bytes[at..]
        .strip_prefix(b"CA")?
        .trim_ascii_start()
        .strip_prefix(b"[")?;
    if bytes[..at].last().is_some_and(u8::is_ascii_uppercase) {
        // This is the end of a longer identifier.
        return None;
    }
    let length = value
        .iter()
        .take(LONGEST_LABEL)
        .position(|&byte| byte == b']')?;
    let encoding = parse(&value[..length])?;
    // A declaration of UTF-16 that can be read as ASCII is left over from a conversion.
    if encoding.output_encoding() == encoding {
        Some(encoding)
    } else {
        None
    }
}
