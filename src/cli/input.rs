//! Files and standard input.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::{Failure, refuse};
use crate::read;
use crate::render::errors;
use crate::render::language::phrase;

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Standard input can be read only once, so a second use is a mistake.
pub(super) fn claim_stdin() -> Result<io::Stdin, Failure> {
    static IS_CLAIMED: AtomicBool = AtomicBool::new(false);
    if IS_CLAIMED.swap(true, Ordering::Relaxed) {
        refuse!(
            "standard input can stand for only one thing; give the other as a file",
            "标准输入只能用一次；另一个请用文件给出"
        );
    }
    Ok(io::stdin())
}

/// The decoded text of a file, or of standard input for `-`.
pub(super) fn text(path: &Path) -> Result<String, Failure> {
    if is_stdin(path) {
        return Ok(read::text(claim_stdin()?)?);
    }
    let file = File::open(path).map_err(|error| {
        let error = errors::system(&error);
        phrase!(
            "it cannot be opened ({error}); check its name and folder",
            "无法打开（{error}）；请检查文件名和所在目录"; error
        )
    })?;
    Ok(read::text(file)?)
}

/// Reads a file with `reader`, and puts the file's name before any error.
pub(super) fn load<T>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, read::ReadError>,
) -> Result<T, Failure> {
    let loaded = text(path).and_then(|text| Ok(reader(&text)?));
    loaded.map_err(|failure| failure.within(&name(path)))
}

pub(super) fn name(path: &Path) -> String {
    path.to_string_lossy().into()
}
