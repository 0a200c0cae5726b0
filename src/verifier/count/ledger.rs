//! Noticing padding as a chain grows, by looking only at the parts that each step adds.
//!
//! Parts and bundles are those of `game/parts.rs`: a working has padding when one of its parts has
//! the value of another within it.

use std::ops::Range;

use super::chain::Chain;
use super::notes::Notes;
use crate::game::{Hand, InRunOrder, Number, Op, Part, TermSubset};

/// The parts and bundles of the chains now in use, as two stacks.
pub(super) struct Ledger<N> {
    /// A repeat that drops only these tiles is certainly padding.
    spare_tiles: Hand,
    parts: Vec<Part<N>>,
    bundles: Vec<TermSubset<N>>,
}

/// How much a ledger held at some time.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    parts: usize,
    bundles: usize,
}

impl<N: Number> Ledger<N> {
    pub fn new(spare_tiles: Hand) -> Self {
        Self { spare_tiles, parts: Vec::new(), bundles: Vec::new() }
    }

    #[inline(always)]
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { parts: self.parts.len(), bundles: self.bundles.len() }
    }

    /// Forgets all that was entered after `bookmark`.
    #[inline(always)]
    pub fn go_back_to(&mut self, bookmark: Bookmark) {
        self.parts.truncate(bookmark.parts);
        self.bundles.truncate(bookmark.bundles);
    }

    /// Enters the parts of `left op right`, which comes to `value`, unless it is certainly padded.
    #[inline(always)]
    pub fn enter_step(
        &mut self,
        left: &Chain<'_, N>,
        op: Op,
        right: &Chain<'_, N>,
        value: N,
    ) -> Option<Notes> {
        let (kind, continues_run) = (op.kind(), left.is_run_of(op.kind()));
        let leading = if continues_run { left.notes.leading } else { left.hand };
        let mut notes = Notes {
            parts: self.parts.len()..self.parts.len(),
            values: left.notes.values.and(right.notes.values),
            bundles: 0..0,
            leading: if op.inverts() { leading } else { leading | right.hand },
            may_be_padded: left.notes.may_be_padded || right.notes.may_be_padded,
            has_quotient_of_one: continues_run && left.notes.has_quotient_of_one,
        };
        if !continues_run {
            let whole = Part::upright(left.hand | right.hand, value);
            self.enter_part(whole, op, [left, right], &mut notes)?;
            return Some(notes);
        }
        // A bundle comes after every bundle within it, so that its part can meet theirs.
        for earlier in left.notes.bundles.clone() {
            let bundle = self.bundles[earlier].with(kind, op.inverts(), right.part());
            if let Some(part) = bundle.part(kind, false, leading) {
                self.enter_part(part, op, [left, right], &mut notes)?;
            }
            if op.inverts()
                && let Some(part) = bundle.part(kind, true, leading)
            {
                self.enter_part(part, op, [left, right], &mut notes)?;
            }
        }
        Some(notes)
    }

    /// Enters the bundles of a chain's last run, which only a chain that is to grow needs.
    #[inline(always)]
    pub fn enter_bundles(&mut self, chain: &mut Chain<'_, N>) {
        let Some((left, op, right)) = chain.last_step else { return };
        let (kind, first) = (op.kind(), self.bundles.len());
        if left.is_run_of(kind) {
            self.bundles.extend_from_within(left.notes.bundles.clone());
        } else {
            self.bundles.push(TermSubset::empty(kind).with(kind, false, left.part()));
        }
        // They are the bundles that the run had, the new term alone, and each old bundle with it.
        let earlier = first..self.bundles.len();
        self.bundles.push(TermSubset::empty(kind).with(kind, op.inverts(), right.part()));
        for bundle in earlier {
            self.bundles.push(self.bundles[bundle].with(kind, op.inverts(), right.part()));
        }
        chain.notes.bundles = first..self.bundles.len();
    }

    /// Adds a part that the step `op` between `sides` makes. `None` if it is certainly padding.
    #[inline(always)]
    fn enter_part(
        &mut self,
        part: Part<N>,
        op: Op,
        sides: [&Chain<'_, N>; 2],
        notes: &mut Notes,
    ) -> Option<()> {
        if !notes.values.insert(part.value)
            && let Some(inner) = self.repeated(part, notes.parts.clone(), sides)
        {
            if (part.hand ^ inner.hand) & !self.spare_tiles == 0 {
                return None;
            }
            notes.may_be_padded = true;
        }
        notes.has_quotient_of_one |= op == Op::Divide && part.value == N::of(1);
        self.parts.push(part);
        notes.parts.end += 1;
        Some(())
    }

    /// The part that `outer` repeats, among `parts` or within `sides`.
    fn repeated(
        &self,
        outer: Part<N>,
        parts: Range<usize>,
        sides: [&Chain<'_, N>; 2],
    ) -> Option<Part<N>> {
        if let Some(&inner) = self.parts[parts].iter().find(|&&inner| outer.repeats(inner)) {
            return Some(inner);
        }
        sides.into_iter().filter(|side| side.notes.values.may_hold(outer.value)).find_map(|side| {
            match side.last_step {
                Some((left, _, right)) => {
                    self.repeated(outer, side.notes.parts.clone(), [left, right])
                }
                None => Some(side.part()).filter(|&tile| outer.repeats(tile)),
            }
        })
    }
}
