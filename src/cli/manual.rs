//! `countdown man`, made from the definitions of the arguments.

use clap::{Args, Command};

use super::Status;
use super::output::Output;

pub const EXAMPLES: &str = "Examples:
  countdown man | man -l -
  countdown man > ~/.local/share/man/man1/countdown.1";

#[derive(Args)]
pub struct Man {}

impl Man {
    /// One page, with a section for each command.
    pub fn run(self, program: Command, out: &mut Output) -> anyhow::Result<Status> {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        let mut roff = Vec::new();
        let page = clap_mangen::Man::new(program.clone());
        page.render_title(&mut roff)?;
        clap_mangen::Man::new(program.clone().about("watch a random search play the numbers game"))
            .render_name_section(&mut roff)?;
        page.render_synopsis_section(&mut roff)?;
        page.render_description_section(&mut roff)?;
        out.push(roff);
        for command in program.get_subcommands() {
            let (mut roff, section) = (Vec::new(), clap_mangen::Man::new(command.clone()));
            section.render_description_section(&mut roff)?;
            section.render_synopsis_section(&mut roff)?;
            section.render_options_section(&mut roff)?;
            let roff =
                String::from_utf8(roff)?.replace(".SH DESCRIPTION\n", "").replace(".SH ", ".SS ");
            let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples =
                examples.trim_start_matches("Examples:").replace('-', "\\-").replace('\'', "\\(aq");
            writeln!(
                out,
                ".SH {}\n{roff}.SS EXAMPLES\n.nf{examples}\n.fi",
                command.get_name().to_uppercase()
            );
        }
        Ok(Status::Done)
    }
}
