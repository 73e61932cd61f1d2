//! Warns when `src/generated` is older than the files it is made from. `cargo codegen --check` is the exact test.
//! It also sets the one linker flag that depends on the machine.

use std::fs;
use std::path::Path;

/// Where codegen records the fingerprint of the inputs that it last read.
pub const STAMP: &str = "src/generated/inputs.hash";

/// Each directory of inputs, and the endings of those directly in it.
const INPUTS: [(&str, &[&str]); 6] = [
    ("action-manifests", &["yaml"]),
    ("action-manifests/graphql", &["graphql"]),
    ("action-manifests/shared", &["yaml"]),
    ("schemas", &["json", "graphql"]),
    ("schemas/overlays", &["yaml", "graphql"]),
    ("templates", &["md"]),
];

/// FNV-1a over the inputs' names and text, which is the same on every platform and Rust version.
pub fn fingerprint(root: &Path) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for (directory, endings) in INPUTS {
        let mut paths: Vec<_> =
            fs::read_dir(root.join(directory)).into_iter().flatten().flatten().map(|it| it.path()).collect();
        paths.retain(|path| endings.iter().any(|ending| path.extension().is_some_and(|own| own == *ending)));
        paths.sort();
        for path in paths {
            let (name, text) = (path.file_name().unwrap_or_default(), fs::read(&path).unwrap_or_default());
            for byte in name.as_encoded_bytes().iter().chain(&text).filter(|byte| **byte != b'\r') {
                hash = (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
            }
        }
    }
    format!("{hash:016x}")
}

/// Packed relocations spare each process 2.6 MiB. A program that has them starts only on glibc 2.36 or newer.
fn can_pack_relocations() -> bool {
    let is_native = std::env::var("TARGET").is_ok_and(|target| std::env::var("HOST") == Ok(target));
    let glibc = std::process::Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let minor = glibc
        .ok()
        .and_then(|it| String::from_utf8(it.stdout).ok()?.trim().strip_prefix("glibc 2.")?.parse::<u32>().ok());
    is_native && minor >= Some(36)
}

fn main() {
    // Without this line, cargo would run the script after every edit in the package.
    println!("cargo::rerun-if-changed=build.rs");
    if can_pack_relocations() {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    // A packaged crate has no generator, and nothing to keep in step.
    if !Path::new("codegen/Cargo.toml").exists() {
        return;
    }
    for path in INPUTS.map(|(directory, _)| directory).into_iter().chain([STAMP]) {
        println!("cargo::rerun-if-changed={path}");
    }
    if fs::read_to_string(STAMP).unwrap_or_default().trim() != fingerprint(Path::new(".")) {
        println!("cargo::warning=src/generated is out of date; run `cargo codegen`");
    }
}
