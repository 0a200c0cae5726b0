//! Weighing the whole space of attempts, exactly.
//!
//! There are 14 million attempts, but far fewer values. An attempt is a shorter one, a sign and a
//! last group; a group is a shorter one, a letter and a last tile. So each hand of tiles gets a
//! table of its values, each with its *weight*: the number of equally likely draws of symbols that
//! give it, over all orders. Only the hits are then traced back to their workings.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mix::Mix;
use super::odds::Chance;
use crate::game::{Op, Round, Tiles, Working, subsets};
use crate::notation::{Signed, Symbol, apply};

const TILES: usize = Tiles::USUAL;

/// Some of the six tiles, as a bit for each.
type Hand = u8;
const ALL: Hand = (1 << TILES) - 1;

/// A number of equally likely draws, out of all that a mix can make.
pub(super) type Weight = u128;

/// What a mix makes each attempt weigh.
#[derive(Clone, Debug)]
pub(super) struct Scale(Mix);

impl Scale {
    pub fn of(mix: Mix) -> Self {
        Self(mix.in_lowest_terms())
    }

    /// How many draws give any one attempt of `length` tiles whose symbols weigh 1.
    fn share(&self, length: usize) -> Weight {
        let Some(nth) = Mix::LENGTHS.iter().position(|&it| it == length) else { return 0 };
        // The tiles and symbols that it does not use may fall in any way.
        let unused = (1..=TILES - length).map(|tiles| tiles as Weight * self.symbols());
        Weight::from(self.0.lengths.get()[nth]) * unused.product::<Weight>()
    }

    fn symbols(&self) -> Weight {
        self.0.symbols.total().into()
    }

    /// The weight of every length, order and choice of five symbols.
    fn whole(&self) -> Weight {
        let orders: Weight = (1..=TILES as Weight).product();
        Weight::from(self.0.lengths.total()) * orders * self.symbols().pow(TILES as u32 - 1)
    }

    pub fn chance(&self, weight: Weight) -> Chance {
        Chance(weight as f64 / self.whole() as f64)
    }
}

/// The weights of what matters about a round's attempts.
pub(super) struct Weighing {
    pub negative: Weight,
    pub void: Weight,
    /// The least distance of any attempt from the target.
    pub away: Option<u64>,
    /// The hits, by their working with signs turned. One may come more than once.
    pub hits: Vec<(Working, Weight)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    /// Letters only.
    Group,
    /// Any attempt.
    Attempt,
}

/// How something ends: what comes first, a symbol, and a last group.
#[derive(Clone, Copy)]
struct Ending {
    first: (Form, Hand),
    op: Op,
    weight: u64,
    last: Hand,
}

/// Values in order, each with its weight.
type Table = Vec<(i64, u64)>;

/// The different workings behind a value, each with its weight.
type Ways = Rc<[(Signed, u64)]>;

struct Space {
    tiles: Tiles,
    symbols: [u8; 7],
    /// By hand and form, for all but the hand of six.
    tables: Vec<[Table; 2]>,
    traced: FxHashMap<(Form, Hand, i64), Ways>,
}

pub(super) fn weigh(round: &Round, scale: &Scale) -> Weighing {
    let mut space = Space::of(round.tiles, scale.0.symbols.get());
    let hands = (1..=ALL).map(|hand| (hand, scale.share(hand.count_ones() as usize)));
    let hands = hands.filter(|&(_, share)| share > 0);
    let (mut negative, mut sound, mut away) = (0, 0, u64::MAX);
    for (hand, share) in hands.clone() {
        let (mut own_negative, mut own_sound) = (0_u64, 0_u64);
        space.each_value(Form::Attempt, hand, |value, weight| {
            own_sound += weight;
            own_negative += if value < 0 { weight } else { 0 };
            away =
                away.min(if value == 0 { away } else { round.target.away(value.unsigned_abs()) });
        });
        negative += Weight::from(own_negative) * share;
        sound += Weight::from(own_sound) * share;
    }
    let mut hits = Vec::new();
    let target = round.target.get() as i64;
    for (hand, share) in hands.filter(|_| away == 0) {
        for value in [target, -target] {
            for (signed, weight) in space.trace(Form::Attempt, hand, value).iter() {
                hits.extend(
                    signed
                        .clone()
                        .magnitude()
                        .map(|working| (working, Weight::from(*weight) * share)),
                );
            }
        }
    }
    Weighing {
        negative,
        void: scale.whole() - sound,
        away: (away < u64::MAX).then_some(away),
        hits,
    }
}

impl Space {
    fn of(tiles: Tiles, symbols: [u8; 7]) -> Self {
        let mut space =
            Self { tiles, symbols, tables: vec![Default::default()], traced: FxHashMap::default() };
        let mut weights = FxHashMap::default();
        for hand in 1..ALL {
            let tables = [Form::Group, Form::Attempt].map(|form| {
                space.each_value(form, hand, |value, weight| {
                    *weights.entry(value).or_insert(0) += weight
                });
                let mut table = Table::from_iter(weights.drain());
                table.sort_unstable_by_key(|&(value, _)| value);
                table
            });
            space.tables.push(tables);
        }
        space
    }

    fn table(&self, (form, hand): (Form, Hand)) -> &Table {
        &self.tables[usize::from(hand)][form as usize]
    }

    fn only_tile(&self, hand: Hand) -> Option<u64> {
        hand.is_power_of_two().then(|| self.tiles[hand.ilog2() as usize])
    }

    fn each_value(&self, form: Form, hand: Hand, mut each: impl FnMut(i64, u64)) {
        if let Some(tile) = self.only_tile(hand) {
            return each(tile as i64, 1);
        }
        for Ending { first, op, weight, last } in endings(form, hand, self.symbols) {
            for &(b, b_weight) in self.table((Form::Group, last)) {
                for &(a, a_weight) in self.table(first) {
                    if let Some(value) = apply(a, op, b) {
                        each(value, a_weight * b_weight * weight);
                    }
                }
            }
        }
    }

    /// The different ways in which all of `hand` comes to `value`, each with its weight.
    fn trace(&mut self, form: Form, hand: Hand, value: i64) -> Ways {
        if let Some(tile) = self.only_tile(hand) {
            return Rc::new([(Signed::tile(tile), 1)]);
        } else if value == 0 {
            return Rc::new([(Signed::Zero, weight_of(self.table((form, hand)), 0))]);
        } else if let Some(ways) = self.traced.get(&(form, hand, value)) {
            return Rc::clone(ways);
        }
        let mut ways = Vec::new();
        for ending in endings(form, hand, self.symbols) {
            for (a, b) in self.operands(ending, value) {
                let firsts = self.trace(ending.first.0, ending.first.1, a);
                for (last, last_weight) in self.trace(Form::Group, ending.last, b).iter() {
                    ways.extend(firsts.iter().filter_map(|(first, weight)| {
                        Some((first.join(ending.op, last)?, weight * last_weight * ending.weight))
                    }));
                }
            }
        }
        ways.sort_unstable();
        ways.dedup_by(|way, kept| {
            kept.1 += if way.0 == kept.0 { way.1 } else { 0 };
            way.0 == kept.0
        });
        let ways: Ways = ways.into();
        self.traced.insert((form, hand, value), Rc::clone(&ways));
        ways
    }

    /// The values of the two sides with which `ending` comes to `value`, which is not 0.
    fn operands(&self, ending: Ending, value: i64) -> Vec<(i64, i64)> {
        let (firsts, lasts) = (self.table(ending.first), self.table((Form::Group, ending.last)));
        let first_for = |b: i64| match ending.op {
            Op::Add => value.checked_sub(b),
            Op::Subtract => value.checked_add(b),
            Op::Multiply => (value.checked_rem(b)? == 0).then(|| value / b),
            Op::Divide => value.checked_mul(b),
        };
        let pairs = lasts.iter().filter_map(|&(b, _)| Some((first_for(b)?, b)));
        pairs.filter(|&(a, _)| weight_of(firsts, a) > 0).collect()
    }
}

fn weight_of(table: &Table, value: i64) -> u64 {
    table.binary_search_by_key(&value, |&(value, _)| value).map_or(0, |at| table[at].1)
}

/// Every way in which a `form` that uses all of `hand` can end.
fn endings(form: Form, hand: Hand, weights: [u8; 7]) -> impl Iterator<Item = Ending> {
    subsets(hand).skip(1).flat_map(move |last| {
        Symbol::ALL.into_iter().filter_map(move |symbol| {
            let (first, possible) = match symbol.is_letter() {
                true => (Form::Group, last.is_power_of_two()),
                false => (Form::Attempt, form == Form::Attempt),
            };
            let weight = weights[symbol as usize].into();
            (possible && weight > 0).then(|| Ending {
                first: (first, hand ^ last),
                op: symbol.op(),
                weight,
                last,
            })
        })
    })
}
