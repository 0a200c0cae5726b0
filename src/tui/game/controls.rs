//! The game's controls: where each is, its key, and its line of help.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::LARGE_TILES;
use countdown_explorer::play::{Action, Board, Contest, Game, Phase, Size, Stage, Tap};
use ratatui::layout::Rect;

use crate::tui::request::Request;
use crate::tui::widgets::Card;

/// What a control does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    /// The spectrum itself.
    Spectrum,
    /// The text field itself.
    Field,
    /// A key of the keypad, and its place, since two tiles may be alike.
    Tap(usize, Tap),
    Submit,
    Leave(Request),
}

pub struct Control {
    pub command: Command,
    pub area: Rect,
    pub key: Option<char>,
    pub label: String,
    pub help: &'static str,
    pub is_enabled: bool,
}

pub const SPECTRUM: Rect = Rect::new(2, 5, 75, 6);

fn control(command: Command, area: Rect, label: impl ToString, help: &'static str) -> Control {
    Control { command, area, key: None, label: label.to_string(), help, is_enabled: true }
}

fn button(
    key: impl Into<Option<char>>,
    label: impl ToString,
    command: Command,
    help: &'static str,
) -> Control {
    Control { key: key.into(), ..control(command, Rect::ZERO, label, help) }
}

/// Lays buttons out in the middle of row `y`.
fn row(y: u16, buttons: impl IntoIterator<Item = Control>) -> Vec<Control> {
    let width = |button: &Control| {
        button.label.chars().count() as u16 + if button.key.is_some() { 4 } else { 2 }
    };
    let mut buttons = Vec::from_iter(buttons);
    let mut x =
        Card::AREA.width.saturating_sub(buttons.iter().map(|it| width(it) + 1).sum::<u16>() - 1)
            / 2;
    for button in &mut buttons {
        button.area = Rect::new(x, y, width(button), 1);
        x += width(button) + 1;
    }
    buttons
}

/// The controls that are on the screen now. The first has the focus when a stage begins.
pub fn of(game: &Game) -> Vec<Control> {
    let mut rows = match game.stage() {
        Stage::Picking(_) => vec![picking(game), settings(game)],
        Stage::Choosing(_) => vec![choosing(game), settings(game)],
        Stage::Playing(contest) => playing(game, contest),
    };
    rows.push(row(
        23,
        [
            button(
                'o',
                "Options",
                Command::Leave(Request::Options),
                "Go to Options. The game waits for you.",
            ),
            button(
                '?',
                "Info",
                Command::Leave(Request::Info),
                "Read about the game and the search.",
            ),
            button('q', "Quit", Command::Leave(Request::Quit), "Leave, and print the score."),
        ],
    ));
    rows.into_iter().flatten().collect()
}

fn action(game: &Game, key: impl Into<Option<char>>, action: Action) -> Control {
    let (label, help, is_enabled) =
        (game.label(&action), game.help(&action), game.allows(&action).is_ok());
    Control { is_enabled, ..button(key, label, Command::Act(action), help) }
}

fn actions<const N: usize>(game: &Game, keys: [(char, Action); N]) -> [Control; N] {
    keys.map(|(key, it)| action(game, key, it))
}

fn picking(game: &Game) -> Vec<Control> {
    let mut controls = row(
        17,
        actions(
            game,
            [
                ('a', Action::PickTheRest),
                ('l', Action::PickAny(Size::Large)),
                ('s', Action::PickAny(Size::Small)),
                ('f', Action::TurnOver),
            ],
        ),
    );
    controls.extend((0..Board::PLACES).map(|place| {
        let area = match place.checked_sub(LARGE_TILES.len()).map(|small| small as u16) {
            None => Rect::new(27 + 7 * place as u16, 6, 5, 3),
            Some(small) => Rect::new(6 + 7 * (small / 2), 9 + 3 * (small % 2), 5, 3),
        };
        Control { area, ..action(game, None, Action::Pick(place)) }
    }));
    controls
}

fn choosing(game: &Game) -> Vec<Control> {
    let spectrum = "Click, or move with ← → (finely with - +). Enter starts the clock.";
    let mut controls = vec![control(Command::Spectrum, SPECTRUM, "", spectrum)];
    let difficulties = Difficulty::ALL.map(Some).into_iter().chain([None]);
    controls.extend(row(
        15,
        "emdir".chars().zip(difficulties).map(|(key, it)| action(game, key, Action::ChooseAny(it))),
    ));
    let typed = Control {
        command: Command::Field,
        ..action(game, 't', Action::ChooseTyped(String::new()))
    };
    let others =
        actions(game, [('s', Action::Start), ('x', Action::Explore), ('n', Action::NextRound)]);
    controls.extend(row(17, [typed].into_iter().chain(others)));
    controls
}

fn settings(game: &Game) -> Vec<Control> {
    row(19, actions(game, [('c', Action::NextClock), ('v', Action::NextOpponent)]))
}

fn playing(game: &Game, contest: &Contest) -> Vec<Vec<Control>> {
    let closed = |first| {
        vec![row(19, actions(game, [first, ('r', Action::Reveal), ('x', Action::Explore)]))]
    };
    let (submit, help) = match contest.phase() {
        Phase::Over(_) => return closed(('n', Action::NextRound)),
        Phase::Waiting(_) => return closed(('s', Action::StopOpponent)),
        Phase::Declaring => (
            Action::Declare { number: String::new(), working: String::new() },
            "Type your number. Enter alone declares your working so far, or passes.",
        ),
        Phase::Thinking | Phase::Explaining(_) => (
            Action::HandIn(String::new()),
            "Type an expression or steps, then Enter. Esc frees the keys below.",
        ),
    };
    let keypad = contest.keypad().into_iter().enumerate();
    let submit = Control { command: Command::Submit, ..action(game, None, submit) };
    let others =
        actions(game, [('h', Action::Hint), ('r', Action::Reveal), ('x', Action::Explore)]);
    vec![
        vec![control(Command::Field, Rect::new(4, 6, 72, 3), contest.field_title(), help)],
        row(12, keypad.map(|(place, tap)| button(None, tap, Command::Tap(place, tap), tap.help()))),
        row(19, [submit].into_iter().chain(others)),
    ]
}
