//! Gives the classroom's worker, and the wasm tests, a larger stack than wasm's usual 1 MB. The Java compiler needs
//! about 3 MB at its limit on nesting, and several times that if it is not optimized.

use std::env;

fn main() {
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        let megabytes = if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") { 16 } else { 4 };
        let argument = format!("-zstack-size={}", megabytes << 20);
        println!("cargo::rustc-link-arg-bin=classroom-worker={argument}");
        println!("cargo::rustc-link-arg-tests={argument}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
