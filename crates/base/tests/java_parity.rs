//! `Random`, `Scanner` and `printf`, against a real JDK.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sameseed_testing::{REJECTING_SEEDS, answers, jdk::Program};

fn agree(topic: &str, subjects: impl IntoIterator<Item = impl ToString>) -> usize {
    let questions: String =
        subjects.into_iter().map(|subject| format!("{topic}\t{}\n", subject.to_string())).collect();
    let compared = answers::check(&Program::compile("Answers.java").run(&[], &questions));
    assert_eq!(compared, questions.lines().count());
    compared
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// Every non-empty string of up to `length` characters from `alphabet`.
fn strings(alphabet: &str, length: usize) -> Vec<String> {
    let mut all: Vec<String> = alphabet.chars().map(String::from).collect();
    if length > 1 {
        let tails = strings(alphabet, length - 1);
        all.extend(alphabet.chars().flat_map(|first| tails.iter().map(move |tail| format!("{first}{tail}"))));
    }
    all
}

#[test]
fn every_random_method_agrees_over_100_000_seeds() {
    let mut rng = rng();
    let extremes = [i64::MIN, i64::MAX, i32::MIN.into(), i32::MAX.into(), 1 << 48, (1 << 48) - 1];
    let seeds = (-25_000..25_000)
        .chain(extremes)
        .chain(REJECTING_SEEDS.map(i64::from))
        .chain((0..50_000).map(|_| rng.random::<i64>() >> rng.random_range(0..40)));
    assert!(agree("random", seeds) > 100_000);
}

#[test]
fn numbers_are_read_as_scanner_reads_them() {
    let edges = "2147483647 2147483648 -2147483648 -2147483649 2,147,483,647 9223372036854775807 9223372036854775808 \
                 1,000,000 1,000,00 1000,000 0,000 01,000 1,000.5 1,000e2 1.000,5 -1,000 +1,000 1_000 fifty NaN \
                 -Infinity nan inf 1e15 999999999999999.9 1e400 1e-400 1E+3 5f 5d 5L 5- (5) −5 \
                 0x 0X -0x 0x1F 0xg 0x1p3 0x1.8 0x1.p1 5\u{a0} \u{200b}5";
    agree("number", edges.split(' ').map(String::from).chain(strings("01,.e+-", 5)));
}

#[test]
fn tokens_split_on_javas_whitespace() {
    let separators = ('\u{1}'..='\u{3000}').chain(['\u{feff}']).filter(|c| !matches!(c, '\n' | '\r'));
    agree("tokens", separators.map(|c| format!(" 1{c}2{c}{c}3 ")));
}

#[test]
fn printf_rounds_as_java_does() {
    let mut rng = rng();
    let halves = (-20_000..20_000).map(|thousandths| f64::from(thousandths) / 1000.0);
    let edges = [-0.0, 0.995, 9.995, 99.5, 2.5e-7, 5e-7, 4.9e-324, 999_999_999_999_999.9];
    let spread = (0..60_000).map(|_| (rng.random::<f64>() - 0.5) * 10_f64.powi(rng.random_range(-9..=15)));
    agree("fixed", halves.chain(edges).chain(spread));
}

#[test]
fn doubles_print_as_java_prints_them() {
    let mut rng = rng();
    let edges = [0.0, -0.0, 1.0, 100.0, 0.001, 0.000_999, 9_999_999.0, 1e7, 1.234e7, 1e-4, 1e14];
    let spread = (0..50_000).map(|_| (rng.random::<f64>() - 0.5) * 10_f64.powi(rng.random_range(-9..=15)));
    agree("shortest", edges.into_iter().chain(spread));
}

#[test]
fn widths_and_hashes_count_utf16_units() {
    agree("padded", strings("aé🦛", 7));
    agree("hash", strings("aZé🦛", 7));
}

#[test]
fn the_set_recorded_for_wasm_is_what_the_jdk_answers() {
    let questions: String =
        answers::RECORDED.lines().map(|row| format!("{}\n", row.rsplit_once('\t').unwrap().0)).collect();
    assert_eq!(Program::compile("Answers.java").run(&[], &questions), answers::RECORDED);
}
