//! The stored format, and that no step loses a program.

use sameseed_classroom::{
    playground::{EditorFile, EditorProgram, JavaLink, TooLarge, Workspace},
    storage::Storage,
};
use sameseed_compiler::source::FileId;
use sameseed_labs::Lab;
use sameseed_machine::Place;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/program-format-1.txt");
const OWN: &str = "program/own";
const MINE: &str = "class Mine { void main() {} }";

fn with_own(text: &str) -> (Storage, Workspace) {
    let storage = Storage::default();
    let mut space = Workspace::own(&storage);
    space.edit(&storage, text.into(), true).unwrap();
    (storage, space)
}

fn opened(name: &str, text: &str) -> EditorFile {
    EditorFile { is_data: false, given_name: name.into(), text: text.into() }
}

fn earlier(storage: &Storage) -> Vec<String> {
    let all = Workspace::own(storage).earlier(storage);
    all.into_iter().map(|earlier| earlier.program.files[0].text.clone()).collect()
}

#[test]
fn format_1_opens_whole() {
    let storage = Storage::default();
    storage.set(OWN, FORMAT_1);
    let space = Workspace::own(&storage);
    assert_eq!(space.program().names(), ["Pets.java", "Dog (1).java"]);
    assert_eq!(space.program().files[1].text, "class Dog {\n\tString bark() { return \"Woof\"; }\n}");
    assert_eq!(space.program().to_string(), FORMAT_1);
    let cut = (0..FORMAT_1.len()).filter_map(|length| EditorProgram::read(FORMAT_1.get(..length)?));
    assert_eq!(cut.map(|program| program.files.len()).collect::<Vec<_>>(), [1]);
}

#[test]
fn pasting_over_a_program_keeps_it_with_a_title_and_a_date() {
    let (storage, mut space) = with_own(MINE);
    space.edit(&storage, format!("// More\n{MINE}"), true).unwrap();
    assert!(earlier(&storage).is_empty());
    space.edit(&storage, "class Other {}".into(), true).unwrap();
    let [kept] = &space.earlier(&storage)[..] else { panic!("one program was replaced") };
    assert!(
        kept.title == "Your own program" && kept.time.is_some() && kept.program.files[0].text.ends_with(MINE)
    );
}

#[test]
fn a_tab_follows_another_and_sets_aside_what_it_missed() {
    let (storage, mut one) = with_own("first");
    let mut other = Workspace::own(&storage);
    one.edit(&storage, "second".into(), false).unwrap();
    other.follow(&storage);
    assert_eq!(other.file().text, "second");

    other.edit(&storage, "third".into(), false).unwrap();
    assert!(earlier(&storage).is_empty());
    one.edit(&storage, "fourth".into(), false).unwrap();
    assert_eq!(earlier(&storage), ["third"]);
}

#[test]
fn an_entry_of_a_later_format_is_kept() {
    let storage = Storage::default();
    storage.set(OWN, "Sameseed program, format 12\n");
    Workspace::own(&storage).edit(&storage, MINE.into(), true).unwrap();
    assert_eq!(storage.text(&storage.keys("program/earlier/")[0]), "Sameseed program, format 12\n");
}

#[test]
fn labs_and_links_leave_the_own_program_alone_until_asked() {
    let (storage, _) = with_own(MINE);
    let lab = JavaLink { lab: Some(Lab::Bank), ..JavaLink::default() };
    let link = JavaLink { program: Some("packed".into()), ..lab.clone() };
    for (link, text) in [(&lab, "my lab"), (&link, "their program, edited")] {
        Workspace::open(&storage, link, EditorProgram::typed("origin"))
            .edit(&storage, text.into(), false)
            .unwrap();
        assert_eq!(Workspace::open(&storage, link, EditorProgram::typed("origin")).file().text, text);
    }
    assert_eq!(Workspace::own(&storage).file().text, MINE);

    Workspace::open(&storage, &link, EditorProgram::typed("origin")).keep(&storage).unwrap();
    assert_eq!(Workspace::own(&storage).file().text, "their program, edited");
    assert_eq!(earlier(&storage), [MINE]);
    assert_eq!(Workspace::open(&storage, &lab, EditorProgram::typed("origin")).file().text, "my lab");
}

#[test]
fn a_replaced_program_can_be_brought_back() {
    let (storage, mut space) = with_own(MINE);
    space.take_files(&storage, vec![opened("Dog.java", "class Dog {}")]).unwrap();
    assert!(space.program().names() == ["Mine.java", "Dog.java"] && space.shown() == 1);
    assert!(earlier(&storage).is_empty());

    let theirs = "class Theirs { void main() {} }";
    space.take_files(&storage, vec![opened("Cat.java", "class Cat {}"), opened("T.java", theirs)]).unwrap();
    assert!(space.program().names() == ["Cat.java", "T.java"] && space.shown() == 1);
    space.start_again(&storage).unwrap();
    space.start_again(&storage).unwrap();
    assert_eq!(earlier(&storage), ["class Cat {}", MINE]);

    space.bring_back(&storage, &space.earlier(&storage)[1]).unwrap();
    assert_eq!(space.program().names(), ["Mine.java", "Dog.java"]);
    space.remove_file(&storage).unwrap();
    assert!(space.program().names() == ["Dog.java"] && earlier(&storage) == [MINE, "class Cat {}"]);
}

#[test]
fn an_opened_file_keeps_its_name_until_all_of_it_is_replaced() {
    let (storage, mut space) = with_own("");
    space.take_files(&storage, vec![opened("old.java", MINE)]).unwrap();
    space.edit(&storage, "public class A {}".into(), false).unwrap();
    assert_eq!(space.file().name(), "old.java");
    space.edit(&storage, "public class B {}".into(), true).unwrap();
    assert_eq!(space.file().name(), "B.java");
}

#[test]
fn a_limit_loses_nothing() {
    let (storage, mut space) = with_own(MINE);
    for text in ["x".repeat(500_001), "\n".repeat(20_001)] {
        assert_eq!(space.edit(&storage, text, true), Err(TooLarge));
    }
    assert_eq!(space.file().text, MINE);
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
