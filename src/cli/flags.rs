//! Flags made from the library's settings. They are gathered into a [`Link`], which reads them.

use std::ffi::OsStr;

use anyhow::{Context, anyhow};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use countdown_explorer::app::{Link, Problem, Setting, ViewName};
use countdown_explorer::game::{Rules, Seed, read_number};
use countdown_explorer::prose::printable;
use countdown_explorer::search::Mix;
use rand::TryRng;

/// Some of a view's settings, and what they are read as.
pub trait Group {
    type Value;
    const VIEW: ViewName = ViewName::Play;
    /// Their names, unless they are all of the view's.
    const NAMES: Option<&[&str]>;
    const READ: fn(&Link) -> Result<Self::Value, Problem>;
}

/// A command that takes all the settings of one of the app's views.
pub trait OpensView {
    const VIEW: ViewName;
}

impl<T: OpensView> Group for T {
    type Value = Link;
    const VIEW: ViewName = <T as OpensView>::VIEW;
    const NAMES: Option<&[&str]> = None;
    const READ: fn(&Link) -> Result<Link, Problem> = |link| Ok(link.clone());
}

impl Group for Mix {
    type Value = Self;
    const NAMES: Option<&[&str]> = Some(&["lengths", "symbols"]);
    const READ: fn(&Link) -> Result<Self, Problem> = Link::mix;
}

impl Group for Rules {
    type Value = Self;
    const NAMES: Option<&[&str]> = Some(Setting::HOUSE_RULES);
    const READ: fn(&Link) -> Result<Self, Problem> = Link::rules;
}

impl Group for Seed {
    type Value = Option<Self>;
    const NAMES: Option<&[&str]> = Some(&["seed"]);
    const READ: fn(&Link) -> Result<Option<Self>, Problem> = Link::seed;
}

/// The flags of a group, to be flattened into a command.
pub struct Flags<G: Group>(pub G::Value);

fn flags_of<G: Group>() -> impl Iterator<Item = Setting> {
    let is_wanted = |name| G::NAMES.is_none_or(|names| names.contains(&name));
    G::VIEW.settings().filter(move |setting| !setting.help.is_empty() && is_wanted(setting.name))
}

impl<G: Group> Args for Flags<G> {
    fn augment_args(command: Command) -> Command {
        command.args(flags_of::<G>().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

fn argument(setting: Setting) -> Arg {
    let Setting { name, value, help } = setting;
    let is_rule = Setting::HOUSE_RULES.contains(&name);
    let argument =
        Arg::new(name).long(name).help(help).help_heading(is_rule.then_some("House rules"));
    let argument = match name {
        "count" => argument.short('n'),
        "target" => argument.short('t'),
        "strategies" => argument.alias("strategy"),
        _ => argument,
    };
    if value.is_empty() {
        return argument.num_args(0).default_missing_value("").action(ArgAction::Set);
    }
    argument
        .value_name(value)
        .action(if setting.is_list() { ArgAction::Append } else { ArgAction::Set })
        .value_parser(AnyText(setting))
        .hide_possible_values(true)
        // What is wrong with `-1` is better said by the setting's own reader.
        .allow_negative_numbers(true)
        .allow_hyphen_values(value == "WEIGHTS")
}

/// Takes any text, and offers a setting's words for completion.
#[derive(Clone)]
struct AnyText(Setting);

impl TypedValueParser for AnyText {
    type Value = String;

    fn parse_ref(
        &self,
        to: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> clap::error::Result<String> {
        StringValueParser::new().parse_ref(to, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0.words();
        (!words.is_empty()).then(|| Box::new(words.into_iter().map(PossibleValue::new)) as _)
    }
}

impl<G: Group> FromArgMatches for Flags<G> {
    fn from_arg_matches(matches: &ArgMatches) -> clap::error::Result<Self> {
        let mut link = Link::of(G::VIEW);
        for setting @ Setting { name, .. } in flags_of::<G>() {
            for value in matches.get_many::<String>(name).into_iter().flatten() {
                match read_number(value) {
                    // The comma of `--require 1,000` parts no list.
                    Ok(number) if setting.is_list() => link.append(name, number),
                    _ => link.append(name, value),
                }
            }
        }
        let refused = |problem| format!("{}\n", printable(&unusable(problem).to_string()));
        G::READ(&link)
            .map(Self)
            .map_err(|it| clap::Error::raw(ErrorKind::InvalidValue, refused(it)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> clap::error::Result<()> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// A problem with the settings, as an error that names the flag.
pub fn unusable(Problem { setting, cause }: Problem) -> anyhow::Error {
    match setting {
        Some(name) => anyhow!("invalid --{name}: {cause}"),
        None => anyhow!(cause),
    }
}

/// The seed that was given, or else one that is short enough to read off the screen and type again.
pub fn or_random(seed: Option<Seed>) -> anyhow::Result<Seed> {
    let random = || rand::rngs::SysRng.try_next_u64().map(|word| Seed(word % 1_000_000));
    seed.map_or_else(random, Ok).context("cannot make a seed: give one with --seed")
}
