//! Striking off targets as they are made.

use super::window::Window;
use crate::game::Targets;

/// The targets not yet made. Low targets go first, so the stretch that is left soon narrows, and
/// with it the work of looking.
pub(super) struct Missing<'a> {
    /// The target at the start of `made`.
    from: u64,
    /// 1 for each target made. Both ends are cut back to a 0.
    made: &'a mut [u8],
}

impl<'a> Missing<'a> {
    pub fn new(targets: Targets, made: &'a mut [u8]) -> Self {
        Self { from: *targets.range().start(), made }
    }

    /// From the lowest missing target to the highest, if any is missing.
    pub fn window(&mut self) -> Option<Window<u64>> {
        let first = self.made.iter().position(|&made| made == 0)?;
        let last = self.made.iter().rposition(|&made| made == 0)?;
        self.made = &mut std::mem::take(&mut self.made)[first..=last];
        self.from += first as u64;
        Some(Window::between(self.from, self.from + (last - first) as u64))
    }

    /// `values` lie in the latest window.
    #[inline(always)]
    pub fn strike(&mut self, values: impl Iterator<Item = u64>) {
        let (from, made) = (self.from, &mut *self.made);
        values.for_each(|value| made[(value - from) as usize] = 1);
    }
}
