//! The Play view: the game, against the clock and the search.

mod clock;
mod contest;
mod controls;
mod setting_up;
mod settings;
mod state;

use std::cell::RefCell;
use std::time::Duration;

use countdown_explorer::play::{Action, Contest, HandSize, Stage, TYPING_GAP};
use countdown_explorer::search::SearchError;
use yew::prelude::*;

use crate::address::{Address, Problem, ViewName};
use crate::browser::frames::work_for_a_frame;
use crate::browser::{self, seed_of_the_day, wall_clock};
use crate::parameters::{HOUSE_RULES, MIX};
use crate::view::View;
use settings::new_game;
pub use state::Play;
use state::{Command, FIELD};

thread_local! {
    /// The game that was left for another view, so that coming back does not lose the score.
    static LEFT: RefCell<Option<Play>> = const { RefCell::new(None) };
}

impl View for Play {
    const NAME: ViewName = ViewName::Play;
    const PARAMETERS: &[&[&str]] = &[
        &["tiles", "target", "seed", "today", "rounds", "seconds", "opponent", "strategy"],
        MIX,
        &["large", "from", "to", "difficulty"],
        HOUSE_RULES,
    ];
    const KEYS: &[(&str, &str)] = controls::KEYS;

    type Command = Command;

    fn open(address: Address) -> Result<Self, Problem> {
        if let Some(left) = LEFT.take().filter(|left| left.address() == address) {
            return Ok(left);
        }
        let is_today = address.is_on("today")?;
        let seed = if is_today { seed_of_the_day() } else { address.seed_or_random()? };
        let mut game = new_game(&address, seed)?;
        if is_today && game.contest().is_none() {
            game.act(Action::Deal)?;
        }
        Ok(Self {
            opened: address.without("today").with("seed", seed),
            draft: None,
            wants_field: game.contest().is_some(),
            game,
            working: String::new(),
            number: String::new(),
            refusal: None,
            told_at: wall_clock(),
            ignores_keys_until: Duration::ZERO,
        })
    }

    fn resume(&mut self) {
        self.told_at = wall_clock();
    }

    fn leave(&self) {
        LEFT.set(Some(self.clone()));
    }

    fn address(&self) -> Address {
        let address = self.opened.clone().with_terms(&self.game.settings);
        match self.game.contest() {
            _ if self.game.settings.rounds.is_some() => address,
            Some(contest) => address.with_round(contest.round()).with("seed", self.game.seed()),
            None => address
                .with_unusual("tiles", self.game.settings.tiles, HandSize::default())
                .without("target")
                .with("seed", self.game.seed()),
        }
    }

    fn command_for(&self, key: &str) -> Option<Command> {
        controls::command_for(self, key)
    }

    fn obey(&mut self, command: Command) {
        self.refusal = None;
        let was_declaring = self.is_declaring();
        self.frame(Duration::ZERO);
        match command {
            // The clock has only now been seen to stop, so this is still the working.
            Command::Type(text) if self.is_declaring() && !was_declaring => self.working = text,
            Command::Act(action) => self.act(action),
            Command::Submit => self.act(self.submission()),
            Command::Type(text) => *self.field() = text,
            Command::Tap(_) if self.ignores_keys() => {}
            Command::Tap(tap) => tap.edit(self.field()),
            Command::StrayKey => self.ignores_keys_until = wall_clock() + TYPING_GAP,
            Command::LeaveField => browser::focus("main"),
            Command::Draft(draft) => {
                if let Some(address) = &draft {
                    match new_game(address, self.game.seed()) {
                        Ok(game) => (self.game, self.opened) = (game, address.clone()),
                        Err(problem) => self.refusal = Some(problem),
                    }
                }
                self.draft = draft;
            }
            Command::ShowRules => self.draft = Some(self.address()),
        }
    }

    fn until_due(&self) -> Option<Duration> {
        self.game.next_change()
    }

    fn frame(&mut self, _: Duration) -> bool {
        let (before, now) = (self.told_at, wall_clock());
        self.told_at = now;
        let seconds_shown = |play: &Self| play.game.contest().and_then(Contest::seconds_left);
        let (shown, mut passed) = (seconds_shown(self), now.saturating_sub(before));
        let mut has_changed = false;
        let worked = work_for_a_frame(|_| {
            if let Some(change) = self.game.pass(std::mem::take(&mut passed))? {
                self.follow(change);
                has_changed = true;
            }
            Ok::<_, SearchError>(self.game.next_change() == Some(Duration::ZERO))
        });
        if let Err(error) = worked {
            self.refusal = Some(error.into());
        }
        has_changed || shown != seconds_shown(self) || now.as_secs() != before.as_secs()
    }

    fn draw(&self, send: &Callback<Command>) -> Html {
        let stage = match self.game.stage() {
            Stage::Ready => setting_up::ready(self, send),
            Stage::Picking(board) => setting_up::picking(self, board, send),
            Stage::Choosing(chooser) => setting_up::choosing(self, chooser, send),
            Stage::Playing(contest) if contest.is_open() => contest::open(self, contest, send),
            Stage::Playing(contest) => contest::closed(self, contest, send),
        };
        html! {
            <>
                <div class="scoreline">
                    <p class="prompt" role="status">{self.game.prompt().or(self.game.finale())}</p>
                    <p class="rules">{self.game.rules_in_force()}</p>
                    <p class="score">for side in self.game.standings() { <span>{side}</span> }</p>
                </div>
                {stage}
                if let Some(draft) = &self.draft { {setting_up::rules_dialog(self, draft, send)} }
                <p class="unseen" role="status">{self.game.contest().map(contest::spoken)}</p>
            </>
        }
    }

    fn drawn(&mut self) {
        if std::mem::take(&mut self.wants_field) {
            browser::focus_field(FIELD);
        }
    }
}
