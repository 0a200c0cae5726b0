//! Progress on standard error.

use std::io;
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::Output;

/// A bar that appears on a terminal once a job has proved long, and is gone when the job is.
pub struct Progress {
    bar: ProgressBar,
    shown: Once,
}

impl Progress {
    const DELAY: Duration = Duration::from_millis(100);

    /// For a job of `total` things called `unit`, if it is known how many.
    pub fn new(total: Option<u64>, unit: &'static str) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {human_pos} of {human_len} {prefix}, {eta} left {msg}",
            None => "{spinner} {human_pos} {prefix} in {elapsed} {msg}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the templates are sound"))
            .with_prefix(unit)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, shown: Once::new() }
    }

    pub fn add(&self, done: u64) {
        if self.bar.elapsed() > Self::DELAY {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(done);
    }

    pub fn remark(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Runs something that writes to the terminal, with the bar out of its way.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn flush(&self, out: &mut Output) -> io::Result<()> {
        if out.is_terminal() && !out.bytes().is_empty() {
            self.aside(|| out.flush())
        } else {
            out.flush()
        }
    }
}
