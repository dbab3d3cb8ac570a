//! Generates the word lists. `scripts/words` fetches the sources and runs this.

mod difficulty;
mod exclusions;
mod inflection;
mod scowl;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use exclusions::Exclusions;
use scowl::Scowl;

type Words = BTreeSet<String>;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let outcome = match arguments.as_slice() {
        [scowl, block_list, output] => generate(scowl, block_list, output),
        _ => Err("expected SCOWL_FOLDER BLOCK_LIST OUTPUT_FOLDER".to_owned()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn generate(scowl: &Path, block_list: &Path, output: &Path) -> Result<(), String> {
    let scowl = Scowl::read(scowl)?;
    let exclusions = Exclusions::new(&read(block_list)?);
    let answers = choose_answers(&scowl, &exclusions);
    let guesses = choose_guesses(&scowl, &exclusions, &answers);

    let [easy, medium, hard] = difficulty::split(&answers);
    write(&output.join("easy.txt"), &easy)?;
    write(&output.join("medium.txt"), &medium)?;
    write(&output.join("hard.txt"), &hard)?;
    write(&output.join("guesses.txt"), &guesses)
}

fn choose_answers(scowl: &Scowl, exclusions: &Exclusions) -> Words {
    // All of size 20 would make the download too large, so take only the lengths that suit every game.
    let size_10 = of_length(&scowl.size_10, 4, 10);
    let size_20 = of_length(&scowl.size_20, 5, 7);
    size_10
        .chain(size_20)
        .filter(|word| !inflection::is_regular(word, &scowl.dictionary))
        .filter(|word| exclusions.allows_answer(word))
        .cloned()
        .collect()
}

/// The five-letter words and the answers' anagrams, excluding the answers themselves.
fn choose_guesses(scowl: &Scowl, exclusions: &Exclusions, answers: &Words) -> Words {
    let answer_letters: BTreeSet<_> = answers.iter().map(|word| sorted_letters(word)).collect();
    scowl
        .dictionary
        .difference(answers)
        .filter(|word| word.len() == 5 || answer_letters.contains(&sorted_letters(word)))
        .filter(|word| exclusions.allows_guess(word))
        .cloned()
        .collect()
}

fn of_length(words: &Words, shortest: usize, longest: usize) -> impl Iterator<Item = &String> {
    words.iter().filter(move |word| (shortest..=longest).contains(&word.len()))
}

/// Equal for two words exactly when they are anagrams.
fn sorted_letters(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn write(path: &Path, words: &Words) -> Result<(), String> {
    let text: String = words.iter().flat_map(|word| [word, "\n"]).collect();
    fs::write(path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("{:5} words in {}", words.len(), path.display());
    Ok(())
}
