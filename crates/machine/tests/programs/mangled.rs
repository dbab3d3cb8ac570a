//! Damaged and random source. Nothing panics or hangs, and we accept what javac accepts and no more.

use std::{fs, path::Path, sync::LazyLock};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use sameseed_machine::{Limits, Settings};

use crate::{
    Answer, assert_no_faults,
    case::{self, Case},
    engine, jdk, junit, seeds,
};

static ORIGINALS: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut cases = [case::read("run"), case::read("wrong")].concat();
    cases.retain(|case| case.files[0].text.len() < 3000);
    cases
});

/// Words that can often stand for each other, so that the damage gets past the parser.
const FAMILIES: [&str; 7] = [
    "int long double float char byte short boolean void var String Object Integer Double Number T",
    "0 1 2 -1 2147483647 1L 2.5 1f 'a' true null this",
    "public private protected static final abstract default sealed",
    "class interface enum",
    "extends implements super",
    "break continue return throw yield",
    "+ - * / % < > & | ^ =",
];

/// Words and single other characters, each with the space that follows it.
fn tokens(text: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut starts = vec![0];
    for ((_, before), (at, letter)) in text.char_indices().zip(text.char_indices().skip(1)) {
        if !(letter.is_whitespace() || is_word(before) && is_word(letter)) {
            starts.push(at);
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

fn mangle(text: &str, rng: &mut ChaCha8Rng) -> String {
    let mut words = tokens(text);
    let foreign = tokens(&ORIGINALS.choose(rng).unwrap().files[0].text);
    let [at, other] = [(); 2].map(|()| rng.random_range(0..words.len()));
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let family_of = |word: &str| FAMILIES.iter().find(|family| family.split(' ').any(|it| it == word.trim()));
    let places =
        |fits: &dyn Fn(&str) -> bool| (0..words.len()).filter(|&at| fits(words[at])).collect::<Vec<_>>();
    let (names, related) = (places(&is_name), places(&|word| family_of(word).is_some()));
    match rng.random_range(0..20) {
        0 | 1 => words[at] = "",
        2 => words.insert(at, words[at]),
        3 => words.swap(at, other),
        4 => words[at] = foreign.choose(rng).unwrap(),
        5 => words.truncate(at),
        6 => words
            .splice(at..at, (0..rng.random_range(1..30)).map(|_| *foreign.choose(rng).unwrap()))
            .for_each(drop),
        7 => {
            let mut bytes = text.as_bytes().to_vec();
            bytes[rng.random_range(0..text.len())] = rng.random();
            return String::from_utf8_lossy(&bytes).into();
        }
        8..11 => {
            let mut parts: Vec<_> = text.split_inclusive([';', '\n']).collect();
            let [from, to] = [(); 2].map(|()| rng.random_range(0..parts.len()));
            match rng.random_range(0..3) {
                0 => parts[from] = "",
                1 => parts.insert(to, parts[from]),
                _ => parts.swap(from, to),
            }
            return parts.concat();
        }
        11..16 if !related.is_empty() => {
            let at = *related.choose(rng).unwrap();
            let family: Vec<_> = family_of(words[at]).unwrap().split(' ').collect();
            let space = &words[at][words[at].trim_end().len()..];
            words.splice(at..=at, [*family.choose(rng).unwrap(), space]);
        }
        _ if !names.is_empty() => {
            let [to, from] = [(); 2].map(|()| *names.choose(rng).unwrap());
            let space = &words[to][words[to].trim_end().len()..];
            words.splice(to..=to, [words[from].trim_end(), space]);
        }
        _ => {}
    }
    words.concat()
}

fn mangled(seed: u64) -> Case {
    mangled_from(&ORIGINALS, seed)
}

fn mangled_from(originals: &[Case], seed: u64) -> Case {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut case = Case { name: format!("mangled-{seed}"), ..originals.choose(&mut rng).unwrap().clone() };
    let file = rng.random_range(0..case.files.len());
    for _ in 0..*[1, 1, 1, 2, 6].choose(&mut rng).unwrap() {
        case.files[file].text = mangle(&case.files[file].text, &mut rng) + "\n";
    }
    case
}

/// Saves the source of a case that failed.
fn fault(case: &Case, what: String) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.java", case.name));
    fs::write(&path, case.files.iter().map(|file| file.text.as_str()).collect::<String>()).unwrap();
    format!("{what}\n  see {}", path.display())
}

fn brief() -> Settings {
    let limits = Limits { steps: 20_000, depth: 200, memory: 4 << 20, output: 10_000 };
    Settings { limits, ..engine::settings() }
}

fn run_briefly(case: &Case) -> Answer {
    engine::run_with(case, brief())
}

#[test]
fn no_test_class_panics_or_hangs() {
    let originals = case::read("junit");
    let answers: Vec<_> = seeds("MANGLED", 400)
        .map(|seed| mangled_from(&originals, seed))
        .map(|case| (junit::answer(&case, brief(), |_| ()), case))
        .collect();
    assert_no_faults(
        answers
            .iter()
            .map(|(ours, case)| (case, engine::has_failed(ours).then(|| fault(case, ours.to_string())))),
    );
}

#[test]
fn nothing_panics_or_hangs() {
    let failure = |case: Case| Some((run_briefly(&case), case)).filter(|(ours, _)| engine::has_failed(ours));
    let failures: Vec<_> = seeds("MANGLED", 5000).map(mangled).filter_map(failure).collect();
    assert_no_faults(failures.iter().map(|(ours, case)| (case, Some(fault(case, ours.to_string())))));
}

#[test]
fn javac_agrees_on_what_compiles() {
    let cases: Vec<_> = seeds("MANGLED", 500).map(mangled).collect();
    assert_no_faults(cases.iter().zip(jdk::compile(&cases)).map(|(case, java)| {
        let ours = engine::compile(case);
        // javac leaves it to `java` to find that there is no `main`.
        let is_excused = ours.verdict == "unsupported" || ours.output.contains("`main`");
        let differs = ours.is_refusal() != java.is_refusal() && !is_excused;
        (case, differs.then(|| fault(case, format!("JDK  {java}\n  ours {ours}"))))
    }));
}
