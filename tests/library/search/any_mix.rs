//! Random mixes. The kernel's own tests include this file too.

use proptest::prelude::*;

use super::{Mix, Weights};

/// Mixes in which many weights are 0 or extreme, and the usual one.
pub fn any_mix() -> impl Strategy<Value = Mix> {
    let weight = || prop_oneof![Just(0), Just(1), Just(100), 0..=100_u8];
    let weights = (prop::array::uniform3(weight()), prop::array::uniform7(weight()));
    let odd = weights.prop_filter_map("some weight is above 0", |(lengths, symbols)| {
        Some(Mix { lengths: Weights::new(lengths).ok()?, symbols: Weights::new(symbols).ok()? })
    });
    prop_oneof![Just(Mix::USUAL), odd]
}
