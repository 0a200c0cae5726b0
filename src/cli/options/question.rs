//! The arguments that `solve` and `check` share.

use clap::Args;

use crate::cli::file::FileArgs;
use crate::cli::options::{FormatArg, RoundArgs, ThreadsArg};
use crate::cli::rules::RulesArgs;

#[derive(Args)]
pub struct QuestionArgs {
    #[command(flatten)]
    pub round: RoundArgs,
    #[command(flatten)]
    pub file: FileArgs,
    #[command(flatten)]
    pub format: FormatArg,
    #[command(flatten)]
    pub threads: ThreadsArg,
    #[command(flatten)]
    pub rules: RulesArgs,
}
