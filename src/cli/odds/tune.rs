//! `odds --tune`.

use countdown_explorer::game::Round;
use countdown_explorer::notation::Symbol;
use countdown_explorer::parallel;
use countdown_explorer::prose::odds;
use countdown_explorer::search::{HitCounts, Mix, Survey, Tuning, Weights};
use serde::Serialize;

use crate::cli::Status;
use crate::cli::file::Job;
use crate::cli::options::Format;
use crate::cli::output::{Output, Progress};

/// All null where no mix can hit.
#[derive(Serialize)]
struct Fields {
    lengths: Option<Weights<3>>,
    symbols: Option<Weights<7>>,
    gain: Option<f64>,
}

pub fn round(round: Round, format: Format, out: &mut Output) -> anyhow::Result<Status> {
    let hits = HitCounts::of(round)?;
    let tuning = hits.tune();
    if format == Format::Text {
        writeln!(out, "{}\n{}", out.ink().bold(round), odds::tuned_round(&hits, tuning));
    }
    Ok(print(tuning, &format!("{} -t {}", round.tiles, round.target), format, out))
}

pub fn file(job: Job, format: Format, out: &mut Output) -> anyhow::Result<Status> {
    let (rounds, status) = job.gather(out, |round| {
        Survey::admit(&round.tiles)?;
        Ok(round)
    })?;
    let progress = Progress::new(Some(rounds.len() as u64), "rounds");
    let hits = parallel::try_map(rounds, |it| HitCounts::of(it).inspect(|_| progress.add(1)))?;
    let tuning = Tuning::of(&hits);
    drop(progress);
    if format == Format::Text {
        writeln!(out, "{}", odds::tuned_rounds(&hits, tuning).join("\n"));
    }
    Ok(status.max(print(tuning, "", format, out)))
}

/// `round` is the arguments that give the round, if there is only one.
fn print(tuning: Option<Tuning>, round: &str, format: Format, out: &mut Output) -> Status {
    match format {
        Format::Json => out.json_line(&Fields {
            lengths: tuning.map(|it| it.mix.lengths),
            symbols: tuning.map(|it| it.mix.symbols),
            gain: tuning.map(|it| it.gain),
        }),
        Format::Csv => {
            out.csv(["lengths", "symbols", "gain"]);
            if let Some(Tuning { mix, gain }) = tuning {
                out.csv([mix.lengths.to_string(), mix.symbols.to_string(), gain.to_string()]);
            }
        }
        Format::Text => {
            if let Some(Tuning { mix, .. }) = tuning {
                shares(mix, out);
                let command = format!("countdown {round}");
                let weights = format!("--lengths {} --symbols {}", mix.lengths, mix.symbols);
                writeln!(out, "\nTo watch it: {} {weights}", command.trim_end());
            }
        }
    }
    Status::exact_if(tuning.is_some())
}

/// A table of how often the usual mix and the best one draw each length and symbol.
fn shares(best: Mix, out: &mut Output) {
    let lengths = Mix::LENGTHS.map(|tiles| format!("{tiles:>3} tiles")).concat();
    let symbols = Symbol::ALL.map(|symbol| format!("{:>6}", symbol.to_char())).concat();
    writeln!(out, "\n{}", out.ink().bold(format!("     {lengths}  {symbols}")));
    let percent = |share: f64, width: usize| format!("{:>width$.0} %", 100.0 * share);
    for (name, mix) in [("Usual", Mix::USUAL), ("Best", best)] {
        let lengths = mix.lengths.shares().map(|share| percent(share, 7)).concat();
        let symbols = mix.symbols.shares().map(|share| percent(share, 4)).concat();
        writeln!(out, "{name:<5}{lengths}  {symbols}");
    }
}
