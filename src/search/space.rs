//! Weighing the whole space of attempts, exactly.
//!
//! There are 14 million attempts, but far fewer values. An attempt is a shorter one, a sign and a
//! last group; a group is a shorter one, a letter and a last tile. So each hand of tiles gets a
//! table of its values, each with its *weight*: the number of equally likely draws of symbols that
//! give it, over all orders. Only the hits are then traced back to their workings.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::draw::{ENDINGS, LENGTHS, ORDERS, PARTINGS, SYMBOLS, TILES};
use crate::game::{Op, Round, Tiles, Working, subsets};
use crate::notation::{Signed, Symbol, apply};

/// Some of the six tiles, as a bit for each.
type Hand = u8;
const ALL: Hand = (1 << TILES) - 1;

/// The weight of the whole space: every length, order and choice of five symbols.
pub(super) const WHOLE: u64 =
    (PARTINGS.len() * ORDERS.len() * ENDINGS) as u64 * (SYMBOLS.len() as u64).pow(5);

/// How many draws give any one attempt of `length` tiles with weight 1.
const fn share(length: usize) -> u64 {
    let (mut draws, mut at) = (0, 0);
    while at < LENGTHS.len() {
        draws += (LENGTHS[at] == length) as usize;
        at += 1;
    }
    // The tiles and symbols that it does not use may fall in any way.
    let mut unused = TILES - length;
    while unused > 0 {
        draws *= unused * SYMBOLS.len();
        unused -= 1;
    }
    draws as u64
}

/// The weights of what matters about a round's attempts.
pub(super) struct Weighing {
    pub negative: u64,
    pub void: u64,
    /// The least distance of any attempt from the target.
    pub away: u64,
    /// The hits, by their working with signs turned. One may come more than once.
    pub hits: Vec<(Working, u64)>,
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
    /// By hand and form, for all but the hand of six.
    tables: Vec<[Table; 2]>,
    traced: FxHashMap<(Form, Hand, i64), Ways>,
}

pub(super) fn weigh(round: &Round) -> Weighing {
    let mut space = Space::of(round.tiles);
    let hands = (1..=ALL).map(|hand| (hand, share(hand.count_ones() as usize)));
    let hands = hands.filter(|&(_, share)| share > 0);
    let (mut negative, mut sound, mut away) = (0, 0, u64::MAX);
    for (hand, share) in hands.clone() {
        let (mut own_negative, mut own_sound) = (0, 0);
        space.each_value(Form::Attempt, hand, |value, weight| {
            own_sound += weight;
            own_negative += if value < 0 { weight } else { 0 };
            away =
                away.min(if value == 0 { away } else { round.target.away(value.unsigned_abs()) });
        });
        negative += own_negative * share;
        sound += own_sound * share;
    }
    let mut hits = Vec::new();
    let target = round.target.get() as i64;
    for (hand, share) in hands.filter(|_| away == 0) {
        for value in [target, -target] {
            for (signed, weight) in space.trace(Form::Attempt, hand, value).iter() {
                hits.extend(signed.clone().magnitude().map(|working| (working, weight * share)));
            }
        }
    }
    Weighing { negative, void: WHOLE - sound, away, hits }
}

impl Space {
    fn of(tiles: Tiles) -> Self {
        let mut space =
            Self { tiles, tables: vec![Default::default()], traced: FxHashMap::default() };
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
        for Ending { first, op, weight, last } in endings(form, hand) {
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
        for ending in endings(form, hand) {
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
fn endings(form: Form, hand: Hand) -> impl Iterator<Item = Ending> {
    subsets(hand).skip(1).flat_map(move |last| {
        Symbol::ALL.into_iter().filter_map(move |symbol| {
            let (first, possible) = match symbol.is_letter() {
                true => (Form::Group, last.is_power_of_two()),
                false => (Form::Attempt, form == Form::Attempt),
            };
            let weight = || SYMBOLS.iter().filter(|&&it| it == symbol).count() as u64;
            possible.then(|| Ending {
                first: (first, hand ^ last),
                op: symbol.op(),
                weight: weight(),
                last,
            })
        })
    })
}
