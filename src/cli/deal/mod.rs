//! `countdown deal`.

mod sheet;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use countdown_explorer::difficulty::{Difficulty, Order, Pool, Stage, TileCounts, TileRange};
use countdown_explorer::game::Target;
use countdown_explorer::prose::sheet::task_unit;

use self::sheet::Sheet;
use super::Status;
use super::options::{FormatArg, LargeArg, SeedArg, ThreadsArg, count};
use super::output::{Output, Progress};
use super::rules::RulesArgs;

pub const EXAMPLES: &str = "Examples:
  countdown deal
  countdown deal --count 20 --difficulty easy --answers      a sheet to print
  countdown deal --tiles 4 --large 0 --to 50 --without divide --solvable
  countdown deal --tiles 4 --pool 1-13 -t 24 --use-all --fractions --solvable
  countdown deal --count 1000 --large 2 --seed 1 --format json";

#[derive(Args)]
pub struct Deal {
    /// How many rounds, all different
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = count::<1, 1_000_000>, allow_negative_numbers = true)]
    count: u64,
    /// How many tiles a round has, from 2 to 7: a number, or a range such as 3-4
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    tiles: TileCounts,
    #[command(flatten)]
    large: LargeArg,
    /// Draw any whole numbers in this range, with repeats, not the show's tiles
    #[arg(long, value_name = "A-B", conflicts_with = "large", allow_negative_numbers = true)]
    pool: Option<TileRange>,
    /// The target of every round
    #[arg(short, long, conflicts_with_all = ["from", "to"], allow_negative_numbers = true)]
    target: Option<Target>,
    /// The first target [default: 100, or 10 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    from: Option<Target>,
    /// The last target [default: 999, or 99 with four tiles or fewer]
    #[arg(long, value_name = "TARGET", allow_negative_numbers = true)]
    to: Option<Target>,
    /// Deal only rounds that have a solution
    #[arg(long)]
    solvable: bool,
    /// Deal only rounds of this difficulty
    #[arg(long, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Give each round's simplest solution, or its closest
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    rules: RulesArgs,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| name.parse())
}

impl Deal {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let order = Order {
            count: self.count as usize,
            tiles: self.tiles,
            pool: self.pool.map_or(Pool::Show(self.large.large), Pool::Range),
            targets: self.tiles.targets(self.from.or(self.target), self.to.or(self.target))?,
            rules: self.rules.into(),
            solvable: self.solvable,
            difficulty: self.difficulty,
        };
        let seed = self.seed.or_random()?;
        let mut deals = order.deal(seed)?;
        self.threads.apply()?;
        let mut sheet = Sheet::new(&order, seed, self.format.format, self.answers, out);
        let mut bar = Bar::new(deals.progress());
        while !deals.is_done() {
            sheet.add(&deals.advance()?, out)?;
            bar.show(deals.progress());
            bar.progress.flush(out)?;
            out.check_reader()?;
        }
        sheet.finish(out);
        Ok(Status::Done)
    }
}

/// A progress bar that starts afresh for each task, so that its time left is that task's.
struct Bar {
    progress: Progress,
    stage: Stage,
}

impl Bar {
    fn new(stage: Stage) -> Self {
        let progress = Progress::new(Some(stage.total as u64), task_unit(stage.task));
        progress.add(stage.done as u64);
        Self { progress, stage }
    }

    fn show(&mut self, stage: Stage) {
        if stage.task == self.stage.task {
            self.progress.add((stage.done - self.stage.done) as u64);
            self.stage = stage;
        } else {
            *self = Self::new(stage);
        }
    }
}
