//! The bell's sound. A browser allows none until the page has been touched.

use std::cell::OnceCell;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// The pitches of a small bell, in hertz, each with its loudness.
const PARTIALS: [(f32, f32); 3] = [(1_319.0, 0.12), (2_638.0, 0.04), (3_640.0, 0.02)];
const SECONDS: f64 = 0.9;

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn wake_on_first_touch() {
    for gesture in ["click", "keydown"] {
        let wake =
            |_: &_| SPEAKER.with(|speaker| _ = speaker.get_or_init(|| AudioContext::new().ok()));
        EventListener::new(&document(), gesture, wake).forget();
    }
    // Even a silent speaker keeps the processor awake.
    let rest = |_: &_| with_speaker(|speaker| speaker.suspend().map(drop));
    EventListener::new(&document(), "visibilitychange", rest).forget();
}

pub fn ting() {
    with_speaker(|speaker| {
        let _ = speaker.resume()?;
        let now = speaker.current_time();
        for (pitch, loudness) in PARTIALS {
            let (tone, volume) = (speaker.create_oscillator()?, speaker.create_gain()?);
            tone.frequency().set_value(pitch);
            volume.gain().set_value_at_time(loudness, now)?;
            volume.gain().exponential_ramp_to_value_at_time(0.0001, now + SECONDS)?;
            tone.connect_with_audio_node(&volume)?
                .connect_with_audio_node(&speaker.destination())?;
            tone.start()?;
            tone.stop_with_when(now + SECONDS)?;
        }
        Ok(())
    });
}

/// The bell is always seen too, so a speaker that is missing or fails is no error.
fn with_speaker(act: impl FnOnce(&AudioContext) -> Result<(), JsValue>) {
    SPEAKER.with(|speaker| {
        if let Some(Some(speaker)) = speaker.get() {
            act(speaker).ok();
        }
    });
}
