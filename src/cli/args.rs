//! The commands, and reading the program's arguments.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use countdown_explorer::prose::printable;

use super::options::{Format, is_for_excel};
use super::output::Output;
use super::{
    Status, census, check, completions, deal, explore, help, landscape, manual, odds, play, race,
    solve, spectrum,
};

/// Watch a random search play the Countdown numbers game, as it did on the BBC Micro. It throws
/// expressions at the target, rings a bell as it closes in, and has every hit checked by an
/// exhaustive verifier. The other commands put that verifier in your hands
#[derive(Parser)]
#[command(
    name = "countdown",
    bin_name = "countdown",
    version,
    args_conflicts_with_subcommands = true,
    override_usage = "countdown [explore] [ROUND] [OPTIONS]\n       countdown COMMAND [ARGUMENTS]",
    after_help = "Examples:
  countdown                                   open the explorer
  countdown 100 2 5 9 8 4 710                 watch it search this round
  countdown solve 3 6 25 50 75 100 952        just give the answer
  countdown check '100*6+2' 100 6 2 602       mark a working
  countdown play                              play against the clock
  countdown solve --help                      more on one command"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    explore: explore::Explore,
}

// Only the command that is run has its arguments built.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Watch the random search (the default)
    #[command(after_help = explore::EXAMPLES)]
    Explore(explore::Explore),
    /// Give the simplest solution, or the closest
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
    /// Say whether a working is legal, and what it scores
    #[command(after_help = check::EXAMPLES)]
    Check(check::Check),
    /// Play against the clock and the search
    #[command(after_help = play::EXAMPLES)]
    Play(play::Play),
    /// Work out the random search's exact chances
    #[command(after_help = odds::EXAMPLES)]
    Odds(odds::Odds),
    /// Race the search's strategies, live or as statistics
    Race(race::Race),
    /// Show where a climb gets stuck, and why
    #[command(after_help = landscape::EXAMPLES)]
    Landscape(landscape::Landscape),
    /// Show every target's solutions and difficulty
    #[command(after_help = spectrum::EXAMPLES)]
    Spectrum(spectrum::Spectrum),
    /// Try all 13,243 sets of tiles on every target
    #[command(after_help = census::EXAMPLES)]
    Census(census::Census),
    /// Deal random rounds, as hard as you like
    #[command(after_help = deal::EXAMPLES)]
    Deal(deal::Deal),
    /// Print completions for a shell
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Completions),
    /// Print the manual page
    #[command(after_help = manual::EXAMPLES)]
    Man(manual::Man),
}

/// Every command and option, for the completions and the manual page.
pub fn definitions() -> clap::Command {
    Arguments::command()
}

pub fn parse(out: &mut Output) -> Result<Command, clap::Error> {
    // A quoted `->` marks a target, and is not an option.
    let words = || std::env::args_os().map(|word| if word == "->" { "→".into() } else { word });
    // A usage error quotes the arguments, so it is made again from a copy that is safe to show.
    let safe =
        |word: OsString| printable(&word.to_string_lossy()).chars().take(80).collect::<String>();
    let explained = |error: clap::Error| {
        let is_help = error.kind() == ErrorKind::DisplayHelp;
        let program = if is_help { help::grouped(definitions()) } else { definitions() };
        pointing_elsewhere(program.try_get_matches_from(words().map(safe)).err().unwrap_or(error))
    };
    // Building the explorer's options takes time that another command would waste.
    let has_command =
        words().nth(1).is_some_and(|it| it.to_str().is_some_and(Command::has_subcommand));
    let program = if has_command { commands_only() } else { definitions() };
    let matches = program.try_get_matches_from(words()).map_err(explained)?;
    if is_for_excel(&matches) {
        out.write_for_excel();
    }
    if has_command {
        return Command::from_arg_matches(&matches);
    }
    let explore = explore::Explore::from_arg_matches(&matches)?;
    match explore.round.stray_word() {
        Some(word) => Err(not_a_command(&safe(word.into()))),
        None => Ok(Command::Explore(explore)),
    }
}

fn commands_only() -> clap::Command {
    Command::augment_subcommands(clap::Command::new("countdown"))
}

/// An unknown option is better met with what does its job than with a lookalike, or with clap's tip
/// on passing it as a value.
fn pointing_elsewhere(mut error: clap::Error) -> clap::Error {
    if error.kind() != ErrorKind::UnknownArgument {
        return error;
    }
    error.remove(ContextKind::Suggested);
    let option = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if let Some(tip) = option.strip_prefix("--").and_then(tip_on_option) {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn tip_on_option(name: &str) -> Option<String> {
    if Format::NAMES.contains(&name) {
        return Some(format!("write --format {name}"));
    }
    let mut program = definitions();
    program.build();
    let takes_it =
        |command: &&clap::Command| command.get_arguments().any(|it| it.get_long() == Some(name));
    let commands =
        Vec::from_iter(program.get_subcommands().filter(takes_it).map(clap::Command::get_name));
    (!commands.is_empty())
        .then(|| format!("--{name} is an option of: countdown {}", commands.join(", ")))
}

/// The error, with its suggestion, that `word` would get if only a command could stand there.
fn not_a_command(word: &str) -> clap::Error {
    commands_only().try_get_matches_from(["countdown", word]).err().unwrap_or_else(|| {
        let message = format!("the command '{word}' must come first, before any option");
        Arguments::command().error(ErrorKind::InvalidSubcommand, message)
    })
}

/// Prints help, the version or a usage error.
pub fn explain(usage: &clap::Error, out: &mut Output) -> anyhow::Result<Status> {
    if usage.use_stderr() {
        usage.print().ok();
        return Ok(Status::Unusable);
    }
    let text = usage.render();
    if out.ink().is_coloured() {
        write!(out, "{}", text.ansi())
    } else {
        write!(out, "{text}")
    }
    Ok(Status::Done)
}
