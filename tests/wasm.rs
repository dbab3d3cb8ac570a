//! The engine as wasm, where `usize` is narrower and the maths library is another.
#![cfg(target_arch = "wasm32")]

#[path = "../crates/testing/src/answers.rs"]
mod answers;
#[path = "../crates/games/tests/support/pinned.rs"]
mod pinned;

use sameseed_compiler::source::SourceFile;
use sameseed_games::{decomposition, words};
use sameseed_machine::{Clock, Outcome, Refusal, Run, Settings, Status};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn wasm_gives_the_answers_recorded_from_a_jdk() {
    assert!(answers::check(answers::RECORDED) > 40);
}

#[wasm_bindgen_test]
fn a_seed_keeps_its_puzzle() {
    words::load_built_in();
    decomposition::provide(decomposition::built_in);
    pinned::check();
}

/// What a program prints, if it compiles. It must finish.
fn output_of(name: &str, text: &str, input: &str) -> Result<String, Refusal> {
    let program = sameseed_machine::compile(&[SourceFile { name: name.into(), text: text.into() }])?;
    let mut run = Run::new(&program, Settings { clock: Clock::Frozen(0), ..Settings::default() });
    run.give_input(input.as_bytes());
    assert_eq!(run.step(u32::MAX), Status::Ended(Outcome::Finished { status: 0 }));
    Ok(run.take_output().into_iter().map(|piece| piece.text).collect())
}

#[wasm_bindgen_test]
fn java_programs_print_what_was_recorded_from_a_jdk() {
    let guess = output_of(
        "Guess.java",
        include_str!("java/Guess.java"),
        "0\n10\n20\n30\n40\n50\n60\n65\n64\n63\n62\n61\n",
    );
    assert_eq!(guess.unwrap(), include_str!("fixtures/guess-seed-0.piped.txt"));
    let tour = output_of("Tour.java", include_str!("java/Tour.java"), "");
    assert_eq!(tour.unwrap(), include_str!("fixtures/tour.txt"));
}

#[wasm_bindgen_test]
fn nesting_meets_its_limit_before_the_end_of_the_stack() {
    for (open, close) in [("Math.abs(", ")"), ("1 + (", ")"), ("((IntSupplier) () -> ", ").getAsInt()")] {
        let nested = |count| {
            let text = format!("void main() {{ int n = {}1{}; }}", open.repeat(count), close.repeat(count));
            output_of("Main.java", &text, "")
        };
        let refusal = (1..).map(|count| nested(count * 10)).find_map(Result::err).unwrap();
        assert!(refusal.is_unsupported(), "{refusal:?}");
    }
}
