//! Gives the worker a larger stack than wasm's usual 1 MB: the Java compiler needs about 3 MB at its limit
//! on nesting, and several times that if it is not optimized. The page has no compiler.

use std::env;

fn main() {
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32");
    if is_wasm && env::var_os("CARGO_FEATURE_UI").is_none() {
        let megabytes = if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") { 16 } else { 4 };
        println!("cargo::rustc-link-arg=-zstack-size={}", megabytes << 20);
    }
    println!("cargo::rerun-if-changed=build.rs");
}
