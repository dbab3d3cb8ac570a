//! Compares two outputs word by word: how far apart they are, and which part of one stands for a part of the other.

use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

/// Only this many words after the first difference are compared, since the time grows with their square.
const MAX_WORDS: usize = 200;

/// The byte ranges of a text's words. A number is one word, and so is each symbol and each character of white space.
pub fn word_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (end, &text[end..]);
        let is_decimal_point = |at: usize| {
            rest[..at].ends_with(|c: char| c.is_ascii_digit())
                && rest[at..]
                    .strip_prefix('.')
                    .is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()))
        };
        let other = rest.char_indices().find(|&(at, c)| !c.is_alphanumeric() && !is_decimal_point(at));
        end += other.map_or(rest.len(), |(at, _)| at).max(rest.chars().next()?.len_utf8());
        Some(start..end)
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    word_ranges(text).map(|range| &text[range])
}

/// The differences between two lists of words, and how many words of each were too far on to be compared.
fn diff(one: &[&str], other: &[&str]) -> (Vec<DiffOp>, [usize; 2]) {
    let end = one.iter().zip(other).take_while(|(one, other)| one == other).count() + MAX_WORDS;
    let [near_one, near_other] = [one, other].map(|words| &words[..words.len().min(end)]);
    let beyond = [one.len() - near_one.len(), other.len() - near_other.len()];
    (capture_diff_slices(Algorithm::Myers, near_one, near_other), beyond)
}

/// How many words must be changed, added or removed to get `wanted`. Removing one is free unless `counts_extra`.
pub fn distance(actual: &[&str], wanted: &[&str], counts_extra: bool) -> usize {
    let (changes, beyond) = diff(actual, wanted);
    let lengths = (changes.iter().filter(|change| change.tag() != DiffTag::Equal))
        .map(|change| [change.old_range().len(), change.new_range().len()]);
    lengths.chain([beyond]).map(|[extra, missing]| missing.max(if counts_extra { extra } else { 0 })).sum()
}

/// Two texts, with the words that they share paired up. White space is not compared.
pub struct Alignment<'a> {
    pub actual: &'a str,
    pub wanted: &'a str,
    actual_words: Vec<Range<usize>>,
    wanted_words: Vec<Range<usize>>,
    changes: Vec<DiffOp>,
}

impl<'a> Alignment<'a> {
    pub fn new(actual: &'a str, wanted: &'a str) -> Self {
        let split = |text: &'a str| -> (Vec<_>, Vec<_>) {
            let words = word_ranges(text).map(|range| (range.clone(), &text[range]));
            words.filter(|(_, word)| !word.trim().is_empty()).unzip()
        };
        let ((actual_words, one), (wanted_words, other)) = (split(actual), split(wanted));
        Self { actual, wanted, actual_words, wanted_words, changes: diff(&one, &other).0 }
    }

    /// The first word that is wrong, with the word that should be in its place.
    pub fn first_wrong_word(&self) -> Option<(&'a str, &'a str)> {
        let change = self.changes.iter().find(|change| change.tag() == DiffTag::Replace)?;
        let actual = self.actual_words[change.old_range().start].clone();
        let wanted = self.wanted_words[change.new_range().start].clone();
        Some((&self.actual[actual], &self.wanted[wanted]))
    }

    /// The texts that could belong in place of these bytes of the actual text. There are several if a word at either
    /// edge differs too. Each keeps the white space that is at the edges now.
    pub fn counterparts(&self, bytes: Range<usize>) -> Vec<String> {
        let first = self.actual_words.partition_point(|word| word.end <= bytes.start);
        let end = self.actual_words.partition_point(|word| word.start < bytes.end);
        let old = &self.actual[bytes];
        let (before, after) = (&old[..old.len() - old.trim_start().len()], &old[old.trim_end().len()..]);
        let mut texts = Vec::new();
        for from in self.wanted_gaps(first) {
            for to in self.wanted_gaps(end).into_iter().filter(|&to| from < to) {
                let words = &self.wanted[self.wanted_words[from].start..self.wanted_words[to - 1].end];
                texts.push([before, words, after].concat());
            }
        }
        texts
    }

    /// The gaps between wanted words that could stand for the gap before this actual word.
    fn wanted_gaps(&self, gap: usize) -> Vec<usize> {
        let mut gaps = Vec::new();
        for (tag, old, new) in self.changes.iter().map(DiffOp::as_tag_tuple) {
            if (old.start..=old.end).contains(&gap) {
                let from_start = new.start + (gap - old.start).min(new.len());
                let from_end = new.end - (old.end - gap).min(new.len());
                gaps.extend([from_start, from_end]);
                gaps.extend([new.start, new.end].into_iter().filter(|_| tag == DiffTag::Insert));
            }
        }
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }
}
