use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::Seed;

/// Every instruction set that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    [best, Level::baseline()].into_iter().chain(lower.into_iter().flatten()).collect()
}

fn assert_agrees(tiles: Tiles, seed: u64, count: u64, (target, radius): (u64, u64)) {
    let (dice, mut generator) = (Dice::new(Mix::USUAL), Seed(seed).for_attempts());
    let (mut counts, mut nears) = (Counts::default(), Vec::new());
    for offset in 0..count {
        let words = dice.roll(&mut generator);
        let Some(value) = dice.draw(words).attempt(&tiles).value() else {
            counts.void += 1;
            continue;
        };
        counts.negative += u64::from(value < 0);
        if value != 0 && value.unsigned_abs().abs_diff(target) <= radius {
            nears.push(Near { offset, words, value });
        }
    }
    for level in levels() {
        let kernel = Kernel::at(level, tiles, Mix::USUAL);
        let mut found = Vec::new();
        let counted = kernel.sweep(Seed(seed).for_attempts(), count, (target, radius), |near| {
            found.push(near);
            ControlFlow::Continue(())
        });
        assert_eq!(counted, counts, "{tiles} at {level:?}");
        assert!(found == nears, "{tiles} at {level:?}");
    }
}

fn any_tiles() -> impl Strategy<Value = Tiles> {
    let tile = prop_oneof![6 => 1..=10_u64, 3 => 11..=100_u64, 2 => 101..=5_000_u64, 1 => (1_u32..56).prop_flat_map(|bits| 1..=1_u64 << bits)];
    prop::array::uniform6(tile).prop_filter_map("within the limit", |tiles| Tiles::new(&tiles).ok())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_kernel_agrees_with_the_plain_evaluator(
        tiles in any_tiles(),
        seed: u64,
        count in 0..4_000_u64,
        target in prop_oneof![1..1_000_u64, 1..=1_000_000_000_u64],
        radius in prop_oneof![Just(u64::MAX), 0..20_u64, 0..1_000_000_000_u64],
    ) {
        assert_agrees(tiles, seed, count, (target, radius));
    }
}

#[test]
fn the_kernel_is_exact_where_floats_are_not() {
    for tiles in [
        [10, 10, 25, 50, 75, 100],
        [3, 7, 25, 50, 75, 100],
        [1, 3, 7, 4_097, 4_099, 16_777_215],
        [1, 1, 2, 3, 16_777_216, 16_777_217],
        [1_445, 1_446, 1_447, 1_448, 1_449, 1_447],
        [1, 1, 1, 1, 1, (1 << 58) - 2],
    ] {
        assert_agrees(Tiles::new(&tiles).unwrap(), 3, 400_000, (500, u64::MAX));
    }
}
