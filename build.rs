//! Links the unwinder into the program on Linux. Loading it as a shared library is about a twelfth
//! of the time that `countdown solve` takes. `cargo install` reads no `.cargo/config.toml`, so
//! this is the only place to say so.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Some(unwinder) = static_unwinder() {
        // It comes after the shared one on the linker's line, so all of it has to be asked for.
        for argument in
            ["-Wl,--whole-archive", &unwinder.to_string_lossy(), "-Wl,--no-whole-archive"]
        {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

/// GCC's archive of the unwinder, if the program would otherwise load GCC's library of it.
fn static_unwinder() -> Option<PathBuf> {
    let target = env::var("TARGET").ok()?;
    let is_static = env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if !target.ends_with("-linux-gnu") || target != env::var("HOST").ok()? || is_static {
        return None;
    }
    let linker = env::var_os("RUSTC_LINKER").unwrap_or("cc".into());
    let found = Command::new(linker).arg("-print-file-name=libgcc_eh.a").output().ok()?;
    Some(PathBuf::from(String::from_utf8(found.stdout).ok()?.trim())).filter(|path| path.is_file())
}
