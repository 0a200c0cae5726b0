//! Noticing padding as a chain grows, by looking only at the parts that each step adds.
//!
//! Parts and groups are those of `game/parts.rs`: a working has padding when one of its parts has
//! the value of another within it.

use std::ops::Range;

use super::chain::Chain;
use super::sketch::Sketch;
use crate::game::{Group, Hand, InRunOrder, Number, Op, Part};

/// What the ledger has found out about one chain.
#[derive(Clone)]
pub(super) struct Entry {
    /// Where the parts that its last step added are. The rest are those of that step's two sides.
    parts: Range<usize>,
    /// The values of all its parts.
    values: Sketch,
    /// Where the groups of its last run are.
    groups: Range<usize>,
    /// The tiles of the terms of that run that are not inverted.
    leading: Hand,
    /// Whether it has a repeat that a house rule may keep it from dropping.
    pub may_be_padded: bool,
    /// Whether some factors of its last run come to 1.
    pub has_quotient_of_one: bool,
}

impl Entry {
    pub fn of_tile(tile: u64) -> Self {
        Self {
            parts: 0..0,
            values: Sketch::of(tile),
            groups: 0..0,
            leading: 0,
            may_be_padded: false,
            has_quotient_of_one: false,
        }
    }
}

/// The parts and groups of the chains now in use, as two stacks.
pub(super) struct Ledger<N> {
    /// A repeat that drops only these tiles is certainly padding.
    spare_tiles: Hand,
    parts: Vec<Part<N>>,
    groups: Vec<Group<N>>,
}

/// How much a ledger held at some time.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    parts: usize,
    groups: usize,
}

impl<N: Number> Ledger<N> {
    pub fn new(spare_tiles: Hand) -> Self {
        Self { spare_tiles, parts: Vec::new(), groups: Vec::new() }
    }

    #[inline(always)]
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { parts: self.parts.len(), groups: self.groups.len() }
    }

    /// Forgets all that was entered after `bookmark`.
    #[inline(always)]
    pub fn go_back_to(&mut self, bookmark: Bookmark) {
        self.parts.truncate(bookmark.parts);
        self.groups.truncate(bookmark.groups);
    }

    /// Enters the parts of `left op right`, which comes to `value`, unless it is certainly padded.
    #[inline(always)]
    pub fn enter_step(
        &mut self,
        left: &Chain<'_, N>,
        op: Op,
        right: &Chain<'_, N>,
        value: N,
    ) -> Option<Entry> {
        let (kind, continues_run) = (op.kind(), left.is_run_of(op.kind()));
        let leading = if continues_run { left.entry.leading } else { left.leaves };
        let mut entry = Entry {
            parts: self.parts.len()..self.parts.len(),
            values: left.entry.values.and(right.entry.values),
            groups: 0..0,
            leading: if op.inverts() { leading } else { leading | right.leaves },
            may_be_padded: left.entry.may_be_padded || right.entry.may_be_padded,
            has_quotient_of_one: continues_run && left.entry.has_quotient_of_one,
        };
        if !continues_run {
            let whole = Part::upright(left.leaves | right.leaves, value);
            self.enter_part(whole, op, [left, right], &mut entry)?;
            return Some(entry);
        }
        // A group comes after every group within it, so that its part can meet theirs.
        for earlier in left.entry.groups.clone() {
            let group = self.groups[earlier].with(kind, op.inverts(), right.part());
            if let Some(part) = group.part(kind, false, leading) {
                self.enter_part(part, op, [left, right], &mut entry)?;
            }
            if op.inverts()
                && let Some(part) = group.part(kind, true, leading)
            {
                self.enter_part(part, op, [left, right], &mut entry)?;
            }
        }
        Some(entry)
    }

    /// Enters the groups of a chain's last run, which only a chain that is to grow needs.
    #[inline(always)]
    pub fn enter_groups(&mut self, chain: &mut Chain<'_, N>) {
        let Some((left, op, right)) = chain.last_step else { return };
        let (kind, first) = (op.kind(), self.groups.len());
        if left.is_run_of(kind) {
            self.groups.extend_from_within(left.entry.groups.clone());
        } else {
            self.groups.push(Group::empty(kind).with(kind, false, left.part()));
        }
        let earlier = first..self.groups.len();
        self.groups.push(Group::empty(kind).with(kind, op.inverts(), right.part()));
        for group in earlier {
            self.groups.push(self.groups[group].with(kind, op.inverts(), right.part()));
        }
        chain.entry.groups = first..self.groups.len();
    }

    /// `None` if the part is certainly padding.
    #[inline(always)]
    fn enter_part(
        &mut self,
        part: Part<N>,
        op: Op,
        sides: [&Chain<'_, N>; 2],
        entry: &mut Entry,
    ) -> Option<()> {
        if !entry.values.insert(part.value)
            && let Some(inner) = self.repeated(part, entry.parts.clone(), sides)
        {
            if (part.leaves ^ inner.leaves) & !self.spare_tiles == 0 {
                return None;
            }
            entry.may_be_padded = true;
        }
        entry.has_quotient_of_one |= op == Op::Divide && part.value == N::of(1);
        self.parts.push(part);
        entry.parts.end += 1;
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
        sides.into_iter().filter(|side| side.entry.values.may_hold(outer.value)).find_map(|side| {
            match side.last_step {
                Some((left, _, right)) => {
                    self.repeated(outer, side.entry.parts.clone(), [left, right])
                }
                None => Some(side.part()).filter(|&tile| outer.repeats(tile)),
            }
        })
    }
}
