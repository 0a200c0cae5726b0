//! The program's `--help`, with its commands in groups.

use std::fmt::Write;

use clap::Command;

const GROUPS: [(&str, &[&str]); 4] = [
    ("The explorer", &["explore", "race", "odds", "landscape"]),
    ("The verifier", &["solve", "check", "spectrum", "census"]),
    ("The game", &["play", "deal"]),
    ("Setting up", &["completions", "man"]),
];

/// `program`, with a list of commands in groups where clap would give one plain list.
pub fn grouped(program: Command) -> Command {
    let (heading, literal) =
        (program.get_styles().get_header(), program.get_styles().get_literal());
    let mut groups = String::new();
    for (title, names) in GROUPS {
        writeln!(groups, "{heading}{title}:{heading:#}").ok();
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let (name, about) =
                (command.get_name(), command.get_about().cloned().unwrap_or_default());
            writeln!(groups, "  {literal}{name:11}{literal:#}  {about}").ok();
        }
        groups.push('\n');
    }
    let top = "{about-with-newline}\n{usage-heading} {usage}";
    program
        .help_template(format!("{top}\n\n{groups}{{all-args}}{{after-help}}"))
        .mut_subcommands(|command| command.hide(true))
}
