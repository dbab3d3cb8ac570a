//! An existing assignment's files, in the layouts that teachers have.

use sameseed_base::job::Job;
use sameseed_classroom::{
    archive,
    assignment::format,
    draft::{Draft, ImportAssignment, Imported, Role, is_worth_importing},
    intake::Upload,
};

use crate::{
    calls::CARD,
    junit::TESTS,
    programs::{draft, made},
};

const STUB: &str = "public class Card {\n    // TODO: write it.\n}\n";
const HELPER: &str = "class Money { String source = \"rates.csv\"; }";

fn import(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Imported, String> {
    let upload = |(name, bytes): &(&str, _)| {
        let bytes: &[u8] = AsRef::as_ref(bytes);
        let size = bytes.len() as u64;
        Upload { name: (*name).into(), size, bytes: is_worth_importing(name, size).then(|| bytes.into()) }
    };
    ImportAssignment(files.iter().map(upload).collect()).run(&mut |_| ())
}

#[test]
fn each_layout_gives_a_working_link_as_a_folder_or_a_zip() {
    use Role::{Given, HiddenTests, Solution, Starter, Task, Tests, Unused};
    let hidden = TESTS.replace("CardTest", "CardHiddenTest");
    let layouts: [&[(&str, &str, Option<Role>)]; 4] = [
        &[
            ("bus-card/.docs/instructions.md", "# Instructions\n~~~~exercism/note\nPay.\n~~~~\n", Some(Task)),
            ("bus-card/.docs/hints.md", "secret", Some(Unused)),
            ("bus-card/.meta/design.md", "secret", Some(Unused)),
            ("bus-card/.meta/src/reference/java/Card.java", CARD, Some(Solution)),
            ("bus-card/src/main/java/Card.java", STUB, Some(Starter)),
            ("bus-card/src/main/java/Money.java", HELPER, Some(Given)),
            ("bus-card/src/main/resources/rates.csv", "1,2", Some(Given)),
            ("bus-card/src/test/java/CardTest.java", TESTS, Some(Tests)),
            ("bus-card/build.gradle", "", None),
        ],
        &[
            ("bus_card/README.md", "Pay.", Some(Task)),
            ("bus_card/src/main/java/Card.java", CARD, Some(Solution)),
            ("bus_card/src/test/java/CardTest.java", TESTS, Some(Tests)),
            ("bus_card/src/test/java/CardHiddenTest.java", &hidden, Some(HiddenTests)),
            ("bus_card/target/generated/Old.java", CARD, None),
            ("bus_card/expected.txt", "secret", Some(Unused)),
        ],
        &[
            ("lab/Task.md", "# Bus card\nPay.", Some(Task)),
            ("lab/Starter Code/Card.java", STUB, Some(Starter)),
            ("lab/Starter Code/Money.java", HELPER, Some(Given)),
            ("lab/Starter Code/CardTest.java", TESTS, Some(Unused)),
            ("lab/SOLUTION/Card.java", CARD, Some(Solution)),
            ("lab/SOLUTION/Money.java", HELPER, Some(Unused)),
            ("lab/SOLUTION/CardTest.java", TESTS, Some(Tests)),
        ],
        &[
            ("notes.md", "# Bus card\nPay.", Some(Task)),
            ("Card.java", CARD, Some(Solution)),
            ("CardTest.java", TESTS, Some(Tests)),
        ],
    ];
    for layout in layouts {
        let loose: Vec<_> = layout
            .iter()
            .map(|(path, text, _)| (*path, format!("\u{feff}{}", text.replace('\n', "\r\n"))))
            .collect();
        let zip = archive::write(
            &layout.iter().map(|(path, text, _)| (path.to_string(), text)).collect::<Vec<_>>(),
        );
        for imported in [import(&loose).unwrap(), import(&[("Bus card.zip", zip)]).unwrap()] {
            for (path, _, role) in layout {
                let found = imported.files.iter().find(|file| path.ends_with(&file.path));
                assert_eq!(found.map(|file| file.role), *role, "{path}");
            }
            let mut draft = Draft { proposals: String::new(), ..draft("", "") };
            imported.fill(&mut draft, &imported.roles());
            let for_students = format::unpack(&made(draft).for_students).unwrap();
            assert_eq!((&*imported.title, for_students.cases.len()), ("Bus card", 4));
            assert!(for_students.task.contains("Pay.") && !format!("{for_students:?}").contains("secret"));
        }
    }
}

#[test]
fn a_starter_is_not_taken_for_the_solution_nor_the_solution_for_a_starter() {
    let roles = |files: &[(&str, &str)]| {
        import(files).unwrap().files.iter().map(|file| file.role).collect::<Vec<_>>()
    };
    assert_eq!(roles(&[("Card.java", STUB)]), [Role::Starter]);
    assert_eq!(roles(&[("Card.java", &format!("// metodo\n{CARD}"))]), [Role::Solution]);
    assert_eq!(roles(&[("A.java", STUB), ("B.java", CARD), ("C.java", HELPER)]), [Role::Solution; 3]);
    let with_data = [("A.java", "class A { File file; }"), ("expected.txt", "2"), ("scores.txt", "1")];
    assert_eq!(roles(&with_data), [Role::Solution, Role::Unused, Role::Given]);
    assert_eq!(roles(&[("a/Card.java", STUB), ("b/Card.java", CARD)]), [Role::Starter, Role::Solution]);
    assert_eq!(
        roles(&[("x/solution/Card.java", CARD), ("x/src/Card.java", CARD)]),
        [Role::Solution, Role::Unused]
    );
}

#[test]
fn files_that_are_no_assignment_are_refused_with_the_cause() {
    assert!(import(&[("task.pdf", "")]).unwrap_err().contains("no .java file"));
    assert!(import(&[("lab.zip", "PK")]).unwrap_err().contains("damaged"));
    let many: Vec<_> = (0..101).map(|number| format!("course/A{number}.java")).collect();
    assert!(
        import(&many.iter().map(|name| (&**name, CARD)).collect::<Vec<_>>())
            .unwrap_err()
            .contains("one assignment")
    );
}
