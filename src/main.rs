//! The `countdown` program.

mod cli;
mod tui;

use cli::Status;

fn main() -> Status {
    Status::of(cli::run)
}
