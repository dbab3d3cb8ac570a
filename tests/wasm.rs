//! The engine as wasm, where `usize` is narrower and the maths library is another.
#![cfg(target_arch = "wasm32")]

#[path = "support/answers.rs"]
mod answers;
#[path = "support/pinned.rs"]
mod pinned;

use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn wasm_gives_the_answers_recorded_from_a_jdk() {
    assert!(answers::check(answers::RECORDED) > 40);
}

#[wasm_bindgen_test]
fn a_seed_keeps_its_puzzle() {
    pinned::check();
}
