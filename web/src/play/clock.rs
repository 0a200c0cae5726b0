//! The clock: a ring of lamps that go out one by one.

use countdown_explorer::play::Contest;
use yew::prelude::*;

use crate::widgets::fit;

const LAMPS: u64 = 30;

pub fn draw(contest: &Contest) -> Html {
    let (Some(left), Some(whole)) = (contest.seconds_left(), contest.settings().clock) else {
        return Html::default();
    };
    let lit = (left * LAMPS).div_ceil(whole.as_secs().max(1));
    let lamp = |place: u64| {
        let transform = format!("rotate({})", (place * 360 + 180) / LAMPS);
        let class = (place >= LAMPS - lit).then_some("lit");
        html! { <rect {class} x="-3.2" y="-49" width="6.4" height="11" rx="0.8" {transform} /> }
    };
    let colour = if contest.is_nearly_up() { "red" } else { "cyan" };
    html! {
        <div class={classes!("clock", colour)} role="timer" aria-label="Seconds left">
            <svg viewBox="-50 -50 100 100" aria-hidden="true">{for (0..LAMPS).map(lamp)}</svg>
            <span style={fit(&left.to_string())}>{left}</span>
        </div>
    }
}
