//! Doing for Ctrl-C and Ctrl-Z what the terminal itself does when it is not in raw mode.
//!
//! It signals the whole job: this program, and any script that is running it.

use std::io;

use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;

pub fn interrupt() -> io::Result<()> {
    signal_job(Signal::INT)
}

/// A job that leads its session, as under `xterm -e`, has no shell to bring it back.
pub fn can_be_resumed() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Stops the job until it is resumed. SIGTSTP would stop only the others, since we catch it, and a
/// shell could then resume them before we had stopped.
pub fn stop() -> io::Result<()> {
    signal_job(Signal::STOP)
}

/// The same, for this process alone.
pub fn stop_self() -> io::Result<()> {
    Ok(kill_process(getpid(), Signal::STOP)?)
}

/// A terminal's keys reach only the job in its foreground. Any other has only us listening.
fn signal_job(signal: Signal) -> io::Result<()> {
    if tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
        Ok(kill_current_process_group(signal)?)
    } else {
        Ok(kill_process(getpid(), signal)?)
    }
}
