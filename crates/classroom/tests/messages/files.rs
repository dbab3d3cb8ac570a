//! What anyone reads about a link, a saved file or a backup.

use sameseed_classroom::{
    ClassroomRoute,
    archive::UnpackError,
    assignment::{OpenAssignment, Origin},
    course::{OpenUnit, TaughtUnit, UnitSource},
    draft::ReadDraft,
    playground::UnpackProgram,
    storage::{ReadBackup, Restored, Storage},
};

use crate::{snapshot::Snapshot, support::run};

const NEWER: &str = r#"{"sameseed_format": 99, "backup": {}}"#;

#[test]
fn messages_about_files_and_links() {
    let mut snapshot = Snapshot::default();
    snapshot.heading("Links");
    for address in [
        "#/assignment/nothing",
        "#/assignment/own",
        "#/assignment/new?id=1",
        "#/java?lab=nothing",
        "#/java?step=0",
        "#/pack?seed=0&cases=1",
        "#/random?seed=99999999999999999999",
        "#/random?seed=0&times=0",
    ] {
        snapshot.add_refusal(address, address.parse::<ClassroomRoute>());
    }
    snapshot
        .add_refusal("An assignment's link is cut short", run(OpenAssignment(Origin::Link("eJy".into()))));
    snapshot.add_refusal("A unit's link is cut short", run(OpenUnit(UnitSource::Link("eJy".into()))));
    snapshot.add_refusal("A program's link is cut short", run(UnpackProgram("eJy".into())));

    snapshot.heading("Files");
    snapshot.add_refusal("A student opens the wrong file", run(OpenUnit(UnitSource::File("notes".into()))));
    snapshot.add_refusal("A teacher opens the wrong file", run(ReadDraft("notes".into())));
    snapshot.add_refusal("An assignment from a newer version", run(ReadDraft(NEWER.into())));
    for (situation, error) in [
        ("A zip has a password", UnpackError::Password),
        ("A zip has an unusual compression", UnpackError::Compression),
        ("A file in a zip is damaged", UnpackError::Damaged),
    ] {
        snapshot.add(situation, format!("Main.java {}.", error.clause()));
    }
    let storage = Storage::default();
    let unit = TaughtUnit::create(&storage);
    snapshot
        .add_refusal("A unit is full", (0..100).try_for_each(|id| unit.add(&storage, &format!("own-{id}"))));

    snapshot.heading("Backups");
    snapshot.add_refusal("The wrong file", run(ReadBackup("notes".into())));
    snapshot.add_refusal("A backup from a newer version", run(ReadBackup(NEWER.into())));
    for (situation, taken, kept_twice) in
        [("Nothing is new", 0, 0), ("Something is new", 1, 0), ("Both sides changed the same things", 1, 2)]
    {
        snapshot.add(situation, Restored { taken, kept_twice }.message());
    }
    snapshot.assert_matches("files.txt");
}
