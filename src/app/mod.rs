//! The whole state of a visit: which view is open, what each holds, and the ways between them.
//!
//! A front end tells an [`App`] the time, turns keys and taps into [`Command`]s, and draws what it
//! reads back. A view that is left waits, and is found again as it was. The pace, the sample rate,
//! the bell, the mix and the strategy belong to the app, so no move drops one.
//!
//! ```
//! use countdown_explorer::app::{App, Command, ViewName};
//! use countdown_explorer::game::Seed;
//!
//! let mut app = App::new(Seed(1));
//! app.open(&"#explore?tiles=2,4,5,8,9,100&target=710&seed=4471".parse().unwrap()).unwrap();
//! for key in "mv".chars() {
//!     app.act(app.command_for(key).unwrap())?;
//! }
//! assert_eq!(app.link().to_string(), "#race?tiles=2,4,5,8,9,100&target=710&seed=4471&mute");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod link;
mod settings;
mod state;

pub use link::{Link, Problem, read_count};
pub use settings::Setting;
pub use state::{App, Command, Update, ViewName};
