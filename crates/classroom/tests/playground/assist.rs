//! The problems and the suggestions that the editor shows as the user types.

use proptest::prelude::*;
use sameseed_base::job::Job;
use sameseed_classroom::playground::{Complete, EditedSource, EditorFile, FindProblems, Underline};
use sameseed_compiler::{check::Suggestion, source::SourceFile};
use sameseed_testing::seeded;

const DOG: &str =
    "public class Dog { private int age; String name; static int count; void bark(int times) {} }";

fn source(texts: &[&str]) -> EditedSource {
    let file = |text: &&str| SourceFile { name: EditorFile::typed(text).name(), text: text.to_string() };
    EditedSource::Files { files: texts.iter().map(file).collect(), shown: 0 }
}

fn in_main(body: &str) -> String {
    let later = "    static int twice(int number) { return 2 * number; }\n    int size;";
    format!(
        "import java.util.*;\nclass Main {{\n    public static void main(String[] args) {{\n{body}\n    }}\n{later}\n}}\n"
    )
}

/// `^` stands for the caret.
fn suggestions(marked: &str) -> Vec<Suggestion> {
    let caret = marked[..marked.find('^').unwrap()].encode_utf16().count() as u32;
    Complete { source: source(&[&marked.replace('^', ""), DOG]), caret }.run(&mut |_| ())
}

fn offered(marked: &str) -> Vec<String> {
    suggestions(marked)
        .iter()
        .map(|found| format!("{}{}: {}", found.name, found.parameters, found.ty))
        .collect()
}

fn underlined(texts: &[&str]) -> Vec<(String, Underline)> {
    let units: Vec<_> = texts[0].encode_utf16().collect();
    let with_text =
        |found: Underline| (String::from_utf16_lossy(&units[found.from as usize..found.to as usize]), found);
    FindProblems(source(texts)).run(&mut |_| ()).into_iter().map(with_text).collect()
}

#[test]
fn the_word_at_the_caret_is_completed_in_an_unfinished_statement() {
    for (body, wanted) in [
        ("String s = \"é🦛\"; s.^", "length(): int"),
        ("String s = \"\"; s.le^\nint n = 1;", "length(): int"),
        ("List<String> names = null; names.^", "get(int index): String"),
        ("List<String> names = null; names.get(0).trim().^", "length(): int"),
        ("List<Dog> dogs = null; dogs.forEach(dog -> dog.^);", "bark(int times): void"),
        ("List<Dog> dogs = null; dogs.forEach(dog -> {\n dog.^\n});", "name: String"),
        ("for (int index = 0; ind^", "index: int"),
        ("for (int i = 0; i < args.^; i++) {\n}", "length: int"),
        ("for (String word : args) if (word.^) {\n} else {\n}", "isEmpty(): boolean"),
        ("Object o = 1; if (o instanceof Dog dog && dog.^", "name: String"),
        ("switch (args[0].^) {\ncase 1: break;\n}", "length(): int"),
        ("int[] sizes = { args.^ };", "length: int"),
        ("System.out.println(Math.^", "PI: double"),
        ("String kept = \"\"; int broken = ;\nkept.^", "length(): int"),
        ("new Dog().^", "name: String"),
        ("tw^", "twice(int number): int"),
        ("Dog dog = new D^", "Dog: "),
        ("int total = 0\nfoo(;\nUnknown u = 3;\nif (true) {\ntot^", "total: int"),
    ] {
        assert!(
            offered(&in_main(body)).contains(&wanted.into()),
            "{body} gave {:?}",
            offered(&in_main(body))
        );
    }
    assert!(offered("void main() {\n    IO.^").contains(&"println(): void".into()));
    assert!(offered("class A {\n    private Do^\n}").contains(&"Dog: ".into()));
    assert!(offered("import java.util.Sc^\nclass A {}").contains(&"Scanner: ".into()));
}

#[test]
fn only_what_can_be_used_and_run_is_offered() {
    let names = |body| suggestions(&in_main(body)).into_iter().map(|found| found.name).collect::<Vec<_>>();
    assert_eq!(names("Dog.^"), ["count"]);
    assert_eq!(names("new Dog().^")[..2], ["name", "bark"]);
    let in_scope = names("{ int gone; } int before; ^\nint after;");
    let is_offered = |name: &str| in_scope.contains(&name.into());
    assert_eq!(
        ["before", "args", "gone", "after", "size", "JFrame"].map(is_offered),
        [true, true, false, false, false, false]
    );
    for body in ["// s^", "String s = \"ar^", "int ar^", "List<String> ar^", "double d = 1.^", "unknown.^"] {
        assert_eq!(names(body), [""; 0], "{body}");
    }
}

#[test]
fn a_class_comes_with_the_import_that_it_lacks() {
    let import =
        |name| suggestions(&in_main("^")).into_iter().find(|found| found.name == name).unwrap().import;
    assert_eq!(["File", "Scanner", "Math"].map(import), [Some("import java.io.File;".into()), None, None]);
    let [(text, found)] = &underlined(&[&in_main("File file;")])[..] else { panic!("there is one problem") };
    assert_eq!((&**text, found.import.as_deref()), ("File", Some("import java.io.File;")));
}

#[test]
fn a_problem_is_underlined_in_its_own_file_and_at_its_place() {
    let found = underlined(&[&in_main("String s = \"é🦛\"; s.lenght(); new Dog().bark(1);"), DOG]);
    assert_eq!(
        found.iter().map(|(text, found)| (&**text, found.is_warning)).collect::<Vec<_>>(),
        [("lenght", false)]
    );
    assert!(underlined(&["class Helper { boolean is(String s) { return s == \"a\"; } }"])[0].1.is_warning);
    assert_eq!(underlined(&[DOG, "class Other { int }"]), []);
    assert_eq!(underlined(&[&in_main("new Cat();"), "class Cat { int n = \"\"; }"]), []);
}

#[test]
fn a_teacher_s_solution_can_use_the_given_files_and_hold_several_of_its_own() {
    let solution = |text: &str| EditedSource::Solution { text: text.into(), given: DOG.into() };
    let problems = |text| FindProblems(solution(text)).run(&mut |_| ()).len();
    assert_eq!(
        ["class A { Dog dog; }", "class A { Cat cat; }", "public class A {}\npublic class B {}"]
            .map(problems),
        [0, 1, 0]
    );
    let text = "public class A {}\n=== B.java\npublic class B { void m(Dog dog) { dog.";
    assert_eq!(
        Complete { source: solution(text), caret: text.len() as u32 }.run(&mut |_| ())[0].name,
        "name"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_program_gives_names_and_places_that_exist(
        cuts in prop::collection::vec((0.0..1.0, 0..12_usize, r#"[{}();.<>@"é]?|class A extends A |new |Main "#), 0..4),
        caret in 0.0..1.0,
    ) {
        let mut text: Vec<char> = include_str!("../../../../tests/java/Tour.java").chars().collect();
        for (share, length, inserted) in cuts {
            let start = (share * text.len() as f64) as usize;
            text.splice(start..text.len().min(start + length), inserted.chars());
        }
        let text: String = text.into_iter().collect();
        let length = text.encode_utf16().count() as u32;
        let found = Complete { source: source(&[&text]), caret: (caret * f64::from(length)) as u32 }.run(&mut |_| ());
        prop_assert!(found.iter().all(|found| !found.name.is_empty() && !found.name.contains("$caret")));
        let problems = FindProblems(source(&[&text])).run(&mut |_| ());
        prop_assert!(problems.iter().all(|found| found.from <= found.to && found.to <= length));
    }
}
