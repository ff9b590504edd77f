//! Where an answer goes: standard output, or a file that is replaced only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::failure::{Failure, refuse};
use super::input;
use crate::render::errors;
use crate::render::language::phrase;

pub(super) struct Sink {
    pub out: BufWriter<Box<dyn Write>>,
    /// The draft that is being written, and the file that it will replace.
    draft: Option<(TempPath, PathBuf)>,
}

impl Sink {
    pub fn stdout(has_colour: bool) -> Self {
        // `anstream` makes the colours work on a Windows console too.
        match has_colour {
            true => Self::new(anstream::stdout().lock(), None),
            false => Self::new(io::stdout().lock(), None),
        }
    }

    /// Opens the file now, so that a bad path is refused before the search and not after.
    pub fn file(path: &Path, must_spare: &[&Path]) -> Result<Self, Failure> {
        if input::is_stdin(path) {
            return Ok(Self::stdout(false));
        }
        let name = input::name(path);
        let target = resolved(path);
        if must_spare.iter().any(|other| resolved(other) == target) {
            refuse!(
                "{name} is already in use by this command and would be lost; choose another name",
                "这条命令已经用到 {name}，写入会使它丢失；请换一个文件名"
            );
        }
        Self::open(path, target).map_err(|error| {
            let error = errors::system(&error);
            phrase!(
                "{name} cannot be written ({error}); check that its folder exists and is writable",
                "无法写入 {name}（{error}）；请检查目录是否存在并且可写"; error
            )
            .into()
        })
    }

    fn open(path: &Path, target: PathBuf) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        // A device or a pipe must be written to, not replaced.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self::new(File::create(path)?, None));
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
        let create = |path: &Path| File::create_new(path);
        let (file, draft) = tempfile::Builder::new().make_in(folder, create)?.into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self::new(file, Some((draft, target))))
    }

    fn new(out: impl Write + 'static, draft: Option<(TempPath, PathBuf)>) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, Box::new(out)), draft }
    }

    /// Puts the file in place. A sink that is dropped instead leaves the old file as it was.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()?;
        drop(self.out);
        match self.draft {
            Some((draft, target)) => {
                File::options().write(true).open(&draft)?.sync_all()?;
                Ok(draft.persist(target)?)
            }
            None => Ok(()),
        }
    }
}

/// The path without links, so that a link is written through and two names for one file match.
fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}
