//! Writing a file so that the old one is never lost.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path};

use anyhow::{Context, Result};

use crate::{interrupt, output};

/// Lets `write` fill `path`. A file that is there is replaced only once the new one is whole.
/// If `write` may take long, it must fail once [`interrupt::is_requested`].
pub fn write_file(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    replace(path, write).with_context(|| format!("cannot write {}", output::name(path)))
}

fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe is written to, not replaced. That may block, and leaves nothing to
        // clean up, so signals keep their effect.
        Ok(old) if !old.is_file() => return write(&mut File::options().write(true).open(path)?),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        old => old.ok(),
    };
    // Replace what a link points to, even if that is not there yet. A circle has failed above.
    let mut path = path::absolute(path)?;
    while let Ok(target) = path.read_link() {
        path.pop();
        path.push(target);
    }

    interrupt::defer()?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut new = tempfile::Builder::new()
        .prefix(".dungeon-")
        .make_in(path.parent().unwrap_or(&path), |temporary| File::create_new(temporary))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    write(new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
