//! Compares outputs by their answers: the words and numbers that change from one case to the next.

use std::collections::{HashMap, HashSet};

use super::{
    Mismatch, excerpt,
    numbers::{self, Number},
};
use crate::assignment::{Case, trial::Trial};

/// A run's input and output, with the offset in the output at which each line of input was read.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub input: &'a str,
    pub output: &'a str,
    pub typed_at: &'a [usize],
}

impl<'a> Sample<'a> {
    pub fn expected(case: &'a Case) -> Self {
        Self { input: &case.input, output: &case.expected, typed_at: &case.typed_at }
    }

    pub(super) fn printed(case: &'a Case, trial: &'a Trial) -> Self {
        Self { input: &case.input, output: &trial.output, typed_at: &trial.typed_at }
    }
}

struct Word<'a> {
    at: usize,
    text: &'a str,
    /// The text in lower case, or the value of a number.
    key: String,
    number: Option<Number<'a>>,
    line: usize,
    is_in_prompt: bool,
}

/// What one program prints in every case.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    /// The fewest and the most times that each word of every output occurs.
    counts: HashMap<String, (usize, usize)>,
    /// The indexes of the words of input that the program always prints back.
    echoes: Vec<usize>,
    /// Those of them that come before anything else that changes, in the order of the input.
    leading_echoes: Vec<usize>,
    /// Whether anything changes from case to case.
    pub has_answers: bool,
}

impl Wording {
    pub fn of(samples: &[Sample]) -> Self {
        let tally = |sample: &Sample| {
            let mut counts = HashMap::<String, (usize, usize)>::new();
            for word in words(sample.output, sample.typed_at) {
                let (fewest, most) = counts.entry(word.key).or_default();
                (*fewest, *most) = (*fewest + 1, *most + 1);
            }
            counts
        };
        let shared = samples.iter().map(tally).reduce(|mut shared, other| {
            shared.retain(|key, (fewest, most)| {
                other
                    .get(key)
                    .map(|&(count, _)| (*fewest, *most) = (count.min(*fewest), count.max(*most)))
                    .is_some()
            });
            shared
        });
        let wording = Self { counts: shared.unwrap_or_default(), ..Self::default() };
        let runs: Vec<_> = samples
            .iter()
            .map(|sample| (words(sample.input, &[]), wording.answers(sample, &[], true)))
            .collect();
        let (mut echoes, mut leading_echoes) = (Vec::new(), Vec::new());
        for index in 0..runs.iter().map(|(input, _)| input.len()).min().unwrap_or(0) {
            let is_echo = |(input, _): &(Vec<Word>, _), word: &Word| word.key == input[index].key;
            if runs.iter().all(|run| run.1.iter().any(|word| is_echo(run, word))) {
                echoes.push(index);
            }
            if runs.iter().all(|run| run.1.get(leading_echoes.len()).is_some_and(|word| is_echo(run, word))) {
                leading_echoes.push(index);
            }
        }
        Self {
            echoes,
            leading_echoes,
            has_answers: runs.iter().any(|(_, answers)| !answers.is_empty()),
            ..wording
        }
    }

    /// A number of the wording, or an echo, may equal an answer. `drops_first` says which of the two to take for it.
    fn answers<'a>(&self, sample: &Sample<'a>, echoes: &[usize], drops_first: bool) -> Vec<Word<'a>> {
        let mut all = words(sample.output, sample.typed_at);
        let is_fixed = |word: &Word| self.counts.get(&word.key).is_some_and(|(fewest, most)| fewest == most);
        let has_value = |word: &&Word| word.number.is_some() || !self.counts.contains_key(&word.key);
        let lines_with_values: HashSet<_> = all.iter().filter(has_value).map(|word| word.line).collect();
        // A word that every output has, but not equally often, is wording if it is a prompt or the label of a value.
        all.retain(|word| {
            let is_label =
                word.number.is_none() && (word.is_in_prompt || lines_with_values.contains(&word.line));
            !(is_fixed(word) || is_label && self.counts.contains_key(&word.key))
        });
        let input = words(sample.input, &[]);
        let mut to_drop = HashMap::<&str, usize>::new();
        to_drop.extend(self.counts.iter().map(|(key, (fewest, _))| (&**key, *fewest)));
        for echo in echoes.iter().filter_map(|&index| input.get(index)) {
            *to_drop.entry(&echo.key).or_default() += 1;
        }
        if !drops_first {
            all.reverse();
        }
        all.retain(|word| {
            let is_droppable = word.number.is_some() || !self.counts.contains_key(&word.key);
            to_drop
                .get_mut(&*word.key)
                .filter(|left| is_droppable && **left > 0)
                .map(|left| *left -= 1)
                .is_none()
        });
        all.sort_by_key(|word| word.at);
        all
    }
}

/// A program may print its input back, or leave out an echo with which the solution starts, as in `3 squared is 9`.
pub fn mismatch(expected: (&Sample, &Wording), printed: (&Sample, &Wording)) -> Option<Mismatch> {
    if expected.1.has_answers && !printed.1.has_answers {
        let problem =
            "The program prints the same text for every input. Its answer should depend on the input.".into();
        return Some(Mismatch { problem, ..Mismatch::default() });
    }
    // If the solution prints nothing but its input, then that is the answer.
    let has_more = !expected.1.answers(expected.0, &expected.1.echoes, true).is_empty();
    let solutions_echoes = [&[][..], if has_more { &expected.1.leading_echoes } else { &[] }];
    let extra: Vec<_> =
        printed.1.echoes.iter().copied().filter(|index| !expected.1.echoes.contains(index)).collect();
    let students_echoes = [&[][..], &printed.1.leading_echoes, &printed.1.echoes, &extra];
    let compare = |wanted: &Vec<Word>, got: &Vec<Word>| {
        let agree = |(wanted, got): &(&Word, &Word)| match wanted.number.zip(got.number) {
            Some((wanted, got)) => got.is_close_to(wanted, None),
            None => wanted.key == got.key,
        };
        let index = wanted.iter().zip(got).take_while(agree).count();
        let (wanted, got) = (wanted.get(index), got.get(index));
        let problem = match (wanted.map(|word| excerpt(word.text)), got.map(|word| excerpt(word.text))) {
            (None, None) => return None,
            (Some(wanted), None) => {
                format!(
                    "The program should print {wanted} as part of its answer. Text that it prints for \
                    every input does not count as an answer."
                )
            }
            (None, Some(got)) => {
                format!("The program also prints {got}, which is not part of the expected answer.")
            }
            (Some(wanted), Some(got)) => format!("The program should print {wanted}, but it printed {got}."),
        };
        let expected_at = Some(wanted.map_or(expected.0.output.len(), |word| word.at));
        let at = got.map_or(printed.0.output.len(), |word| word.at);
        Some(Mismatch { problem, at, expected_at, ..Mismatch::default() })
    };
    let (all_wanted, all_got) = (readings(expected, &solutions_echoes), readings(printed, &students_echoes));
    let mismatches = all_wanted.iter().flat_map(|wanted| all_got.iter().map(|got| compare(wanted, got)));
    // The reading that agrees for longest shows the real difference.
    mismatches
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .max_by_key(|mismatch| mismatch.expected_at.zip(Some(mismatch.at)))
}

fn readings<'a>((sample, wording): (&Sample<'a>, &Wording), echoes: &[&[usize]]) -> Vec<Vec<Word<'a>>> {
    let with =
        |echoes: &&[usize]| [true, false].map(|drops_first| wording.answers(sample, echoes, drops_first));
    echoes.iter().flat_map(with).collect()
}

/// The words and numbers of a text. A line ends at a newline, and wherever input was read.
fn words<'a>(text: &'a str, typed_at: &[usize]) -> Vec<Word<'a>> {
    let (mut words, mut start) = (Vec::<Word>::new(), 0);
    let mut line = 0;
    for (index, &end) in typed_at.iter().chain([&text.len()]).enumerate() {
        let first = words.len();
        for piece in text.get(start..end).unwrap_or_default().split_inclusive('\n') {
            words.extend(words_of_line(piece, start, line));
            (start, line) = (start + piece.len(), line + 1);
        }
        let prompt = words[first..].last().map(|word| word.line).filter(|_| index < typed_at.len());
        words[first..].iter_mut().for_each(|word| word.is_in_prompt = Some(word.line) == prompt);
    }
    words
}

fn words_of_line(text: &str, offset: usize, line: usize) -> Vec<Word<'_>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for number in numbers::all(text).into_iter().map(Some).chain([None]) {
        let end = number.map_or(text.len(), |number| number.at);
        for piece in text[start..end].split_inclusive(|c: char| !c.is_alphabetic()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            if !word.is_empty() {
                let key = word.to_lowercase();
                words.push(Word {
                    at: offset + start,
                    text: word,
                    key,
                    number: None,
                    line,
                    is_in_prompt: false,
                });
            }
            start += piece.len();
        }
        if let Some(Number { text, value, .. }) = number {
            words.push(Word {
                at: offset + start,
                text,
                key: value.to_string(),
                number,
                line,
                is_in_prompt: false,
            });
            start += text.len();
        }
    }
    words
}
