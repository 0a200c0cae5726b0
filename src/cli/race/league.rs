//! A file of rounds as text: a line to each round, and then the standings over all of them.

use countdown_explorer::prose::race::{self, LEAGUE_HEADINGS, LEAGUE_KEY};
use countdown_explorer::prose::{counted, grouped};
use countdown_explorer::search::Survey;
use countdown_explorer::search::strategy::trials::{League, Trials};
use rayon::prelude::*;

use super::figures::{plot, table};
use super::terms::Terms;
use crate::cli::Status;
use crate::cli::file::{Gathered, Job};
use crate::cli::output::{Output, Printout, Progress};

/// About how many runs are in hand at once: enough to keep every core busy to a batch's end.
const BATCH_RUNS: u64 = 10_000;
const MOST_BATCH_ROUNDS: u64 = 64;
const ROUND_WIDTH: usize = 25;
const FIGURE_WIDTH: usize = 10;

pub fn print(job: Job, terms: &Terms, out: &mut Output) -> anyhow::Result<Status> {
    let Gathered { rounds, mut status } =
        job.gather(out, |round| Ok(Survey::admit(&round.tiles).map(|()| round)?))?;
    headings(out, terms);
    let progress = Progress::new(Some(rounds.len() as u64 * terms.runs_in_a_round()), "runs");
    let mut league = League::new(&terms.entrants);
    let batch_size = (BATCH_RUNS / terms.runs_in_a_round()).clamp(1, MOST_BATCH_ROUNDS);
    for batch in rounds.chunks(batch_size as usize) {
        let run = |&round| terms.run(round, |done| progress.add(done as u64));
        for trials in batch.par_iter().map(run).collect::<anyhow::Result<Vec<_>>>()? {
            line(out, &trials);
            league.add(&trials);
            status = status.max(Status::exact_if(trials.has_hit()));
        }
        progress.flush(out)?;
    }
    drop(progress);
    standings(out, &league, rounds.len());
    Ok(status)
}

fn headings(out: &mut Printout, terms: &Terms) {
    let mut headings = format!("{:ROUND_WIDTH$}", "Expected attempts");
    for strategy in terms.entrants.strategies() {
        headings += &format!(" {strategy:>FIGURE_WIDTH$}");
    }
    let ink = out.ink();
    writeln!(out, "{}\n\n{}", race::terms(terms.trials, &terms.entrants), ink.bold(headings));
}

fn line(out: &mut Printout, trials: &Trials) {
    write!(out, "{:ROUND_WIDTH$}", trials.survey().round().to_string());
    if trials.survey().in_reach() == 0 {
        return writeln!(out, " no attempt can hit");
    }
    for runs in trials.runs() {
        write!(out, " {:>FIGURE_WIDTH$}", race::expected(&runs.statistics()));
    }
    writeln!(out);
}

fn standings(out: &mut Printout, league: &League, all_rounds: usize) {
    writeln!(out, "\n{}, {} in reach\n", counted(all_rounds, "round"), grouped(league.rounds()));
    if league.rounds() > 0 {
        let standings = league.standings().iter();
        plot(out, &Vec::from_iter(standings.map(|it| (it.strategy, it.statistics.clone()))));
        table(out, LEAGUE_HEADINGS, &race::league_rows(league));
        writeln!(out, "\n{}", LEAGUE_KEY.join("\n"));
    }
}
