//! A progress bar that shows only on a terminal, and only once the work has taken a second.

use std::io::{self, IsTerminal};
use std::ops::Deref;
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const TICK: Duration = Duration::from_millis(100);

/// When bars start to show. It is counted from the first bar, so that several short stages add up.
static SHOW_FROM: LazyLock<Instant> = LazyLock::new(|| Instant::now() + Duration::from_secs(1));

/// Clears its line when dropped.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// A bar of `length` steps, or a spinner if that is unknown.
    pub fn new(message: &str, length: Option<u64>) -> Self {
        let template = match length {
            Some(_) => "{msg} [{wide_bar}] {percent:>3}% {elapsed}",
            None => "{msg} {spinner} {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is fixed");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_message(message.to_owned());
        let ticker = io::stderr().is_terminal().then(|| start_ticker(bar.clone())).flatten();
        Self { bar, ticker }
    }

    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), ticker: None }
    }
}

fn start_ticker(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (stop, stopped) = mpsc::channel();
    let mut wait = SHOW_FROM.saturating_duration_since(Instant::now()).max(TICK);
    let tick = move || {
        while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.tick();
            wait = TICK;
        }
    };
    Some((stop, thread::Builder::new().spawn(tick).ok()?))
}

impl Deref for Progress {
    type Target = ProgressBar;

    fn deref(&self) -> &ProgressBar {
        &self.bar
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
