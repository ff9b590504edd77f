//! What all exporters share: the user's choices, and the ways in which writing can fail.

use std::io::{self, Write};

use crate::report::Language;

/// The choices that a user has about how answers look.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub colour: bool,
    pub first_step: i64,
    pub show: Option<Show>,
}

impl Default for Style {
    fn default() -> Self {
        Self { language: Language::English, colour: false, first_step: 1, show: None }
    }
}

/// What the plain format prints of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Cells,
    Matrix,
    Cost,
}

/// Why an answer could not be written.
#[derive(Debug)]
pub enum WriteError {
    Io(io::Error),
    /// The board is too large for a matrix.
    NoMatrix,
    /// The board or graph is too large for a picture.
    NoPicture,
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The board is too large for this form of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board is too large to draw")]
#[non_exhaustive]
pub struct TooLarge;

/// What an exporter writes. Writing to memory cannot fail, so an error means too much to draw.
pub(crate) fn to_string<E>(
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<String, TooLarge> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(|_| TooLarge)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
