//! Writes output files. Every command goes through this module, so that no file is lost by
//! accident.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
#[cfg(unix)]
use rustix::io::Errno;

use crate::{interrupt, output};

/// What the path of an output stands for.
#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    /// `-`, or a name such as `/dev/stdout`.
    Stdout,
    /// A name such as `/dev/stderr`.
    Stderr,
    /// A device, a pipe, or a file that the shell has opened, such as `/dev/fd/3`. Output is
    /// appended to it.
    Stream(PathBuf),
    /// A regular file, which may not exist yet. An old one is replaced only once the new one is
    /// complete.
    File(PathBuf),
}

impl Destination {
    /// Follows any symbolic links in `path`, even to a file that does not exist yet.
    pub fn of(path: &Path) -> Result<Self> {
        follow(path).with_context(|| cannot_write(path))
    }

    /// Lets `fill` write the output. If that may take long, `fill` must fail once
    /// [`interrupt::is_requested`].
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = match self {
            Self::Stdout => fill(&mut io::stdout().lock()).context("cannot write standard output"),
            Self::Stderr => fill(&mut io::stderr()).context("cannot write standard error"),
            // This may block, and leaves nothing to clean up, so signals are not deferred.
            Self::Stream(path) => File::options()
                .append(true)
                .open(path)
                .and_then(|mut stream| fill(&mut stream))
                .with_context(|| cannot_write(path)),
            Self::File(path) => replace(path, fill).with_context(|| cannot_write(path)),
        };
        // It is not a failure if the reader of a pipe stops early.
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
        // A cycle of links fails here, so the loop below ends.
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

/// The file descriptor that `path` names, such as 3 for `/dev/fd/3`.
fn descriptor(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    (folder == fs::canonicalize("/dev/fd").ok()?).then_some(number)
}

/// Writes a temporary file beside `path`, and renames it to `path` once it is complete.
fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let old = path.metadata().ok();
    if let Some(old) = &old {
        // A rename needs no permission on the file itself, so ask for that as the shell's `>` does.
        File::options().write(true).open(path)?;
        // The system lets root write any file.
        ensure!(!old.permissions().readonly(), "it is read-only");
    }

    interrupt::defer()?;
    let path = path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    let folder_refuses = |action| format!("cannot {action} in the folder {}", output::name(folder));
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut new = tempfile::Builder::new()
        .prefix(".dungeon-")
        .make_in(folder, |temporary| File::create_new(temporary))
        .with_context(|| folder_refuses("create a temporary file"))?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(new.as_file(), &old);
        new.as_file().set_permissions(old.permissions())?;
    }
    fill(new.as_file_mut())?;
    new.as_file().sync_all().or_else(ignore_if_unsupported)?;
    new.persist(&path).map_err(io::Error::from).with_context(|| folder_refuses("replace it"))?;
    Ok(())
}

/// Gives `new` the group and the owner of the `old` file, as far as the system allows, so that
/// everyone who shared the old file can use the new one.
#[cfg(unix)]
fn keep_owner(new: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

/// Some file systems cannot sync a file, such as a network share on macOS. The output is still
/// complete.
fn ignore_if_unsupported(error: io::Error) -> io::Result<()> {
    // macOS answers with one of these, for which Rust has no `ErrorKind`.
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(&error) {
        return Ok(());
    }
    match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_unsupported_is_no_error_but_one_that_loses_data_is() {
        for code in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY, Errno::INVAL] {
            assert!(ignore_if_unsupported(code.into()).is_ok(), "{code}");
        }
        for code in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
            assert!(ignore_if_unsupported(code.into()).is_err(), "{code}");
        }
    }
}
