//! Reads typed text: full-width characters, punctuation round cells, and misspelt names.

/// The ASCII equivalent of a character from a Chinese keyboard or a word processor.
pub(crate) fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '、' => ',',
        '−' | '–' => '-',
        '【' => '[',
        '】' => ']',
        _ => c,
    }
}

pub(crate) fn to_ascii(text: &str) -> String {
    text.chars().map(to_half_width).collect()
}

/// Whether `c` can stand between or around the numbers of cells.
pub(crate) fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ",;()[]{}".contains(c)
}

/// The words of a text, without the punctuation that cells are written with.
pub(crate) fn words(text: &str) -> Vec<String> {
    to_ascii(text).split(is_punctuation).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The two whole numbers of `3,4`, `3 4`, `(3, 4)` or `[3,4]`.
pub(crate) fn pair(text: &str) -> Option<(i64, i64)> {
    let [first, second] = words(text).try_into().ok()?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

/// The candidate that `text` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    text: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let (text, length) = (text.to_lowercase(), text.chars().count());
    let typos = length.div_ceil(4).min(2);
    candidates
        .into_iter()
        .filter(|name| length < 100 && name.chars().count().abs_diff(length) <= typos)
        .map(|name| (strsim::osa_distance(&text, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= typos && distance < length)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}
