//! The system's randomness.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

pub(crate) fn number() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// 128 bits of the system's randomness as 22 letters and digits, which survive any link or chat
/// program.
pub(crate) fn token() -> String {
    let mut bits = u128::from(number()) << 64 | u128::from(number());
    let mut token = String::new();
    for _ in 0..22 {
        token.push(char::from(ALPHABET[(bits % 62) as usize]));
        bits /= 62;
    }
    token
}
