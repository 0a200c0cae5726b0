//! The strategy, as an argument.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use countdown_explorer::search::StrategyKind;

#[derive(Args)]
pub struct StrategyArg {
    /// How the search makes its next attempt
    #[arg(long, value_name = "NAME", default_value_t, value_parser = strategy())]
    pub strategy: StrategyKind,
}

pub fn strategy() -> impl TypedValueParser<Value = StrategyKind> {
    let named = |kind: StrategyKind| PossibleValue::new(kind.name()).help(kind.summary());
    PossibleValuesParser::new(StrategyKind::ALL.map(named)).try_map(|name| name.parse())
}
