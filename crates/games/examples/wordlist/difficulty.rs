//! Sorts the answers into easy, medium and hard by how likely a Hangman guess is to hit them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::Words;

/// Splits the words of each length into thirds separately. Ranking all lengths together would make "easy"
/// mean "long", and long words are the hardest to unscramble.
pub(crate) fn split(answers: &Words) -> [Words; 3] {
    let popularity = letter_popularity(answers);
    let mut by_length: BTreeMap<usize, Vec<&String>> = BTreeMap::new();
    for word in answers {
        by_length.entry(word.len()).or_default().push(word);
    }

    let mut levels: [Words; 3] = Default::default();
    for words in by_length.values_mut() {
        words.sort_by_key(|&word| (Reverse(hit_score(word, &popularity)), word));
        for (rank, &word) in words.iter().enumerate() {
            levels[rank * 3 / words.len()].insert(word.clone());
        }
    }
    levels
}

/// Each letter, with the number of answers that contain it.
fn letter_popularity(answers: &Words) -> Vec<(char, usize)> {
    let containing = |letter| answers.iter().filter(|word| word.contains(letter)).count();
    ('a'..='z').map(|letter| (letter, containing(letter))).collect()
}

/// A score proportional to the probability of a hit, for a player who guesses letters as often as they occur.
fn hit_score(word: &str, popularity: &[(char, usize)]) -> usize {
    popularity.iter().filter(|(letter, _)| word.contains(*letter)).map(|(_, count)| count).sum()
}
