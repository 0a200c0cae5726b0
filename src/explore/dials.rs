//! The mix as ten dials, with the exact odds that they give.

use super::{Exploration, Refusal};
use crate::notation::Symbol;
use crate::prose::{self, Line, Passage, grouped, one_in, percent};
use crate::search::{HitCounts, Mix, Weights};

/// One weight of the mix.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    /// What it weighs, such as `4 tiles` or `p plus`.
    pub label: String,
    /// From 0 to [`Dial::MAX`].
    pub weight: u8,
    /// Its share of the lengths, or of the symbols.
    pub share: f64,
}

impl Dial {
    /// The greatest weight.
    pub const MAX: u8 = Weights::<1>::MAX;
    /// How many of the dials are lengths. They come first, and the symbols follow.
    pub const LENGTHS: usize = Mix::LENGTHS.len();
}

/// `mix`, with one dial turned to `weight`.
pub(super) fn turned(mix: Mix, dial: usize, weight: u8) -> Result<Mix, Refusal> {
    let (mut lengths, mut symbols) = (mix.lengths.get(), mix.symbols.get());
    *lengths.iter_mut().chain(&mut symbols).nth(dial).ok_or(Refusal::NoSuchRow)? = weight;
    if weight > Dial::MAX {
        return Err(Refusal::AtTheEnd);
    }
    match (Weights::new(lengths), Weights::new(symbols)) {
        (Ok(lengths), Ok(symbols)) => Ok(Mix { lengths, symbols }),
        _ => Err(Refusal::NothingToDraw),
    }
}

impl Exploration {
    /// The ten weights of the mix.
    pub fn dials(&self) -> Vec<Dial> {
        let Mix { lengths, symbols } = self.setup.mix;
        let labels = Mix::LENGTHS.map(|length| format!("{length} tiles"));
        let labels = labels.into_iter().chain(Symbol::ALL.map(prose::symbol));
        let weights = lengths.get().into_iter().chain(symbols.get());
        let shares = lengths.shares().into_iter().chain(symbols.shares());
        let dials = labels.zip(weights).zip(shares);
        dials.map(|((label, weight), share)| Dial { label, weight, share }).collect()
    }

    /// The exact odds of the mix, beside those of the 8BS program's.
    pub fn mix_odds(&self) -> Passage {
        let (survey, counts, mix) = (self.search.survey(), self.hit_counts(), self.setup.mix);
        let [reach, odds] = prose::outlook_with(survey, self.setup.strategy);
        let mut lines = vec![Line::Notice(odds)];
        let gain = survey.chance().get() / counts.chance(Mix::USUAL).get();
        if mix.is_usual() {
            lines.push(Line::Plain("This is the 8BS mix.".to_owned()));
        } else if gain.is_normal() && gain < 0.1 {
            let times = grouped(gain.recip().round() as u64);
            lines.push(Line::Plain(format!("The 8BS mix is {times} times as good.")));
        } else if gain.is_normal() {
            lines.push(Line::Plain(format!("{gain:.2} times the 8BS mix's chance.")));
        }
        lines.push(Line::Plain(reach));
        let (negative, void) = (percent(survey.negative().get()), percent(survey.void().get()));
        let mut extras = vec![Line::Aside(format!("{negative} negative, {void} void."))];
        extras.extend(one_in(survey.chance()).and_then(|wait| self.beeb_aside(wait)));
        lines.push(Line::Heading("An attempt hits, by length:".to_owned()));
        for (length, chance) in Mix::LENGTHS.into_iter().zip(counts.by_length(mix)) {
            let odds =
                one_in(chance).map_or("never".to_owned(), |it| format!("1 in {}", grouped(it)));
            lines.push(Line::Plain(format!("  {length} tiles: {odds}")));
        }
        Passage { title: "Exact odds".to_owned(), lines, extras, footnote: String::new() }
    }

    pub(super) fn hit_counts(&self) -> &HitCounts {
        self.hit_counts.get_or_init(|| HitCounts::of(self.round()).expect("it has six tiles"))
    }
}
