//! What a letter is, and which letters count as the same.

use unicode_segmentation::UnicodeSegmentation;

use crate::decomposition::decomposed;

/// Each plain letter, followed by the accented ones that its key finds.
const ACCENTS: &str =
    "aàáâãäåāăą cçćč dďđ eèéêëēėęě gğ iìíîïīįı lľł nñńň oòóôõöøōő rř sśşšș tţťț uùúûüūůűų yýÿ zźżž";
/// Letters that Unicode does not take apart, each after the letter whose key finds it.
const UNDECOMPOSED: &str = "aæ dđð hħ iı lł oø sß";
/// Hebrew writes these differently at the end of a word.
const FINAL_FORMS: &str = "כך מם נן פף צץ";
/// In Cyrillic these count as letters of their own, so their marks are never ignored.
const MARKED_LETTERS: [&str; 4] = ["и\u{306}", "і\u{308}", "у\u{306}", "к\u{301}"];
/// Up to here, marks are accents or optional vowel points. In later scripts, such as Devanagari, they spell the word.
const LAST_WITH_ACCENTS: char = '\u{7ff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// A letter is one `char`, and the usual Latin accents are ignored. It serves the built-in words, and
    /// lists in the first link format, whose puzzles and saved games must stay as they are.
    Simple,
    /// A letter is a grapheme cluster, and accents are ignored.
    IgnoringAccents,
    /// A letter is a grapheme cluster, and an accent makes it another.
    WithAccents,
}

impl Spelling {
    /// The letters of `text` and what stands between them, in capitals.
    pub(super) fn split(self, text: &str) -> Vec<String> {
        let capitals = capitals(text);
        match self {
            Self::Simple => capitals.chars().map(String::from).collect(),
            // French joins these two in print, but spells them apart.
            _ => capitals.replace('Œ', "OE").graphemes(true).map(String::from).collect(),
        }
    }

    /// The form in which a letter from [`Self::split`] is compared. It was made a capital first, so both small sigmas match.
    pub(super) fn fold(self, letter: &str) -> String {
        let small = letter.chars().flat_map(char::to_lowercase);
        if self == Self::Simple {
            return small.take(1).map(|c| head_of_family(ACCENTS, c)).collect();
        }
        let mut parts = String::new();
        for c in small.filter(|c| !matches!(c, '\u{200c}' | '\u{200d}')) {
            parts.extend(decomposed(c).chars().map(|part| head_of_family(FINAL_FORMS, part)));
        }
        match parts.chars().next() {
            Some(base)
                if self == Self::IgnoringAccents
                    && base <= LAST_WITH_ACCENTS
                    && !MARKED_LETTERS.contains(&&*parts) =>
            {
                head_of_family(UNDECOMPOSED, base).into()
            }
            _ => parts,
        }
    }

    /// `text` as a keyboard without `ß` or `æ` types it, if that counts as the same word.
    pub(super) fn spelt_out(self, text: &str) -> String {
        match self {
            Self::Simple => text.into(),
            Self::IgnoringAccents => capitals(text).replace(['ß', 'ẞ'], "SS").replace('Æ', "AE"),
            Self::WithAccents => capitals(text).replace(['ß', 'ẞ'], "SS"),
        }
    }
}

pub(super) fn is_letter(piece: &str) -> bool {
    piece.starts_with(char::is_alphabetic)
}

/// The letters of `text` as its reader counts them, with what stands between them.
pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

pub fn is_right_to_left(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(|c| ('\u{590}'..='\u{8ff}').contains(&c))
}

/// `text` in capitals. Each letter must stay one tile, so `ß` does not become `SS`.
pub(super) fn capitals(text: &str) -> String {
    let capital = |c: char| {
        let mut capitals = c.to_uppercase();
        if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
    };
    text.chars().map(capital).collect()
}

/// `text` with the full-width letters, digits and spaces of an East Asian keyboard as their plain forms.
pub(super) fn narrowed(text: &str) -> String {
    /// How far each full-width form is from its ASCII character.
    const OFFSET: u32 = 0xfee0;
    let narrow = |c: char| match c {
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '０'..='９' | '－' | '＇' | '．' => {
            char::from((u32::from(c) - OFFSET) as u8)
        }
        '\u{3000}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

fn head_of_family(families: &str, c: char) -> char {
    families
        .split(' ')
        .find(|family| family.contains(c))
        .and_then(|family| family.chars().next())
        .unwrap_or(c)
}
