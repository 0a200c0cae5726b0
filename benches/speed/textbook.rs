//! The search as anyone would first write it, and the generator on its own.

use std::hint::black_box;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A shuffle, a `random_range` for the length and for each symbol, and a scalar evaluation.
pub fn search(tiles: [i64; 6], target: i64, attempts: u64) {
    let (mut random, mut tiles) = (Pcg64Mcg::seed_from_u64(1), black_box(tiles));
    let (mut closest, mut negative, mut void) = (i64::MAX, 0_u64, 0_u64);
    for _ in 0..attempts {
        tiles.shuffle(&mut random);
        let length = [4, 5, 5, 6, 6][random.random_range(0..5)];
        match evaluate(&tiles[..length], &mut random) {
            Some(value) => {
                negative += u64::from(value < 0);
                closest = closest.min((value.abs() - target).abs());
            }
            None => void += 1,
        }
    }
    black_box((closest, negative, void));
}

fn evaluate(tiles: &[i64], random: &mut Pcg64Mcg) -> Option<i64> {
    let close = |total: i64, sign: u8, group: i64| match sign {
        b'+' => total + group,
        b'-' => total - group,
        _ => total * group,
    };
    let (mut total, mut sign, mut group) = (0, b'+', tiles[0]);
    for &tile in &tiles[1..] {
        match b"++++----****ppppmmmmttttd"[random.random_range(0..25)] {
            b'p' => group += tile,
            b'm' => group -= tile,
            b't' => group *= tile,
            b'd' if group % tile == 0 => group /= tile,
            b'd' => return None,
            next => (total, sign, group) = (close(total, sign, group), next, tile),
        }
    }
    Some(close(total, sign, group))
}

/// One word for each attempt, and nothing else.
pub fn generate(words: u64) {
    let mut random = Pcg64Mcg::seed_from_u64(black_box(1));
    black_box((0..words).fold(0, |all, _| all ^ random.next_u64()));
}
