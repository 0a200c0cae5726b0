//! The command line: a file to a command.

mod args;
mod census;
mod check;
mod completions;
mod deal;
mod explore;
mod file;
mod flags;
mod help;
mod landscape;
mod manual;
mod odds;
mod options;
mod output;
mod play;
mod plot;
mod program;
mod race;
mod report;
mod screen;
mod solve;
mod spectrum;
mod status;

use args::Command;
use output::Output;
pub use status::Status;
use status::report;

/// Does what the program's arguments say.
pub fn run() -> anyhow::Result<Status> {
    let mut out = Output::new();
    let status = match args::parse(&mut out) {
        Ok(Command::Explore(command)) => command.run(&mut out),
        Ok(Command::Solve(command)) => command.run(&mut out),
        Ok(Command::Check(command)) => command.run(&mut out),
        Ok(Command::Play(command)) => command.run(&mut out),
        Ok(Command::Odds(command)) => command.run(&mut out),
        Ok(Command::Race(command)) => command.run(&mut out),
        Ok(Command::Landscape(command)) => command.run(&mut out),
        Ok(Command::Spectrum(command)) => command.run(&mut out),
        Ok(Command::Census(command)) => command.run(&mut out),
        Ok(Command::Deal(command)) => command.run(&mut out),
        Ok(Command::Completions(command)) => command.run(args::definitions(), &mut out),
        Ok(Command::Man(command)) => command.run(args::definitions(), &mut out),
        Err(usage) => args::explain(&usage, &mut out),
    };
    // What was done before an error is still written.
    let flushed = out.flush();
    status.and_then(|status| Ok(flushed.map(|()| status)?))
}
