//! A file of rounds: a line to each, and then the standings over all of them.

use countdown_explorer::explore::race::solved_chart;
use countdown_explorer::game::Round;
use countdown_explorer::parallel;
use countdown_explorer::prose::race::{self, LEAGUE_HEADINGS, LEAGUE_KEY};
use countdown_explorer::prose::{counted, grouped, printable};
use countdown_explorer::search::{League, Statistics, StrategySpec, Survey, Trials};

use super::Terms;
use super::report::table;
use crate::cli::Status;
use crate::cli::output::{Output, Progress};
use crate::cli::plot;

/// About how many runs are in hand at once: enough to keep every core busy to a batch's end.
const BATCH_RUNS: u64 = 10_000;
const MOST_BATCH_ROUNDS: u64 = 64;
const ROUND_WIDTH: usize = 25;

/// Prints the text or, if it `is_picture`, only the plot of the standings.
pub fn print(
    rounds: &[Round],
    terms: &Terms,
    is_picture: bool,
    out: &mut Output,
) -> anyhow::Result<Status> {
    if !is_picture {
        headings(out, terms);
    }
    let progress = Progress::new(Some(rounds.len() as u64 * terms.runs_in_a_round()), "runs");
    let (mut league, mut status) = (League::new(&terms.entrants), Status::Done);
    let batch_size = (BATCH_RUNS / terms.runs_in_a_round()).clamp(1, MOST_BATCH_ROUNDS);
    for batch in rounds.chunks(batch_size as usize) {
        let run = |&round| {
            terms.run(Survey::with_mix(round, terms.mix)?, |runs, _| progress.add(runs as u64))
        };
        for trials in parallel::try_map(batch, run)? {
            if !is_picture {
                line(out, &trials);
            }
            league.add(&trials);
            status = status.max(Status::exact_if(trials.has_hit()));
        }
        progress.flush(out)?;
    }
    drop(progress);
    let (all, in_reach) = (counted(rounds.len(), "round"), grouped(league.rounds()));
    if is_picture {
        let about =
            format!("{all}, {in_reach} in reach: {}", race::terms(terms.trials, &terms.entrants));
        plot::picture(out, solved_chart(&statistics(&league)), &about);
        return Ok(status);
    }
    writeln!(out, "\n{all}, {in_reach} in reach\n");
    if league.rounds() > 0 {
        plot::solved(out, &statistics(&league));
        table(out, LEAGUE_HEADINGS, &race::league_rows(&league), LEAGUE_KEY);
    }
    Ok(status)
}

fn statistics(league: &League) -> Vec<(StrategySpec, Statistics)> {
    league.standings().iter().map(|it| (it.strategy.clone(), it.statistics.clone())).collect()
}

fn headings(out: &mut Output, terms: &Terms) {
    let mut headings = format!("{:ROUND_WIDTH$}", "Expected attempts");
    for strategy in terms.entrants.strategies() {
        headings += &format!(" {:>1$}", printable(strategy.name()), race::name_width(strategy));
    }
    let ink = out.ink();
    writeln!(out, "{}\n\n{}", race::terms(terms.trials, &terms.entrants), ink.bold(headings));
}

fn line(out: &mut Output, trials: &Trials) {
    write!(out, "{:ROUND_WIDTH$}", trials.survey().round().to_string());
    if trials.survey().in_reach() == 0 {
        return writeln!(out, " no attempt can hit");
    }
    for runs in trials.runs() {
        write!(
            out,
            " {:>1$}",
            race::expected(&runs.statistics()),
            race::name_width(&runs.strategy)
        );
    }
    writeln!(out);
}
