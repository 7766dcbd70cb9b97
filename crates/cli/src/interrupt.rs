//! Defers Ctrl-C and other stop signals, for commands that must clean up before they exit.

use std::fs;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

const SIGNALS: &[i32] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// From now on, a request to stop only sets the returned flag. The caller must watch it.
pub fn defer() -> io::Result<&'static AtomicBool> {
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    // While SIGCHLD is ignored, the system discards the exit status of every child. That setting
    // can be inherited, and any handler undoes it.
    #[cfg(unix)]
    flag::register(consts::SIGCHLD, Arc::default())?;
    Ok(&REQUESTED)
}

/// Whether whoever started the program set `signal` to be ignored, as `nohup` does.
///
/// Linux lists the ignored signals. On other systems only `nohup` is detected: it always redirects
/// standard error away from the terminal.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match listed.and_then(|bits| u128::from_str_radix(bits.trim(), 16).ok()) {
        Some(bits) => bits >> (signal - 1) & 1 == 1,
        None => low_level::signal_name(signal) == Some("SIGHUP") && !io::stderr().is_terminal(),
    }
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// Ends the program as the deferred signal would have, so that a calling script stops too.
pub fn exit_if_requested() {
    if REQUESTED.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst) as i32);
    }
}
