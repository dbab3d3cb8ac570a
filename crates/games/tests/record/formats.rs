//! Records in every released format must still open without losing anything.

use sameseed_base::store::Store;
use sameseed_games::{
    Mark, Outcome,
    guess::GUESS,
    record::{self, Stats, resume},
};
use sameseed_testing::store::MemoryStore;

use super::{FORMAT_1, export, imported, load, stats, unfinished};

/// An export with own lists in format 1, and a table of each game's expected id, moves, misses and state.
const FORMAT_1_OWN: [&str; 2] = [
    include_str!("../../../../tests/fixtures/record-format-1-own.txt"),
    include_str!("../../../../tests/fixtures/record-format-1-own.tsv"),
];
const FORMAT_2: &str = include_str!("../../../../tests/fixtures/record-format-2.txt");

#[test]
fn format_1_opens_without_loss() {
    let store = imported(FORMAT_1);
    assert_eq!(imported(&export(&store).unwrap()).entries, store.entries);
    assert_eq!(load(&store).results.len(), 4);
    let open = |id: &str| resume(&store, &id.parse().unwrap()).unwrap();
    assert_eq!(open("guess?seed=0").outcome(), Some(Outcome::Won { score: 2 }));
    assert_eq!(open("hangman?seed=3&level=hard").outcome(), Some(Outcome::Lost));
    let unfinished = open("word-mastermind?seed=3");
    assert_eq!(
        (unfinished.left(), unfinished.notes.mark('r'), unfinished.notes.mark('c')),
        (Some(11), Mark::In, Mark::Out)
    );
    let retried = open("scramble?seed=1").notes;
    assert_eq!((retried.shuffles, retried.is_retry), (2, true));
    let expected = Stats {
        played: 1,
        won: 1,
        hinted: 1,
        streak: 1,
        best_streak: 1,
        distribution: vec![[0, 0], [0, 0], [0, 1]],
    };
    assert_eq!(stats(&store, &GUESS), expected);
}

#[test]
fn own_lists_of_format_1_open_before_and_after_migration() {
    let [file, games] = FORMAT_1_OWN;
    let as_stored = MemoryStore::default();
    for (name, value) in
        file.lines().skip(1).filter_map(|line| line.split_once(' ')).filter(|line| line.0 != "end")
    {
        as_stored.set(&format!("sameseed/{name}"), value).unwrap();
    }
    let check = |store: &MemoryStore| {
        for row in games.lines() {
            let id = row.split('\t').next().unwrap();
            let play = resume(store, &id.parse().unwrap()).unwrap();
            let state = play
                .outcome()
                .map_or("open", |outcome| if outcome == Outcome::Lost { "lost" } else { "won" });
            let misses = play.spent() - usize::from(state == "won" && id.contains("mastermind"));
            assert_eq!(format!("{id}\t{}\t{misses}\t{state}", play.moves().count()), row);
        }
        assert_eq!((load(store).results.len(), load(store).unreadable), (5, 0));
    };
    check(&as_stored);
    record::migrate(&as_stored).unwrap();
    check(&as_stored);
    assert!(as_stored.entries.borrow().keys().all(|key| !key.contains("own=")));
    assert_eq!(imported(file).entries, as_stored.entries);
}

#[test]
fn format_2_opens_without_loss() {
    let store = imported(FORMAT_2);
    assert_eq!(export(&store).unwrap(), FORMAT_2);
    let open: Vec<_> =
        unfinished(&store).iter().map(|play| (play.puzzle().title(), play.moves().count())).collect();
    assert_eq!(open, [("Reversed Mastermind".into(), 1), ("Hangman".into(), 1)]);
    let results: Vec<_> =
        load(&store).results.iter().map(|(puzzle, result)| (puzzle.title(), result.is_early)).collect();
    assert_eq!(
        results,
        [("Hangman".into(), false), ("Daily run".into(), true), ("Evil Guess".into(), false)]
    );
}
