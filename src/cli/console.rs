//! Errors, warnings and notes, on standard error.

use std::io::{self, Write};
use std::sync::Once;

use super::failure::Failure;
use crate::read::Note;
use crate::render::errors;
use crate::render::language::{Language, Phrase, phrase};
use crate::render::markup::printable;

/// A file full of titles does not need a note for each.
const MOST_NOTES: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Console {
    pub language: Language,
}

impl Console {
    pub fn error(self, failure: &Failure) {
        // Whoever closed the pipe has seen enough.
        if !failure.is_closed_pipe {
            let message = &failure.message;
            self.say(&phrase!("error: {message}", "错误：{message}"; message));
        }
    }

    pub fn warn(self, message: &Phrase) {
        self.say(&phrase!("warning: {message}", "警告：{message}"; message));
    }

    /// For the one warning that a batch or a sweep would otherwise give for each question.
    pub fn warn_once(self, message: &Phrase) {
        static WARNING: Once = Once::new();
        WARNING.call_once(|| self.warn(message));
    }

    pub fn notes(self, file: &str, notes: &[Note]) {
        for note in notes.iter().take(MOST_NOTES).map(|&note| errors::note(note)) {
            self.say(&phrase!("note: {file}: {note}", "提示：{file}：{note}"; note));
        }
    }

    pub fn say(self, message: &Phrase) {
        // If standard error is closed, there is nowhere left to complain.
        let _ = writeln!(io::stderr(), "{}", printable(message.get(self.language)));
    }
}
