//! Blanks out what a terminal or a logger adds to a program's output.

use std::borrow::Cow;

use crate::read::fields::Line;

/// The text with spaces in place of a terminal's colour codes, a log's time stamps, and the names of
/// NumPy's types in `np.int64(3)`. All else keeps its place.
pub(in crate::read) fn without_noise(text: &str) -> Cow<'_, str> {
    let mut noise = Vec::new();
    for (start, _) in text.match_indices("\x1b[") {
        let parameters = text[start + 2..].bytes().take_while(|b| (b' '..=b'?').contains(b));
        let end = start + 2 + parameters.count();
        noise.push(start..end + usize::from(text[end..].starts_with(|c| matches!(c, '@'..='~'))));
    }
    for (start, _) in text.match_indices("np.") {
        let length =
            |from: usize, is: fn(u8) -> bool| text[from..].bytes().take_while(|&b| is(b)).count();
        let open = start + 3 + length(start + 3, |b| b.is_ascii_alphanumeric() || b == b'_');
        if text[open..].starts_with('(') {
            let close = open + 1 + length(open + 1, |b| !b"()\n".contains(&b));
            noise.push(start..open + 1);
            noise.extend(text[close..].starts_with(')').then_some(close..close + 1));
        }
    }
    for line in text.lines() {
        let start = Line::whole(line).offset_in(text);
        noise.extend(time_stamp(line).map(|length| start..start + length));
    }
    if noise.is_empty() {
        return text.into();
    }
    let mut bytes = text.as_bytes().to_vec();
    noise.into_iter().for_each(|range| bytes[range].fill(b' '));
    String::from_utf8(bytes).expect("only ASCII was replaced").into()
}

/// The length of a date or a time of day at the beginning of a line.
fn time_stamp(line: &str) -> Option<usize> {
    const PATTERNS: [&str; 5] =
        ["20dd-dd-dd dd:dd:dd,ddd", "20dd-dd-dd dd:dd:dd", "[dd:dd:dd]", "dd:dd:dd", "20dd-dd-dd"];
    let fits = |pattern: &&str| {
        let agrees = |(p, c): (u8, u8)| p == c || p == b'd' && c.is_ascii_digit();
        line.len() >= pattern.len()
            && pattern.bytes().zip(line.bytes()).all(agrees)
            && line.as_bytes().get(pattern.len()).is_none_or(u8::is_ascii_whitespace)
    };
    PATTERNS.into_iter().find(fits).map(str::len)
}
