//! The magnitudes of a strategy's recent attempts.

/// A quarter of a megabyte: small enough for a processor's cache, and more than most runs fill.
const SLOT_BITS: u32 = 15;

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// The low half of a fingerprint. Another one matches it once in four billion look-ups, which
    /// can only mislead the strategy: the judge sees none but attempts that were made.
    check: u32,
    magnitude: u32,
}

/// Each fingerprint has one slot, and takes it from whatever was there, so the memory never grows.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    slots: Vec<Slot>,
}

impl Memory {
    pub fn new() -> Self {
        // Not 0, which is the fingerprint of an attempt that cancels itself out.
        let empty = Slot { check: u32::MAX, magnitude: u32::MAX };
        Self { slots: vec![empty; 1 << SLOT_BITS] }
    }

    #[inline]
    pub fn recall(&self, fingerprint: u64) -> Option<u64> {
        let slot = self.slots[place(fingerprint)];
        (slot.check == fingerprint as u32).then_some(slot.magnitude.into())
    }

    /// A magnitude of billions is far above any target, and is not worth remembering.
    #[inline]
    pub fn store(&mut self, fingerprint: u64, magnitude: u64) {
        if let Ok(magnitude) = u32::try_from(magnitude) {
            self.slots[place(fingerprint)] = Slot { check: fingerprint as u32, magnitude };
        }
    }
}

/// A fingerprint's bits are already random, except for the highest.
fn place(fingerprint: u64) -> usize {
    (fingerprint << 8 >> (u64::BITS - SLOT_BITS)) as usize
}
