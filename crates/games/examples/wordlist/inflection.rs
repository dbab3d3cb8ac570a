//! Spots regular inflections by their spelling.
//!
//! The rules lean towards dropping a word: losing "evening" to "even" harms no game, whereas
//! "walked" would be a poor answer. Irregular forms are in `excluded/inflections.txt`.

use crate::Words;

/// The minimum length of a stem. Shorter ones match by accident, as "re" would in "ring".
const MIN_STEM_LENGTH: usize = 3;

pub(crate) fn is_regular(word: &str, dictionary: &Words) -> bool {
    is_plural(word, dictionary)
        || is_verb_form(word, dictionary)
        || is_comparison(word, dictionary)
        || is_adverb(word, dictionary)
}

fn is_plural(word: &str, dictionary: &Words) -> bool {
    let endings = [("s", ""), ("es", ""), ("ies", "y")];
    !word.ends_with("ss") && has_stem(word, &endings, dictionary)
}

fn is_verb_form(word: &str, dictionary: &Words) -> bool {
    let endings = [("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")];
    has_stem(word, &endings, dictionary) || doubles_its_last_letter(word, dictionary)
}

/// Whether the word doubles its stem's last letter before the ending, as "stopped" and "running" do.
fn doubles_its_last_letter(word: &str, dictionary: &Words) -> bool {
    let Some(stem) = word.strip_suffix("ed").or(word.strip_suffix("ing")) else {
        return false;
    };
    matches!(stem.as_bytes(), [.., a, b] if a == b) && dictionary.contains(&stem[..stem.len() - 1])
}

/// Whether the word is a comparative or superlative. Both forms must exist, which distinguishes "taller" from
/// "teacher" and "tallest" from "forest".
fn is_comparison(word: &str, dictionary: &Words) -> bool {
    let Some(stem) = word.strip_suffix("er").or(word.strip_suffix("est")) else {
        return false;
    };
    dictionary.contains(&format!("{stem}er")) && dictionary.contains(&format!("{stem}est"))
}

fn is_adverb(word: &str, dictionary: &Words) -> bool {
    let endings = [("ly", ""), ("ly", "le"), ("lly", "ll"), ("uly", "ue"), ("ily", "y"), ("ically", "ic")];
    has_stem(word, &endings, dictionary)
}

/// Whether swapping an ending for the one paired with it gives a dictionary word.
fn has_stem(word: &str, endings: &[(&str, &str)], dictionary: &Words) -> bool {
    endings
        .iter()
        .filter_map(|(inflected, base)| Some(format!("{}{base}", word.strip_suffix(inflected)?)))
        .any(|stem| stem.len() >= MIN_STEM_LENGTH && dictionary.contains(&stem))
}
