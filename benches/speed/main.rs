//! Times the real program beside its baselines and peers, and prints the tables of `docs/speed.md`.
//!
//! `cargo bench` runs everything, and `cargo bench -- search` one part. A peer is timed only if its
//! variable names a program.

mod dealing;
mod files;
mod library;
#[cfg(unix)]
mod screen;
mod search;
mod strategies;
mod textbook;
mod timing;
mod verifier;

fn main() {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let parts: [(&str, fn()); _] = [
        ("search", search::run),
        #[cfg(unix)]
        ("screen", screen::run),
        ("strategies", strategies::run),
        ("verifier", verifier::run),
        ("dealing", dealing::run),
        ("files", files::run),
        ("library", library::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}\n\n| job | ours | baseline | ratio |\n| --- | --- | --- | --- |");
            run();
        }
    }
}
