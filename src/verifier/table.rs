//! Working forwards: the table of every value that uses all of some tiles.

use super::window::Bounded;
use crate::game::{Op, Signs};

/// A number that can be gathered into a sorted table.
pub(super) trait Tabled: Bounded {
    /// By the size of a hand: up to what size tables repay their cost, for a few questions about it.
    const TABLED: &[usize];

    /// Something that equal numbers share and few others do. See [`super::fingerprints`].
    fn fingerprint(self) -> Option<u32> {
        None
    }

    fn sort_distinct(values: &mut Vec<Self>) {
        values.sort_unstable();
        values.dedup();
    }
}

impl Tabled for u64 {
    const TABLED: &[usize] = &[1, 1, 1, 1, 2, 3, 4, 5, 5, 5];

    /// Most values are small and come many times, so a bitmap sorts those.
    fn sort_distinct(values: &mut Vec<Self>) {
        const WORDS: usize = 256;
        let words = (values.len() / 8).min(WORDS);
        if words < 2 {
            values.sort_unstable();
            return values.dedup();
        }
        // So that the loop has no branch, a large value sets a bit too, in one spare word.
        let mut small = [0_u64; WORDS + 1];
        let mut large = 0;
        for at in 0..values.len() {
            let value = values[at];
            let word = (value / 64).min(words as u64) as usize;
            small[word] |= 1 << (value % 64);
            values[large] = value;
            large += usize::from(word == words);
        }
        values.truncate(large);
        values.sort_unstable();
        values.dedup();
        let large = values.len();
        for (word, &(mut bits)) in small[..words].iter().enumerate() {
            while bits != 0 {
                values.push(word as u64 * 64 + u64::from(bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
        values.rotate_left(large);
    }
}

/// Fills `values` with those of one step between a value of each table, over all the `pairs` of
/// tables. They come in no order, and many more than once.
pub(super) fn combine<'a, N: Tabled + 'a>(
    pairs: impl Iterator<Item = (&'a [N], &'a [N])>,
    signs: Signs,
    values: &mut Vec<N>,
) {
    values.clear();
    for (few, many) in pairs {
        for &a in few {
            let (below, above) = many.split_at(many.partition_point(|&b| b < a));
            for op in [Op::Add, Op::Multiply] {
                if signs.allow(op) {
                    values.extend(many.iter().map(|&b| a.step(op, b).unwrap_or(a)));
                }
            }
            if signs.allow(Op::Subtract) {
                values.extend(below.iter().filter_map(|&b| a.step(Op::Subtract, b)));
                values.extend(above.iter().filter_map(|&b| b.step(Op::Subtract, a)));
            }
            if signs.allow(Op::Divide) {
                let (dividing, divided) = if N::FRACTIONS { (many, many) } else { (below, above) };
                values.extend(dividing.iter().filter_map(|&b| a.step(Op::Divide, b)));
                values.extend(divided.iter().filter_map(|&b| b.step(Op::Divide, a)));
            }
        }
    }
}
