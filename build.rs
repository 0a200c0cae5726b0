//! Links the C library into the program on Linux. Loading it is otherwise a fifth of the time that
//! `countdown solve` takes.
//!
//! The usual way is the compiler's `crt-static` flag, but a package cannot set that for itself. So
//! the linker is shown a folder in which each shared library's name leads to its static twin.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const STAND_INS: [(&str, &str); 3] = [
    ("libc.so", "GROUP(libc.a libgcc.a libgcc_eh.a)"),
    ("libm.so", "INPUT(libm.a)"),
    ("libgcc_s.so", "INPUT(libgcc_eh.a)"),
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for argument in static_linking().into_iter().flatten() {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// The linker's arguments, if they are wanted and this machine can build and run with them.
fn static_linking() -> Option<[String; 2]> {
    let (target, flags) = (env::var("TARGET").ok()?, env::var("CARGO_ENCODED_RUSTFLAGS").ok()?);
    let is_native = target.ends_with("-linux-gnu") && target == env::var("HOST").ok()?;
    let has_chosen = flags.contains("crt-static") || env::var_os("RUSTC_LINKER").is_some();
    if !is_native || has_chosen || env::var_os("CARGO_FEATURE_PROGRAM").is_none() {
        return None;
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR")?);
    for (name, script) in STAND_INS {
        fs::write(folder.join(name), script).ok()?;
    }
    let arguments = ["-static-pie".to_owned(), format!("-L{}", folder.to_str()?)];

    fs::write(folder.join("probe.rs"), "fn main() {}").ok()?;
    let mut compile = Command::new(env::var_os("RUSTC")?);
    compile.current_dir(&folder).arg("probe.rs").args(flags.split_terminator('\x1f'));
    compile.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    let succeeds = |mut command: Command| command.output().is_ok_and(|it| it.status.success());
    (succeeds(compile) && succeeds(Command::new(folder.join("probe")))).then_some(arguments)
}
