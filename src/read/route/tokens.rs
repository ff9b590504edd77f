//! Splits a line into tokens, and records the punctuation between them.

use std::ops::BitOr;

use super::words::{Sense, Senses};
use crate::board::typed::{to_ascii, to_half_width};
use crate::check::Entry;
use crate::read::fields::{Line, is_finite_number};

/// The kinds of punctuation between two tokens.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Gap(u16);

impl Gap {
    pub const NONE: Self = Self(0);
    pub const COMMA: Self = Self(1);
    pub const SEMICOLON: Self = Self(1 << 1);
    pub const ARROW: Self = Self(1 << 2);
    pub const BACK_ARROW: Self = Self(1 << 3);
    pub const DASH: Self = Self(1 << 4);
    /// `:` or `=`.
    pub const COLON: Self = Self(1 << 5);
    pub const BAR: Self = Self(1 << 6);
    pub const STOP: Self = Self(1 << 7);
    pub const ROUND: Self = Self(1 << 8);
    /// `[` or `{`.
    pub const SQUARE: Self = Self(1 << 9);
    pub const CLOSE: Self = Self(1 << 10);
    /// A word such as "to".
    pub const WORD: Self = Self(1 << 11);
    pub const NEW_LINE: Self = Self(1 << 12);
    /// An empty line, or a line that is only a rule.
    pub const BLANK_LINE: Self = Self(1 << 13);
    pub const SPACE: Self = Self(1 << 14);

    pub const ARROWS: Self = Self(Self::ARROW.0 | Self::BACK_ARROW.0);
    pub const SEPARATORS: Self = Self(Self::COMMA.0 | Self::SEMICOLON.0 | Self::BAR.0);
    pub const OPEN: Self = Self(Self::ROUND.0 | Self::SQUARE.0);

    /// The gap that `c` makes, unless it is no punctuation.
    pub fn of(c: char) -> Option<Self> {
        Some(match to_half_width(c) {
            ',' => Self::COMMA,
            ';' | '/' => Self::SEMICOLON,
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↓' => Self::ARROW,
            '<' | '←' | '⇐' => Self::BACK_ARROW,
            '-' | '~' | '—' | '─' => Self::DASH,
            ':' | '=' => Self::COLON,
            '|' | '│' | '┃' | '║' => Self::BAR,
            '.' | '。' | '!' => Self::STOP,
            '(' => Self::ROUND,
            '[' | '{' => Self::SQUARE,
            ')' | ']' | '}' => Self::CLOSE,
            '"' | '\'' | '`' | '“' | '”' | '*' | '+' | '·' | '\u{2500}'..='\u{257f}' => {
                Self::NONE
            }
            c if c.is_whitespace() => Self::SPACE,
            _ => return None,
        })
    }

    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    pub fn only(self, kept: Self) -> Self {
        Self(self.0 & kept.0)
    }

    pub fn without(self, dropped: Self) -> Self {
        Self(self.0 & !dropped.0)
    }

    /// Whether it ends a label, as `:` does and `=>` does not.
    pub fn is_colon(self) -> bool {
        self.has(Self::COLON) && !self.has(Self::ARROWS)
    }

    /// The signs that join two places, without brackets and white space.
    pub fn joiner(self) -> Self {
        self.only(Self::COMMA | Self::SEMICOLON | Self::ARROWS | Self::DASH | Self::WORD)
    }
}

impl BitOr for Gap {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<N> {
    /// A cell or a node.
    Place(N, Form),
    /// A whole number, or a sign for a cell without one.
    Entry(Entry),
    Word(Senses),
    /// The number of the step that follows.
    StepNumber(i32),
    /// A figure that is no place, such as a time or a cost.
    Quantity,
}

#[derive(Clone, Copy)]
pub(super) struct Token<N> {
    pub kind: Kind<N>,
    /// The punctuation before it.
    pub gap: Gap,
    length: u16,
    /// Where it begins in the whole text.
    start: u32,
}

impl<N> Token<N> {
    /// A token in the same place.
    pub fn with(self, kind: Kind<N>, gap: Gap) -> Self {
        Self { kind, gap, ..self }
    }

    pub fn length(&self) -> usize {
        self.length.into()
    }

    pub fn offset(&self) -> usize {
        self.start as usize
    }

    pub fn text<'a>(&self, whole: &'a str) -> &'a str {
        whole.get(self.offset()..self.offset() + usize::from(self.length)).unwrap_or("")
    }

    pub fn is_place(&self) -> bool {
        matches!(self.kind, Kind::Place(..))
    }

    pub fn number(&self) -> Option<i32> {
        if let Kind::Entry(Entry::Number(number)) = self.kind { Some(number) } else { None }
    }

    /// Whether it is written as a number, which may be a node's label too.
    pub fn is_numeric(&self, whole: &str) -> bool {
        let text = self.text(whole);
        !matches!(self.kind, Kind::Place(_, Form::Pair(_)))
            && (is_finite_number(text) || !text.is_ascii() && is_finite_number(&to_ascii(text)))
    }

    pub fn senses(&self) -> Senses {
        if let Kind::Word(senses) = self.kind { senses } else { Senses::default() }
    }

    pub fn means(&self, sense: Sense) -> bool {
        self.senses().has(sense)
    }
}

/// Reads the lines of one text in order.
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// The punctuation since the last token.
    pub gap: Gap,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, gap: Gap::NONE }
    }

    /// The tokens of `line`. Given the rest of the line and the character before it, `token` gives
    /// the kind and length of the token that begins there, if one does.
    pub fn line<N>(
        &mut self,
        line: Line,
        token: impl Fn(&str, char) -> Option<(Kind<N>, usize)>,
    ) -> Vec<Token<N>> {
        // Arrows and brackets reach over the end of a line.
        let carried = self.gap.only(Gap::ARROWS | Gap::SQUARE | Gap::CLOSE | Gap::BLANK_LINE);
        self.gap = carried | Gap::NEW_LINE;
        let (mut tokens, mut rest) = (Vec::new(), line.text);
        while let Some(c) = rest.chars().next().filter(|_| !line.is_markup()) {
            let read = &line.text[..line.text.len() - rest.len()];
            let Some((kind, length)) = token(rest, read.chars().next_back().unwrap_or(' ')) else {
                self.gap = self.gap | Gap::of(c).unwrap_or(Gap::NONE);
                rest = &rest[c.len_utf8()..];
                continue;
            };
            let start = (line.offset_in(self.text) + read.len()) as u32;
            let gap = std::mem::take(&mut self.gap);
            tokens.push(Token { kind, gap, length: length.try_into().unwrap_or(0), start });
            rest = &rest[length..];
        }
        if tokens.is_empty() && !self.gap.without(carried).has(Gap::ARROWS | Gap::SQUARE) {
            self.gap = self.gap | Gap::BLANK_LINE;
        }
        tokens
    }
}

/// How a step is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// A cell's name with this many letters.
    Name(u8),
    /// Two numbers with this between them, or the numbers of a state of tiles.
    Pair(Gap),
    /// A node's label, or a word in the place of one.
    Label,
    /// A word next to a route, which may be a wrong label or a remark.
    Prose,
}
