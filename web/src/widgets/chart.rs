//! The library's charts, drawn to fit their panel, and saved as pictures.

use countdown_explorer::explore::Chart;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::button::Button;

/// The size of a saved picture, which suits a slide.
const SAVED_SIZE: (u32, u32) = (800, 500);
/// A picture that is lower than this has no room for its caption, which becomes a tooltip.
const LEAST_WITH_CAPTION: u32 = 260;
/// The pictures are laid out for this many pixels to the rem, and grow as the page's text does.
const USUAL_REM: f64 = 16.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub chart: Chart,
}

#[component]
pub fn Picture(Props { chart }: &Props) -> Html {
    let (node, size) = (use_node_ref(), use_state_eq(|| None));
    use_effect_with(node.clone(), {
        let size = size.setter();
        move |node| {
            let frame = node.cast::<Element>().expect("it has been drawn");
            let measured = frame.clone();
            let measure = Closure::<dyn Fn()>::new(move || size.set(size_of(&measured)));
            let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).unwrap_throw();
            observer.observe(&frame);
            move || {
                observer.disconnect();
                drop(measure);
            }
        }
    });
    let svg = size.map(|(width, height)| match height {
        LEAST_WITH_CAPTION.. => chart.svg(width, height),
        _ => Chart { caption: String::new(), ..chart.clone() }.svg(width, height),
    });
    let saved = chart.clone();
    let save = Button::new("Save", &Callback::from(move |()| _ = save(&saved)), ());
    html! {
        <figure class="chart" title={chart.caption.clone()}>
            <div ref={node}>{svg.map(|svg| Html::from_html_unchecked(svg.into()))}</div>
            {save.spoken(format!("Save: {}", chart.title)).draw()}
        </figure>
    }
}

fn size_of(frame: &Element) -> Option<(u32, u32)> {
    let style = window().get_computed_style(&document_element()).ok()??;
    let rem: f64 = style.get_property_value("font-size").ok()?.strip_suffix("px")?.parse().ok()?;
    let scaled = |pixels: i32| (f64::from(pixels) * USUAL_REM / rem) as u32;
    (frame.client_width() > 0)
        .then(|| (scaled(frame.client_width()), scaled(frame.client_height())))
}

/// Downloads the picture, in a file that is named for its title.
fn save(chart: &Chart) -> Result<(), JsValue> {
    let svg = js_sys::encode_uri_component(&chart.svg(SAVED_SIZE.0, SAVED_SIZE.1));
    let name = chart.title.to_ascii_lowercase().replace(',', "").replace(' ', "-");
    let link = document().create_element("a")?;
    link.set_attribute("href", &format!("data:image/svg+xml,{}", String::from(svg)))?;
    link.set_attribute("download", &format!("{name}.svg"))?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

/// Tells the style sheet how far along something stands, from 0 to 1.
pub fn placed(at: f64) -> String {
    format!("--at: {:.1}%", at * 100.0)
}
