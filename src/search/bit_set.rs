//! A set of small numbers, packed so that millions fit in a cache.

const IN_A_WORD: usize = u64::BITS as usize;

/// Memory is touched only where a number is inserted.
#[derive(Clone, Debug)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    /// An empty set of numbers below `limit`.
    pub fn new(limit: usize) -> Self {
        Self(vec![0; limit.div_ceil(IN_A_WORD)])
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.0[number / IN_A_WORD] & 1 << (number % IN_A_WORD) != 0
    }

    /// Adds `number`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.contains(number);
        self.0[number / IN_A_WORD] |= 1 << (number % IN_A_WORD);
        is_new
    }
}
