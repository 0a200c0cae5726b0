//! What the explorer's boxes say.

use super::attempt::path;
use super::search::{luck, one_attempt_in};
use super::{
    Line, Passage, beeb_time, counted, distance, ending, grouped, one_in, outlook, percent, race,
};
use crate::game::Target;
use crate::notation::Attempt;
use crate::search::strategy::Record;
use crate::search::{
    Finding, Findings, Hit, HitCounts, Landscape, Mix, NEAR, Neighbourhood, Search,
    chance_of_another,
};
use crate::verifier::Answer;

/// The most entries in a list that fills the room left in a box.
const MOST_LISTED: usize = 40;
/// How many of a landscape's traps are named, and how many more may be if there is room.
const CHIEF_TRAPS: usize = 3;
const LESSER_TRAPS: usize = 7;

/// The odds of a hit in one line, or why there can be none.
pub(crate) fn odds(search: &Search) -> Line {
    let survey = search.survey();
    match one_in(survey.chance()) {
        Some(wait) => {
            Line::Aside(format!("{} hits.", one_attempt_in(wait, search.spec().is_blind())))
        }
        None if survey.is_all_void() => Line::Bad("No hit: every attempt is void.".to_owned()),
        None => {
            let cause = match (survey.solutions(), survey.mix().is_usual()) {
                ([], _) => "Impossible",
                (_, true) => "Beyond the notation",
                (_, false) => "Beyond this mix",
            };
            Line::Bad(format!("{cause}: {} at best.", distance(survey.search_away())))
        }
    }
}

/// The closest so far, and at the end of a search with no hit, the verifier's answer.
pub(crate) fn closest(search: &Search, findings: &Findings, is_stopped: bool) -> Passage {
    let mut passage = Passage::new("Closest so far", []);
    if let Some((closest, earlier)) = findings.closests.split_last() {
        let bell = if closest.away <= NEAR { "  ♪" } else { "" };
        passage.lines.push(Line::Notice(format!("{}{bell}", distance(closest.away))));
        passage.lines.push(Line::Attempt(closest.attempt));
        passage.lines.extend(closest.attempt.working().map(Line::Working));
        passage.extras.extend(listed("Just as close", &findings.alternatives));
        passage.extras.extend(listed("On the way here", earlier));
        passage.footnote = format!("attempt {}", grouped(closest.n));
    }
    if is_stopped && search.is_finished() {
        passage.lines.extend([
            Line::Notice(ending(search.survey()).to_owned()),
            Line::Aside("The verifier's answer:".to_owned()),
            Line::Solution(search.survey().answer().simplest().clone()),
        ]);
    }
    passage
}

/// A heading and the latest of `findings`, if there are any.
fn listed(heading: &str, findings: &[Finding]) -> impl Iterator<Item = Line> {
    let attempts = findings.iter().rev().take(MOST_LISTED).map(|it| Line::Attempt(it.attempt));
    findings.first().map(|_| Line::Heading(heading.to_owned())).into_iter().chain(attempts)
}

/// From the notation of `hit` to its solution and steps, and how lucky the wait for it was.
pub(crate) fn account(search: &Search, earlier: &[Hit], hit: Hit) -> Passage {
    let survey = search.survey();
    let solution = &survey.solutions()[hit.solution];
    let mut lines = path(hit.finding.attempt, solution);
    lines.push(Line::Steps(None, solution.steps()));
    let wait = hit.finding.n - earlier.last().map_or(0, |hit| hit.finding.n);
    lines.push(Line::Notice(luck(
        chance_of_another(survey, earlier),
        wait,
        search.spec().is_blind(),
    )));
    Passage {
        title: format!("Found {} of {}, verified", earlier.len() + 1, survey.solutions().len()),
        lines,
        extras: Vec::new(),
        footnote: format!("attempt {}", grouped(hit.finding.n)),
    }
}

pub(crate) fn looking_for_another(search: &Search, latest: Hit) -> Passage {
    let title = if search.is_finished() { "Running on" } else { "Looking for another" };
    let since = counted(search.totals().attempts - latest.finding.n, "attempt");
    let lines = vec![
        Line::Notice(format!("{since} since this hit:")),
        Line::Attempt(latest.finding.attempt),
        Line::Solution(search.survey().solutions()[latest.solution].clone()),
    ];
    Passage::new(title, lines)
}

/// The solutions that `hits` found, and the odds of another.
pub(crate) fn solutions(search: &Search, hits: &[Hit]) -> Passage {
    let survey = search.survey();
    let line = match one_in(chance_of_another(survey, hits)) {
        Some(wait) => Line::Plain(format!(
            "{} finds another.",
            one_attempt_in(wait, search.spec().is_blind())
        )),
        None => Line::Notice(ending(survey).to_owned()),
    };
    let found = hits.iter().rev().take(MOST_LISTED);
    Passage {
        title: format!("Solutions: {} of {} found", hits.len(), survey.solutions().len()),
        lines: vec![line],
        extras: found.map(|hit| Line::Solution(survey.solutions()[hit.solution].clone())).collect(),
        footnote: match search.totals().hits - hits.len() as u64 {
            0 => String::new(),
            repeats => counted(repeats, "repeat"),
        },
    }
}

/// Attempt `n` worked out in full, or the last of a `trail` of neighbours that leads on from it.
pub(crate) fn inspection(n: u64, record: &Record, trail: &[Attempt], target: Target) -> Passage {
    let (attempt, from) = match *trail {
        [] => (record.attempt, record.from),
        [only] => (only, Some(record.attempt)),
        [.., before, last] => (last, Some(before)),
    };
    let mut lines = super::inspection(attempt, target);
    if let Some(from) = from {
        lines.extend([Line::Heading("Made from".to_owned()), Line::Attempt(from)]);
    }
    let (title, footnote) = match trail.len() {
        0 => (format!("Attempt {}, worked out", grouped(n)), race::fate(record)),
        changes => {
            (format!("Attempt {}, after {}", grouped(n), counted(changes, "change")), "by hand")
        }
    };
    Passage { title, lines, extras: Vec::new(), footnote: footnote.to_owned() }
}

/// How many of an attempt's neighbours are nearer to the target, or that none is.
pub fn neighbours(around: &Neighbourhood) -> String {
    let all = counted(around.neighbours.len(), "neighbour");
    match around.nearer() {
        0 if around.centre.away == Some(0) => format!("A hit, with {all}"),
        0 => format!("Stuck: none of {all} is nearer"),
        1 => format!("1 of {all} is nearer"),
        nearer => format!("{nearer} of {all} are nearer"),
    }
}

/// How a landscape's climbs have fared, and its chief traps, each with an attempt that is stuck.
pub fn traps(landscape: &Landscape) -> Passage {
    let mut passage = Passage::new("The chief traps", []);
    if landscape.done() > 0 {
        let (hit, steps) = (tenths(landscape.hit_share()), landscape.steps());
        passage.lines.push(Line::Notice(format!("{hit} of climbs hit.")));
        passage.lines.push(Line::Aside(format!("A climb takes {steps:.2} steps.")));
    }
    let traps = landscape.ends().into_iter().filter(|end| end.away > 0);
    for (rank, trap) in traps.take(CHIEF_TRAPS + LESSER_TRAPS).enumerate() {
        let (share, value, away) = (tenths(trap.share), grouped(trap.value), distance(trap.away));
        let lines = if rank < CHIEF_TRAPS { &mut passage.lines } else { &mut passage.extras };
        lines.push(Line::Heading(format!("{share} stick at {value}, {away}")));
        lines.push(Line::Attempt(trap.attempt));
    }
    passage
}

/// A share to a tenth of one per cent, unless that would round it to none or to all.
fn tenths(share: f64) -> String {
    if (0.001..0.999).contains(&share) { format!("{:.1} %", share * 100.0) } else { percent(share) }
}

pub(crate) fn revealed_title(answer: &Answer) -> String {
    match (answer.away(), answer.workings().len()) {
        (0, 1) => "The verifier's only solution".to_owned(),
        (0, count) => format!("The verifier's {}, simplest first", counted(count, "solution")),
        (away, _) => format!("Impossible: the verifier's closest, {}", distance(away)),
    }
}

/// The steps of the verifier's working of this index, and the hit that found it, if one has.
pub(crate) fn revealed(answer: &Answer, index: usize, hits: &[Hit]) -> Passage {
    let working = &answer.workings()[index];
    let mut lines = vec![Line::Solution(working.clone()), Line::Steps(None, working.steps())];
    if let Some(hit) = hits.iter().find(|hit| hit.solution == index) {
        lines.push(Line::Aside(format!("Found by attempt {}:", grouped(hit.finding.n))));
        lines.push(Line::Attempt(hit.finding.attempt));
    }
    Passage::new(format!("No. {}", index + 1), lines)
}

/// How likely a blind attempt is to find the solution of this index, in a few words.
pub(crate) fn chance_of(search: &Search, solution: usize) -> Option<String> {
    let whose = if search.spec().is_blind() { "" } else { "blind: " };
    Some(match one_in(search.survey().solution_chances().nth(solution)?) {
        Some(wait) => format!("{whose}1 in {}", grouped(wait)),
        None => "out of reach".to_owned(),
    })
}

/// The exact odds of a search's mix, beside those of the 8BS program's.
pub(crate) fn mix_odds(search: &Search, counts: &HitCounts) -> Passage {
    let (survey, mix) = (search.survey(), search.survey().mix());
    let [reach, odds] = outlook(survey, search.spec().is_blind());
    let mut lines = vec![Line::Notice(odds)];
    let gain = survey.chance().get() / counts.chance(Mix::USUAL).get();
    if mix.is_usual() {
        lines.push(Line::Plain("This is the 8BS mix.".to_owned()));
    } else if gain.is_normal() && gain < 0.1 {
        let times = grouped(gain.recip().round() as u64);
        lines.push(Line::Plain(format!("The 8BS mix is {times} times as good.")));
    } else if gain.is_normal() {
        lines.push(Line::Plain(format!("{gain:.2} times the 8BS mix's chance.")));
    }
    lines.extend([Line::Plain(reach), Line::Heading("An attempt hits, by length:".to_owned())]);
    for (length, chance) in Mix::LENGTHS.into_iter().zip(counts.by_length(mix)) {
        let odds = one_in(chance).map_or("never".to_owned(), |it| format!("1 in {}", grouped(it)));
        lines.push(Line::Plain(format!("  {length} tiles: {odds}")));
    }
    let (negative, void) = (percent(survey.negative().get()), percent(survey.void().get()));
    let mut extras = vec![Line::Aside(format!("{negative} negative, {void} void."))];
    // A Beeb only ever searched blind.
    let wait = one_in(survey.chance()).filter(|_| search.spec().is_blind());
    extras
        .extend(wait.map(|wait| Line::Aside(format!("A Beeb would expect {}.", beeb_time(wait)))));
    Passage { title: "Exact odds".to_owned(), lines, extras, footnote: String::new() }
}
