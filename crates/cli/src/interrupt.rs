//! Ctrl-C and its kin, for commands that must clean up before they go.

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
    #[cfg(unix)]
    consts::SIGQUIT,
];

/// From now on, a request to stop only sets the returned flag. The caller must watch it.
pub fn defer() -> io::Result<&'static AtomicBool> {
    for signal in heeded_signals() {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    Ok(&REQUESTED)
}

/// The signals that whoever started the program has not set to be ignored, as `nohup` does.
///
/// Asking the system takes `unsafe`. But a shell inherits the setting, and POSIX has it set no trap
/// for an ignored signal.
fn heeded_signals() -> Vec<i32> {
    const PROBE: &str = r#"for signal; do trap "echo $signal" $signal; kill -$signal $$; done"#;
    let mut shell = std::process::Command::new("/bin/sh");
    match shell.args(["-c", PROBE, "sh"]).args(SIGNALS.iter().map(i32::to_string)).output() {
        Ok(output) if output.status.success() => {
            String::from_utf8_lossy(&output.stdout).lines().flat_map(str::parse).collect()
        }
        _ => SIGNALS.to_vec(),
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
