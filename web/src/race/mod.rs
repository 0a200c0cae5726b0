//! The Race view: the strategies side by side, live and as curves.

mod draw;
mod state;

use std::time::Duration;

use countdown_explorer::explore::race::{Race, RaceAction};
use countdown_explorer::game::LargeCount;
use countdown_explorer::search::strategy::trials::Entrants;
use countdown_explorer::search::{SearchError, StrategyKind};
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::frames::{Redraws, work_for_a_frame};
use crate::browser::keys::typed;
use crate::parameters::MIX;
use crate::view::View;
use crate::widgets::Bell;
use state::Command;
pub use state::Racing;

/// The curves are redrawn from every run as they grow, so more would make the page stutter.
const MOST_TRIALS: u64 = 10_000;

impl View for Racing {
    const NAME: ViewName = ViewName::Race;
    const PARAMETERS: &[&[&str]] = &[
        &["tiles", "target", "seed", "large", "pace", "strategies", "attempts", "trials"],
        MIX,
        &["mute"],
    ];
    const KEYS: &[(&str, &str)] = &[
        ("space .", "pause and resume, or make one more attempt"),
        ("c", "race again, with the next seed"),
        ("t", "many trials, as curves"),
        ("b f a", "the Beeb's pace, flat out, or speed up again"),
        ("[ ]", "slower, faster"),
        ("n e", "a new round, or enter your own"),
        ("v", "watch one search on this round"),
        ("m", "mute the bell"),
    ];

    type Command = Command;

    fn open(address: Address) -> Result<Self, Problem> {
        let seed = address.seed_or_random()?;
        let mut entrants = Entrants::of(&address.list("strategies", str::parse)?, seed);
        // Here it cuts each run off, and is no part of the setup.
        entrants.cut_off = address.number("attempts", 1..=u64::MAX)?;
        let address = address.without("attempts");
        let mut race = Race::new(address.round_or_dealt(seed)?, entrants, address.setup()?)?;
        if let Some(count) = address.number("trials", 1..=MOST_TRIALS)? {
            let shown = race.act(RaceAction::ShowTrials(count as usize));
            shown.map_err(|refusal| Problem::with("trials", refusal))?;
        }
        Ok(Self {
            race,
            large: address.large()?,
            is_entering: false,
            problem: None,
            bell: Bell::default(),
            redraws: Redraws::default(),
        })
    }

    fn address(&self) -> Address {
        let entrants = self.race.entrants();
        let names =
            |kinds: &[StrategyKind]| Vec::from_iter(kinds.iter().map(|it| it.name())).join(",");
        let mut address = self
            .address_of(Self::NAME)
            .with_unusual("strategies", names(entrants.strategies()), names(&StrategyKind::ALL))
            .with_unusual("large", self.large, LargeCount::default());
        address.set("attempts", entrants.cut_off);
        address.set("trials", self.race.trials().map(|trials| trials.count()));
        address
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        if key == "Escape" { Some(Command::Explore) } else { self.command_for_letter(typed(key)?) }
    }

    fn obey(&mut self, command: Command) {
        self.problem = self.try_to_obey(command).err().map(Problem::from);
    }

    fn until_due(&self) -> Option<Duration> {
        self.race.until_due()
    }

    fn frame(&mut self, passed: Duration) -> bool {
        self.race.pass(passed);
        let has_moved = self.race.has_work();
        let worked = work_for_a_frame(|budget| {
            let news = self.race.work(budget)?;
            self.hear(&news);
            Ok::<_, SearchError>(self.race.has_work())
        });
        if let Err(error) = worked {
            self.race.act(RaceAction::HideTrials).ok();
            self.race.act(RaceAction::Pause).ok();
            self.problem = Some(error.into());
        }
        self.redraws.is_due(has_moved, self.race.has_work())
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        draw::draw(self, send)
    }
}
