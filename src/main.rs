//! The `countdown` program.

mod cli;
mod tui;

use std::panic::catch_unwind;
use std::process::ExitCode;

use cli::Status;

fn main() -> ExitCode {
    // A panic has printed its own message by the time that it arrives here.
    let status = match catch_unwind(cli::run) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) => cli::report(&error),
        Err(_) => Status::Bug,
    };
    ExitCode::from(status as u8)
}
