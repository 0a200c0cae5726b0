#[path = "../../../../tests/library/search/any_mix.rs"]
mod any_mix;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use self::any_mix::any_mix;
use super::*;
use crate::game::Seed;
use crate::search::mix::Weights;

/// Every instruction set that this machine can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    [best, Level::baseline()].into_iter().chain(lower.into_iter().flatten()).collect()
}

fn assert_agrees(tiles: Tiles, mix: Mix, seed: u64, count: u64, (target, radius): (u64, u64)) {
    let (sampler, mut generator) = (Sampler::new(mix), Seed(seed).for_attempts());
    let mut plain = Outcome::default();
    for offset in 0..count {
        let words = sampler.next_words(&mut generator);
        let Some(value) = sampler.draw(words).attempt(&tiles).value() else {
            plain.void += 1;
            continue;
        };
        plain.negative += u64::from(value < 0);
        if value != 0 && value.unsigned_abs().abs_diff(target) <= radius {
            plain.candidates.push(Candidate { offset, words, value });
        }
    }
    for level in levels() {
        let kernel = Kernel::at(level, tiles, mix);
        let outcome = kernel.run(Seed(seed).for_attempts(), count, target, radius);
        assert!(outcome == plain, "{tiles} by {mix:?} at {level:?}");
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
        mix in any_mix(),
        seed: u64,
        count in 0..4_000_u64,
        target in prop_oneof![1..1_000_u64, 1..=1_000_000_000_u64],
        radius in prop_oneof![Just(u64::MAX), 0..20_u64, 0..1_000_000_000_u64],
    ) {
        assert_agrees(tiles, mix, seed, count, (target, radius));
    }
}

/// It makes large numbers often, and divides and subtracts them.
fn mostly_products() -> Mix {
    Mix { lengths: "1,2,6".parse().unwrap(), symbols: "1,3,1,1,2,8,2".parse().unwrap() }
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
        // Products of three, and of two, that are rounded and then nearly cancel.
        [255, 257, 259, 261, 263, 265],
        [1, 3, 32_001, 32_002, 32_003, 32_005],
        [1, 1, 2, 3, 400_000_001, 400_000_003],
    ] {
        let tiles = Tiles::new(&tiles).unwrap();
        assert_agrees(tiles, Mix::USUAL, 3, 100_000, (500, u64::MAX));
        assert_agrees(tiles, mostly_products(), 3, 100_000, (500, u64::MAX));
    }
}

#[test]
fn a_large_target_is_hit_though_its_lane_is_rounded() {
    let mix = mostly_products();
    for tiles in [[255, 257, 259, 261, 263, 265], [1, 3, 31_601, 31_607, 32_003, 32_009]] {
        let (tiles, sampler) = (Tiles::new(&tiles).unwrap(), Sampler::new(mix));
        let mut generator = Seed(5).for_attempts();
        let values = (0..3_000).filter_map(|_| {
            sampler.draw(sampler.next_words(&mut generator)).attempt(&tiles).value()
        });
        // The least large values are those that come of cancelling, and are least exact.
        let mut targets =
            Vec::from_iter(values.map(i64::unsigned_abs).filter(|&it| it >= LARGE as u64));
        targets.sort_unstable();
        targets.dedup();
        for &target in &targets[..40] {
            assert_agrees(tiles, mix, 5, 3_000, (target, 0));
        }
    }
}
