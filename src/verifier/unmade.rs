//! Striking off targets as they are made.

use std::ops::Range;

use super::window::Window;
use crate::game::Targets;

/// The targets not yet made. Low targets go first, so the stretch that is left soon narrows, and
/// with it the work of looking.
pub(super) struct Unmade {
    first_target: u64,
    /// By target.
    is_made: Vec<bool>,
    /// Every target outside this stretch of them is made.
    stretch: Range<usize>,
}

impl Unmade {
    pub fn all(targets: Targets) -> Self {
        let count = targets.count();
        Self {
            first_target: *targets.range().start(),
            is_made: vec![false; count],
            stretch: 0..count,
        }
    }

    /// From the lowest target not yet made to the highest, if there are any.
    pub fn window(&mut self) -> Option<Window<u64>> {
        let low = self.stretch.clone().find(|&at| !self.is_made[at]);
        let high = low.and_then(|_| self.stretch.clone().rfind(|&at| !self.is_made[at]));
        let Some((low, high)) = low.zip(high) else {
            self.stretch = 0..0;
            return None;
        };
        self.stretch = low..high + 1;
        Some(Window::between(self.first_target + low as u64, self.first_target + high as u64))
    }

    /// Something that strikes off a value of the latest window.
    #[inline(always)]
    pub fn striker(&mut self) -> impl FnMut(u64) {
        let (first_target, is_made) = (self.first_target, &mut self.is_made[..]);
        move |value| is_made[(value - first_target) as usize] = true
    }

    /// Whether each target has been made.
    pub fn into_made(self) -> Vec<bool> {
        self.is_made
    }
}
