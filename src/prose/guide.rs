//! The guide that every front end shows under Info. Each adds its own keys.

/// A part of the guide.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    /// Its heading.
    pub heading: &'static str,
    /// What it says.
    pub paragraphs: &'static [Paragraph],
}

/// A paragraph of the guide.
#[derive(Clone, Copy, Debug)]
pub enum Paragraph {
    /// Sentences.
    Text(&'static str),
    /// An example or a word, and what it means.
    Entry(&'static str, &'static str),
}

use Paragraph::{Entry, Text};

/// Rounds that are worth watching, each with the reason.
pub const ROUNDS_TO_TRY: [(&str, &str); 5] = [
    ("5 7 9 5 3 10 821", "just one solution"),
    ("3 5 6 7 7 10 759", "the 8BS author's puzzle: it has three"),
    ("3 6 25 50 75 100 952", "the famous one: try it flat out"),
    ("100 9 6 6 3 1 374", "solvable, but not in this notation"),
    ("1 3 7 10 25 50 831", "impossible"),
];

/// The guide, with what a newcomer needs soonest at the top.
pub const SECTIONS: [Section; 7] = [
    Section {
        heading: "Reading an attempt",
        paragraphs: &[
            Text(
                "The letters p, m, t and d are plus, minus, times and divide. Numbers joined by \
                 letters are a group, and are worked out first. Then the groups are joined by the \
                 signs + - and *. Both go strictly from left to right.",
            ),
            Entry("8t4m5t2 + 25 * 9", "54, plus 25 is 79, times 9 is 711"),
            Entry("5t9 + 3 * 7p10 + 5", "45 + 3 is 48, times 17, plus 5: 821"),
        ],
    },
    Section {
        heading: "Words",
        paragraphs: &[
            Entry(
                "Red, magenta",
                "positive, negative. A negative counts too: turn a subtraction round.",
            ),
            Entry("Void", "a division did not come out whole, so the attempt cannot count."),
            Entry("A Beeb", "a BBC Micro, on which the original made 7 attempts a second."),
            Entry("In reach", "a solution that the notation can write. Some need more brackets."),
            Entry("The verifier", "a second, exhaustive solver, which checks every hit."),
        ],
    },
    Section {
        heading: "What you see",
        paragraphs: &[
            Text(
                "The sample scrolls one attempt in five, to begin with. Every attempt is compared \
                 with the target, whether it is shown or not. Pause, and you can pick any row and \
                 see it worked out.",
            ),
            Text(
                "The closest so far stands beside it, with any alternatives that are as close. \
                 The bell rings for each new closest within 10. The charts set what has happened \
                 against what exact odds expect.",
            ),
            Text(
                "At a hit the search stops. Continue, and it looks for a solution that it has not \
                 found yet. It knows when none is left, or a round is impossible, and tells you.",
            ),
        ],
    },
    Section {
        heading: "The game",
        paragraphs: &[
            Text(
                "You get six tiles and a target from 100 to 999. Add, subtract, multiply and \
                 divide your way to the target, using no tile twice and leaving out any that you \
                 like. Every step must give a positive whole number. On television you have \
                 thirty seconds.",
            ),
            Entry("100 2 5 9 8 4 → 710", "100 × 8 − 9 × 5 × 2"),
        ],
    },
    Section {
        heading: "The search",
        paragraphs: &[
            Text(
                "A sensible program would try everything in order. This one guesses. It shuffles \
                 the tiles and takes four of them 20 % of the time, five 40 % and six 40 %. It \
                 scatters symbols in between, and sees what comes out. Then it forgets all that \
                 and guesses again. Random brackets are awkward, hence the letters; division is \
                 seldom any use, so d is rare.",
            ),
            Text(
                "The idea, the notation and the bell come from a program of 8BS, a club for BBC \
                 Micro users. It could take minutes. This one starts at its pace, and doubles \
                 that every two and a half seconds.",
            ),
        ],
    },
    Section {
        heading: "The laboratory",
        paragraphs: &[Text(
            "Was 20/40/40 a good choice? Change the mix of lengths and symbols, and the exact odds \
             change as you watch. Is guessing better than churning through everything, or than \
             learning from near misses? Change the strategy, or race them all.",
        )],
    },
    Section {
        heading: "Thanks",
        paragraphs: &[Text(
            "To the 8BS program for the search, to Mark Heath's recursive solver for the thorough \
             way, and to C. K. Hall's CountDn for the game and its spectrum.",
        )],
    },
];
