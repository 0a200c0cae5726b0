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
}

#[inline]
fn bit(at: usize) -> u64 {
    1 << (at % IN_A_WORD)
}
