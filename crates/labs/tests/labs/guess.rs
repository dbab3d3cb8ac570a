//! Guess, against a real JDK.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sameseed_labs::{Form, Lab, Run};
use sameseed_testing::{REJECTING_SEEDS, jdk::Program};

#[test]
fn whole_guess_transcripts_agree_typed_and_piped() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut seeds = vec![0, 1, -1, i32::MIN, i32::MAX];
    seeds.extend(REJECTING_SEEDS);
    seeds.extend((0..2000).map(|_| rng.random::<i32>()));
    let cases: Vec<_> = seeds
        .iter()
        .map(|seed| {
            // Unusual guesses come first, then every number from 1 to 100, so the input wins whatever the
            // secret is.
            let mut lines = vec![seed.to_string(), "0 +101\t-5".into(), "  1,000 007 ".into()];
            let start = rng.random_range(0..100);
            lines.drain(1..=rng.random_range(0..3));
            lines.extend((0..100).map(|step| ((start + step * 37) % 100 + 1).to_string()));
            (Vec::new(), lines)
        })
        .collect();

    for ((_, lines), java) in cases.iter().zip(Program::compile("Guess.java").converse(&cases)) {
        let mut run = Run::start(Lab::Guess);
        run.feed(lines).unwrap();
        assert!(run.is_finished());
        assert_eq!(run.transcript().text(Form::Terminal), java.terminal);
        assert_eq!(run.transcript().text(Form::Piped), java.piped);
    }
}
