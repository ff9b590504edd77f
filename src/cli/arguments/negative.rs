//! Keeps the argument parser from taking a word that begins with a negative number for an option.

use std::ffi::{OsStr, OsString};

/// No argument of a process can hold this character.
pub(super) const GUARD: char = '\0';

/// Hides the hyphen of a word such as `-1,-1` or `-5.txt`, so that it is not taken for an option.
pub(super) fn protected(word: &OsStr) -> OsString {
    match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!("{GUARD}{}", word.display()).into(),
        _ => word.into(),
    }
}

pub(super) fn unprotected(word: &OsStr) -> &OsStr {
    word.to_str().and_then(|word| word.strip_prefix(GUARD)).map_or(word, OsStr::new)
}
