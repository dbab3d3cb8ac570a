//! The stored format, and that no step loses a program.

use sameseed_base::store::Store;
use sameseed_classroom::playground::{EditorFile, EditorProgram, JavaLink, TooLarge, Workspace};
use sameseed_compiler::source::FileId;
use sameseed_games::record::{self, Deletion};
use sameseed_labs::Lab;
use sameseed_machine::Place;
use sameseed_testing::{finished, store::MemoryStore};

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/program-format-1.txt");
const OWN: &str = "sameseed-java/own";
const MINE: &str = "class Mine { void main() {} }";

fn with_own(text: &str) -> (MemoryStore, Workspace) {
    let store = MemoryStore::default();
    let mut space = Workspace::own(&store);
    space.edit(&store, text.into(), true).unwrap();
    (store, space)
}

fn opened(name: &str, text: &str) -> EditorFile {
    EditorFile { given_name: name.into(), text: text.into() }
}

fn earlier(store: &MemoryStore) -> Vec<String> {
    let all = Workspace::own(store).earlier(store);
    all.into_iter().map(|earlier| earlier.program.files[0].text.clone()).collect()
}

#[test]
fn format_1_opens_whole() {
    let store = MemoryStore::default();
    store.set(OWN, FORMAT_1).unwrap();
    let space = Workspace::own(&store);
    assert_eq!(space.program().names(), ["Pets.java", "Dog (1).java"]);
    assert_eq!(space.program().files[1].text, "class Dog {\n\tString bark() { return \"Woof\"; }\n}");
    assert_eq!(space.program().to_string(), FORMAT_1);
    let cut = (0..FORMAT_1.len()).filter_map(|length| EditorProgram::read(FORMAT_1.get(..length)?));
    assert_eq!(cut.map(|program| program.files.len()).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_record_neither_exports_nor_deletes_a_program() {
    let (store, _) = with_own(MINE);
    assert!(!finished(record::export(&store, async || ())).unwrap().contains("Mine"));
    finished(record::delete(&store, Deletion::Everything, async || ())).unwrap();
    assert_eq!(Workspace::own(&store).file().text, MINE);
}

#[test]
fn a_tab_follows_another_and_sets_aside_what_it_missed() {
    let (store, mut one) = with_own("first");
    let mut other = Workspace::own(&store);
    one.edit(&store, "second".into(), false).unwrap();
    other.follow(&store);
    assert_eq!(other.file().text, "second");

    other.edit(&store, "third".into(), false).unwrap();
    assert!(earlier(&store).is_empty());
    one.edit(&store, "fourth".into(), false).unwrap();
    assert_eq!(earlier(&store), ["third"]);
}

#[test]
fn an_entry_of_a_later_format_is_kept() {
    let store = MemoryStore::default();
    store.set(OWN, "Sameseed program, format 12\n").unwrap();
    Workspace::own(&store).edit(&store, MINE.into(), true).unwrap();
    assert_eq!(store.get("sameseed-java/earlier/1").unwrap().unwrap(), "Sameseed program, format 12\n");
}

#[test]
fn labs_and_links_leave_the_own_program_alone_until_asked() {
    let (store, _) = with_own(MINE);
    let lab = JavaLink { lab: Some(Lab::Bank), ..JavaLink::default() };
    let link = JavaLink { program: Some("packed".into()), ..lab.clone() };
    for (link, text) in [(&lab, "my lab"), (&link, "their program, edited")] {
        Workspace::open(&store, link, EditorProgram::typed("origin"))
            .edit(&store, text.into(), false)
            .unwrap();
        assert_eq!(Workspace::open(&store, link, EditorProgram::typed("origin")).file().text, text);
    }
    assert_eq!(Workspace::own(&store).file().text, MINE);

    Workspace::open(&store, &link, EditorProgram::typed("origin")).keep(&store).unwrap();
    assert_eq!(Workspace::own(&store).file().text, "their program, edited");
    assert_eq!(earlier(&store), [MINE]);
    assert_eq!(Workspace::open(&store, &lab, EditorProgram::typed("origin")).file().text, "my lab");
}

#[test]
fn a_replaced_program_can_be_brought_back() {
    let (store, mut space) = with_own(MINE);
    space.take_files(&store, vec![opened("Dog.java", "class Dog {}")]).unwrap();
    assert!(space.program().names() == ["Mine.java", "Dog.java"] && space.shown() == 1);
    assert!(earlier(&store).is_empty());

    let theirs = "class Theirs { void main() {} }";
    space.take_files(&store, vec![opened("Cat.java", "class Cat {}"), opened("T.java", theirs)]).unwrap();
    assert!(space.program().names() == ["Cat.java", "T.java"] && space.shown() == 1);
    space.start_again(&store).unwrap();
    space.start_again(&store).unwrap();
    assert_eq!(earlier(&store), ["class Cat {}", MINE]);

    space.bring_back(&store, &space.earlier(&store)[1]).unwrap();
    assert_eq!(space.program().names(), ["Mine.java", "Dog.java"]);
    space.remove_file(&store).unwrap();
    assert!(space.program().names() == ["Dog.java"] && earlier(&store) == [MINE, "class Cat {}"]);
}

#[test]
fn an_opened_file_keeps_its_name_until_all_of_it_is_replaced() {
    let (store, mut space) = with_own("");
    space.take_files(&store, vec![opened("old.java", MINE)]).unwrap();
    space.edit(&store, "public class A {}".into(), false).unwrap();
    assert_eq!(space.file().name(), "old.java");
    space.edit(&store, "public class B {}".into(), true).unwrap();
    assert_eq!(space.file().name(), "B.java");
}

#[test]
fn a_full_store_or_a_limit_loses_nothing() {
    let (store, mut space) = with_own(MINE);
    for text in ["x".repeat(500_001), "\n".repeat(20_001)] {
        assert_eq!(space.edit(&store, text, true), Err(TooLarge));
    }
    store.room.set(Some(1));
    assert!(space.start_again(&store).is_err());
    assert_eq!(space.file().text, MINE);

    store.remove(OWN);
    store.room.set(Some(0));
    space.edit(&store, "unsaved".into(), false).unwrap();
    assert!(!space.is_saved() && space.file().text == "unsaved");
}

#[test]
fn a_line_is_found_after_edits_above_it_but_not_once_it_is_changed() {
    let ran = EditorProgram::typed("a\n}\nb\n}");
    let find =
        |text, line| with_own(text).1.find(&ran, Place { file: FileId(0), line }).map(|place| place.line);
    assert_eq!(
        [find("new\na\n}\n  b\n}", 3), find("}\nb\n}", 4), find("a\n};\nb\n}", 2)],
        [Some(4), Some(3), None]
    );
}
