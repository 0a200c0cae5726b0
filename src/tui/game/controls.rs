//! The game's controls: where each is, its key, and its line of help.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::LARGE_TILES;
use countdown_explorer::play::{Board, Chooser, Contest, Game, Phase, Settings, Stage};
use countdown_explorer::prose::grouped;
use countdown_explorer::search::BEEB_RATE;
use ratatui::layout::Rect;

use crate::tui::request::Request;
use crate::tui::widgets::Card;

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pick(usize),
    PickAny {
        large: bool,
    },
    PickTheRest,
    TurnOver,
    NextClock,
    NextOpponent,
    /// The spectrum itself.
    Spectrum,
    ChooseAny(Option<Difficulty>),
    Start,
    /// The text field itself.
    Field,
    TypeTile(usize),
    Type(char),
    Erase,
    Submit,
    Hint,
    Reveal,
    Explore,
    NextRound,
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
        Stage::Picking(board) => vec![picking(board), settings(game.settings)],
        Stage::Choosing(chooser) => vec![choosing(chooser), settings(game.settings)],
        Stage::Playing(contest) => playing(contest),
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

fn picking(board: &Board) -> Vec<Control> {
    let turn = if board.is_face_up() { "Face down" } else { "Face up" };
    let mut controls = row(
        17,
        [
            button('a', "Pick for me", Command::PickTheRest, "Pick the rest of the six at random."),
            button(
                'l',
                "Large",
                Command::PickAny { large: true },
                "Pick one from the top row: 25, 50, 75 or 100.",
            ),
            button('s', "Small", Command::PickAny { large: false }, "Pick a small one: 1 to 10."),
            button(
                'f',
                turn,
                Command::TurnOver,
                "Face up, you choose the very tiles that you want.",
            ),
        ],
    );
    controls.extend((0..Board::PLACES).map(|place| {
        let (area, help) = match place.checked_sub(LARGE_TILES.len()).map(|small| small as u16) {
            None => (Rect::new(27 + 7 * place as u16, 6, 5, 3), "Pick this large tile."),
            Some(small) => {
                (Rect::new(6 + 7 * (small / 2), 9 + 3 * (small % 2), 5, 3), "Pick this small tile.")
            }
        };
        let face = board.shown(place).map_or("?".to_owned(), |tile| tile.to_string());
        let help =
            if board.is_picked(place) && board.is_face_up() { "Put this tile back." } else { help };
        control(Command::Pick(place), area, face, help)
    }));
    controls
}

fn choosing(chooser: &Chooser) -> Vec<Control> {
    let of = |key, label, difficulty, help| Control {
        is_enabled: chooser.has(difficulty),
        ..button(key, label, Command::ChooseAny(Some(difficulty)), help)
    };
    let spectrum = "Click, or move with ← → (finely with - +). Enter starts the clock.";
    let mut controls = vec![control(Command::Spectrum, SPECTRUM, "", spectrum)];
    controls.extend(row(
        15,
        [
            of('e', "Easy", Difficulty::Easy, "Another target that contestants usually get."),
            of(
                'm',
                "Medium",
                Difficulty::Medium,
                "Another target that contestants get about half the time.",
            ),
            of('d', "Difficult", Difficulty::Hard, "Another target that contestants usually miss."),
            of(
                'i',
                "Impossible",
                Difficulty::Impossible,
                "Another target that cannot be made. It is off if there is none.",
            ),
            button('r', "Random", Command::ChooseAny(None), "Any target, as on television."),
        ],
    ));
    controls.extend(row(
        17,
        [
            button(
                't',
                "Type a target",
                Command::Field,
                "Type the target's digits, and then Enter.",
            ),
            button('s', "Start", Command::Start, "Start the clock on this target."),
            button('x', "Explorer", Command::Explore, "Watch the search on this round instead."),
            button('n', "New tiles", Command::NextRound, "Put these tiles back, and pick again."),
        ],
    ));
    controls
}

fn settings(settings: Settings) -> Vec<Control> {
    let clock = settings.clock.map_or("off".to_owned(), |clock| format!("{} s", clock.as_secs()));
    let opponent = match settings.opponent {
        None => "nobody".to_owned(),
        Some(BEEB_RATE) => "the Beeb".to_owned(),
        Some(rate) => format!("{} a second", grouped(rate.get())),
    };
    row(
        19,
        [
            button(
                'c',
                format!("Clock: {clock}"),
                Command::NextClock,
                "Lengthen the clock, or turn it off.",
            ),
            button(
                'v',
                format!("Versus: {opponent}"),
                Command::NextOpponent,
                "Set the pace of the search that you play against, or play alone.",
            ),
        ],
    )
}

fn playing(contest: &Contest) -> Vec<Vec<Control>> {
    let explore = |help| button('x', "Explorer", Command::Explore, help);
    let field = |label, help| vec![control(Command::Field, Rect::new(4, 6, 72, 3), label, help)];
    let typing = |keys: &str, help| {
        Vec::from_iter(keys.chars().map(|key| button(None, key, Command::Type(key), help)))
    };
    let erase = button(None, "Erase", Command::Erase, "Erase the last character.");
    let actions = |submit, help| {
        row(
            19,
            [
                button(None, submit, Command::Submit, help),
                button(
                    'h',
                    "Hint",
                    Command::Hint,
                    "Give away the next step of the simplest solution.",
                ),
                button('r', "Reveal", Command::Reveal, "Give up, and see the simplest solution."),
                explore("Give up, and watch the search on this round."),
            ],
        )
    };
    match contest.phase() {
        Phase::Over(_) => vec![row(
            19,
            [
                button('n', "Next round", Command::NextRound, "Pick six new tiles."),
                button(
                    'r',
                    "Reveal",
                    Command::Reveal,
                    "Show the simplest solution, and then each of the others.",
                ),
                explore("Watch the search on this round. Press g there to come back."),
            ],
        )],
        Phase::Declaring => vec![
            field(
                "Declare your number",
                "Type your number. Enter alone declares your working so far, or passes.",
            ),
            row(12, typing("1234567890", "Type this digit.").into_iter().chain([erase])),
            actions("Declare", "Declare this number or, with none, what your working comes to."),
        ],
        Phase::Thinking | Phase::Explaining(_) => {
            let round = contest.round();
            let tiles = round
                .tiles
                .iter()
                .enumerate()
                .map(|(at, tile)| button(None, tile, Command::TypeTile(at), "Type this tile."));
            vec![
                field(
                    "Your working",
                    "Type an expression or steps, then Enter. Esc frees the keys below.",
                ),
                row(12, tiles.chain(typing("+−×÷()", "Type this sign.")).chain([erase])),
                actions("Hand in", "Hand in your working, to be scored."),
            ]
        }
    }
}
