//! Ctrl-C, for commands that must clean up before they go.

use std::io;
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
];

/// From now on, a request to stop only sets the returned flag. The caller must watch it.
pub fn defer() -> io::Result<&'static AtomicBool> {
    for &signal in SIGNALS {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    Ok(&REQUESTED)
}

/// Ends the program as the deferred signal would have, so that a calling script stops too.
pub fn exit_if_requested() {
    if REQUESTED.load(Ordering::SeqCst) {
        let _ = low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst) as i32);
    }
}
