//! Trying every way through a series of choices, where each choice may decide which come next.

/// One way through. Work that asks [`choose`](Self::choose) is run again after each
/// [`another`](Self::another), and so meets every way once.
#[derive(Default)]
pub(super) struct Choices {
    made: Vec<Choice>,
    next: usize,
}

struct Choice {
    taken: usize,
    options: usize,
}

impl Choices {
    /// One of `0..options`. On the first way through, it is always 0.
    pub fn choose(&mut self, options: usize) -> usize {
        if options < 2 {
            return 0;
        }
        if self.next == self.made.len() {
            self.made.push(Choice { taken: 0, options });
        }
        self.next += 1;
        self.made[self.next - 1].taken
    }

    /// Moves on to a way not yet tried, if there is one.
    pub fn another(&mut self) -> bool {
        self.next = 0;
        while self.made.pop_if(|choice| choice.taken + 1 == choice.options).is_some() {}
        let Some(last) = self.made.last_mut() else { return false };
        last.taken += 1;
        true
    }
}
