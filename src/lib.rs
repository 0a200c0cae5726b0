//! The Countdown numbers game: a random search to watch, and an exhaustive verifier to check it.
//!
//! | to | start at |
//! | --- | --- |
//! | read or deal a round | [`game::Round`], [`game::Dealer`] |
//! | run the random search, or know its odds | [`search::Search`], [`search::Survey`] |
//! | watch it as a front end does, or race strategies | [`explore::Exploration`], [`explore::race::Race`] |
//! | move between those and the game, as a front end does | [`app::App`] |
//! | write a strategy of your own | [`search::strategy`] |
//! | read the search's notation | [`notation::Attempt`] |
//! | solve a round, or all of them | [`verifier::solve`], [`verifier::CensusPlan`] |
//! | mark somebody's working | [`check::check`] |
//! | rate a round, explain it, or deal to order | [`difficulty::rate`], [`difficulty::Route`], [`difficulty::Order`] |
//! | keep the state of a game | [`play::Game`] |
//!
//! ```
//! use countdown_explorer::check::{Reading, check};
//! use countdown_explorer::game::{Round, Rules};
//! use countdown_explorer::verifier::solve;
//!
//! let (round, rules): (Round, _) = ("3 6 25 50 75 100 952".parse()?, Rules::default());
//! let solution = solve(&round, &rules)?.simplest().to_string();
//! assert_eq!(solution, "75 * 6 / 50 * (100 + 3) + 25");
//! assert_eq!(check(&solution, Reading::Either, &round, &rules)?.points(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library has no terminal, no printing and no clock. Depend on it with
//! `default-features = false` to leave out everything that only the `countdown` program needs. The
//! features `parallel` and `serde` then add threads for long work, and `Serialize`.

pub mod app;
pub mod check;
pub mod difficulty;
pub mod explore;
pub mod game;
pub mod notation;
pub mod parallel;
pub mod play;
pub mod prose;
pub mod search;
pub mod verifier;
