//! Millions of yes-or-no answers, packed so that they fit in a cache.

/// A row of flags, which all start lowered. Memory is touched only where one is raised.
#[derive(Clone, Debug)]
pub(crate) struct Flags(Vec<u64>);

const IN_A_WORD: usize = u64::BITS as usize;

impl Flags {
    pub fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(IN_A_WORD)])
    }

    #[inline]
    pub fn is_raised(&self, at: usize) -> bool {
        self.0[at / IN_A_WORD] & bit(at) != 0
    }

    /// Raises a flag, and says whether that changed it.
    #[inline]
    pub fn raise(&mut self, at: usize) -> bool {
        let was_raised = self.is_raised(at);
        self.0[at / IN_A_WORD] |= bit(at);
        !was_raised
    }

    /// Lowers a flag, and says whether that changed it.
    #[inline]
    pub fn lower(&mut self, at: usize) -> bool {
        let was_raised = self.is_raised(at);
        self.0[at / IN_A_WORD] &= !bit(at);
        was_raised
    }

    /// The places of those that are raised, in order.
    pub fn raised(&self) -> impl Iterator<Item = usize> {
        let words = (0..self.0.len()).filter(|&word| self.0[word] != 0);
        let places = words.flat_map(|word| word * IN_A_WORD..(word + 1) * IN_A_WORD);
        places.filter(|&at| self.is_raised(at))
    }
}

#[inline]
fn bit(at: usize) -> u64 {
    1 << (at % IN_A_WORD)
}
