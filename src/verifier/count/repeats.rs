//! Noticing padding as a chain grows, by looking only at the parts that each step adds.
//!
//! Parts and groups are those of `game/parts.rs`: a working has padding when one of its parts
//! has the value of another within it.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::chain::{Chain, ChainId, LastStep};
use crate::game::{Group, Hand, InRunOrder, Kind, Number, WidePart as Part};

/// A set of values that may have false members, but misses none: a bit for the hash of each.
#[derive(Clone, Copy)]
struct Sketch(u128);

impl Sketch {
    #[inline(always)]
    fn of(value: impl Number) -> Self {
        Self(1 << (FxBuildHasher.hash_one(value.value().numerator()) % 128))
    }
}

/// What is kept about one chain.
struct Record {
    /// Where the groups of its last run are.
    groups: Range<usize>,
    /// The tiles of the terms of that run that are not inverted.
    leading: Hand,
    /// Where the parts that its last step added are. The rest are those of that step's two sides.
    parts: Range<usize>,
    /// The values of all its parts.
    sketch: Sketch,
    found: Found,
}

/// What has been noticed about a chain that is worth growing.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    /// It has a repeat, which a house rule may or may not allow to be dropped.
    pub doubtful_repeat: bool,
    /// Some factors of its last run come to 1.
    pub quotient_of_one: bool,
}

/// A stack that keeps in step with the stack of chains.
pub(super) struct Repeats<N> {
    /// A repeat that drops only these tiles is certainly padding.
    spare_tiles: Hand,
    /// By chain.
    records: Vec<Record>,
    groups: Vec<Group<N>>,
    parts: Vec<Part<N>>,
}

impl<N: Number> Repeats<N> {
    pub fn new(spare_tiles: Hand) -> Self {
        Self { spare_tiles, records: Vec::new(), groups: Vec::new(), parts: Vec::new() }
    }

    pub fn found(&self, chain: ChainId) -> Found {
        self.records[chain].found
    }

    pub fn push_tile(&mut self, tile: &Chain<N>) {
        let (groups, parts) = (self.groups.len(), self.parts.len());
        self.parts.push(part_of(tile));
        self.records.push(Record {
            groups: groups..groups,
            leading: 0,
            parts: parts..parts + 1,
            sketch: Sketch::of(tile.value),
            found: Found::default(),
        });
    }

    /// Records the chain that ends with `step`, unless it is certainly padded.
    #[inline(always)]
    pub fn push(&mut self, chains: &[Chain<N>], step: LastStep<N>) -> Option<Found> {
        let (kind, inverted) = (step.op.kind(), step.op.inverts());
        let (left, right) = (&self.records[step.left], &self.records[step.right]);
        let (first_group, first_part) = (self.groups.len(), self.parts.len());
        let continues_run = chains[step.left].is_run_of(kind);
        let leading = if continues_run { left.leading } else { chains[step.left].leaves }
            | if inverted { 0 } else { chains[step.right].leaves };
        let mut sketch = Sketch(left.sketch.0 | right.sketch.0);
        let mut found = Found {
            doubtful_repeat: left.found.doubtful_repeat || right.found.doubtful_repeat,
            quotient_of_one: continues_run && left.found.quotient_of_one,
        };

        // The run's groups are those that it had, the new term alone, and each old one with the new
        // term. A group comes after every group within it, so that its part can meet theirs.
        if continues_run {
            self.groups.extend_from_within(left.groups.clone());
        } else {
            self.groups.push(Group::empty(kind).with(kind, false, part_of(&chains[step.left])));
        }
        let (old_groups, term) = (first_group..self.groups.len(), part_of(&chains[step.right]));
        self.groups.push(Group::empty(kind).with(kind, inverted, term));
        for old in old_groups {
            let group = self.groups[old].with(kind, inverted, term);
            self.groups.push(group);
            for turned in [false, true] {
                let Some(part) = group.part(kind, turned, leading) else { continue };
                let own = Sketch::of(part.value);
                if sketch.0 & own.0 != 0
                    && let Some(dropped) = self.repeat(chains, step, first_part, part)
                {
                    if dropped & !self.spare_tiles == 0 {
                        self.groups.truncate(first_group);
                        self.parts.truncate(first_part);
                        return None;
                    }
                    found.doubtful_repeat = true;
                }
                found.quotient_of_one |=
                    kind == Kind::Product && inverted && part.value == N::of(1);
                sketch.0 |= own.0;
                self.parts.push(part);
            }
        }
        let (groups, parts) = (first_group..self.groups.len(), first_part..self.parts.len());
        self.records.push(Record { groups, leading, parts, sketch, found });
        Some(found)
    }

    /// Forgets the latest chain.
    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(record) = self.records.pop() {
            self.groups.truncate(record.groups.start);
            self.parts.truncate(record.parts.start);
        }
    }

    /// The tiles that would be dropped, if `outer` repeats a part of the chain now being recorded.
    fn repeat(
        &self,
        chains: &[Chain<N>],
        step: LastStep<N>,
        first_part: usize,
        outer: Part<N>,
    ) -> Option<Hand> {
        self.repeat_among(first_part..self.parts.len(), outer)
            .or_else(|| self.repeat_within(chains, step.right, outer))
            .or_else(|| self.repeat_within(chains, step.left, outer))
    }

    fn repeat_within(&self, chains: &[Chain<N>], chain: ChainId, outer: Part<N>) -> Option<Hand> {
        self.repeat_among(self.records[chain].parts.clone(), outer).or_else(|| {
            let step = chains[chain].last_step?;
            (self.repeat_within(chains, step.right, outer))
                .or_else(|| self.repeat_within(chains, step.left, outer))
        })
    }

    #[inline(always)]
    fn repeat_among(&self, parts: Range<usize>, outer: Part<N>) -> Option<Hand> {
        let inner = self.parts[parts].iter().find(|&&inner| outer.repeats(inner))?;
        Some(outer.leaves ^ inner.leaves)
    }
}

fn part_of<N: Number>(chain: &Chain<N>) -> Part<N> {
    Part::upright(chain.leaves, chain.value)
}
