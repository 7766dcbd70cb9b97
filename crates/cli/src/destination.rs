//! The one way in which a command writes an output file, so that nothing in it is lost by accident.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::{interrupt, output};

/// What the path of an output stands for.
#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    /// `-`, or a name such as `/dev/stdout`.
    Stdout,
    /// A name such as `/dev/stderr`.
    Stderr,
    /// A device, a pipe, or a file that the shell has opened, such as `/dev/fd/3`. It is appended to.
    Stream(PathBuf),
    /// A file, which may not be there yet. An old one is replaced only once the new one is whole.
    File(PathBuf),
}

impl Destination {
    /// Follows `path` through its links, even to a file that is not there.
    pub fn of(path: &Path) -> Result<Self> {
        follow(path).with_context(|| cannot_write(path))
    }

    /// Lets `fill` write the output. If that may take long, `fill` must fail once
    /// [`interrupt::is_requested`].
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = match self {
            Self::Stdout => fill(&mut io::stdout().lock()).context("cannot write standard output"),
            Self::Stderr => fill(&mut io::stderr()).context("cannot write standard error"),
            // This may block, and leaves nothing to clean up, so signals keep their effect.
            Self::Stream(path) => File::options()
                .append(true)
                .open(path)
                .and_then(|mut stream| fill(&mut stream))
                .with_context(|| cannot_write(path)),
            Self::File(path) => replace(path, fill).with_context(|| cannot_write(path)),
        };
        // The rest of an output that nobody reads cannot be a failure.
        written.or_else(|error| if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", output::name(path))
}

fn follow(path: &Path) -> io::Result<Destination> {
    if path == "-" {
        return Ok(Destination::Stdout);
    }
    let is_file = match fs::metadata(path) {
        Ok(found) => found.is_file(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        // A circle of links ends here, so the loop below is finite.
        Err(error) => return Err(error),
    };

    let mut path = path.to_owned();
    loop {
        match descriptor(&path) {
            Some(0) => return Err(io::Error::other("it is standard input")),
            Some(1) => return Ok(Destination::Stdout),
            Some(2) => return Ok(Destination::Stderr),
            Some(_) => return Ok(Destination::Stream(path)),
            None => {}
        }
        match path.read_link() {
            Ok(target) => path = path.with_file_name(target),
            Err(_) if is_file => return Ok(Destination::File(path)),
            Err(_) => return Ok(Destination::Stream(path)),
        }
    }
}

/// The number of the open file that `path` names, as `/dev/fd/3` does.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    (folder == fs::canonicalize("/dev/fd").ok()?).then_some(number)
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let permissions = path.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }

    interrupt::defer()?;
    let path = path::absolute(path)?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut new = tempfile::Builder::new()
        .prefix(".dungeon-")
        .make_in(path.parent().unwrap_or(&path), |temporary| File::create_new(temporary))?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    fill(new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}
