//! The verifier beside its peers, whole process against whole process, on one thread.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use countdown_explorer::game::{Dealer, LargeCount, Round, Rules, Seed, Target, Tiles};
use countdown_explorer::verifier::solve;

use crate::timing::{median, memory, ours, process, race, row, time};

pub fn has_panzi() -> bool {
    std::env::var_os("PANZI_NUMBERS").is_some()
}

/// Runs `panzi/numbers` on one thread, if `PANZI_NUMBERS` names it.
pub fn panzi(targets: impl std::fmt::Display, tiles: &Tiles) {
    if let Some(program) = std::env::var_os("PANZI_NUMBERS") {
        process(program, &format!("-t1 {targets} {tiles}"));
    }
}

/// Dealt rounds with each number of large tiles in turn, and `extra` more small tiles.
pub fn dealt(extra: usize) -> impl Iterator<Item = Round> {
    let mut dealer = Dealer::new(Seed(2027));
    (0..5).cycle().filter_map(LargeCount::new).map(move |large| {
        let (round, more) = (dealer.round(large), dealer.tiles(LargeCount::default()));
        let tiles =
            Tiles::new(&[&round.tiles[..], &more[..extra]].concat()).expect("they are small");
        Round { tiles, ..round }
    })
}

/// The round with its target raised until it is impossible.
fn impossible(round: Round) -> Round {
    let targets =
        std::iter::successors(Some(round.target.get()), |target| Some(target + target / 20 + 1));
    let mut rounds = targets.flat_map(Target::new).map(|target| Round { target, ..round });
    rounds
        .find(|round| solve(round, &Rules::default()).is_ok_and(|it| it.away() > 0))
        .expect("tiles run out")
}

fn empty_process() -> f64 {
    race(50, [&|| process("/usr/bin/true", "")])[0]
}

/// Prints the medians over `rounds`, and the worst ratio. The time that the system takes to run an
/// empty process is taken off both sides.
fn beside_panzi(
    job: &str,
    rounds: &[Round],
    runs: usize,
    command: impl Fn(&Round) -> (String, String),
) {
    let empty = empty_process();
    let times = Vec::from_iter(rounds.iter().map(|round| {
        let (own, targets) = command(round);
        race(runs, [&|| ours(&own), &|| panzi(&targets, &round.tiles)]).map(|it| it - empty)
    }));
    let [own, peer] = [0, 1].map(|side| median(times.iter().map(|pair| pair[side]).collect()));
    let ratios = Vec::from_iter(times.iter().map(|[own, peer]| peer / own));
    let worst = ratios.iter().copied().fold(f64::MAX, f64::min);
    let baseline = has_panzi()
        .then(|| (format!("panzi, {} (worst ratio {worst:.2})", time(peer)), median(ratios)));
    row(format!("{job} ({})", rounds.len()), time(own), baseline);
}

/// The peer takes tens of seconds, so it is stopped, and the ratio is a lower bound.
fn nine_tiles(round: Round) {
    const PATIENCE: Duration = Duration::from_secs(4);
    let [own] = race(3, [&|| ours(&format!("solve {round}"))]);
    let baseline = std::env::var_os("PANZI_NUMBERS").map(|program| {
        let mut command = Command::new(program);
        command.args(format!("-t1 {} {}", round.target, round.tiles).split(' '));
        let start = Instant::now();
        let mut peer = command.stdout(Stdio::null()).spawn().expect("the peer can be run");
        while peer.try_wait().expect("it is our child").is_none() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(10));
        }
        let seconds = start.elapsed().as_secs_f64();
        peer.kill().and_then(|()| peer.wait()).expect("it is our child");
        let note = if start.elapsed() < PATIENCE { "" } else { "stopped unfinished at " };
        (format!("panzi, {note}{}", time(seconds)), seconds / own)
    });
    row("nine tiles, impossible (1)", time(own), baseline);
}

pub fn run() {
    let solving = |options| {
        move |round: &Round| (format!("solve {round} {options}"), round.target.to_string())
    };
    let impossible = |extra, count| Vec::from_iter(dealt(extra).take(count).map(impossible));
    let six = Vec::from_iter(dealt(0).take(51));
    let one = ["1 = 1".parse().expect("it is a round")];
    row("an empty process", time(empty_process()), None);
    beside_panzi("starting the program", &one, 101, solving(""));
    beside_panzi("six tiles, every solution", &six, 7, solving("--all"));
    beside_panzi("six tiles, impossible", &impossible(0, 21), 7, solving(""));
    beside_panzi("seven tiles, impossible", &impossible(1, 11), 2, solving(""));
    beside_panzi("eight tiles, impossible", &impossible(2, 3), 1, solving(""));
    nine_tiles(impossible(3, 1)[0]);
    let using_all = |round| race(2, [&|| ours(&format!("solve {round} --use-all"))])[0];
    row(
        "nine tiles, `--use-all` (11)",
        time(median(dealt(3).take(11).map(using_all).collect())),
        None,
    );
    for (job, arguments) in [
        ("nine tiles, memory", "solve 97 101 103 107 109 113 127 131 137 -t 999999937"),
        ("nine tiles, `--use-all`, memory", "solve 2 3 5 7 8 10 25 50 100 -t 952 --use-all"),
        ("44,540 solutions, memory", "solve 1 2 3 4 5 6 7 -t 1 --use-all --all"),
    ] {
        row(job, memory(arguments), None);
    }

    let census = "census --threads 1";
    let peer = std::env::var_os("CENSUS_PEER");
    let [own, other] =
        race(1, [&|| ours(census), &|| peer.iter().for_each(|peer| process(peer, ""))]);
    let baseline = peer.map(|_| (format!("randomdude999, {}", time(other)), other / own));
    row("`census`", format!("{}, {}", time(own), memory(census)), baseline);

    for (job, extra, options) in [
        ("six tiles, `--use-all`", 0, "--use-all"),
        ("six tiles, `--without divide --all`", 0, "--without divide --all"),
        ("six tiles, `--without plus --all`", 0, "--without plus --all"),
        ("six tiles, `--fractions --all`", 0, "--fractions --all"),
        ("six tiles, `--fractions --use-all --all`", 0, "--fractions --use-all --all"),
        ("seven tiles, `--all`", 1, "--all"),
        ("seven tiles, `--use-all`", 1, "--use-all"),
        ("eight tiles, `--use-all`", 2, "--use-all"),
    ] {
        let Sample { rounds, runs } = Sample::with(extra);
        beside_panzi(job, &rounds, runs, solving(options));
    }
    for (job, extra, options) in [
        ("`spectrum`, rated", 0, ""),
        ("`spectrum --use-all`", 0, "--use-all"),
        ("`spectrum --without plus`", 0, "--without plus"),
        ("`spectrum`, seven tiles", 1, ""),
    ] {
        let Sample { rounds, runs } = Sample::with(extra);
        beside_panzi(job, &rounds, runs, |round| {
            (format!("spectrum {} {options}", round.tiles), "100..999".into())
        });
    }
}

/// Rounds to time, and how often. Both are fewer where the peer is slow.
struct Sample {
    rounds: Vec<Round>,
    runs: usize,
}

impl Sample {
    fn with(extra_tiles: usize) -> Self {
        let (count, runs) = [(15, 5), (5, 1), (1, 1)][extra_tiles];
        Self { rounds: dealt(extra_tiles).take(count).collect(), runs }
    }
}
