//! The guide that every front end shows under Info.

use super::{Line, Passage};
use crate::search::StrategySpec;

/// Some keys, and what they do.
pub type Keys = &'static [(&'static str, &'static str)];

/// The keys of the explorer.
pub const EXPLORER_KEYS: Keys = &[
    ("space", "pause, and resume"),
    ("+ - u", "sample more or fewer, or let it thin by itself"),
    ("0-9", "while still, type any sample rate"),
    ("c C", "continue after a hit, or on through every solution"),
    ("↑ ↓ Enter", "while still, pick an attempt and inspect it"),
    (".", "make one more attempt, and inspect it"),
    ("r", "reveal every solution"),
    ("x s", "change the mix and parameters, or the strategy"),
    ("v w", "race the strategies, or see where climbs stick"),
    ("n e l", "a new round, enter your own, or deal endlessly"),
    ("g", "play the game"),
];

/// The keys of the race.
pub const RACE_KEYS: Keys = &[
    ("space .", "pause and resume, or make one more attempt"),
    ("c", "race again, with the next seed"),
    ("t", "many trials, as curves"),
    ("n e", "a new round, or enter your own"),
    ("v w", "watch one search, or see where climbs stick"),
    ("g", "play the game"),
];

/// The keys of the landscape.
pub const LANDSCAPE_KEYS: Keys = &[
    ("space .", "pause and resume, or make one more climb"),
    ("n e", "a new round, or enter your own"),
    ("w v", "watch one search, or race the strategies"),
    ("g", "play the game"),
];

/// The keys that the explorer, the race and the landscape share.
pub const PACE_KEYS: Keys = &[
    ("b f a", "the Beeb's pace, flat out, or speed up again"),
    ("[ ]", "slower, faster"),
    ("m", "mute the bell"),
];

/// Rounds that are worth watching, each with the reason.
pub const ROUNDS_TO_TRY: [(&str, &str); 5] = [
    ("5 7 9 5 3 10 821", "just one solution"),
    ("3 5 6 7 7 10 759", "the 8BS author's puzzle: it has three"),
    ("3 6 25 50 75 100 952", "the famous one: try it flat out"),
    ("100 9 6 6 3 1 374", "solvable, but not in this notation"),
    ("1 3 7 10 25 50 831", "impossible"),
];

fn text(sentences: &str) -> Line {
    Line::Plain(sentences.to_owned())
}

fn term(term: &str, meaning: &str) -> Line {
    Line::Term(term.to_owned(), meaning.to_owned())
}

/// Lists of keys, as one section of the guide.
pub fn keys(lists: &[Keys]) -> Passage {
    Passage::new("Keys", lists.concat().into_iter().map(|(key, does)| term(key, does)))
}

/// The sections of the guide, with what a newcomer needs soonest at the top.
pub fn sections() -> Vec<Passage> {
    let reading = [
        text(
            "The letters p, m, t and d are plus, minus, times and divide. Numbers joined by letters \
             are a group, and are worked out first. Then the groups are joined by the signs + - and \
             *. Both go strictly from left to right.",
        ),
        term("8t4m5t2 + 25 * 9", "54, plus 25 is 79, times 9 is 711"),
        term("5t9 + 3 * 7p10 + 5", "45 + 3 is 48, times 17, plus 5: 821"),
    ];
    let words = [
        term(
            "Red, magenta",
            "positive, negative. A negative counts too: turn a subtraction round.",
        ),
        term("Void", "a division did not come out whole, so the attempt cannot count."),
        term("A Beeb", "a BBC Micro, on which the original made 7 attempts a second."),
        term("In reach", "a solution that the notation can write. Some need more brackets."),
        term("The verifier", "a second, exhaustive solver, which checks every hit."),
    ];
    let screen = [
        text(
            "The sample scrolls one attempt in five, and thins as the pace climbs unless you choose \
             a rate. Every attempt is compared with the target, whether it is shown or not. Pause, \
             and you can pick any row and see it worked out.",
        ),
        text(
            "The closest so far stands beside it, with any that are just as close. The bell rings \
             for each new closest within 10. The charts set what has happened against what exact \
             odds expect.",
        ),
        text(
            "At a hit the search stops. Continue, and it looks for a solution that it has not found \
             yet. It knows when none is left, or a round is impossible, and tells you.",
        ),
    ];
    let game = [
        text(
            "You get six tiles and a target from 100 to 999. Add, subtract, multiply and divide \
             your way to the target, using no tile twice and leaving out any that you like. Every \
             step must give a positive whole number. On television you have thirty seconds.",
        ),
        term("100 2 5 9 8 4 → 710", "100 × 8 − 9 × 5 × 2"),
    ];
    let search = [
        text(
            "A sensible program would try everything in order. This one guesses. It shuffles the \
             tiles and takes four of them 20 % of the time, five 40 % and six 40 %. It scatters \
             symbols in between, and sees what comes out. Then it forgets all that and guesses \
             again. Random brackets are awkward, hence the letters; division is seldom any use, so \
             d is rare.",
        ),
        text(
            "The idea, the notation and the bell come from a program of 8BS, a club for BBC Micro \
             users. It could take minutes. This one starts at its pace, and doubles that every two \
             and a half seconds.",
        ),
    ];
    let strategies = StrategySpec::built_in().into_iter().map(|it| term(it.name(), it.summary()));
    let underlines = text(
        "When a strategy builds on an earlier attempt, the sample underlines what it changed. A \
         tick, or \"kept\", means that it will build on this one in turn.",
    );
    let laboratory = [
        text(
            "Was 20/40/40 a good choice? Change the mix, and the exact odds change as you watch. Is \
             guessing better than learning from near misses? Race the strategies.",
        ),
        text(
            "Why does a search stick? Inspect lists an attempt's neighbours, which are one change \
             away; if none is nearer, it is a local optimum. The landscape shows where climbs end.",
        ),
    ];
    let thanks = text(
        "To the 8BS program for the search, to Mark Heath's recursive solver for the thorough way, \
         and to C. K. Hall's CountDn for the game and its spectrum.",
    );
    vec![
        Passage::new("Reading an attempt", reading),
        Passage::new("Words", words),
        Passage::new("What you see", screen),
        Passage::new("The game", game),
        Passage::new("The search", search),
        Passage::new("The strategies", strategies.chain([underlines])),
        Passage::new("The laboratory", laboratory),
        Passage::new("Thanks", [thanks]),
    ]
}
