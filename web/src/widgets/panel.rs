//! What holds the parts of a view: panels in it, and dialogs over it.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::button::Button;
use crate::browser;

pub fn panel(class: impl Into<Classes>, title: impl Into<AttrValue>, contents: Html) -> Html {
    html! {
        <section class={classes!("panel", class.into())}>
            <h2>{title.into()}</h2>
            {contents}
        </section>
    }
}

/// Contents that may be too long for their panel. The keyboard can reach and scroll them.
pub fn scrolling(name: &'static str, contents: Html) -> Html {
    html! { <div class="scrolls" role="group" aria-label={name} tabindex="0">{contents}</div> }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// A key that closes it, as Esc does.
    #[prop_or_default]
    pub close_key: Option<char>,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A panel over the view, which holds the focus and the keys until it is closed.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>().expect("it has been drawn");
        let opener = gloo::utils::document().active_element();
        dialog.show_modal().ok();
        browser::focus_on(dialog.query_selector(".contents").ok().flatten());
        browser::focus_field("dialog[open] [type=text]");
        browser::focus_field("dialog[open] [aria-invalid]");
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
    let close = Button::new("✕", &props.onclose, ()).spoken("Close").key(props.close_key);
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={&props.title}
            oncancel={props.onclose.reform(drop)}
            {onclick}
        >
            <div class="title"><h2>{&props.title}</h2>{close.class("close").draw()}</div>
            <div class="contents scrolls" tabindex="0">{props.children.clone()}</div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    pub children: Html,
}

/// A button that shows a view's other controls. Using one puts them away again, unless it is a
/// switch or has the class `stays`.
#[component]
pub fn More(props: &MoreProps) -> Html {
    let is_open = use_state(|| false);
    let show = Callback::from({
        let is_open = is_open.clone();
        move |shows| is_open.set(shows)
    });
    let close = show.reform(|()| false);
    let onclick = {
        let (close, closing) =
            (close.clone(), "a, button:not([aria-pressed], [aria-disabled], .stays)");
        move |event: MouseEvent| {
            if let Ok(Some(_)) = event.target_unchecked_into::<Element>().closest(closing) {
                close.emit(());
            }
        }
    };
    html! {
        <>
            {Button::new("More", &show, true).draw()}
            if *is_open {
                <Dialog title="More" class="more" onclose={close}>
                    <div class="controls" {onclick}>{props.children.clone()}</div>
                </Dialog>
            }
        </>
    }
}

/// Goes in the highlighted item of a list, with the item's index as its key. When the highlight
/// moves, and only then, the item is scrolled into view and takes the focus from its neighbours.
#[component]
pub fn Highlight() -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(item) = node.cast::<Element>().and_then(|it| it.closest("li").ok()?) {
            if item.matches(":focus-within > *") == Ok(true) {
                browser::focus_on(item.query_selector("button").ok().flatten());
            }
            browser::bring_into_view(&item);
        }
    });
    html! { <span ref={node} hidden=true /> }
}
