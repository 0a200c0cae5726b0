//! A plain, unpruned solver: it tries every tree, and applies the definitions word for word.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use countdown_explorer::game::Rules;
use num_rational::Rational64 as Number;

#[derive(Clone, Debug)]
pub struct Tree {
    pub value: Number,
    step: Option<(Rc<Tree>, char, Rc<Tree>)>,
}

impl Tree {
    fn tile(tile: u64) -> Rc<Self> {
        Rc::new(Self { value: (tile as i64).into(), step: None })
    }

    fn join(a: &Rc<Self>, op: char, b: &Rc<Self>) -> Option<Rc<Self>> {
        let value = match op {
            '+' => a.value + b.value,
            '-' => a.value - b.value,
            '*' => a.value * b.value,
            _ if b.value == 0.into() => return None,
            _ => a.value / b.value,
        };
        Some(Rc::new(Self { value, step: Some((a.clone(), op, b.clone())) }))
    }

    /// Reads `(8 - 2) * 5` in the ordinary way.
    pub fn read(text: &str) -> Option<Rc<Self>> {
        let text = text.trim();
        for ops in ["+-", "*/"] {
            let mut depth = 0;
            for (at, c) in text.char_indices().rev() {
                depth += i32::from(c == ')') - i32::from(c == '(');
                if depth == 0 && ops.contains(c) {
                    return Self::join(&Self::read(&text[..at])?, c, &Self::read(&text[at + 1..])?);
                }
            }
        }
        text.parse()
            .map_or_else(|_| Self::read(&text[1..text.len() - 1]), |it| Some(Self::tile(it)))
    }

    /// Itself and all below it.
    pub fn nodes(&self) -> Vec<&Self> {
        let below = self.step.iter().flat_map(|(a, _, b)| [a.nodes(), b.nodes()].concat());
        std::iter::once(self).chain(below).collect()
    }

    pub fn tiles(&self) -> Vec<u64> {
        let leaves = self.nodes().into_iter().filter(|node| node.step.is_none());
        leaves.map(|leaf| leaf.value.to_integer() as u64).collect()
    }

    /// The same for trees that differ only in the order and grouping within sums and products.
    pub fn key(&self) -> String {
        let Some((_, op, _)) = self.step else { return self.value.to_string() };
        let ops = if "+-".contains(op) { ['+', '-'] } else { ['*', '/'] };
        let mut terms = self.terms(ops, false);
        terms.sort();
        format!("({})", terms.concat())
    }

    fn terms(&self, ops: [char; 2], inverted: bool) -> Vec<String> {
        match &self.step {
            Some((a, op, b)) if ops.contains(op) => {
                [a.terms(ops, inverted), b.terms(ops, inverted != (*op == ops[1]))].concat()
            }
            _ => vec![format!("{}{}", ops[usize::from(inverted)], self.key())],
        }
    }

    /// The trees that have one quotient of 1 the other way up.
    fn turned(&self) -> Vec<Rc<Self>> {
        let Some((a, op, b)) = &self.step else { return Vec::new() };
        let here = Self::join(b, '/', a).filter(|_| *op == '/' && self.value == 1.into());
        let left = a.turned().into_iter().filter_map(|a| Self::join(&a, *op, b));
        let right = b.turned().into_iter().filter_map(|b| Self::join(a, *op, &b));
        here.into_iter().chain(left).chain(right).collect()
    }

    /// The trees in which one step is replaced by an equal number that went into it.
    fn shortened(&self) -> Vec<Rc<Self>> {
        let Some((a, op, b)) = &self.step else { return Vec::new() };
        let inner = self.nodes().into_iter().skip(1).filter(|inner| inner.value == self.value);
        let left = a.shortened().into_iter().filter_map(|a| Self::join(&a, *op, b));
        let right = b.shortened().into_iter().filter_map(|b| Self::join(a, *op, &b));
        inner.cloned().map(Rc::new).chain(left).chain(right).collect()
    }

    /// The same tree with each negative difference turned round, and the signs above it to match.
    pub fn without_negatives(&self) -> Rc<Self> {
        let Some((a, op, b)) = &self.step else { return Rc::new(self.clone()) };
        let (left, right) = (a.without_negatives(), b.without_negatives());
        let is_negative = |tree: &Self| tree.value < 0.into();
        let signs_agree = is_negative(a) == (is_negative(b) != (*op == '-'));
        let tree = if "*/".contains(*op) {
            Self::join(&left, *op, &right)
        } else if signs_agree {
            Self::join(&left, '+', &right)
        } else if is_negative(a) == is_negative(self) {
            Self::join(&left, '-', &right)
        } else {
            Self::join(&right, '-', &left)
        };
        tree.unwrap()
    }

    pub fn has_only_signs_of(&self, rules: &Rules) -> bool {
        let is_banned =
            |sign: char| rules.without.iter().any(|op| op.to_string() == sign.to_string());
        !self.nodes().iter().any(|node| node.step.as_ref().is_some_and(|step| is_banned(step.1)))
    }
}

fn without(all: &[u64], some: &[u64]) -> Vec<u64> {
    let mut rest = all.to_vec();
    for tile in some {
        if let Some(at) = rest.iter().position(|it| it == tile) {
            rest.remove(at);
        }
    }
    rest
}

pub fn is_whole(value: Number) -> bool {
    value.is_integer() && value > 0.into()
}

/// Every tree that uses all of `tiles`, with steps that are `legal`.
fn trees(tiles: &[u64], legal: fn(Number) -> bool) -> Vec<Rc<Tree>> {
    if let [tile] = tiles {
        return vec![Tree::tile(*tile)];
    }
    let mut all = Vec::new();
    for left in 1..(1 << tiles.len()) - 1 {
        let rights = trees(&chosen(tiles, !left), legal);
        for a in trees(&chosen(tiles, left), legal) {
            for (b, op) in rights.iter().flat_map(|b| "+-*/".chars().map(move |op| (b, op))) {
                all.extend(Tree::join(&a, op, b).filter(|tree| legal(tree.value)));
            }
        }
    }
    all
}

fn chosen(tiles: &[u64], bits: u32) -> Vec<u64> {
    (0..tiles.len()).filter(|at| bits >> at & 1 == 1).map(|at| tiles[at]).collect()
}

/// Workings that are all the same.
#[derive(Debug, Default)]
pub struct Class {
    pub keys: BTreeSet<String>,
    pub size: usize,
    /// The lowest of any of its trees that has no banned sign.
    pub peak: Option<Number>,
    /// Whether it is padded with a quotient of 1 one way up and not the other, so that listing it
    /// and leaving it out are both right.
    pub is_borderline: bool,
}

type ByValue = BTreeMap<u64, Vec<Rc<Tree>>>;

pub struct Reference {
    /// The trees that keep the rules.
    by_value: ByValue,
    /// Those that keep them but for banned signs, and are never negative. They say what is the same.
    with_any_signs: ByValue,
}

impl Reference {
    /// With fractions, steps may be negative only if `negatives`.
    pub fn new(tiles: &[u64], rules: &Rules, negatives: bool) -> Self {
        let demanded = if rules.use_all { tiles.to_vec() } else { rules.require.clone() };
        let legal: fn(Number) -> bool = match (rules.fractions, negatives) {
            (false, _) => is_whole,
            (true, false) => |value| value >= 0.into(),
            (true, true) => |_| true,
        };
        let mut reference = Self { by_value: ByValue::new(), with_any_signs: ByValue::new() };
        let hands = (1..1 << tiles.len()).map(|bits| chosen(tiles, bits));
        let hands = hands.filter(|hand| hand.len() <= rules.at_most.unwrap_or(usize::MAX));
        for hand in hands.filter(|hand| without(&demanded, hand).is_empty()) {
            for tree in trees(&hand, legal).into_iter().filter(|tree| is_whole(tree.value)) {
                let value = tree.value.to_integer() as u64;
                if tree.has_only_signs_of(rules) {
                    reference.by_value.entry(value).or_default().push(tree.clone());
                }
                if tree.nodes().iter().all(|node| node.value >= 0.into()) {
                    reference.with_any_signs.entry(value).or_default().push(tree);
                }
            }
        }
        reference
    }

    /// Whether some legal tree is the same as `tree`.
    pub fn has(&self, tree: &Tree) -> bool {
        self.by_value
            .values()
            .flatten()
            .any(|legal| legal.value == tree.value && legal.key() == tree.key())
    }

    /// `None` if there is no working at all.
    pub fn away(&self, target: u64) -> Option<u64> {
        self.by_value.keys().map(|value| value.abs_diff(target)).min()
    }

    pub fn solutions(&self, value: u64) -> Vec<Class> {
        let mut classes: Vec<Class> = Vec::new();
        for tree in self.with_any_signs.get(&value).into_iter().flatten() {
            let mut class = Class {
                keys: tree.turned().iter().chain([tree]).map(|tree| tree.key()).collect(),
                size: tree.tiles().len(),
                peak: None,
                is_borderline: false,
            };
            let keys = class.keys.clone();
            for same in classes.extract_if(.., |other| !other.keys.is_disjoint(&keys)) {
                class.keys.extend(same.keys);
            }
            classes.push(class);
        }
        for tree in self.by_value.get(&value).into_iter().flatten() {
            let key = tree.without_negatives().key();
            let class = classes.iter_mut().find(|class| class.keys.contains(&key)).unwrap();
            let peak = tree.nodes().iter().map(|node| node.value).max();
            class.peak = class.peak.into_iter().chain(peak).min();
        }
        classes.retain(|class| class.peak.is_some());
        let legal = BTreeSet::from_iter(classes.iter().flat_map(|class| class.keys.clone()));
        let can_be_shortened =
            |tree: &&Rc<Tree>| tree.shortened().iter().any(|it| legal.contains(&it.key()));
        let trees = self.with_any_signs.get(&value).into_iter().flatten();
        let padded = BTreeSet::from_iter(trees.filter(can_be_shortened).map(|tree| tree.key()));
        classes.retain(|class| !class.keys.is_subset(&padded));
        for class in &mut classes {
            class.is_borderline = !class.keys.is_disjoint(&padded);
        }
        classes
    }
}
