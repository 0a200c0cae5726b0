//! The magnitudes of a strategy's recent attempts.

/// Half a megabyte: small enough for a processor's cache, and more than most runs fill.
const SLOT_BITS: u32 = 15;

#[derive(Clone, Copy, Debug)]
struct Slot {
    fingerprint: u64,
    magnitude: u64,
}

/// Each fingerprint has one slot, and takes it from whatever was there, so the memory never grows.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    slots: Vec<Slot>,
}

impl Memory {
    pub fn new() -> Self {
        // Not 0, which is the fingerprint of an attempt that cancels itself out.
        let empty = Slot { fingerprint: u64::MAX, magnitude: 0 };
        Self { slots: vec![empty; 1 << SLOT_BITS] }
    }

    #[inline]
    pub fn recall(&self, fingerprint: u64) -> Option<u64> {
        let slot = self.slots[place(fingerprint)];
        (slot.fingerprint == fingerprint).then_some(slot.magnitude)
    }

    #[inline]
    pub fn store(&mut self, fingerprint: u64, magnitude: u64) {
        self.slots[place(fingerprint)] = Slot { fingerprint, magnitude };
    }
}

/// A fingerprint's bits are already random, except for the highest.
fn place(fingerprint: u64) -> usize {
    (fingerprint << 8 >> (u64::BITS - SLOT_BITS)) as usize
}
