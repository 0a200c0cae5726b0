//! Sliders that scrolling leaves alone, and the spectrum, which is one.

use std::fmt::Write;

use countdown_explorer::difficulty::{Difficulty, RatedSpectrum};
use countdown_explorer::game::Target;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::chart::placed;

/// How many pixels a pointer must go sideways before it is dragging, and not starting to scroll.
const DRAG_THRESHOLD: i32 = 10;
/// The spectrum's height in its own units, which are whole since those are quicker to write.
const HEIGHT: u32 = 1_000;
/// The height of an impossible target's bar, as a share of the whole, so that it can be seen.
const LEAST_HEIGHT: f64 = 0.04;

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub label: AttrValue,
    /// From 0 to `max`.
    pub value: usize,
    pub max: usize,
    /// What a screen reader says in place of the value.
    #[prop_or_default]
    pub spoken: Option<AttrValue>,
    pub onchange: Callback<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Up,
    DownAt(i32, i32),
    Dragging,
}

/// A browser's own slider moves as soon as it is touched, even by a finger that goes on to scroll.
/// So that one takes only keys, and the box round it takes taps and sideways drags.
#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let (track, pointer, max) = (use_node_ref(), use_mut_ref(|| Pointer::Up), props.max);
    let slide_to = props.onchange.reform({
        let track = track.clone();
        move |x: i32| {
            let track = track.cast::<Element>().expect("it is drawn").get_bounding_client_rect();
            let share = ((f64::from(x) - track.left()) / track.width()).clamp(0.0, 1.0);
            (share * max as f64).round() as usize
        }
    });
    let onpointerdown = {
        let pointer = pointer.clone();
        move |event: PointerEvent| {
            event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
            pointer.replace(Pointer::DownAt(event.client_x(), event.client_y()));
        }
    };
    let onclick = slide_to.reform(|event: MouseEvent| event.client_x());
    let onpointermove = move |event: PointerEvent| {
        let (x, y) = (event.client_x(), event.client_y());
        let mut pointer = pointer.borrow_mut();
        *pointer = match *pointer {
            _ if event.buttons() == 0 => Pointer::Up,
            Pointer::DownAt(left, top)
                if (x - left).abs() > DRAG_THRESHOLD.max((y - top).abs()) =>
            {
                Pointer::Dragging
            }
            unchanged => unchanged,
        };
        if *pointer == Pointer::Dragging {
            slide_to.emit(x);
        }
    };
    let oninput = props.onchange.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div ref={track} class="slider" {onpointerdown} {onpointermove} {onclick}>
            <input
                type="range"
                max={max.to_string()}
                value={props.value.to_string()}
                aria-label={&props.label}
                aria-valuetext={props.spoken.clone()}
                {oninput}
            />
        </div>
    }
}

/// Every target, from easy on the left to impossible on the right.
pub fn spectrum(rated: &RatedSpectrum, chosen: Option<Target>, choose: Callback<Target>) -> Html {
    let ranked = rated.ranked();
    let (count, rank) = (ranked.len(), ranked.iter().position(|&target| Some(target) == chosen));
    let bands = Difficulty::ALL.map(|difficulty| band(rated, &ranked, difficulty));
    let view_box = format!("0 0 {count} {HEIGHT}");
    let number = chosen.map(|target| AttrValue::from(target.to_string()));
    html! {
        <div class="spectrum">
            <div class="skyline">
                <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true">
                    {for bands}
                </svg>
                if let Some(rank) = rank {
                    <div class="marker" style={placed((rank as f64 + 0.5) / count as f64)}>
                        <span aria-hidden="true">{number.clone()}</span>
                    </div>
                }
                <Slider
                    label="Target, from easy to impossible"
                    value={rank.unwrap_or(0)}
                    max={count - 1}
                    spoken={number}
                    onchange={choose.reform(move |rank: usize| ranked[rank])}
                />
            </div>
            <ul class="legend">
                for difficulty in Difficulty::ALL {
                    <li class={difficulty.name()}>
                        {format!("{} {difficulty}", rated.count(difficulty))}
                    </li>
                }
            </ul>
        </div>
    }
}

/// The bars of one difficulty, which stand together, as one shape.
fn band(rated: &RatedSpectrum, ranked: &[Target], difficulty: Difficulty) -> Html {
    let mut outline = String::new();
    for (rank, &target) in ranked.iter().enumerate() {
        if rated.difficulty(target) != Some(difficulty) {
            continue;
        }
        if outline.is_empty() {
            write!(outline, "M{rank} {HEIGHT}").ok();
        }
        let height = rated.rating(target).map_or(0.0, |rating| rating.get()).max(LEAST_HEIGHT);
        write!(outline, "V{}h1", HEIGHT - (height * f64::from(HEIGHT)) as u32).ok();
    }
    html! {
        if !outline.is_empty() {
            <path class={difficulty.name()} d={format!("{outline}V{HEIGHT}z")} />
        }
    }
}
