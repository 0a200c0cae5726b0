//! A panel over the view, which holds the focus until it is closed.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::Button;
use crate::browser;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>().expect("it has been drawn");
        let opener = gloo::utils::document().active_element();
        dialog.show_modal().ok();
        browser::focus("dialog .contents");
        browser::focus_field("dialog :is([type=text], [type=range])");
        move || {
            dialog.close();
            browser::focus_on(opener);
        }
    });
    let close = props.onclose.clone();
    // The dialog's contents fill it, so a click on the dialog itself is on the backdrop.
    let onclick = move |event: MouseEvent| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            close.emit(());
        }
    };
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={&props.title}
            oncancel={props.onclose.reform(drop)}
            {onclick}
        >
            <div class="title">
                <h2>{&props.title}</h2>
                {Button::new("✕", &props.onclose, ()).spoken("Close").draw()}
            </div>
            <div class="contents scrolls" tabindex="0">{props.children.clone()}</div>
        </dialog>
    }
}
