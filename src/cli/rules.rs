//! The house rules, as arguments.

use countdown_explorer::game::Rules;

use super::flags::Flags;

pub type RulesArgs = Flags<Rules>;

impl From<RulesArgs> for Rules {
    fn from(flags: RulesArgs) -> Self {
        flags.0
    }
}
