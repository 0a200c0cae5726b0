use std::collections::{HashMap, HashSet};

use countdown_explorer::difficulty::{
    Dealt, Difficulty, Order, OrderError, Pool, Rating, TileCounts, TileRange, rate,
};
use countdown_explorer::game::{Dealer, LargeCount, Op, Round, Rules, Seed, Targets, Tiles};

use super::rate_under;

fn televised(count: usize, large: usize, difficulty: Option<Difficulty>) -> Order {
    Order {
        count,
        pool: Pool::Show(LargeCount::new(large).unwrap().into()),
        difficulty,
        ..Order::default()
    }
}

fn order(count: usize, tiles: &str, pool: &str, from: u64, to: u64) -> Order {
    let [from, to] = [from, to].map(|target| target.to_string().parse().unwrap());
    Order {
        count,
        tiles: tiles.parse().unwrap(),
        pool: if pool == "show" { Pool::default() } else { Pool::Range(pool.parse().unwrap()) },
        targets: Targets::new(from, to).unwrap(),
        ..Order::default()
    }
}

fn large(counts: &str) -> Pool {
    Pool::Show(counts.parse().unwrap())
}

fn deal(order: &Order, seed: u64) -> Result<Vec<Dealt>, OrderError> {
    order.deal(Seed(seed))?.collect()
}

fn different(deals: &[Dealt]) -> usize {
    HashSet::<Round>::from_iter(deals.iter().map(|it| it.round)).len()
}

#[test]
fn an_order_gets_different_rounds_of_its_kind() {
    for (large, difficulty) in (0..=4).flat_map(|large| Difficulty::ALL.map(|it| (large, it))) {
        let deals = deal(&televised(4, large, Some(difficulty)), 9).unwrap();
        assert_eq!(different(&deals), 4);
        for dealt in deals {
            assert_eq!(dealt.round.tiles.iter().filter(|&&tile| tile > 10).count(), large);
            assert_eq!(dealt.rating, rate(&dealt.round).unwrap());
            let band = match dealt.rating.map(Rating::get) {
                Some(0.75..) => Difficulty::Easy,
                Some(0.4..) => Difficulty::Medium,
                Some(_) => Difficulty::Hard,
                None => Difficulty::Impossible,
            };
            assert_eq!(band, difficulty);
        }
    }
}

#[test]
fn an_order_for_every_round_gets_them_as_plain_drawing_would() {
    let order = televised(49_500, 4, None);
    let (mut dealer, mut seen) = (Dealer::new(Seed(5)), HashSet::new());
    let drawn = std::iter::repeat_with(|| dealer.round(LargeCount::new(4).unwrap()));
    let plainly = Vec::from_iter(drawn.filter(|&round| seen.insert(round)).take(order.count));
    assert!(deal(&order, 5).unwrap().iter().map(|it| it.round).eq(plainly));
}

#[test]
fn a_longer_order_starts_with_the_same_rounds_however_it_is_dealt() {
    let require = Rules { require: vec![7], without: vec![Op::Divide], ..Rules::default() };
    for longest in [
        televised(2_000, 4, Some(Difficulty::Hard)),
        televised(2_000, 4, Some(Difficulty::Impossible)),
        order(630, "2-3", "1-4", 10, 30),
        Order { pool: large("3-4"), ..televised(3_000, 0, Some(Difficulty::Impossible)) },
        Order { solvable: true, rules: require, ..order(300, "3", "1-9", 1, 20) },
        Order { difficulty: Some(Difficulty::Easy), ..order(150, "3-4", "show", 24, 24) },
    ] {
        let all = deal(&longest, 2).unwrap();
        assert_eq!(different(&all), longest.count);
        for count in [3, longest.count / 10, longest.count * 9 / 10] {
            assert_eq!(deal(&Order { count, ..longest.clone() }, 2).unwrap(), all[..count]);
        }
    }
}

#[test]
fn an_order_can_take_every_round_of_its_kind_and_no_more() {
    let use_all = Rules { use_all: true, fractions: true, ..Rules::default() };
    for (order, all) in [
        // The census has 43,765 of the 49,500 rounds with four large tiles as solvable.
        (televised(0, 4, Some(Difficulty::Impossible)), 5_735),
        // The 24 game has 1,820 hands, and 1,362 can be solved.
        (order(0, "4", "1-13", 24, 24), 1_820),
        (Order { solvable: true, rules: use_all, ..order(0, "4", "1-13", 24, 24) }, 1_362),
        // One of four large tiles, with one of ten small ones or one of their 55 pairs; but 100 is
        // never the target of the sets that hold it.
        (order(0, "2-3", "show", 100, 101), 4 * 65 * 2 - 65),
        // Two tiles are one of 55 small pairs, 40 mixed ones, or 6 large ones.
        (Order { pool: large("0-2"), ..order(0, "2", "show", 11, 11) }, 55 + 40 + 6),
    ] {
        assert_eq!(different(&deal(&Order { count: all, ..order.clone() }, 1).unwrap()), all);
        let mut too_many = Order { count: all + 1, ..order }.deal(Seed(1));
        let first = too_many.as_mut().map_err(|it| it.clone()).and_then(|it| it.next().unwrap());
        assert_eq!(first, Err(OrderError::TooFewRounds(all)));
    }
}

#[test]
fn dealt_rounds_keep_to_the_order_and_are_rated_under_its_rules() {
    let rules =
        Rules { require: vec![5], without: vec![Op::Divide], at_most: Some(3), ..Rules::default() };
    let order = Order { solvable: true, rules, ..order(200, "3-5", "2-12", 20, 60) };
    let deals = deal(&order, 4).unwrap();
    assert_eq!(
        HashSet::from_iter(deals.iter().map(|it| it.round.tiles.len())),
        HashSet::from([3, 4, 5])
    );
    for Dealt { round, rating } in deals {
        assert!(round.tiles.contains(&5) && round.tiles.iter().all(|tile| (2..=12).contains(tile)));
        assert!((20..=60).contains(&round.target.get()));
        assert!(rating.is_some());
        assert_eq!(rating, rate_under(&round, &order.rules));
    }
}

#[test]
fn only_the_plain_television_order_deals_a_round_that_one_tile_solves() {
    let with_target_as_a_tile = |order: &Order| {
        let deals = deal(order, 1).unwrap();
        deals.iter().filter(|it| it.round.tiles.contains(&it.round.target.get())).count()
    };
    // The first are judged as they are drawn, and the second are enumerated.
    for count in [100, 1_000] {
        let order = order(count, "3", "1-9", 1, 9);
        assert_eq!(with_target_as_a_tile(&order), 0);
        let use_all = Rules { use_all: true, ..Rules::default() };
        assert!(with_target_as_a_tile(&Order { rules: use_all, ..order }) > 0);
    }
    let require = Rules { require: vec![7], ..Rules::default() };
    let deals = deal(&Order { rules: require, ..order(16, "2", "1-9", 6, 7) }, 1);
    // Nine sets have the 7. It alone makes 7, but a 6 alone does not keep the rule.
    assert_eq!(deals, Err(OrderError::TooFewRounds(9)));
    assert_eq!(with_target_as_a_tile(&televised(49_500, 4, None)), 55);
    // Each of these would have several, among so many rounds with a 100.
    assert_eq!(with_target_as_a_tile(&televised(8_000, 4, Some(Difficulty::Easy))), 0);
    assert_eq!(with_target_as_a_tile(&Order { solvable: true, ..televised(8_000, 4, None) }), 0);
}

#[test]
fn a_range_of_large_tiles_is_dealt_evenly() {
    let mut times = [0; 5];
    let order = Order { pool: large("1-3"), ..order(900, "4", "show", 101, 999) };
    for dealt in deal(&order, 1).unwrap() {
        times[dealt.round.tiles.iter().filter(|&&tile| tile > 10).count()] += 1;
    }
    assert!(matches!(times, [0, 250..350, 250..350, 250..350, 0]), "{times:?}");
}

/// The chance of each round that meets `order`, from every sequence of tiles that can be drawn.
fn chances(order: &Order, pool: &[u64]) -> HashMap<Round, f64> {
    let mut chances = HashMap::new();
    for count in order.tiles.range() {
        let sequences = pool.len().pow(count as u32);
        for sequence in 0..sequences {
            let tile = |at| pool[sequence / pool.len().pow(at) % pool.len()];
            let tiles = Tiles::new(&Vec::from_iter((0..count as u32).map(tile))).unwrap();
            for round in order.targets.iter().map(|target| Round { tiles, target }) {
                let is_a_tile = tiles.contains(&round.target.get());
                if !is_a_tile && rate_under(&round, &order.rules).is_some() {
                    *chances.entry(round).or_default() += 1.0 / sequences as f64;
                }
            }
        }
    }
    let total: f64 = chances.values().sum();
    chances.into_iter().map(|(round, chance)| (round, chance / total)).collect()
}

/// Fails if `rounds` would stray so far from `chances` less than once in a thousand times.
fn assert_chi_square(rounds: &[Round], chances: &HashMap<Round, f64>) {
    assert!(rounds.iter().all(|round| chances.contains_key(round)));
    let term = |(round, chance): (&Round, &f64)| {
        let expected = chance * rounds.len() as f64;
        assert!(expected > 5.0, "too few deals for the test to hold");
        (rounds.iter().filter(|&it| it == round).count() as f64 - expected).powi(2) / expected
    };
    let (chi_square, freedom) = (chances.iter().map(term).sum::<f64>(), (chances.len() - 1) as f64);
    // Wilson and Hilferty's approximation, at 3.09 standard deviations.
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 3.09 * variance.sqrt()).powi(3);
    assert!(chi_square < limit, "{chi_square} on {freedom} degrees of freedom");
}

#[test]
fn the_first_round_of_an_order_is_fair() {
    let order = Order { solvable: true, ..order(1, "2-3", "1-4", 5, 9) };
    let firsts = Vec::from_iter((0..6_000).map(|seed| deal(&order, seed).unwrap()[0].round));
    assert_chi_square(&firsts, &chances(&order, &[1, 2, 3, 4]));
}

#[test]
fn the_last_round_of_all_is_fair_though_it_is_not_waited_for() {
    let mut order = Order { solvable: true, ..order(1, "2-3", "1-3", 6, 6) };
    let chances = chances(&order, &[1, 2, 3]);
    order.count = chances.len();
    // A round is last if each other comes before it: the rest is inclusion and exclusion.
    let chance_of_last = |(round, &own): (&Round, &f64)| {
        let others = Vec::from_iter(chances.iter().filter(|it| it.0 != round).map(|it| *it.1));
        let term = |some: u32| {
            let chosen = (0..others.len()).filter(|at| some >> at & 1 == 1).map(|at| others[at]);
            (-1_f64).powi(some.count_ones() as i32) * own / (own + chosen.sum::<f64>())
        };
        (*round, (0..1 << others.len()).map(term).sum())
    };
    let last = |seed| deal(&order, seed).unwrap().last().unwrap().round;
    let lasts = Vec::from_iter((0..4_000).map(last));
    assert_chi_square(&lasts, &chances.iter().map(chance_of_last).collect());
}

#[test]
fn an_order_that_cannot_be_met_says_why() {
    let solvable = |order| Order { solvable: true, ..order };
    let under = |rules, order| Order { rules, ..order };
    let require = |tiles: &[u64]| Rules { require: tiles.to_vec(), ..Rules::default() };
    let fractions = Rules { fractions: true, ..Rules::default() };
    let sums_only = Rules { without: vec![Op::Multiply], ..Rules::default() };
    for (order, cause) in [
        (solvable(televised(1, 1, Some(Difficulty::Impossible))), "both solvable and impossible"),
        (Order { tiles: "2-4".parse().unwrap(), ..televised(1, 3, None) }, "2 tiles cannot have 3"),
        (Order { pool: large("0-4"), ..order(1, "3", "show", 1, 9) }, "3 tiles cannot have 4"),
        (order(1, "7", "1-1000", 1, 9), "too large"),
        (solvable(order(1, "2", "1-9", 100, 999)), "as high as 100"),
        (solvable(under(sums_only, order(1, "6", "1-10", 61, 99))), "as high as 61"),
        (solvable(order(1, "2", "1-10", 101, 120)), "there is no round"),
        (under(require(&[11]), televised(1, 1, None)), "the pool does not have"),
        (under(require(&[25, 50]), televised(1, 1, None)), "too few large tiles"),
        (under(require(&[1, 2, 3]), order(1, "2", "1-9", 1, 9)), "too few tiles"),
        (under(require(&[1]), order(10, "2", "1-9", 5, 5)), "only 9 different"),
        (under(fractions, order(1, "6-7", "show", 1, 9)), "fractions"),
        (solvable(order(1, "2", "1-40000", 999_999_937, 999_999_937)), "too rare"),
    ] {
        let refusal = deal(&order, 1).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{order:?}: {refusal}");
    }
}

#[test]
fn an_end_of_the_targets_that_is_left_out_suits_the_tiles_and_the_other_end() {
    for (tiles, from, to, targets) in [
        ("6", "", "", 100..=999),
        ("4-5", "", "", 100..=999),
        ("3-4", "", "", 10..=99),
        ("4", "", "50", 10..=50),
        ("6", "", "50", 1..=50),
        ("4", "100", "", 100..=999),
    ] {
        let tiles: TileCounts = tiles.parse().unwrap();
        assert_eq!(tiles.targets(from.parse().ok(), to.parse().ok()).unwrap().range(), targets);
    }
}

#[test]
fn ranges_are_read_as_people_type_them() {
    for typed in ["3-4", " 3 - 4", "3–4", "3..4", "3 to 4"] {
        assert_eq!(typed.parse::<TileCounts>().unwrap().range(), 3..=4);
    }
    assert_eq!("5".parse::<TileCounts>().unwrap().range(), 5..=5);
    assert_eq!(Pool::Range("1-1,000".parse().unwrap()).highest(), 1_000);
    assert_eq!("1-8".parse::<TileCounts>(), Err(OrderError::TileCount));
    assert_eq!("9-1".parse::<TileRange>(), Err(OrderError::NotARange));
    assert_eq!("-9".parse::<TileRange>(), Err(OrderError::NotARange));
    assert_eq!("99".parse::<TileRange>(), Err(OrderError::PoolOfOne(99)));
    assert!("0-9".parse::<TileRange>().unwrap_err().to_string().contains("cannot be 0"));
}
