//! The patterns of `layouts.tsv`, and the ways in which names are compared.

use std::{collections::HashMap, sync::LazyLock};

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// The patterns of course sites' file names.
const LAYOUTS: &str = include_str!("layouts.tsv");
/// No file system allows a longer name, so longer texts are not matched against the patterns.
const MAX_NAME: usize = 255;
const MAX_WORDS: usize = 8;

#[derive(Default)]
struct Patterns {
    layouts: Vec<(Trust, &'static str, Regex)>,
    words: HashMap<&'static str, Regex>,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let mut patterns = Patterns::default();
    for line in LAYOUTS.lines().filter(|line| !line.starts_with('#')) {
        let cells: Vec<_> = line.split('\t').collect();
        let pattern = Regex::new(&format!("(?is)^(?:{})$", cells[2])).expect("layouts.tsv is tested");
        match cells[0] {
            "sure" => patterns.layouts.push((Trust::Sure, cells[1], pattern)),
            "likely" => patterns.layouts.push((Trust::Likely, cells[1], pattern)),
            "maybe" => patterns.layouts.push((Trust::Maybe, cells[1], pattern)),
            _ => _ = patterns.words.insert(cells[1], pattern),
        }
    }
    patterns
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    Sure,
    Likely,
    Maybe,
}

/// What a course site wrote in the name of a file or folder.
pub struct Label {
    pub trust: Trust,
    pub site: &'static str,
    pub id: String,
    /// Whether `id` still starts with the assignment's title.
    pub is_titled: bool,
    pub name: String,
    pub sent: String,
    /// When the file was uploaded.
    pub uploaded: UploadOrder,
}

impl Label {
    /// A label for a folder that a site names by where it lies, and not by a pattern of its own.
    pub fn of_folder(site: &'static str, id: &str, name: &str) -> Self {
        let (id, name) = (id.to_owned(), name.to_owned());
        Self {
            trust: Trust::Sure,
            site,
            uploaded: (0, number(&id)),
            id,
            is_titled: false,
            name,
            sent: String::new(),
        }
    }
}

/// The number in a folder's name such as `Revision 2 - On time`.
pub fn revision(name: &str) -> Option<u64> {
    let may_be = name.starts_with(['r', 'R']) && !is_long(name);
    Some(number(&may_be.then(|| PATTERNS.words["revision"].captures(name))??["serial"]))
}

/// The minute of an upload and its serial number. A later upload compares as greater.
pub type UploadOrder = (u64, u64);

pub fn label(name: &str) -> Option<Label> {
    if !name.contains(['_', '-']) || is_long(name) {
        return None;
    }
    let (trust, site, found) = (PATTERNS.layouts.iter())
        .find_map(|(trust, site, pattern)| Some((*trust, *site, pattern.captures(name)?)))?;
    let text = |group| found.name(group).map_or("", |found| found.as_str());
    if trust == Trust::Maybe && (is("dated", name) || is("project", &letters(text("name")))) {
        return None;
    }
    let month = "janfebmaraprmayjunjulaugsepoctnovdec".find(&text("month").to_lowercase());
    let month = month.map_or(number(text("month")), |at| at as u64 / 3 + 1);
    let hour = match text("half") {
        "" => number(text("hour")),
        "a" | "A" => number(text("hour")) % 12,
        _ => number(text("hour")) % 12 + 12,
    };
    let minute = [month, number(text("day")), hour, number(text("minute"))]
        .iter()
        .fold(number(text("year")), |time, part| time * 100 + part);
    Some(Label {
        trust,
        site,
        id: [text("id"), text("titled")].concat(),
        is_titled: !text("titled").is_empty(),
        name: text("name").into(),
        sent: text("sent").into(),
        uploaded: (minute, number(text("serial"))),
    })
}

/// Whether the text matches the pattern that `layouts.tsv` lists under this word.
pub fn is(word: &str, text: &str) -> bool {
    !is_long(text) && PATTERNS.words[word].is_match(text)
}

/// Undoes the renaming of a copy by a site or a browser. `Guess-2.java` and `Guess (2).java` both give `Guess.java` and
/// 2.
pub fn original(name: &str) -> (String, u64) {
    let may_be_copy = name.contains(['-', '(']) && !is_long(name);
    let Some(found) = may_be_copy.then(|| PATTERNS.words["copy"].captures(name)).flatten() else {
        return (name.into(), 0);
    };
    let count = |group| found.name(group).map_or(0, |found| number(found.as_str()));
    (format!("{}{}", &found["name"], &name[name.len() - ".java".len()..]), count("serial") + count("again"))
}

fn is_long(text: &str) -> bool {
    text.chars().nth(MAX_NAME).is_some()
}

pub fn number(digits: &str) -> u64 {
    digits.parse().ok().filter(|_| digits.len() <= 18).unwrap_or(0)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Splits a text into lower-case words without accents. `José Núñez` gives `jose` and `nunez`.
pub fn words(text: &str) -> Vec<String> {
    let plain: String = text.to_lowercase().nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// A name in the form in which names are compared: its [`words`], joined. `José Núñez` gives `josenunez`.
pub fn folded(text: &str) -> String {
    words(text).concat()
}

/// The [`folded`] text without its digits.
pub fn letters(text: &str) -> String {
    folded(text).replace(|c: char| c.is_ascii_digit(), "")
}

/// Joins the words starting from each in turn, such as `samlee` and `leesam`, because sites and rosters differ on which
/// name comes first.
pub fn rotations(words: &[String]) -> Vec<String> {
    (0..words.len().min(MAX_WORDS)).map(|at| words[at..].concat() + &words[..at].concat()).collect()
}

/// Lists the first few names for a message, and counts the rest.
pub fn first_few(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
    }
}
