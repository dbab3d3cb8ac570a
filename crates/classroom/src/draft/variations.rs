//! Varies a teacher's inputs or calls at random. We do not know what the task allows, so a variation keeps to whatever
//! is true of all the examples: the range of each number, the order between two numbers, and the form of each word.

use std::{cmp::Ordering, collections::HashSet};

use sameseed_compiler::tokens::{self, Open, Token, Tokens};
use sameseed_random::Random;

/// The order is compared among this many values at the start of an example.
const MAX_COMPARED: usize = 6;
const MAX_VALUES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Input,
    Java,
}

/// A text, cut into its values and what stands before each of them.
#[derive(Clone)]
struct Example {
    values: Vec<Value>,
    end: String,
}

#[derive(Clone)]
struct Value {
    before: String,
    text: String,
}

impl Value {
    fn number(&self) -> Option<f64> {
        let is_plain = self.text.trim_start_matches('-').chars().all(|c| c.is_ascii_digit() || c == '.');
        let has_leading_zero =
            self.text.len() > 1 && self.text.starts_with('0') && !self.text.starts_with("0.");
        self.text.parse().ok().filter(|number: &f64| is_plain && !has_leading_zero && number.abs() < 1e15)
    }
}

impl Example {
    fn of(text: &str, syntax: Syntax) -> Self {
        let (mut values, mut before) = (Vec::new(), String::new());
        let mut add = |between: &str, text: Option<&str>| {
            before += between;
            let text = text.filter(|_| values.len() < MAX_VALUES).or_else(|| {
                before += text.unwrap_or_default();
                None
            });
            values.extend(text.map(|text| Value { before: std::mem::take(&mut before), text: text.into() }));
        };
        match syntax {
            Syntax::Input => {
                for piece in text.split_inclusive(char::is_whitespace) {
                    let word = piece.trim_end();
                    add("", Some(word).filter(|word| !word.is_empty()));
                    add(&piece[word.len()..], None);
                }
            }
            Syntax::Java => {
                for (token, piece) in Tokens::new(text, Open::Nothing) {
                    let inner = piece.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                    match (token, inner.filter(|inner| !inner.contains(['\\', '"']))) {
                        (Token::Number, _) => add("", Some(piece)),
                        (Token::Quoted, Some(inner)) => {
                            add("\"", Some(inner));
                            add("\"", None);
                        }
                        _ => add(piece, None),
                    }
                }
            }
        }
        Self { values, end: before }
    }

    fn text(&self) -> String {
        self.values.iter().flat_map(|value| [&*value.before, &value.text]).chain([&*self.end]).collect()
    }

    fn number(&self, index: usize) -> Option<f64> {
        self.values.get(index)?.number()
    }

    /// How many values stand before this one in its line, and whether it is the last.
    fn slot(&self, index: usize) -> (usize, bool) {
        let starts_line = |value: &Value| value.before.contains('\n');
        let earlier = self.values[..=index].iter().rposition(starts_line).unwrap_or(0);
        (index - earlier, self.values.get(index + 1).is_none_or(starts_line))
    }

    fn order(&self, one: usize, other: usize) -> Option<Ordering> {
        self.number(one)?.partial_cmp(&self.number(other)?)
    }
}

/// For each of the first few numbers, how many of those are smaller.
pub fn pattern(text: &str, syntax: Syntax) -> Vec<usize> {
    let numbers: Vec<_> =
        Example::of(text, syntax).values.iter().filter_map(Value::number).take(MAX_COMPARED).collect();
    numbers.iter().map(|number| numbers.iter().filter(|other| *other < number).count()).collect()
}

/// Up to `count` texts that are like the examples, and the same for the same examples.
pub fn of(examples: &[&str], syntax: Syntax, solution: &str, count: usize) -> Vec<String> {
    let mut seen: HashSet<_> = examples.iter().map(|&text| text.to_owned()).collect();
    let mut examples: Vec<_> = examples.iter().map(|text| Example::of(text, syntax)).collect();
    examples.retain(|example| !example.values.is_empty());
    let literals =
        |wanted| tokens::code(solution).filter(move |(token, _)| *token == wanted).map(|(_, text)| text);
    let mut varier = Varier {
        examples: &examples,
        numbers: literals(Token::Number).filter_map(|text| text.parse().ok()).collect(),
        words: literals(Token::Quoted).map(|text| text.trim_matches(['"', '\'']).to_lowercase()).collect(),
        random: Random::new(0),
    };
    let turns = examples.iter().cycle().take(10 * count);
    turns
        .filter_map(|example| varier.vary(example))
        .filter(|text| seen.insert(text.clone()))
        .take(count)
        .collect()
}

struct Varier<'a> {
    examples: &'a [Example],
    /// The solution's literals. Its behaviour is likely to change at those numbers, and those words are commands.
    numbers: Vec<f64>,
    words: HashSet<String>,
    random: Random,
}

impl Varier<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_int_below(count.max(1) as i32) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    fn vary(&mut self, example: &Example) -> Option<String> {
        let mut varied = example.clone();
        let lengths_differ = self.examples.iter().any(|other| other.values.len() != example.values.len());
        for _ in 0..=self.below(example.values.len().min(4)) {
            let index = self.below(varied.values.len());
            varied.values[index].text = match varied.number(index) {
                Some(_) if self.is_length(index) => return None,
                Some(number) => self.other_number(&varied, index, number)?,
                None => self.other_word(&varied, index)?,
            };
        }
        let is_in_order = self.keeps_order(&varied);
        if self.below(3) == 0 && (lengths_differ || self.is_count(0)) {
            self.resize(&mut varied)?;
        }
        is_in_order.then(|| varied.text())
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &Value> {
        self.examples.iter().filter_map(move |example| example.values.get(index))
    }

    /// Whether this number is, in every example, the length of one of the next few words.
    fn is_length(&self, index: usize) -> bool {
        self.examples.iter().all(|example| {
            let mut later = example.values.iter().skip(index + 1).take(3);
            later.any(|word| example.number(index) == Some(word.text.len() as f64))
        })
    }

    /// Whether this number is, in every example, how many values follow it.
    fn is_count(&self, index: usize) -> bool {
        self.examples.iter().all(|example| {
            example.number(index) == Some(example.values.len().saturating_sub(index + 1) as f64)
        })
    }

    /// Whether no two values are in an order that no example has them in. Two numbers that differ may become equal,
    /// unless the examples always have the same one larger.
    fn keeps_order(&self, varied: &Example) -> bool {
        let mut pairs = (0..MAX_COMPARED).flat_map(|other| (0..other).map(move |one| (one, other)));
        pairs.all(|(one, other)| {
            let orders: HashSet<_> =
                self.examples.iter().filter_map(|example| example.order(one, other)).collect();
            let is_free = orders.contains(&Ordering::Less) && orders.contains(&Ordering::Greater);
            varied.order(one, other).is_none_or(|order| is_free || orders.contains(&order))
        })
    }

    fn other_number(&mut self, example: &Example, index: usize, number: f64) -> Option<String> {
        let seen: Vec<_> = self.column(index).filter_map(Value::number).chain([number]).collect();
        let (mut low, mut high) =
            seen.iter().fold((number, number), |(low, high), &other| (low.min(other), high.max(other)));
        if low == high {
            (low, high) = (low - (low / 4.0).abs().floor(), high + (high / 4.0).abs().ceil());
        }
        let neighbours: Vec<_> = example.values.iter().filter_map(Value::number).collect();
        let step = self.below(3) as f64 - 1.0;
        let other = match self.below(6) {
            0 | 1 => self.pick(&neighbours)?,
            2 => self.pick(&self.numbers.clone())? + step,
            3 => self.pick(&seen)? + step,
            _ => low + (high - low) * self.random.next_double(),
        };
        let decimals = example.values[index].text.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        (low..=high)
            .contains(&other)
            .then(|| format!("{other:.decimals$}"))
            .filter(|text| !text.trim_end_matches(['0', '.']).ends_with('-'))
    }

    fn other_word(&mut self, example: &Example, index: usize) -> Option<String> {
        let word = &*example.values[index].text;
        // In a list of commands, a word at the same index of another example may have another meaning.
        let is_alike =
            |other: &&Example| index < other.values.len() && other.slot(index) == example.slot(index);
        let seen: Vec<_> = (self.examples.iter().filter(is_alike))
            .filter(|other| other.number(index).is_none())
            .map(|other| other.values[index].text.clone())
            .collect();
        let keeps_length = (index.saturating_sub(3)..index).any(|earlier| self.is_length(earlier));
        // Words that the solution knows, or that the examples repeat, are chosen from a fixed few.
        let uses = self.examples.iter().flat_map(|other| &other.values).filter(|other| other.text == word);
        let is_repeated = uses.count() > 1 || seen.iter().collect::<HashSet<_>>().len() < seen.len();
        let is_command = is_repeated || seen.iter().any(|other| self.words.contains(&other.to_lowercase()));
        let mut letters: Vec<_> = word.chars().collect();
        if is_command || letters.is_empty() || self.below(4) == 0 {
            return self.pick(&seen).filter(|other| !keeps_length || other.len() == word.len());
        }
        // A letter is replaced by one of its own sort, so that a date or a code keeps its form.
        let sort = |c: char| (c.is_lowercase(), c.is_uppercase(), c.is_numeric(), c.is_whitespace());
        let at = self.below(letters.len());
        let pool: Vec<_> = seen.concat().chars().filter(|&c| sort(c) == sort(letters[at])).collect();
        let lengths_differ = seen.iter().any(|other| other.len() != word.len());
        match self.below(4) {
            0 if lengths_differ && !keeps_length && letters[at].is_alphabetic() => {
                letters.insert(at, self.pick(&pool)?)
            }
            _ => letters[at] = self.pick(&pool)?,
        }
        Some(letters.into_iter().collect())
    }

    /// Repeats or removes one item of a list, and corrects the number that counts them.
    fn resize(&mut self, example: &mut Example) -> Option<()> {
        let index = self.below(example.values.len());
        let is_item = matches!(example.values[index].before.trim(), "" | "," | "\", \"") && index > 0;
        // Among several lines, a word or the number after it is more likely part of a command.
        let is_one_line = example.slot(example.values.len() - 1).0 + 1 == example.values.len();
        let is_item = is_item && (is_one_line || example.order(index - 1, index).is_some());
        let grows = is_item.then(|| self.below(2) == 0)?;
        if grows {
            example.values.insert(index, example.values[index].clone());
        } else {
            example.values.remove(index);
        }
        if self.is_count(0) {
            example.values[0].text = Some(example.values.len() - 1).filter(|&count| count > 0)?.to_string();
        }
        Some(())
    }
}
