//! Gives the classroom's worker, and the wasm tests, a larger stack than wasm's usual 1 MB. The Java compiler needs
//! about 3 MB at its limit on nesting, and several times that if it is not optimized.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if !env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        return;
    }
    let megabytes = if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") { 16 } else { 4 };
    let argument = format!("-zstack-size={}", megabytes << 20);
    if env::var_os("CARGO_FEATURE_CLASSROOM").is_some() {
        println!("cargo::rustc-link-arg-bin=classroom-worker={argument}");
    } else if env::var_os("CARGO_FEATURE_GAMES").is_none() {
        // With neither half of the site, only the tests are linked.
        println!("cargo::rustc-link-arg={argument}");
    }
}
