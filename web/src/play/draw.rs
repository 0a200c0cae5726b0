//! Each stage of the game, as it is laid out.

use countdown_explorer::app::{Link, Problem, ViewName};
use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::{LARGE_TILES, Target};
use countdown_explorer::play::{
    Action, Board, Chooser, Contest, Game, Phase, PlayError, Size, Stage, Tap,
};
use countdown_explorer::prose::Passage;
use countdown_explorer::prose::game::SCORING;
use countdown_explorer::search::StrategySpec;
use yew::prelude::*;

use super::{Command, Play, is_declaring};
use crate::browser::seed_of_the_day;
use crate::widgets::{
    Button, CopyLink, Form, FormDialog, More, NumberField, TextField, alert, counts_and_ranges,
    fit, house_rules, in_force, line, panel, passage, round_card, scrolling, slots, spectrum,
    submitting,
};

/// The clock is a ring of this many lamps, which go out one by one.
const LAMPS: u64 = 30;

impl Play {
    pub fn draw(&self, game: &Game, send: &Callback<Command>) -> Html {
        let screen = Screen { play: self, game, send };
        let (class, stage) = match game.stage() {
            Stage::Ready => ("picking", screen.ready()),
            Stage::Picking(board) => ("picking", screen.picking(board)),
            Stage::Choosing(chooser) => ("choosing", screen.choosing(chooser)),
            Stage::Playing(contest) if contest.is_open() => ("contest", screen.contest(contest)),
            Stage::Playing(contest) => ("result", screen.result(contest)),
        };
        let is_open = game.contest().is_some_and(Contest::is_open);
        let (terms, seed) =
            (Link::of(ViewName::Play).with_game_settings(&game.settings), game.seed());
        let check =
            move |draft: Link| draft.game_settings().and_then(|it| Ok(it.admit_game(seed)?)).err();
        let total = (class == "result").then(|| game.score().to_string());
        let set_rules = send.reform(Command::SetRules);
        html! {
            <>
                <div class="scoreline">
                    <h2>{game.round_title()}</h2>
                    <p class="prompt" role="status">{game.prompt().or(game.finale()).or(total)}</p>
                    <p class="score">for side in game.standings() { <span>{side}</span> }</p>
                    // The clock must not run out behind it, so each phase has its own.
                    <More key={format!("{:?}", game.contest().map(Contest::phase))}>{screen.more(is_open)}</More>
                </div>
                if is_open {
                    {game.rules_in_force().map(|rules| html! { <p class="rules">{rules}</p> })}
                } else {
                    {in_force(&set_rules.reform(Some), terms.in_force())}
                    {alert(self.refusal.as_ref())}
                }
                <div key={class} {class}>{stage}</div>
                if self.shows_rules {
                    <FormDialog title="Rules" link={terms} fields={rules as fn(&Form) -> Html} {check} onclose={set_rules} />
                }
                <p class="unseen" role="status">{game.contest().map(spoken)}</p>
            </>
        }
    }
}

fn rules(form: &Form) -> Html {
    let large = counts_and_ranges(0, LARGE_TILES.len());
    let strategies = StrategySpec::built_in().into_iter().skip(1);
    html! {
        <>
            {form.choice("difficulty", "Difficulty of a deal", "any", Difficulty::ALL)}
            {form.choice("large", "Large tiles in a deal", "usual", large)}
            {form.number("from", "Targets from", "usual")}
            {form.number("to", "Targets up to", "usual")}
            {house_rules(form)}
            {form.choice("strategy", "The search's strategy", "blind", strategies)}
        </>
    }
}

/// What a screen reader says as a round starts, and as it ends.
fn spoken(contest: &Contest) -> String {
    let boxes = [contest.player_box(), contest.opponent_box(), contest.answer_box()];
    match contest.is_over() {
        false => contest.round().to_string(),
        true => Vec::from_iter(boxes.into_iter().flatten().map(|it| it.title)).join(". "),
    }
}

struct Screen<'a> {
    play: &'a Play,
    game: &'a Game,
    send: &'a Callback<Command>,
}

impl Screen<'_> {
    fn button(&self, action: Action) -> Button {
        let game = self.game;
        Button::new(game.label(&action), self.send, Command::Act(action.clone()))
            .key(game.key(&action))
            .help(game.help(&action))
            .open(game.allows(&action).is_ok())
    }

    fn buttons<const N: usize>(&self, actions: [Action; N]) -> Html {
        actions.into_iter().map(|action| self.button(action).draw()).collect()
    }

    fn rules_button(&self) -> Html {
        Button::new("Rules", self.send, Command::ShowRules).key('o').draw()
    }

    /// Whatever costs a round or the score is here, where no stray tap can reach it.
    fn more(&self, is_open: bool) -> Html {
        let game = self.game;
        let scorecard = game.scorecard();
        html! {
            <>
                <p>{SCORING}</p>
                if game.score().rounds > 0 { <h3>{&scorecard.title}</h3>{passage(&scorecard)} }
                <div class="buttons">
                    if is_open {
                        {self.buttons([Action::Reveal, Action::Explore])}
                    } else {
                        {self.rules_button()}
                        {self.button(Action::DealDay(seed_of_the_day())).draw()}
                    }
                    if let Some(invitation) = game.invitation() {
                        <CopyLink label="For a friend" link={Link::inviting(&invitation).to_string()} />
                    }
                    {Button::new("New game", self.send, Command::NewGame).help("Start again from no points.").draw()}
                </div>
            </>
        }
    }

    /// The clock and the opponent, with its record and the points that there are to play for.
    fn terms(&self) -> Html {
        html! {
            <>
                <div class="buttons terms">{self.buttons([Action::NextClock, Action::NextOpponent])}</div>
                <p class="note"><span class="record">{self.game.opponent_record()}</span>{SCORING}</p>
            </>
        }
    }

    /// Before a round that is set, and still hidden.
    fn ready(&self) -> Html {
        html! {
            <>
                {slots(&vec![String::new(); self.game.settings.tiles.get()], "")}
                <div class="buttons leading">{self.button(Action::Deal).primary().draw()}</div>
                {self.terms()}
                if self.game.score().rounds == 0 {
                    <p class="note">{"Share this page's address, and a friend gets the same rounds."}</p>
                }
            </>
        }
    }

    fn picking(&self, board: &Board) -> Html {
        let mut picked: Vec<_> = board.picked().map(|tile| tile.to_string()).collect();
        picked.resize(board.hand_size().get(), String::new());
        let tiles = |size| {
            let places = (0..Board::PLACES).filter(move |&place| Size::at(place) == size);
            places
                .map(|place| self.button(Action::Pick(place)).chosen(board.is_picked(place)).draw())
        };
        html! {
            <>
                {slots(&picked, "")}
                <div class="pool">
                    <div role="group" aria-label="Large tiles">{for tiles(Size::Large)}</div>
                    <div role="group" aria-label="Small tiles">{for tiles(Size::Small)}</div>
                </div>
                <div class="buttons leading">
                    {self.button(Action::Deal).primary().draw()}
                    {self.button(Action::DealDay(seed_of_the_day())).draw()}
                </div>
                <div class="buttons picks">
                    {self.buttons([Action::PickAny(Size::Large), Action::PickAny(Size::Small), Action::PickTheRest])}
                    {self.buttons([Action::TurnOver, Action::NextHandSize])}
                    {self.rules_button()}
                </div>
                {self.terms()}
            </>
        }
    }

    fn choosing(&self, chooser: &Chooser) -> Html {
        let choose =
            self.send.reform(|it: Target| Command::Act(Action::ChooseTyped(it.to_string())));
        let (typed, send) = (choose.clone(), self.send.clone());
        let take = move |text: String| {
            typed.emit(text.trim().parse().map_err(|_| Problem::from(PlayError::NotATarget))?);
            send.emit(Command::Focus("main"));
            Ok(())
        };
        let another =
            |it: Difficulty| self.button(Action::ChooseAny(Some(it))).class(it.name()).draw();
        let colour = chooser.difficulty().map(Difficulty::name);
        html! {
            <>
                {round_card(chooser.round())}
                {spectrum(chooser.spectrum(), Some(chooser.round().target), choose)}
                <p class={classes!("description", colour)} role="status">{chooser.description()}</p>
                <div class="buttons difficulties">
                    {for Difficulty::ALL.map(another)}
                    {self.button(Action::ChooseAny(None)).draw()}
                </div>
                <div class="buttons leading">
                    {self.button(Action::Start).primary().draw()}
                    {self.buttons([Action::NextRound, Action::Explore])}
                </div>
                <NumberField name="answer" label="Type a target" {take} />
                {self.terms()}
            </>
        }
    }

    fn contest(&self, contest: &Contest) -> Html {
        let (Self { play, game, send }, round) = (self, contest.round());
        let (keypad, running) = (contest.keypad(), contest.running_value(&play.working));
        let key = |tap: Tap| Button::new(tap.to_string(), send, Command::Tap(tap)).help(tap.help());
        let tile = |(&tile, &is_used): (&u64, &bool)| {
            html! {
                <div class={is_used.then_some("used")} style={fit(&tile.to_string())}>
                    {key(Tap::Tile(tile)).open(keypad.contains(&Tap::Tile(tile))).draw()}
                </div>
            }
        };
        let others = keypad.iter().filter_map(|&tap| match tap {
            Tap::Tile(_) => None,
            Tap::Erase | Tap::EraseDigit => Some(key(tap).class("erase").draw()),
            _ => Some(key(tap).draw()),
        });
        let is_declaring = is_declaring(game);
        let (text, oninput) = match is_declaring {
            true => (&play.declaration, send.reform(Command::TypeDeclaration)),
            false => (&play.working, send.reform(Command::TypeWorking)),
        };
        // With nothing typed, Declare would give the round up.
        let has_text = !(play.working.trim().is_empty() && play.declaration.trim().is_empty());
        let action = game.submission("", "");
        let submit =
            Button::new(game.label(&action), send, Command::Submit).help(game.help(&action));
        let target = round.target.to_string();
        html! {
            <>
                <div class="studio">
                    {clock(contest)}
                    <p class="goal" style={fit(&target)}><span class="unseen">{"Target "}</span>{target}</p>
                </div>
                <div class="rack" role="group" aria-label="Tiles">
                    {for round.tiles.iter().zip(&running.used).map(tile)}
                </div>
                <div class="signs" role="group" aria-label="Keypad">
                    {for others}
                    if !is_declaring { {self.button(Action::Hint).class("hint").draw()} }
                </div>
                <form class="with-button answer" onsubmit={submitting(send, Command::Submit)}>
                    <TextField name="answer" label={contest.field_title()} rows=1 numeric={is_declaring} text={text.clone()} {oninput} />
                    {submit.open(has_text).primary().draw()}
                </form>
                <div class="remarks" role="group" aria-label="Remarks" tabindex="0">
                    {alert(play.refusal.as_ref())}
                    <div class="running passage">
                        if is_declaring { <p>{&play.working}</p> }
                        if play.refusal.is_none() { {for running.remarks.iter().map(line)} }
                    </div>
                    <div class="hints" role="log" aria-label="Hints">
                        for hint in contest.hints() { <p>{hint}</p> }
                    </div>
                    <p class="note">{contest.opponent_status()}</p>
                </div>
            </>
        }
    }

    fn result(&self, contest: &Contest) -> Html {
        let game = self.game;
        let notice = |class, name, notice: Option<Passage>| {
            notice.map(|it| panel(class, it.title.clone(), scrolling(name, passage(&it))))
        };
        let revealed = contest.revealed().map(|(turn, _)| turn + 1);
        let next =
            if contest.phase() == Phase::Waiting { Action::StopOpponent } else { Action::Deal };
        html! {
            <>
                {round_card(contest.round())}
                // Being made anew, it scrolls back to the top, where a revealed answer comes.
                <div key={revealed.unwrap_or(0)} class={classes!("notices", revealed.map(|_| "revealing"))}>
                    {notice("yellow", "Your answer", contest.player_box())}
                    {notice("magenta", "The search's answer", contest.opponent_box())}
                    {notice("scorecard cyan", "The match", game.finale().map(|_| game.scorecard()))}
                    {notice("green", "The best answer", contest.answer_box())}
                </div>
                <div class="buttons onward">
                    {self.button(next).primary().draw()}
                    {self.buttons([Action::NextRound, Action::Reveal, Action::Explore])}
                </div>
            </>
        }
    }
}

fn clock(contest: &Contest) -> Option<Html> {
    let (left, whole) = (contest.seconds_left()?, contest.settings().clock?);
    let lit = (left * LAMPS).div_ceil(whole.as_secs().max(1));
    let lamp = |place: u64| {
        let transform = format!("rotate({})", (place * 360 + 180) / LAMPS);
        let class = (place >= LAMPS - lit).then_some("lit");
        html! { <rect {class} x="-3.2" y="-49" width="6.4" height="11" rx="0.8" {transform} /> }
    };
    let colour = if contest.is_nearly_up() { "red" } else { "cyan" };
    Some(html! {
        <div class={classes!("clock", colour)} role="timer" aria-label="Seconds left">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">{for (0..LAMPS).map(lamp)}</svg>
            <span style={fit(&left.to_string())}>{left}</span>
        </div>
    })
}
