use std::ops::{ControlFlow, RangeInclusive};

use countdown_explorer::game::{
    LargeCount, Op, Round, Rules, RulesError, Target, Targets, Tiles, Working,
};
use countdown_explorer::verifier::{
    CensusError, CensusPlan, MAX_FRACTION_TILES, SetCount, SolveError, TooManyTargets,
    each_solution, solvable_targets, solve, solve_all, spectrum, spectrum_under,
};
use proptest::prelude::*;
use proptest::test_runner::Config;

use crate::reference::{Reference, Tree, is_whole};
use crate::{round, seeded};

const USE_ALL: Rules = Rules {
    use_all: true,
    require: Vec::new(),
    fractions: false,
    without: Vec::new(),
    at_most: None,
};

fn targets(from: u64, to: u64) -> Targets {
    Targets::new(Target::new(from).unwrap(), Target::new(to).unwrap()).unwrap()
}

fn simplest(text: &str, rules: &Rules) -> (u64, String) {
    let answer = solve(&round(text), rules).unwrap();
    (answer.away(), answer.simplest().to_string())
}

#[test]
fn known_rounds_have_their_known_numbers_of_solutions() {
    for (text, count) in [
        ("1 3 7 10 25 50 765", 12),
        ("3 5 6 7 7 10 759", 3),
        ("3 6 25 50 75 100 952", 2),
        ("5 7 9 5 3 10 821", 1),
        ("100 2 5 9 8 4 710", 25),
        ("50 6 75 100 10 8 899", 1),
        ("8 7 2 10 10 6 982", 3),
        ("100 4 7 8 2 1 100", 5),
        ("1 3 7 10 25 50 831", 0),
    ] {
        assert_eq!(
            solve_all(&round(text), &Rules::default()).unwrap().solutions().len(),
            count,
            "{text}"
        );
    }
}

#[test]
fn the_simplest_has_the_fewest_tiles_and_then_the_smallest_numbers() {
    let usual = Rules::default();
    assert_eq!(simplest("25 100 9 6 2 5 602", &usual), (0, "100 * 6 + 2".into()));
    assert_eq!(simplest("100 4 7 8 2 1 100", &usual), (0, "100".into()));
    assert_eq!(
        simplest("3 6 25 50 75 100 952", &usual),
        (0, "75 * 6 / 50 * (100 + 3) + 25".into())
    );
    assert_eq!(simplest("60 61 70 = 51", &usual), (0, "61 - (70 - 60)".into()));
}

#[test]
fn trees_are_searched_as_well_as_chains() {
    let eight_ones = simplest("1 1 1 1 1 1 1 1 = 16", &Rules::default());
    assert_eq!(eight_ones, (0, "(1 + 1 + 1 + 1) * (1 + 1) * (1 + 1)".into()));
    assert_eq!(simplest("4 8 7 8 = 24", &USE_ALL).0, 0);
}

#[test]
fn large_numbers_on_the_way_are_kept() {
    let answer = solve(&round("3 3 25 50 75 100 996"), &Rules::default()).unwrap();
    assert_eq!((answer.away(), answer.simplest().peak().whole()), (0, Some(99_600)));
    assert_eq!(simplest("3037000498 3037000497 = 1", &Rules::default()).0, 0);
    assert_eq!(simplest("9223372036854775806 = 1", &Rules::default()).0, 9_223_372_036_854_775_805);
}

#[test]
fn the_closest_is_found_on_both_sides_however_far_it_is() {
    let values = |text| {
        let answer = solve_all(&round(text), &Rules::default()).unwrap();
        std::collections::BTreeSet::from_iter(
            answer.workings().iter().map(|it| it.value().whole().unwrap()),
        )
    };
    assert_eq!(values("1 3 7 10 25 50 831"), [830, 832].into());
    assert_eq!(values("1 1 2 2 3 3 999"), [81].into());
    assert_eq!(
        simplest("1 2 3 4 5 6 7 8 = 1000000000", &Rules::default()).0,
        1_000_000_000 - 60_480
    );
}

#[test]
fn house_rules_are_enforced() {
    let require_nine = Rules { require: vec![9], ..Rules::default() };
    assert_eq!(simplest("100 1 1 8 6 9 557", &Rules::default()).0, 0);
    assert_eq!(simplest("100 1 1 8 6 9 557", &USE_ALL).0, 1);
    assert_eq!(simplest("100 1 1 8 6 9 557", &require_nine).0, 1);
    let padded = solve(&round("1 81 1 1 = 81"), &USE_ALL).unwrap();
    assert_eq!((padded.away(), padded.simplest().size()), (0, 4));
    assert_eq!(simplest("3 3 8 8 = 24", &USE_ALL).0, 1);
    assert_eq!(
        simplest("3 3 8 8 = 24", &Rules { fractions: true, ..USE_ALL }),
        (0, "8 / (3 - 8 / 3)".into())
    );
}

fn without(ops: &[Op]) -> Rules {
    Rules { without: ops.to_vec(), ..Rules::default() }
}

#[test]
fn a_limit_on_tiles_can_put_a_target_out_of_reach() {
    let at_most_six = Rules { at_most: Some(6), ..Rules::default() };
    let seven = round("75 9 1 4 9 4 2 = 1569");
    let (free, limited) =
        (solve(&seven, &Rules::default()).unwrap(), solve(&seven, &at_most_six).unwrap());
    assert_eq!((free.away(), free.simplest().size()), (0, 7));
    assert_eq!(limited.away(), 1);
    assert!(limited.simplest().size() <= 6);
}

#[test]
fn a_banned_sign_is_written_round_where_it_can_be() {
    let exactly = |text: &str| (0, text.to_owned());
    assert_eq!(simplest("10 7 1 = 4", &without(&[Op::Add])), exactly("10 - (7 - 1)"));
    assert_eq!(simplest("100 10 2 = 20", &without(&[Op::Multiply])), exactly("100 / (10 / 2)"));
    // 5 - (1 - 4) and 5 / (2 / 6) are not whole on the way.
    assert_eq!(simplest("5 4 1 = 8", &without(&[Op::Add])).0, 3);
    assert_eq!(simplest("5 6 2 = 15", &without(&[Op::Multiply])).0, 2);
    let with_fractions = |op| Rules { fractions: true, ..without(&[op]) };
    assert_eq!(simplest("5 4 1 = 8", &with_fractions(Op::Add)), exactly("5 - (1 - 4)"));
    assert_eq!(simplest("5 6 2 = 15", &with_fractions(Op::Multiply)), exactly("6 / (2 / 5)"));
    assert_eq!(simplest("100 7 2 3 = 115", &with_fractions(Op::Add)), exactly("100 - (2 - 7) * 3"));
}

#[test]
fn padding_that_only_a_banned_sign_could_drop_is_kept() {
    // 6 - 3 is 3 again, but 3 + 3 - 1 cannot be written without plus.
    let rules = without(&[Op::Add, Op::Multiply, Op::Divide]);
    let only = solve_all(&round("1 3 3 6 = 5"), &Rules { require: vec![3], ..rules }).unwrap();
    assert!(only.solutions().iter().any(|solution| solution.size() == 4), "{only:?}");
}

#[test]
fn rules_that_cannot_be_kept_are_refused_with_the_cause() {
    let refusal = |rules| solve(&round("2 3 7 = 6"), &rules).unwrap_err().to_string();
    let clash = refusal(Rules { at_most: Some(2), ..USE_ALL });
    assert!(clash.contains("3 of the tiles") && clash.contains("2 at most"), "{clash}");
    assert!(
        refusal(Rules { at_most: Some(1), require: vec![2, 3], ..Rules::default() })
            .contains("1 at most")
    );
    assert!(refusal(Rules { at_most: Some(0), ..Rules::default() }).contains("0 at most"));
    assert!(refusal(Rules { use_all: true, ..without(&Op::ALL) }).contains("all four operations"));
    let only_division = Rules { use_all: true, ..without(&Op::ALL[..3]) };
    assert!(refusal(only_division).contains("no working"));
}

#[test]
fn nine_tiles_are_solved() {
    assert_eq!(simplest("1 1 1 1 1 1 1 1 1 = 28", &Rules::default()).0, 1);
    // The most that they make is (1 + 2) × 3 × 4 × … × 9.
    assert_eq!(simplest("1 2 3 4 5 6 7 8 9 = 1000000", &Rules::default()).0, 1_000_000 - 544_320);
    let every_tile = solve(&round("2 3 5 7 11 13 17 19 23 = 2000003"), &USE_ALL).unwrap();
    let working = every_tile.simplest();
    assert_is_well_written(working, &USE_ALL);
    assert_eq!(working.tiles().to_string(), "2 3 5 7 11 13 17 19 23");
    assert_eq!(working.value().whole().unwrap().abs_diff(2_000_003), every_tile.away());
}

#[test]
fn the_simplest_use_of_many_tiles_has_the_lowest_peak() {
    // No peak can be below the target or a tile.
    for (text, peak) in
        [("2 3 5 7 11 13 17 19 23 = 1", "23"), ("3 14 15 92 65 35 89 79 = 384", "384")]
    {
        let answer = solve(&round(text), &USE_ALL).unwrap();
        assert_is_well_written(answer.simplest(), &USE_ALL);
        assert_eq!((answer.away(), answer.simplest().peak().to_string()), (0, peak.into()));
    }
    // Where no solution keeps to small numbers, the closest is still found.
    assert_eq!(simplest("2 2 2 2 2 2 2 2 = 255", &USE_ALL).0, 1);
}

#[test]
fn fractions_of_very_large_tiles_lose_nothing() {
    let rules = Rules { fractions: true, ..USE_ALL };
    // (3001 - 3000 / 1499) * 1499 + 419 - 409, among products too long for a float to hold.
    let answer = solve(&round("3000 3001 1499 1499 409 419 = 4495509"), &rules).unwrap();
    assert_eq!(answer.away(), 0);
}

#[test]
fn requests_beyond_the_limits_are_refused() {
    let eight = round("1 2 3 4 5 6 7 8 999");
    let fractions = Rules { fractions: true, ..Rules::default() };
    let two_eights = Rules { require: vec![8, 8], ..Rules::default() };
    assert_eq!(solve_all(&eight, &Rules::default()), Err(SolveError::TooManyToList));
    assert_eq!(solve(&eight, &fractions), Err(SolveError::TooManyForFractions));
    assert_eq!(solve(&eight, &two_eights), Err(RulesError::NotATile(8).into()));
    assert_eq!(spectrum(&eight.tiles, targets(1, 100_001)), Err(TooManyTargets(100_000).into()));
    let ten = round("1 1 2 2 3 3 4 4 5 5 = 999");
    assert_eq!(solve(&ten, &Rules::default()), Err(SolveError::TooManyToSolve));
    let nine = "1 1 2 2 3 3 4 4 5".parse().unwrap();
    assert_eq!(spectrum(&nine, Targets::USUAL), Err(SolveError::TooManyForSpectrum));
    let plan = |large, to| CensusPlan::new(large, targets(1, to)).err();
    assert_eq!(plan([25, 50, 75, 100], 10_001), Some(TooManyTargets(10_000).into()));
    assert_eq!(plan([25, 25, 75, 100], 10), Some(CensusError::NotLarge));
    assert!(matches!(plan([100_000, 100_001, 100_002, 100_003], 10), Some(CensusError::Tiles(_))));
}

#[test]
fn the_census_gives_the_published_totals() {
    let census = CensusPlan::new([25, 50, 75, 100], Targets::USUAL).unwrap().take(|_| {});
    let totals = [0, 1, 2, 3, 4].map(|large| census.totals(LargeCount::new(large)));
    assert_eq!(totals.map(|it| it.sets), [2_850, 5_808, 3_690, 840, 55]);
    assert_eq!(totals.map(|it| it.solvable), [1_966_573, 4_971_884, 3_195_793, 693_971, 43_765]);
    assert_eq!(totals.map(|it| it.perfect), [5, 614, 603, 4, 0]);
    assert_eq!(census.by_target().skip(1).map(|(_, sets)| sets).sum::<u32>(), 10_858_746);

    let special =
        CensusPlan::new([12, 37, 62, 87], Targets::USUAL).unwrap().take(|_| {}).totals(None);
    assert_eq!((special.solvable, special.perfect), (10_938_048, 1_802));
}

#[test]
fn eight_tiles_have_a_spectrum_without_counts() {
    let tiles: Tiles = "1 1 2 2 3 3 4 5".parse().unwrap();
    let spectrum = spectrum(&tiles, targets(700, 900)).unwrap();
    assert!(spectrum.impossible().count() > 10);
    for target in spectrum.targets().iter() {
        let exact = solve(&Round { tiles, target }, &Rules::default()).unwrap().away() == 0;
        assert_eq!((spectrum.is_solvable(target), spectrum.solutions(target)), (exact, None));
    }
}

fn some_tiles(count: RangeInclusive<usize>) -> impl Strategy<Value = Tiles> {
    let tile = prop_oneof![4 => 1..=4_u64, 4 => 1..=10_u64, 2 => prop::sample::select(vec![12, 25, 50, 75, 100])];
    prop::collection::vec(tile, count).prop_map(|tiles| Tiles::new(&tiles).unwrap())
}

/// A round of up to `most` tiles, under any mixture of the rules that say which tiles and numbers.
pub fn ruled_round(most: usize) -> impl Strategy<Value = (Round, Rules)> {
    round_with_demands(1..=most)
}

fn round_with_demands(count: RangeInclusive<usize>) -> impl Strategy<Value = (Round, Rules)> {
    let target = prop_oneof![1..=12_u64, 1..=150_u64, 1..=5_000_u64];
    (some_tiles(count), target, 0..4_usize, any::<bool>()).prop_map(
        |(tiles, target, demand, fractions)| {
            let require = tiles.iter().copied().cycle().skip(target as usize);
            let require = require.take((demand % 3).min(tiles.len())).collect();
            let fractions = fractions && tiles.len() <= MAX_FRACTION_TILES;
            let rules = Rules { use_all: demand == 3, require, fractions, ..Rules::default() };
            (Round { tiles, target: Target::new(target).unwrap() }, rules)
        },
    )
}

/// The same, and often with operations banned or few tiles allowed.
fn round_under_any_rules(count: RangeInclusive<usize>) -> impl Strategy<Value = (Round, Rules)> {
    let without = prop_oneof![
        1 => Just(Vec::new()),
        2 => prop::sample::subsequence(Op::ALL.to_vec(), 1),
        1 => prop::sample::subsequence(Op::ALL.to_vec(), 2..=3),
    ];
    let at_most = prop::option::weighted(0.25, 2..=*count.end());
    (round_with_demands(count), without, at_most)
        .prop_map(|((round, rules), without, at_most)| (round, Rules { without, at_most, ..rules }))
        .prop_filter("rules that can be kept", |(round, rules)| rules.admit(&round.tiles).is_ok())
}

fn assert_matches_reference(round: &Round, rules: &Rules, reference: &Reference) {
    let target = round.target.get();
    let away = reference.away(target);
    assert_eq!(solutions_as_found(round, rules).is_empty(), away != Some(0));
    if away.is_none() {
        assert_eq!(solve(round, rules), Err(SolveError::NoWorking));
        return assert_eq!(solve_all(round, rules), Err(SolveError::NoWorking));
    }
    let answer = solve_all(round, rules).unwrap();
    assert_eq!(Some(answer.away()), away);
    assert_eq!(solve(round, rules).unwrap().workings(), &answer.workings()[..1]);

    let mut classes = reference.solutions(target + answer.away());
    if (1..target).contains(&answer.away()) {
        classes.extend(reference.solutions(target - answer.away()));
    }
    let mut simplicity = Vec::new();
    for working in answer.workings() {
        let key = Tree::read(&working.to_string()).unwrap().without_negatives().key();
        let class = classes.iter().position(|class| class.keys.contains(&key));
        let class =
            classes.swap_remove(class.unwrap_or_else(|| panic!("{working} is padded or repeated")));
        simplicity.push((class.size, class.peak));
        assert_is_well_written(working, rules);
        assert!(rules.fractions || working.peak().to_string() == class.peak.unwrap().to_string());
    }
    assert!(classes.iter().all(|class| class.is_borderline), "missed {classes:?}");
    assert!(rules.fractions || simplicity.is_sorted());
}

fn assert_is_well_written(working: &Working, rules: &Rules) {
    let text = working.to_string();
    let tree = Tree::read(&text).unwrap();
    assert_eq!(tree.value.to_string(), working.value().to_string());
    assert!(rules.fractions || tree.nodes().iter().all(|node| is_whole(node.value)), "{text}");
    assert!(working.steps().iter().all(|step| step.result <= working.peak()), "{text}");
    assert!(tree.has_only_signs_of(rules), "{text}");
    assert!(working.steps().iter().all(|step| rules.allows(step.op)), "{text}");
    assert_eq!(working.steps().len(), working.size() - 1);

    let mut open = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| "()".contains(*c)) {
        if c == '(' {
            open.push(at);
        } else {
            let from = open.pop().unwrap();
            let bare = [&text[..from], &text[from + 1..at], &text[at + 1..]].concat();
            assert!(Tree::read(&bare).is_none_or(|bare| bare.key() != tree.key()), "{text}");
        }
    }
}

/// The solutions of `round`, as they are found.
fn solutions_as_found(round: &Round, rules: &Rules) -> Vec<Working> {
    let mut solutions = Vec::new();
    let keep = |solution: &Working| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    };
    each_solution(round, rules, keep).unwrap();
    solutions
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_house_rule_agrees_with_the_plain_solver((round, rules) in round_under_any_rules(1..=4)) {
        let reference = Reference::new(&round.tiles, &rules, true);
        assert_matches_reference(&round, &rules, &reference);
        // Small targets have the most padding and the most quotients of 1.
        for target in targets(1, 4).iter() {
            assert_matches_reference(&Round { target, ..round }, &rules, &reference);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_spectrum_counts_what_solve_lists_under_every_house_rule(
        (round, rules) in prop_oneof![3 => round_under_any_rules(1..=5), 1 => round_under_any_rules(6..=6)]
    ) {
        let targets = targets(round.target.get().saturating_sub(4).max(1), round.target.get() + 2);
        let spectrum = spectrum_under(&round.tiles, targets, &rules).unwrap();
        let solvable = solvable_targets(&round.tiles, targets, &rules).unwrap();
        for (target, is_solvable) in targets.iter().zip(solvable) {
            let listed = solutions_as_found(&Round { target, ..round }, &rules).len();
            prop_assert_eq!(spectrum.solutions(target), Some(listed as u32), "{}", target);
            prop_assert_eq!(is_solvable, listed > 0, "{}", target);
        }
    }

    #[test]
    fn solutions_are_found_fewest_tiles_first((round, rules) in round_under_any_rules(1..=5)) {
        let mut found = solutions_as_found(&round, &rules);
        prop_assert!(found.is_sorted_by_key(Working::size));
        let mut listed = solve_all(&round, &rules).map_or(Vec::new(), |it| it.solutions().to_vec());
        found.sort();
        listed.sort();
        prop_assert_eq!(found, listed);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn five_tiles_agree_with_the_plain_solver((round, rules) in round_under_any_rules(5..=5)) {
        // Negative steps are many, and reach something new only where plus is banned.
        let reference = Reference::new(&round.tiles, &rules, !rules.allows(Op::Add));
        assert_matches_reference(&round, &rules, &reference);
    }

    #[test]
    fn a_spectrum_counts_what_solve_lists(tiles in some_tiles(1..=7), from in prop_oneof![Just(1), 1..900_u64]) {
        let spectrum = spectrum(&tiles, targets(from, from + 12)).unwrap();
        for target in spectrum.targets().iter() {
            let listed = solve_all(&Round { tiles, target }, &Rules::default()).unwrap().solutions().len();
            prop_assert_eq!(spectrum.solutions(target), Some(listed as u32), "{}", target);
        }
    }

    #[test]
    fn an_eighth_tile_never_makes_the_answer_worse(tiles in some_tiles(8..=8), target in 1..200_000_u64) {
        let target = Target::new(target).unwrap();
        let answer = |tiles: &[u64]| solve(&Round { tiles: Tiles::new(tiles).unwrap(), target }, &Rules::default());
        let (eight, seven) = (answer(&tiles).unwrap(), answer(&tiles[1..]).unwrap());
        assert_is_well_written(eight.simplest(), &Rules::default());
        prop_assert!(tiles.lacks(&eight.simplest().tiles()).is_empty());
        prop_assert_eq!(target.away(eight.simplest().value().whole().unwrap()), eight.away());
        let rank = |it: &Working| (it.size(), it.peak());
        prop_assert!((eight.away(), rank(eight.simplest())) <= (seven.away(), rank(seven.simplest())));
    }
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..seeded(2) })]

    /// Large targets, and small ones made by dividing, both need the largest values of a table.
    #[test]
    fn a_census_makes_the_targets_that_the_spectra_make(
        large in prop::sample::subsequence(vec![12, 25, 37, 50, 75, 100, 144, 250], 4),
        small_from in 1..5_000_u64,
        large_from in 1_000_000..4_000_000_u64,
        first_set in 0..200_usize,
    ) {
        for targets in [targets(small_from, small_from + 99), targets(large_from, large_from + 9_999)] {
            let census = CensusPlan::new(large[..].try_into().unwrap(), targets).unwrap().take(|_| {});
            let has_four_large = |set: &&SetCount| set.tiles[2] > 10;
            let some = census.sets().iter().skip(first_set).step_by(400);
            let mut made = 0;
            for set in some.chain(census.sets().iter().filter(has_four_large).step_by(4)) {
                let impossible = spectrum(&set.tiles, targets).unwrap().impossible().count();
                prop_assert_eq!(set.targets as usize, targets.count() - impossible, "{}", set.tiles);
                made += set.targets;
            }
            prop_assert!(made > 0);
            let by_target: u64 = census.by_target().map(|(_, sets)| u64::from(sets)).sum();
            prop_assert_eq!(by_target, census.totals(None).solvable);
        }
    }
}
