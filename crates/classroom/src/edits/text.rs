//! Edits to string literals. Most of them are derived from the first difference in the output.

use std::{cmp::Reverse, sync::LazyLock};

use regex_lite::Regex;
use sameseed_compiler::{model::Constant, source::Span, syntax::tree::ExpressionKind};

use super::{EditKind, Editor, bytes};
use crate::{assignment::comparison::common_prefix_length, word_diff::Alignment};

/// Matches a format specifier, and captures its flags, width, precision and conversion.
static SPECIFIER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"%([-,+0]*)(\d*)(\.\d+)?([a-zA-Z%])").expect("the pattern is valid"));
/// How many bytes a fixed literal may gain, and how many characters after it are compared to see that the outputs agree
/// again.
const REACH: usize = 60;
const MAX_LITERALS: usize = 500;

impl Editor<'_> {
    pub(super) fn edit_texts(&mut self) {
        let literals: Vec<_> = (self.parts.expressions.iter())
            .filter_map(|expression| match &expression.kind {
                ExpressionKind::Literal(Constant::String(units)) => {
                    Some((expression.span, String::from_utf16_lossy(units)))
                }
                _ => None,
            })
            .take(MAX_LITERALS)
            .collect();
        let specifiers: Vec<_> =
            SPECIFIER.find_iter(self.source).map(|found| found.as_str()).take(MAX_LITERALS).collect();
        let reached: Vec<_> = literals.iter().filter(|(span, _)| self.is_reached(*span)).collect();
        for (span, value) in reached {
            self.edit_format(*span, value, &specifiers);
            for other in [" ", ""].into_iter().filter(|_| value.trim().is_empty()) {
                self.replace(EditKind::Text, bytes(*span), quoted(other));
            }
            for fixed in self.alignments.iter().flat_map(|alignment| fixed(value, alignment)) {
                let kind = if fixed.replace('\n', "") == value.replace('\n', "") {
                    EditKind::LineEnd
                } else {
                    EditKind::Text
                };
                self.replace(kind, bytes(*span), quoted(&fixed));
                // A prompt may be written twice, and two messages may have changed places.
                let twins = literals.iter().filter(|(_, other)| other == value);
                self.add(
                    kind,
                    span.start as usize,
                    twins.map(|(twin, _)| (bytes(*twin), quoted(&fixed))).collect(),
                );
                literals
                    .iter()
                    .filter(|(_, other)| *other == fixed)
                    .for_each(|(other, _)| self.swap(*span, *other));
            }
        }
    }

    /// Tries other format specifiers in a literal. `specifiers` lists all those in the file.
    fn edit_format(&mut self, span: Span, value: &str, specifiers: &[&str]) {
        let gap =
            self.scope.texts.first().map_or(0, |(output, wanted)| wanted.len() as i64 - output.len() as i64);
        for found in SPECIFIER.captures_iter(value).take(12) {
            let (flags, width, conversion) = (&found[1], found[2].parse::<i64>().unwrap_or(0), &found[4]);
            let precision = found.get(3).map_or("", |precision| precision.as_str());
            let specifier = |flags: &str, width: i64, precision: &str| {
                format!(
                    "%{flags}{}{precision}{conversion}",
                    if width > 0 { width.to_string() } else { String::new() }
                )
            };
            let mut others = vec![String::new(), "%n%n".into()];
            if !matches!(conversion, "n" | "%") {
                let other_side =
                    if flags.contains('-') { flags.replace('-', "") } else { format!("-{flags}") };
                others =
                    [-1, 1, gap].map(|more| specifier(flags, width.saturating_add(more), precision)).into();
                others.extend([specifier(&other_side, width, precision), specifier("", width, "")]);
            }
            let like = specifiers.iter().copied().filter(|other| other.ends_with(conversion));
            others.extend(like.take(4).map(String::from));
            if conversion == "f" {
                others.extend([".1", ".2", ".3"].map(|precision| specifier(flags, width, precision)));
            }
            if matches!(conversion, "d" | "f" | "c") {
                others.push(format!("%{flags}{}s", &found[2]));
            }
            for other in others {
                let whole = found.get(0).map_or(0..0, |whole| whole.range());
                let mut changed = value.to_owned();
                changed.replace_range(whole, &other);
                // Printing no value at all can look closer than printing a wrong one, which says nothing of the format.
                let is_dropped = other.is_empty() && !matches!(conversion, "n" | "%");
                let kind = if is_dropped { EditKind::ExtraTerm } else { EditKind::Format };
                self.replace(kind, bytes(span), quoted(&changed));
                // Also change every copy at once, because the rows of a table repeat the same specifier.
                self.replace(kind, bytes(span), quoted(&value.replace(&found[0], &other)));
            }
        }
    }
}

/// The values that a literal could have in order to fix the output, assuming that it printed the first difference.
fn fixed(value: &str, alignment: &Alignment) -> Vec<String> {
    let Alignment { actual: output, wanted, .. } = *alignment;
    let difference = common_prefix_length(output, wanted);
    let mut fixed = Vec::new();
    let mut start = 0;
    let specifiers =
        SPECIFIER.find_iter(value).map(|found| found.range()).chain(Some(value.len()..value.len()));
    for specifier in specifiers {
        let stretch = &value[start..specifier.start];
        let places = (difference.saturating_sub(stretch.len())..=difference)
            .filter(|&at| output.get(at..).is_some_and(|rest| rest.starts_with(stretch)));
        for at in places.take(2) {
            let end = at + stretch.len();
            let aligned = alignment.counterparts(at..end);
            let resynchronised = resynchronising_prefixes(&wanted[at..], &output[end..], stretch.len());
            for other in resynchronised.into_iter().chain(aligned.iter().map(String::as_str)) {
                fixed.push([&value[..start], other, &value[specifier.start..]].concat());
                if !stretch.is_empty() {
                    fixed.push(value.replace(stretch, other));
                }
            }
        }
        start = specifier.end;
    }
    fixed.dedup();
    fixed
}

/// The plain texts that could take the place of a whole literal, with its format specifiers, in a run whose first
/// difference it printed.
pub(super) fn replacements(value: &str, alignment: &Alignment) -> Vec<String> {
    let stretches: Vec<_> = SPECIFIER.split(value).map(regex_lite::escape).collect();
    let Ok(printed) = Regex::new(&stretches.join(".+")) else { return Vec::new() };
    let difference = common_prefix_length(alignment.actual, alignment.wanted);
    let found = printed.find_iter(alignment.actual).find(|found| found.range().contains(&difference));
    found.map_or_else(Vec::new, |found| alignment.counterparts(found.range()))
}

/// The two prefixes of `wanted` after which it continues most like `rest`.
fn resynchronising_prefixes<'a>(wanted: &'a str, rest: &str, old_length: usize) -> Vec<&'a str> {
    let rest: String = rest.chars().take(REACH).collect();
    let mut ends: Vec<_> =
        (0..=wanted.len().min(old_length + REACH)).filter(|&end| wanted.is_char_boundary(end)).collect();
    ends.sort_by_cached_key(|&end| {
        let is_whole = wanted[end..].trim_end_matches('\n') == rest.trim_end_matches('\n');
        (Reverse((is_whole, common_prefix_length(&wanted[end..], &rest))), end.abs_diff(old_length))
    });
    ends.into_iter().take(2).map(|end| &wanted[..end]).collect()
}

/// Writes a value as a Java string literal.
pub(super) fn quoted(value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    format!("\"{escaped}\"")
}
