//! Character classes, such as `[a-z]`.

use std::fmt;

const LAST: u32 = char::MAX as u32;

/// A set of characters, as inclusive ranges that are sorted and do not touch.
#[derive(Clone, Default)]
pub struct CharacterClass(Vec<(u32, u32)>);

impl CharacterClass {
    pub fn range(first: char, last: char) -> Self {
        Self(vec![(first.into(), last.into())])
    }

    /// Builds a class from the first and last character of each range: `"azAZ"` is `[a-zA-Z]`.
    pub fn of(ends: &str) -> Self {
        let ends: Vec<u32> = ends.chars().map(u32::from).collect();
        Self::default().union(Self(ends.chunks(2).map(|range| (range[0], range[1])).collect()))
    }

    pub fn union(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self.0.sort();
        self.0.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1 + 1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        self
    }

    pub fn complement(self) -> Self {
        let starts = [0].into_iter().chain(self.0.iter().map(|range| range.1 + 1));
        let ends = self.0.iter().map(|range| range.0).chain([LAST + 1]);
        Self(
            starts
                .zip(ends)
                .filter(|(start, end)| start < end)
                .map(|(start, end)| (start, end - 1))
                .collect(),
        )
    }

    pub fn intersection(self, other: Self) -> Self {
        self.complement().union(other.complement()).complement()
    }

    /// Adds the other case of each ASCII letter.
    pub fn in_any_case(self) -> Self {
        let letters = self.clone().intersection(Self::of("AZaz"));
        self.union(Self(letters.0.iter().map(|(first, last)| (first ^ 0x20, last ^ 0x20)).collect()))
    }
}

/// Writes the class in the syntax of `regex-lite`, which has no surrogates.
impl fmt::Display for CharacterClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.clone().intersection(Self::of("\0\u{d7ff}\u{e000}\u{10ffff}")).0[..] {
            [] => f.write_str(r"[^\x00-\x{10ffff}]"),
            ranges => {
                f.write_str("[")?;
                ranges.iter().try_for_each(|(first, last)| write!(f, r"\x{{{first:x}}}-\x{{{last:x}}}"))?;
                f.write_str("]")
            }
        }
    }
}
