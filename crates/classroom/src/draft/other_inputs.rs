//! Lists inputs that might be worth checking. Each is one of the examples with one value changed, to suit the type that the program reads
//! there.

use std::collections::HashSet;

use sameseed_compiler::tokens::{self, Token};
use sameseed_machine::Read;

use super::runs::ARGUMENTS;

const MAX_INPUTS: usize = 400;
const MAX_LINES: usize = 12;
const MAX_LITERALS: usize = 12;

/// Returns new inputs, the simplest changes first. Each example is an input, with the kind of value that the program
/// read from each of its lines.
pub fn all(source: &str, examples: &[(String, Vec<Read>)]) -> Vec<String> {
    let literals = Literals::of(source);
    let mut ranked = Vec::new();
    for (input, reads) in examples.iter().take(MAX_LINES) {
        let lines: Vec<_> = input.lines().collect();
        let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace()).take(MAX_LINES).collect();
        for (index, (line, read)) in lines.iter().zip(reads).enumerate().take(MAX_LINES) {
            for (rank, other) in other_lines(line, *read, &literals, &words) {
                let changed = [&lines[..index], &[&*other], &lines[index + 1..]].concat();
                ranked.push((rank, changed.join("\n") + "\n"));
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut seen: HashSet<_> = examples.iter().map(|(input, _)| input.clone()).collect();
    ranked
        .into_iter()
        .map(|(_, input)| input)
        .filter(|input| seen.insert(input.clone()))
        .take(MAX_INPUTS)
        .collect()
}

fn other_lines(line: &str, read: Read, literals: &Literals, neighbours: &[&str]) -> Vec<(usize, String)> {
    let words: Vec<_> = line.split_whitespace().collect();
    let mut lines = Vec::new();
    for (index, word) in words.iter().enumerate().filter(|(_, word)| **word != ARGUMENTS).take(MAX_LINES) {
        let changed = |other: String| [&words[..index], &[&*other], &words[index + 1..]].concat().join(" ");
        lines.extend(other_words(word, read, literals, neighbours).into_iter().map(changed).enumerate());
    }
    lines
}

fn other_words(word: &str, read: Read, literals: &Literals, neighbours: &[&str]) -> Vec<String> {
    match (read, word.parse::<f64>().ok().filter(|number| number.abs() < 1e8)) {
        (Read::Boolean, _) => vec!["true".into(), "false".into()],
        // The task seldom says what a number that is not on a menu does.
        (_, Some(number)) if literals.choices.len() > 1 && literals.choices.contains(&number) => {
            literals.choices.iter().map(f64::to_string).collect()
        }
        (_, Some(number)) => {
            // A program's behaviour is likely to change at the numbers that are written in it.
            let edges = literals.numbers.iter().flat_map(|edge| [*edge, edge - 1.0, edge + 1.0]);
            let equals = neighbours.iter().filter_map(|other| other.parse().ok());
            let usual = [number + 1.0, number * 2.0 + 3.0, 1.0, 0.0, number * 10.0, -number, number + 0.5];
            let is_whole = read != Read::Decimal && !word.contains('.');
            let numbers =
                usual[..2].iter().copied().chain(edges).chain(equals).chain(usual[2..].iter().copied());
            let fitting = numbers.filter(|number| number.is_finite() && (!is_whole || number.fract() == 0.0));
            fitting.map(|number| ((number * 1e6).round() / 1e6 + 0.0).to_string()).collect()
        }
        _ => {
            let usual = [
                word.to_uppercase(),
                word.to_lowercase(),
                word.chars().take(1).collect(),
                word.repeat(2),
                word.chars().rev().collect(),
            ];
            // A single letter is most likely a choice or a guess, and must stay one.
            let is_letter = |word: &str| word.chars().count() == 1;
            literals
                .words
                .iter()
                .cloned()
                .chain(usual)
                .filter(|other| !is_letter(word) || is_letter(other))
                .collect()
        }
    }
}

/// The literals of a program, which it may compare with its input.
struct Literals {
    numbers: Vec<f64>,
    /// The numbers that a variable is tested to equal.
    choices: Vec<f64>,
    words: Vec<String>,
}

impl Literals {
    fn of(source: &str) -> Self {
        let (mut numbers, mut choices, mut words) = (Vec::new(), Vec::new(), Vec::new());
        let code: Vec<_> = tokens::code(source).collect();
        for (index, &(token, text)) in code.iter().enumerate() {
            let is_compared =
                code[index.saturating_sub(2)..code.len().min(index + 3)].iter().any(|(_, near)| {
                    matches!(
                        *near,
                        "case" | "equals" | "equalsIgnoreCase" | "startsWith" | "endsWith" | "contains"
                    )
                }) || index > 1 && code[index - 1].1 == "=" && matches!(code[index - 2].1, "=" | "!");
            let is_choice = matches!(
                code[..index],
                [.., (_, "case")] | [.., (_, "(" | "&" | "|"), (Token::Word, _), (_, "="), (_, "=")]
            );
            choices.extend(
                text.parse::<f64>()
                    .ok()
                    .filter(|choice| is_choice && token == Token::Number && !choices.contains(choice)),
            );
            let word = text.trim_matches(['"', '\'']);
            match (token, text.parse()) {
                (Token::Number, Ok(number)) if !numbers.contains(&number) => numbers.push(number),
                (Token::Quoted, _) if is_compared && !word.is_empty() && !word.contains([' ', '\\', '%']) => {
                    words.push(word.into())
                }
                _ => {}
            }
        }
        numbers.truncate(MAX_LITERALS);
        words.truncate(MAX_LITERALS);
        choices.truncate(MAX_LITERALS);
        Self { numbers, choices, words }
    }
}
