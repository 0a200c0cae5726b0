//! The rules by which text is passed over: markup, asides, remarks, labels and the numbers of a list.
//!
//! Each function is given the rest of the text, and gives the length of what that starts with.

use super::vocabulary::{TokenKind, is_digit, is_space, plain, starting_phrase, word_or_sign};

/// The commands that change only how a formula looks.
const LATEX: &str = "boxed fbox text textbf mathbf mathrm displaystyle left right big bigl bigr \
    Big Bigl Bigr quad qquad ( ) [ ] , ; : !";

/// The tags that a language model's output comes in. Others, such as `<sup>`, may mean something.
const TAGS: [&str; 7] = ["<answer>", "</answer>", "<s>", "</s>", "<eos>", "<pad>", "<end_of_turn>"];

/// The ends of a list of steps that is pasted from a program.
const LIST_ENDS: [&str; 4] = ["[\"", "\"]", "['", "']"];

/// Words for numbers. They are not read, but a sentence that has one is no mere remark. Those that
/// are also articles, or common in another of these languages, are left out.
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve twenty \
    fifty seventy hundred deux trois quatre cinq sept huit neuf dix vingt cinquante soixante cent \
    eins zwei drei vier fünf sechs sieben acht neun zehn fünfzig hundert dos tres cuatro cinco seis \
    siete ocho nueve diez cincuenta cien tre quattro cinque sette otto nove dieci cinquanta cento \
    dois três quatro sete oito dez cem twee drie vijf zes zeven negen tien honderd iki üç dört beş \
    altı yedi sekiz dokuz elli yüz два три четыре пять шесть семь восемь девять десять сто";

/// Words for operations, beside those that are read.
const OPERATION_WORDS: &str = "double doubled twice half halve halved triple square squared cubed \
    root quarter difference factorial added adding subtracted subtracting multiplied multiplying \
    divide divided dividing moins fois divisé ajoute ajouter mal durch geteilt más menos vezes meno \
    diviso keer artı eksi çarpı bölü плюс минус";

/// Chinese and Japanese put no spaces round their numbers and operations.
const NUMBER_CHARACTERS: &str = "二三四五六七八九十百千";
const OPERATION_CHARACTERS: &str = "加减減乘除足引掛割";

/// Words that show a sentence to be in English.
const COMMON_ENGLISH: &str = "the that this it not all you can close closest best sorry";

/// What a number can count without being part of the working, as in `2 away`.
const COUNTED: [&str; 7] = ["away", "point", "points", "numbers", "tiles", "way", "solution"];

/// What means nothing wherever it stands.
pub(super) fn markup(text: &str) -> Option<usize> {
    match text.chars().next()? {
        '\\' => latex(text),
        '<' => starting_phrase(text, &TAGS).or_else(|| special_token(text)),
        '[' => starting_phrase(text, &LIST_ENDS),
        '"' | '\'' => starting_phrase(text, &LIST_ENDS).or(Some(1)),
        // LaTeX lines its formulas up with `&`, but before an operand it may be "and".
        '&' if !text[1..].trim_start().starts_with(|c| is_digit(c) || c == '(') => Some(1),
        '`' => Some(code_fence(text).unwrap_or(1)),
        c => "$“”„‘’«»✓✔✅🎉".contains(c).then_some(c.len_utf8()),
    }
}

/// One of [`LATEX`], a space, or either end of an environment, such as `\begin{align*}`.
fn latex(text: &str) -> Option<usize> {
    let letters = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text[1..].split_at_checked(letters.max(1))?;
    if matches!(name, "begin" | "end") {
        let is_in_name = |c: char| c.is_ascii_alphabetic() || c == '*';
        let rest = rest.strip_prefix('{')?.trim_start_matches(is_in_name).strip_prefix('}')?;
        return Some(text.len() - rest.len());
    }
    (name == " " || is_listed(name, LATEX)).then_some(1 + name.len())
}

fn is_listed(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

/// `<|im_end|>`, and its like.
fn special_token(text: &str) -> Option<usize> {
    let is_bar = |c| plain(c) == '|';
    let name = text[1..].strip_prefix(is_bar)?;
    let rest = name.trim_start_matches(|c: char| c.is_alphabetic() || matches!(c, '_' | '▁'));
    Some(text.len() - rest.strip_prefix(is_bar)?.strip_prefix('>')?.len())
}

/// Three backticks and the name of a language, which end their line.
fn code_fence(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("```")?.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    rest.starts_with(['\r', '\n']).then_some(text.len() - rest.len())
}

/// A line that is ruled under a sum.
pub(super) fn ruled_line(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(['-', '=', '_', '*']);
    Some(text.len() - rest.len()).filter(|&length| length >= 3 && ends_line(rest))
}

pub(super) fn ends_line(text: &str) -> bool {
    text.trim_start_matches(is_space).chars().next().is_none_or(|c| plain(c) == '\n')
}

/// `(left: 21 25)` or `(2 away)`.
pub(super) fn aside(text: &str) -> Option<usize> {
    const WORDS: [&str; 6] = ["left", "remaining", "away", "off", "exact", "correct"];
    let word = text.strip_prefix('(')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let after = &word[starting_phrase(word, &WORDS)?..];
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit() || " :,./-".contains(c));
    Some(text.len() - rest.strip_prefix(')')?.len())
}

/// The `1 away` of `825-14=811, 1 away`.
pub(super) fn count(text: &str) -> Option<usize> {
    let noun = text.trim_start_matches(is_digit).strip_prefix(' ')?;
    Some(text.len() - noun.len() + starting_phrase(noun, &COUNTED)?)
}

/// The 8 of the label `8 lots of:`, whose words may be an operation.
pub(super) fn quantity(label: &str) -> Option<u64> {
    label.split_once(' ').filter(|_| count(label).is_none())?.0.parse().ok()
}

/// What a piece of prose could be to a working.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Number,
    Operation,
    /// A word that means nothing to a working.
    Word,
    /// Any other character, or a word such as `then`, with what it is to the lexer.
    Other(Option<TokenKind>),
}

/// The pieces of the sentence that `text` starts with, each with its text and all that follows it.
fn sentence(mut text: &str) -> impl Iterator<Item = (Piece, &str, &str)> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_space);
        let first = text.chars().next().filter(|&c| !matches!(plain(c), '\n' | '.' | '!' | '?'))?;
        let rest = match first {
            _ if first.is_numeric() => text.trim_start_matches(char::is_numeric),
            _ if first.is_alphabetic() => text.trim_start_matches(char::is_alphabetic),
            _ => &text[first.len_utf8()..],
        };
        let typed = &text[..text.len() - rest.len()];
        let piece = match word_or_sign(text).map(|(kind, _)| kind) {
            _ if first.is_numeric() => Piece::Number,
            _ if "^%√".contains(plain(first)) => Piece::Operation,
            // In prose, these are more often hyphens, dashes, bullets and bold type.
            kind if plain(first) == '-' || matches!(first, '*' | '/') => Piece::Other(kind),
            Some(TokenKind::Op(_)) => Piece::Operation,
            None if first.is_alphabetic() => word(&typed.to_lowercase()),
            kind => Piece::Other(kind),
        };
        text = rest;
        Some((piece, typed, rest))
    })
}

fn word(word: &str) -> Piece {
    let is_in = |words, characters: &str| {
        is_listed(word, words) || word.contains(|c: char| !c.is_ascii() && characters.contains(c))
    };
    if is_in(OPERATION_WORDS, OPERATION_CHARACTERS) {
        Piece::Operation
    } else if is_in(NUMBER_WORDS, NUMBER_CHARACTERS) {
        Piece::Number
    } else {
        Piece::Word
    }
}

/// A whole sentence with no arithmetic in it.
pub(super) fn remark(text: &str) -> Option<usize> {
    let (mut length, mut words, mut has_sign) = (0, 0, false);
    for (piece, _, rest) in sentence(text) {
        match piece {
            Piece::Number if count(rest).is_some() => {}
            Piece::Number | Piece::Operation => return None,
            Piece::Word | Piece::Other(None) => words += 1,
            Piece::Other(Some(TokenKind::Op(_))) => has_sign |= length == 0,
            Piece::Other(_) => {}
        }
        length = text.len() - rest.len();
    }
    // One word after a sign may be a number, in a language that is not listed here.
    (words > usize::from(has_sign)).then_some(length)
}

/// Whether `remark` has words, and may be in a language whose arithmetic would not be noticed.
pub(super) fn may_hide_arithmetic(remark: &str) -> bool {
    let is_english = |(_, word, _): (_, &str, _)| is_listed(&word.to_lowercase(), COMMON_ENGLISH);
    remark.contains(char::is_alphabetic) && !sentence(remark).any(is_english)
}

/// Words that lead up to a colon, with no sign and at most one number, and whether that number is
/// `item`, which is the next of a list. Such a number is enough without the colon: `Step 2.`
///
/// Words that start a step and have no number may also end at `is`, `=` or `\boxed`.
pub(super) fn label(text: &str, item: Option<u64>, starts_step: bool) -> Option<(usize, bool)> {
    let (mut number, mut has_word, is_letter) = (None, false, char::is_alphabetic);
    for (piece, typed, mut rest) in sentence(text) {
        let is_item = |number: &str| item.is_some() && number.parse().ok() == item;
        let before = &text[..text.len() - rest.len() - typed.len()];
        let can_end = starts_step && has_word && number.is_none();
        let is_end = match piece {
            Piece::Number if number.replace(typed).is_none() => {
                let ends_here = rest.starts_with(['.', ')']) && !rest[1..].starts_with(is_digit);
                let is_end = can_end && is_item(typed) && (ends_here || ends_line(rest));
                rest = &rest[usize::from(is_end && ends_here)..];
                is_end
            }
            Piece::Other(Some(TokenKind::Colon)) => true,
            // A hyphen within a word, and bold type, are not signs.
            Piece::Other(Some(TokenKind::Op(_))) => {
                let is_hyphen = before.ends_with(is_letter) && rest.starts_with(is_letter);
                let is_bold = typed == "*" && (rest.starts_with('*') || before.ends_with('*'));
                (is_hyphen || is_bold).then_some(false)?
            }
            _ if can_end && matches!(typed, "is" | "=" | "boxed") => true,
            Piece::Number | Piece::Operation => return None,
            _ if typed.starts_with(|c| "=<>→⇒".contains(plain(c))) => return None,
            Piece::Word | Piece::Other(_) => false,
        };
        if is_end {
            return has_word.then(|| (text.len() - rest.len(), number.is_some_and(is_item)));
        }
        has_word |= piece == Piece::Word;
    }
    None
}

/// The `2.`, `2)`, `2:`, `2 -`, `2/` or `(2)` that could number an item of a list, and its number.
pub(super) fn item_number(text: &str) -> Option<(usize, u64)> {
    let digits = text.strip_prefix('(').unwrap_or(text);
    let count = digits.bytes().take(2).take_while(u8::is_ascii_digit).count();
    let (number, rest) = digits.split_at(count);
    let number = number.parse().ok()?;
    let after_sign = rest.trim_start_matches(' ').strip_prefix(|c| matches!(plain(c), '-' | '/'));
    let after = after_sign.or(rest.strip_prefix([')', '.', ':']))?;
    let is_item = match (digits.len() < text.len(), after.starts_with([' ', '\t'])) {
        (true, is_spaced) => is_spaced && rest.starts_with(')'),
        (false, is_spaced) => is_spaced || !rest.starts_with(['.', ':']),
    };
    (is_item && !ends_line(after)).then_some((text.len() - after.len(), number))
}
