//! A round on its board, and giving one: by nine taps, or by typing it.

use countdown_explorer::app::Problem;
use countdown_explorer::game::{Entry, LARGE_TILES, Round, Tiles};
use yew::prelude::*;

use super::button::Button;
use super::form::{TextField, submitting};
use super::panel::Dialog;
use crate::browser;

/// A television round has six tiles and a target of three digits, so its ninth tap is the last.
const TARGET_DIGITS: usize = 3;

pub fn round_card(round: Round) -> Html {
    let tiles: Vec<_> = round.tiles.iter().map(u64::to_string).collect();
    slots(&tiles, &round.target.to_string())
}

/// Tiles and a target, any of which may still be blank.
pub fn slots(tiles: &[String], target: &str) -> Html {
    let tile = |tile: &String| {
        html! {
            <span class={classes!("tile", tile.is_empty().then_some("blank"))} style={fit(tile)}>
                {tile}
            </span>
        }
    };
    let spoken = format!("Tiles {}. Target {target}.", tiles.join(", "));
    html! {
        <div class="round" role="img" aria-label={spoken}>
            {for tiles.iter().map(tile)}
            <span class="target" style={fit(target)}>{target}</span>
        </div>
    }
}

/// Tells the style sheet how many digits must fit.
pub fn fit(number: &str) -> String {
    format!("--digits: {}", number.len().max(3))
}

pub fn entry_dialog(
    onenter: Callback<Entry>,
    refusal: Option<Problem>,
    onclose: Callback<()>,
) -> Html {
    html! {
        <Dialog key="round" title="Enter a round" {onclose}>
            <RoundEntry {onenter} {refusal} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    pub onenter: Callback<Entry>,
    /// Why the last entry was not taken.
    #[prop_or_default]
    pub refusal: Option<Problem>,
    /// A round to start from, so that it can be mended.
    #[prop_or_default]
    pub mistaken: Option<Entry>,
}

#[derive(Clone)]
pub enum Input {
    Tap(Tap),
    Type(String),
    Enter,
}

#[derive(Clone, Copy)]
pub enum Tap {
    Tile(u64),
    Digit(u64),
    /// Goes from the tiles to the target, or back.
    Equals,
    Erase,
}

/// The keypad edits the same line that can be typed, so neither loses the other's work.
pub struct RoundEntry {
    text: String,
    /// Whether the target has been entered before, so that a digit starts another.
    is_target_finished: bool,
    problem: Option<Problem>,
}

impl Component for RoundEntry {
    type Message = Input;
    type Properties = EntryProps;

    fn create(context: &Context<Self>) -> Self {
        let text = context.props().mistaken.map(|it| Draft::of(it).line()).unwrap_or_default();
        Self { text, is_target_finished: true, problem: None }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let is_entered = match input {
            Input::Type(text) => {
                self.text = text;
                false
            }
            Input::Tap(tap) => self.tap(tap),
            Input::Enter => true,
        };
        (self.is_target_finished, self.problem) = (is_entered, None);
        if is_entered {
            match self.text.trim_end_matches([' ', '=']).parse::<Entry>() {
                Ok(entry) => context.props().onenter.emit(entry),
                Err(error) => self.problem = Some(Problem::new(error.with_hint())),
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|input| input);
        let Draft { mut tiles, target } = Draft::read(&self.text);
        // Other words are for the message to explain, and would not fit on a tile.
        tiles.retain(|tile| tile.parse::<u64>().is_ok());
        let prompt = match (tiles.len(), &target) {
            (_, Some(_)) => "Now tap the target",
            (0..=1, None) => "Tap six tiles",
            (_, None) => "More tiles, or = for the target",
        };
        let blanks = if target.is_some() { 0 } else { Tiles::USUAL };
        tiles.resize(tiles.len().clamp(blanks, Tiles::MAX), String::new());
        let problem = self.problem.as_ref().or(context.props().refusal.as_ref());
        html! {
            <div class="entry">
                {slots(&tiles, target.as_deref().unwrap_or_default())}
                <p class="prompt" role="status">{prompt}</p>
                {keypad(target.is_some(), &send.reform(Input::Tap))}
                <form class="with-button" onsubmit={submitting(&send, Input::Enter)}>
                    <TextField
                        name="round"
                        label="Or type the tiles and the target"
                        example="100 2 5 9 8 4 710"
                        text={self.text.clone()}
                        problem={problem.cloned()}
                        oninput={send.reform(Input::Type)}
                    />
                    {Button::submit("Go").primary().draw()}
                </form>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            browser::focus_field("#round");
        }
    }
}

impl RoundEntry {
    /// Edits the line, and says whether that has completed a television round.
    fn tap(&mut self, tap: Tap) -> bool {
        let mut draft = Draft::read(&self.text);
        match (tap, &mut draft.target) {
            (Tap::Tile(tile), target) => {
                draft.tiles.push(tile.to_string());
                *target = (draft.tiles.len() == Tiles::USUAL).then(String::new);
            }
            (Tap::Digit(digit), Some(target)) if !self.is_target_finished => {
                *target += &digit.to_string();
            }
            (Tap::Digit(digit), target) => *target = Some(digit.to_string()),
            (Tap::Equals, target) => *target = target.is_none().then(String::new),
            (Tap::Erase, Some(target)) if !target.is_empty() => _ = target.pop(),
            (Tap::Erase, target) => (*target, _) = (None, draft.tiles.pop()),
        }
        self.text = draft.line();
        matches!(tap, Tap::Digit(_))
            && draft.tiles.len() == Tiles::USUAL
            && draft.target.is_some_and(|target| target.len() == TARGET_DIGITS)
    }
}

/// A line that may not be a whole round yet.
struct Draft {
    tiles: Vec<String>,
    /// `None` while the keypad gives tiles.
    target: Option<String>,
}

impl Draft {
    fn of(Entry { tiles, target }: Entry) -> Self {
        let target = target.map(|target| target.to_string()).unwrap_or_default();
        Self { tiles: tiles.iter().map(u64::to_string).collect(), target: Some(target) }
    }

    fn read(line: &str) -> Self {
        let words = |text: &str| {
            text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
        };
        match (line.split_once('='), line.parse::<Entry>()) {
            (Some((tiles, target)), _) => {
                Self { tiles: words(tiles), target: Some(target.trim().to_owned()) }
            }
            (None, Ok(entry)) if entry.target.is_some() => Self::of(entry),
            (None, _) => Self { tiles: words(line), target: None },
        }
    }

    fn line(&self) -> String {
        let target = self.target.as_ref().map(|target| format!(" = {target}"));
        self.tiles.join(" ") + &target.unwrap_or_default()
    }
}

/// The small tiles turn into digits for the target, so that a thumb finds them where they were.
fn keypad(wants_target: bool, send: &Callback<Tap>) -> Html {
    let tile = |tile: u64| Button::new(tile.to_string(), send, Tap::Tile(tile));
    let digit = |digit: u64| Button::new(digit.to_string(), send, Tap::Digit(digit)).class("digit");
    let small = |number| if wants_target { digit(number % 10) } else { tile(number) }.draw();
    let equals = Button::new("=", send, Tap::Equals).spoken("Target").chosen(wants_target);
    html! {
        <div class="keypad">
            {for LARGE_TILES.map(|large| tile(large).open(!wants_target).draw())}
            {Button::new("←", send, Tap::Erase).spoken("Erase").class("erase").draw()}
            {for (1..=10).map(small)}
            {equals.class("equals").draw()}
        </div>
    }
}
