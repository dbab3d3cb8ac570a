//! Checks our answers against those that `tests/java/Answers.java` prints. This runs on the host and in wasm.

use sameseed_base::{hash::hash_code, printf, scanner};
use sameseed_random::Random;

/// Rows that a real JDK wrote.
pub const RECORDED: &str = include_str!("java-answers.tsv");

/// Checks rows of `topic TAB subject TAB answer`, and returns how many there were.
pub fn check(rows: &str) -> usize {
    for row in rows.lines() {
        let (question, java) = row.rsplit_once('\t').unwrap();
        let (topic, subject) = question.split_once('\t').unwrap();
        assert_eq!(answer(topic, subject), java, "{topic} of {subject:?}");
    }
    rows.lines().count()
}

fn answer(topic: &str, subject: &str) -> String {
    match topic {
        "random" => draws(Random::new(subject.parse().unwrap())),
        "hash" => hash_code(subject).to_string(),
        "number" => [
            shown(scanner::int(subject)),
            shown(scanner::long(subject)),
            shown(scanner::double(subject).map(|value| value.to_bits() as i64)),
        ]
        .join(" "),
        "tokens" => {
            std::iter::successors(scanner::split_token(subject), |(_, rest)| scanner::split_token(rest))
                .map(|(token, _)| token)
                .collect::<Vec<_>>()
                .join("|")
        }
        "fixed" => [0, 2, 6].map(|places| printf::fixed(subject.parse().unwrap(), places)).join(" "),
        "shortest" => printf::shortest(subject.parse::<f64>().unwrap()),
        "padded" => format!("{}|{}|", printf::left_aligned(subject, 6), printf::right_aligned(subject, 6)),
        _ => panic!("no topic {topic}"),
    }
}

fn draws(mut random: Random) -> String {
    let bounds = [100, 1, 6, 64, 1 << 30, (1 << 30) + 1, i32::MAX];
    let ranges = [
        (1, 101),
        (1, 65),
        (-7, -6),
        (-5, (1 << 30) - 4),
        (i32::MIN, 0),
        (-2, i32::MAX),
        (i32::MIN, i32::MAX),
    ];
    let mut values = bounds.map(|bound| random.next_int_below(bound).to_string()).to_vec();
    values.extend(ranges.map(|(origin, bound)| random.next_int_between(origin, bound).to_string()));
    values.extend([
        random.next_int().to_string(),
        random.next_long().to_string(),
        random.next_double().to_bits().to_string(),
        random.next_float().to_bits().to_string(),
        random.next_boolean().to_string(),
    ]);
    values.join(" ")
}

fn shown(read: Result<impl ToString, scanner::Mismatch>) -> String {
    match read {
        Ok(value) => value.to_string(),
        Err(mismatch) if mismatch.problem.throws_in_java() => "mismatch".into(),
        Err(_) => "narrower".into(),
    }
}
