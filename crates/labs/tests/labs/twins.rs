//! Compares each lab's transcripts, typed and piped, with those of its twin on a real JDK. A twin is the same
//! program written in Java, in `tests/java/labs`.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sameseed_base::date::{Date, days_in_month, is_leap_year};
use sameseed_labs::{Form, Lab, Run, Setup};
use sameseed_testing::jdk::Program;

/// The twin's arguments, which are the seed or the parameters, and the typed lines.
type Case = (Vec<String>, Vec<String>);
type Rng = ChaCha8Rng;

/// Compares the edge cases and 1,000 random cases. Returns everything that Java printed.
fn agree(lab: Lab, edges: &[(&str, &str)], random_case: impl Fn(&mut Rng) -> Case) -> String {
    let mut rng = Rng::seed_from_u64(0);
    let mut cases: Vec<Case> = edges.iter().map(|(arguments, lines)| case(arguments, lines)).collect();
    cases.extend((0..1000).map(|_| random_case(&mut rng)));

    let answers = Program::compile(&format!("labs/{lab:?}.java")).converse(&cases);
    for ((arguments, lines), java) in cases.iter().zip(&answers) {
        let mut setup = Setup::new(lab);
        if lab.is_seeded() {
            setup.seed = Some(arguments[0].parse().unwrap());
        } else {
            setup = setup.with_parameters(&arguments.iter().cloned().map(Some).collect::<Vec<_>>()).unwrap();
        }
        let mut run = Run::with(setup);
        run.feed(lines).unwrap();
        assert!(run.is_finished());
        assert_eq!(run.whole_text(Form::Terminal), java.terminal, "{arguments:?}");
        assert_eq!(run.whole_text(Form::Piped), java.piped, "{arguments:?}");
    }
    answers.into_iter().map(|answer| answer.terminal).collect()
}

fn case(arguments: &str, lines: &str) -> Case {
    (arguments.split_whitespace().map(String::from).collect(), lines.lines().map(String::from).collect())
}

fn seeded(rng: &mut Rng, lines: &str) -> Case {
    case(&rng.random::<i32>().to_string(), lines)
}

fn agree_on_seeds(lab: Lab) -> String {
    agree(lab, &["0", "1", "-1", "2147483647", "-2147483648"].map(|seed| (seed, "")), |rng| seeded(rng, ""))
}

/// A random `int` whose magnitude is also random, so that small values are common.
fn int(rng: &mut Rng) -> i32 {
    rng.random::<i32>() >> rng.random_range(0..32)
}

/// A random decimal such as a person might type: a few digits, with a point somewhere.
fn decimal(rng: &mut Rng) -> f64 {
    format!("{}e{}", int(rng), rng.random_range(-9..=4)).parse().unwrap()
}

fn text(rng: &mut Rng, alphabet: &str, longest: usize) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..rng.random_range(1..=longest)).map(|_| alphabet[rng.random_range(0..alphabet.len())]).collect()
}

#[test]
fn circler() {
    let edges =
        [("", "0 0 1 0"), ("", "3 4 3 4"), ("", "-0 -0.000001 -0 0"), ("", "-9.9e14 -9.9e14 9.9e14 9.9e14")];
    agree(Lab::Circler, &edges, |rng| case("", &[(); 4].map(|()| decimal(rng).to_string()).join("\n")));
}

#[test]
fn clamper() {
    agree(Lab::Clamper, &[("0 100", "-0"), ("-0 0", "-1"), ("-1 -0", "0"), ("5 5", "1,000")], |rng| {
        let (one, other) = (decimal(rng), decimal(rng));
        case(&format!("{} {}", one.min(other), one.max(other)), &decimal(rng).to_string())
    });
}

#[test]
fn range() {
    agree(
        Lab::Range,
        &[("0", "20 29"), ("0", "-2147483648\n2147483647"), ("1", "2147483647 2147483647")],
        |rng| {
            let (one, other) = (int(rng), int(rng));
            seeded(rng, &format!("{}\n{}", one.min(other), one.max(other)))
        },
    );
}

#[test]
fn usernamer() {
    agree(
        Lab::Usernamer,
        &[("", "  robin   STEELE "), ("", "Émile Zola"), ("", "ΝΙΚΟΣ ΠΑΠΑΣ")],
        |rng| {
            let [first, last] = [(); 2].map(|()| text(rng, "aBcDÉñßİЖ𐐀'-", 8));
            case("", &format!("{first} {last}{}", text(rng, "xY \t", 6)))
        },
    );
}

#[test]
fn ticker() {
    agree(Lab::Ticker, &[("", "Heffalumps\nWoozles\n17 9")], |rng| {
        let [first, second] = [(); 2].map(|()| text(rng, "aB é🦛<%", 20));
        case("", &format!("{first}a\nb{second}\n{}\n{}", int(rng), int(rng)))
    });
}

#[test]
fn crossworder() {
    let printed = agree(Lab::Crossworder, &[("", "coffee\nsuffering")], |rng| {
        case("", &[(); 2].map(|()| text(rng, "abcdefABCDéÉñÑ", 9)).join("\n"))
    });
    assert!(printed.contains("no letter in common"));
}

#[test]
fn array() {
    agree(Lab::Array, &[("0", "1"), ("0", "8"), ("0", "1,000,000")], |rng| {
        let n = rng.random_range(1..400).to_string();
        seeded(rng, &n)
    });
}

#[test]
fn calendar() {
    let edges = [("", "0001-01-01\n9999-12-31"), ("", "2024-02-29\n\n"), ("", "2015-02-01\n2015-02-01")];
    agree(Lab::Calendar, &edges, |rng| {
        let mut date = || {
            let (year, month) = (rng.random_range(1..=9999), rng.random_range(1..=12));
            format!("{year:04}-{month:02}-{:02}", rng.random_range(1..=28))
        };
        case("", &format!("{}\n{}", date(), date()))
    });
}

#[test]
fn the_calendar_agrees_with_java_time_on_every_day() {
    let answers = Program::compile("labs/EveryDay.java").run(&[], "");
    let mut answers = answers.lines();
    let first = Date::new(1, 1, 1).unwrap();
    for year in 0..=10_000 {
        // Invalid dates are tried too. We must accept exactly the dates that Java lists.
        for date in
            (0..=13).flat_map(|month| (0..=32).filter_map(move |day| Date::new(year, month, day).ok()))
        {
            let (leap, length) = (is_leap_year(year), days_in_month(year, date.month));
            let (in_year, in_week, since) = (date.day_of_year(), date.day_of_week(), first.days_until(date));
            assert_eq!(Some(&*format!("{date} {leap} {length} {in_year} {in_week} {since}")), answers.next());
        }
    }
    assert_eq!(answers.next(), None);
}

#[test]
fn art() {
    agree_on_seeds(Lab::Art);
}

#[test]
fn geometry() {
    agree(Lab::Geometry, &[("1.005 1 0.25 1 0.01", ""), ("1e6 1e6 1e6 1e6 1e6", "")], |rng| {
        case(&[(); 5].map(|()| (decimal(rng).abs() % 1e6).max(0.01).to_string()).join(" "), "")
    });
}

#[test]
fn bank() {
    let printed = agree_on_seeds(Lab::Bank);
    for seen in ["$100.00 fee", "no fee", "rate doubled", "Closing balance: -$"] {
        assert!(printed.contains(seen), "no seed gave {seen}");
    }
}

#[test]
fn dice_match() {
    agree_on_seeds(Lab::DiceMatch);
}

#[test]
fn dice_collect() {
    agree_on_seeds(Lab::DiceCollect);
}
