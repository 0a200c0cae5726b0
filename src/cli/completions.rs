//! `countdown completions`, made from the definitions of the arguments.

use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use super::Status;
use super::output::Output;

pub const EXAMPLES: &str = "Examples:
  countdown completions bash > /etc/bash_completion.d/countdown
  countdown completions zsh > ~/.zfunc/_countdown
  countdown completions fish > ~/.config/fish/completions/countdown.fish";

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, program: Command, out: &mut Output) -> anyhow::Result<Status> {
        // It panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut to_complete(program), "countdown", &mut script);
        // It cannot be told that a line with no command is one of `explore`.
        out.push(match (self.shell, String::from_utf8(script)?) {
            (Shell::Zsh, script) => mended_for_zsh(&script),
            (Shell::Fish, script) => mended_for_fish(&script),
            (_, script) => script,
        });
        Ok(Status::Done)
    }
}

/// The program as a shell should see it. It has no `ROUND` of its own, since zsh would take the
/// name of a command for that.
fn to_complete(mut program: Command) -> Command {
    program.build();
    let options = program.get_arguments().filter(|argument| !argument.is_positional());
    Command::new("countdown")
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args(options.cloned().map(with_values))
        .subcommands(program.get_subcommands().map(|command| command.clone().mut_args(with_values)))
}

/// Says what to offer for `argument`. Left to itself, a shell offers the names of files.
fn with_values(argument: Arg) -> Arg {
    let is_said = argument.get_value_hint() != ValueHint::Unknown
        || !argument.get_possible_values().is_empty();
    if is_said || !argument.get_num_args().is_some_and(|count| count.takes_values()) {
        return argument;
    }
    argument.value_hint(ValueHint::Other)
}

fn mended_for_zsh(script: &str) -> String {
    const ADD_EXPLORE: &str = "    if (( CURRENT > 2 )) && [[ $words[2] != [a-z]* ]]; then
        words[1]+=(explore)
        (( CURRENT += 1 ))
    fi\n";
    const ANY_WORDS: &str = "'*: :( )' \\\n";
    let mut mended = String::new();
    for line in script.split_inclusive('\n') {
        // As they are described, no option would complete after the working or the tiles.
        if line.starts_with("'*::words") {
            mended += ANY_WORDS;
        } else if !line.starts_with("'::working") {
            mended += line;
        }
        if line == "_countdown() {\n" {
            mended += ADD_EXPLORE;
        }
    }
    mended
}

/// The command is the first word, or `explore` if that is an option or a number.
fn mended_for_fish(script: &str) -> String {
    const SKIP_OPTIONS: &str =
        "argparse -s (__fish_countdown_global_optspecs) -- $cmd 2>/dev/null\n    or return";
    script
        .replace(SKIP_OPTIONS, "set argv $cmd")
        .replace("echo $argv[1]", "string replace -r '^[^a-z].*' explore -- $argv[1]")
}
