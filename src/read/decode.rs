//! Bytes to text, whatever saved them.

use std::io::Read;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Flaw, ReadError};
use super::memory::make_room;
use super::note::Note;

const MAX_BYTES: usize = 256_000_000;
const CHUNK: u64 = 1 << 20;

/// Reads a file in UTF-8, UTF-16, GBK or Windows-1252, with or without a byte-order mark, and turns
/// every kind of line end into `\n`.
///
/// # Errors
/// If reading fails, or the file is binary or larger than 256 MB.
pub fn text(source: impl Read) -> Result<String, ReadError> {
    decode(source, None).map(|(text, _)| text)
}

/// Reads a file in the given encoding, or else as [`text`] does, with a note if that took a guess.
pub(crate) fn decode(
    mut source: impl Read,
    given: Option<&'static Encoding>,
) -> Result<(String, Option<Note>), ReadError> {
    let mut bytes = Vec::new();
    while source.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        if bytes.len() > MAX_BYTES {
            return Err(Flaw::FileTooLarge.into());
        }
        // The buffer with its spare half, and two decoded copies.
        make_room(4 * bytes.len() as u64)?;
    }
    let (text, encoding, has_errors) = given.unwrap_or_else(|| encoding_of(&bytes)).decode(&bytes);
    if has_errors && given.is_some() {
        return Err(Flaw::NotInEncoding(encoding.name()).into());
    }
    let is_guess = given.is_none() && [GB18030, WINDOWS_1252].contains(&encoding);
    if text.contains('\0') {
        return Err(Flaw::NotText.into());
    }
    let mut text = text.replace("\r\n", "\n");
    // A no-break space looks like any other, and would make two labels of one.
    for (odd, plain) in [('\r', "\n"), ('\u{a0}', " ")] {
        if text.contains(odd) {
            text = text.replace(odd, plain);
        }
    }
    // Joined files have a mark in the middle, web pages leave zero-width spaces, and DOS a Ctrl-Z.
    for invisible in ['\u{feff}', '\u{200b}', '\u{1a}'] {
        if text.contains(invisible) {
            text.retain(|c| c != invisible);
        }
    }
    Ok((text, is_guess.then(|| Note::GuessedEncoding(encoding.name()))))
}

/// This guess stays only so that the files which 1.0 opened still open. Do not extend it.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // In UTF-16, each digit, space and line end has a zero byte, always on the same side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).take(4096).filter(|&&b| b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if 32 * even.max(odd) > bytes.len().min(8192) {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // Most Chinese characters are two high bytes, while an accented letter stands alone.
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let paired: isize = runs.map(|run| if run.len() > 1 { run.len() as isize } else { -1 }).sum();
    let is_gbk = || GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if paired > 0 && is_gbk() { GB18030 } else { WINDOWS_1252 }
}
